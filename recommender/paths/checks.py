"""Checks before a level-up: which levels have one, and a learner's attempts."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from operator import contains
from random import SystemRandom

from django.core.exceptions import ValidationError
from django.db.models import Min, QuerySet
from django.utils.translation import gettext as _

from oerdash.accounts.models import User
from recommender.paths import quiz
from recommender.paths.models import Attempt, Clearance, Question
from recommender.skills.models import Skill


@dataclass(frozen=True)
class Check:
    attempt: Attempt

    @property
    def questions(self) -> list[quiz.Asked]:
        return [quiz.Asked(**each) for each in self.attempt.asked]

    @property
    def is_marked(self) -> bool:
        return self.attempt.answers is not None

    @property
    def answered(self) -> list[tuple[quiz.Asked, int]]:
        return list(zip(self.questions, self.attempt.answers or [], strict=False))

    @property
    def score(self) -> int:
        return sum(question.right == answer for question, answer in self.answered)

    @property
    def pass_mark(self) -> int:
        return quiz.pass_mark(len(self.attempt.asked))

    @property
    def passed(self) -> bool:
        return self.score >= self.pass_mark

    @property
    def revisit(self) -> list[str]:
        missed = (q.topic for q, answer in self.answered if q.topic and q.right != answer)
        return list(dict.fromkeys(missed))


def questions_of(skill: Skill) -> QuerySet[Question]:
    return Question.objects.filter(skill=skill, retired=False)


def attempts_of(user: User, skill: Skill) -> QuerySet[Attempt]:
    return Attempt.objects.filter(user=user, skill=skill).order_by("pk")


def cleared_level(user: User, skill: Skill) -> int:
    levels = Clearance.objects.filter(user=user, skill=skill).values_list("level", flat=True)
    return levels.first() or 0


def let_in(user: User, skill: Skill, held: int, earned: int) -> int:
    """How far a learner at one level may rise towards another before a check stops them."""
    cleared = max(held, cleared_level(user, skill))
    if earned <= cleared:
        return earned
    ahead = questions_of(skill).filter(level__gte=cleared, level__lt=earned)
    level = ahead.aggregate(first=Min("level", default=earned))["first"]
    if level > cleared:
        # Kept, so that questions written later cannot take the level back.
        _clear(user, skill, level)
    return level


def _clear(user: User, skill: Skill, level: int) -> None:
    if level > cleared_level(user, skill):
        Clearance.objects.update_or_create(user=user, skill=skill, defaults={"level": level})


def open_check(user: User, skill: Skill, level: int) -> Check:
    """The unanswered one if there is one, so that reloading brings no easier questions."""
    earlier = list(attempts_of(user, skill).filter(level=level))
    if earlier and earlier[-1].answers is None:
        return Check(earlier[-1])
    last_asked = {each["id"]: attempt.pk for attempt in earlier for each in attempt.asked}
    bank = list(map(_as_asked, questions_of(skill).filter(level=level).select_related("topic")))
    asked = list(map(asdict, quiz.draw(bank, last_asked, SystemRandom())))
    return Check(Attempt.objects.create(user=user, skill=skill, level=level, asked=asked))


def _as_asked(question: Question) -> quiz.Asked:
    return quiz.Asked(
        id=question.pk,
        text=question.text,
        options=[question.answer, *question.wrong],
        right=0,
        explanation=question.explanation,
        topic=question.topic.name if question.topic else "",
        model_written=question.model_written,
    )


def mark(attempt: Attempt, answers: Sequence[int | None]) -> Check:
    """Only the first answers count, since the marking shows the right ones."""
    check = Check(attempt)
    if check.is_marked:
        return check
    choices = [range(len(question.options)) for question in check.questions]
    if len(answers) != len(choices) or not all(map(contains, choices, answers)):
        raise ValidationError(_("Choose one answer for each question."))
    attempt.answers = list(answers)
    attempt.save(update_fields=["answers"])
    if check.passed:
        _clear(attempt.user, attempt.skill, attempt.level + 1)
    return check

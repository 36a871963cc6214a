"""What curators do to a path. Their edits outlast rematching and new releases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from recommender.matching.tasks import match_soon
from recommender.paths.bundled import load_prerequisites, load_questions
from recommender.paths.models import Question
from recommender.paths.prerequisites import building_on, store_prerequisites
from recommender.skills.bundled import bundled_topics
from recommender.skills.models import Skill
from recommender.skills.terms import normal
from recommender.skills.topics import Draft, store_topics

MOST_TOPICS = 100
MOST_PREREQUISITES = 10


@transaction.atomic
def set_topics(skill: Skill, drafts: Sequence[Draft]) -> None:
    """Topics that are left out are removed. A new one with no terms is found by its name."""
    if len(drafts) > MOST_TOPICS:
        raise ValidationError(_("A skill can have up to %d topics.") % MOST_TOPICS)
    counts = Counter(normal(draft.name) for draft in drafts)
    for draft in drafts:
        if not all(map(normal, [draft.name, *draft.terms])):
            raise ValidationError(_("A topic's name and each term need a letter or a digit."))
        if counts[normal(draft.name)] > 1:
            raise ValidationError(_("Two topics are called “%s”.") % draft.name)
    _take_over(skill)
    headings = dict(skill.topics.values_list("pk", "heading"))
    complete = [
        replace(draft, heading=heading, terms=draft.terms or ([] if heading else [draft.name]))
        for draft in sorted(drafts, key=lambda draft: draft.level)
        for heading in [headings.get(draft.id or 0, "")]
    ]
    store_topics(skill, complete)
    match_soon(skill)


@transaction.atomic
def set_prerequisites(skill: Skill, needs: Sequence[Skill]) -> None:
    if len(needs) > MOST_PREREQUISITES:
        raise ValidationError(_("A skill can have up to %d prerequisites.") % MOST_PREREQUISITES)
    barred = building_on(skill, written_only=True)
    for need in needs:
        if need == skill:
            raise ValidationError(_("A skill cannot be its own prerequisite."))
        if need.pk in barred:
            text = _("%(need)s already builds on %(skill)s, so it cannot come first.")
            raise ValidationError(text % {"need": need, "skill": skill})
    _take_over(skill)
    store_prerequisites(skill, [need.pk for need in needs])


@transaction.atomic
def restore_path(skill: Skill) -> None:
    """Back to the bundled or derived topics and prerequisites. Questions stay."""
    skill.path_curated = False
    skill.save(update_fields=["path_curated"])
    store_topics(skill, bundled_topics(skill))
    load_prerequisites(skill)
    load_questions()  # Links them to the topics that have come back.
    match_soon(skill)


def _take_over(skill: Skill) -> None:
    skill.path_curated = skill.curated = True
    skill.save(update_fields=["path_curated", "curated"])


@transaction.atomic
def save_question(question: Question) -> None:
    question.model_written = False
    question.save()
    # A private skill would otherwise go with its last learner, and the question with it.
    Skill.objects.filter(pk=question.skill_id).update(curated=True)
    _recount_goals(question.skill)


@transaction.atomic
def remove_question(question: Question) -> None:
    question.retired = True
    question.save(update_fields=["retired"])
    _recount_goals(question.skill)


def _recount_goals(skill: Skill) -> None:
    # Goals catch up after a match, which lets on those whose check has lost its last question.
    match_soon(skill)

"""Finding a skill by what a person typed, and adding one that is not there."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Case, QuerySet, Value, When
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan
from django.utils.translation import gettext as _

from oerdash.accounts import rates
from oerdash.accounts.models import User
from oerdash.prepared import prepared
from recommender.skills.models import MAX_KEY, MAX_NAME, Skill, SkillQuerySet
from recommender.skills.terms import closest, normal

# Each one is matched again whenever the catalogue changes.
MAX_OWN_SKILLS = 100


def clean_name(text: str) -> str:
    name = " ".join(text.split())
    if not normal(name) or not name.isprintable():
        raise ValidationError(_("A skill's name needs a letter or a digit."))
    if len(name) > MAX_NAME or len(normal(name)) > MAX_KEY:
        raise ValidationError(_("A skill's name can have up to %d characters.") % MAX_NAME)
    return name


def find_skill(name: str, among: QuerySet[Skill] | None = None) -> Skill | None:
    """The skill with this name or alias; a listed one first."""
    among = Skill.objects.all() if among is None else among
    return _likeliest(name, _named(among, f"|{normal(name)}|"))


def find_visible_skill(name: str, user: Any) -> Skill | None:
    return _likeliest(name, _visible_named(user, f"|{normal(name)}|"))


def _named(among: QuerySet[Skill], key: str) -> QuerySet[Skill]:
    return among.filter(GreaterThan(StrIndex("all_keys", Value(key)), 0))


@prepared
def _visible_named(user: Any, key: str) -> QuerySet[Skill]:
    return _named(Skill.objects.visible_to(user), key)


def _likeliest(name: str, found: Iterable[Skill]) -> Skill | None:
    return min(found, key=lambda s: (not s.listed, normal(s.name) != normal(name)), default=None)


def search_skills(user: Any, text: str) -> SkillQuerySet:
    """Skills with a name or keyword that fits the text, closest first; else near spellings."""
    skills, key = Skill.objects.visible_to(user), normal(text)
    if not key:
        return skills.none() if text.strip() else skills
    rows = list(skills.order_by("-video_count", "key").values_list("pk", "all_keys", "keywords"))
    found = closest(
        key,
        {pk: all_keys for pk, all_keys, _ in rows},
        {pk: "".join(f"| {normal(word)}" for word in keywords) for pk, _, keywords in rows},
    )
    order = Case(*(When(pk=pk, then=rank) for rank, pk in enumerate(found)), default=0)
    return skills.filter(pk__in=found).order_by(order, "key")


def suggested_skills() -> QuerySet[Skill]:
    """Listed skills with plenty to watch."""
    return Skill.objects.filter(listed=True, video_count__gt=0).order_by("-video_count")


def skill_for(user: User, text: str) -> Skill:
    """The skill of this name, made for this learner alone if no listed one has it."""
    name = clean_name(text)
    skill = find_visible_skill(name, user)
    if skill is None:
        if retired := Skill.objects.retired().filter(key=normal(name)).first():
            raise ValidationError(_("A curator has retired %s, so it cannot be added.") % retired)
        if Skill.objects.filter(added_by=user, listed=False).count() >= MAX_OWN_SKILLS:
            raise ValidationError(_("You can have up to %d skills of your own.") % MAX_OWN_SKILLS)
        rates.count("new_skill", user)
        # Only those who type the very same text share a row, so nobody sees another's wording.
        skill, _created = Skill.objects.get_or_create(name=name)
    if not skill.ever_listed:
        skill.added_by.add(user)
    return skill

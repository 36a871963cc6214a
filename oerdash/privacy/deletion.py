"""Deleting an account. Foreign keys take most of it, and this is the rest."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q

from metadata.catalog.editing import one_writer_at_a_time
from metadata.exchange.models import Import
from metadata.review import quoting
from metadata.review.tasks import check_records
from oerdash.accounts.models import LAST_ADMIN, User
from oerdash.privacy.tasks import forget_sessions
from recommender.learning.curation import count_audience
from recommender.learning.goals import give_up_skill, goals_of
from recommender.learning.models import Goal
from recommender.learning.tasks import count_likes, count_sequels
from recommender.skills.models import Skill
from recommender.tagging import leaving


@transaction.atomic
def delete_account(user: User) -> None:
    """All or nothing. An account that is already gone is no error."""
    if User.objects.hold_every_admin([user.pk]):
        raise ValidationError(LAST_ADMIN)
    row = User.objects.filter(pk=user.pk)
    # In the order in which a rating locks: the learner, and then the catalogue.
    if not row.select_for_update(no_key=True).exists():
        return
    one_writer_at_a_time()
    # Only this lock stops new rows from pointing at them. A writer that held the last lock
    # could not have committed past it.
    row.select_for_update().exists()

    quoting.unquote(user)
    leaving.leave_exercises(user)
    _give_up_skills(user)
    Import.objects.filter(author=user, task=None).delete()
    _unname(User, Q(object_id=str(user.pk)), "A deleted account")
    row.get().delete()

    forget_sessions.enqueue(str(user.pk), user_id=user.pk)
    for recount in (count_likes, count_sequels, count_audience, check_records):
        recount.enqueue()


def _give_up_skills(user: User) -> None:
    own = Q(pk__in=Skill.objects.filter(added_by=user)) | Q(pk__in=goals_of(user).values("skill"))
    skills = list(Skill.objects.filter(own, listed=False))
    user.goals.filter(skill__in=skills).delete()
    for skill in skills:
        if give_up_skill(user, skill):
            _unname(Goal, Q(object_repr=skill.name), "A deleted skill")


def _unname(model: type[User | Goal], which: Q, instead: str) -> None:
    """The admin site's log keeps what an admin did, and no longer to whom."""
    kind = ContentType.objects.get_for_model(model)
    LogEntry.objects.filter(which, content_type=kind).update(object_repr=instead)

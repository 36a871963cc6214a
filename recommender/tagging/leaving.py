"""What becomes of exercises when an account is deleted."""

from django.db.models import Exists, OuterRef, Q

from oerdash.accounts.models import User
from recommender.tagging.models import Exercise, Tagger


def leave_exercises(user: User) -> None:
    """One without a teacher is closed, and stays while a student can read their work in it."""
    others = Tagger.objects.filter(exercise=OuterRef("pk"), user__isnull=False).exclude(user=user)
    joined = Tagger.objects.filter(user=user).values("exercise")
    untaught = Exercise.objects.filter(Q(teacher=user) | Q(teacher=None, pk__in=joined))
    untaught.filter(~Exists(others)).delete()
    # Only the teacher could see the students whom they brought in a file.
    Tagger.objects.filter(exercise__teacher=user, user=None, is_expert=False).delete()
    user.exercises.update(is_closed=True, instructions="")

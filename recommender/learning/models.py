from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from metadata.catalog.models import Level, Resource
from recommender.skills.models import Skill

USER = settings.AUTH_USER_MODEL


class Stage(models.IntegerChoices):
    """A learner's level: those that videos have, and then one more."""

    BEGINNER = 0, _("Beginner")
    INTERMEDIATE = 1, _("Intermediate")
    ADVANCED = 2, _("Advanced")
    MASTERED = 3, _("Mastered")


class Difficulty(models.TextChoices):
    TOO_EASY = "too_easy", _("Too easy")
    ABOUT_RIGHT = "about_right", _("About right")
    TOO_HARD = "too_hard", _("Too hard")


class SkipReason(models.TextChoices):
    OFF_TOPIC = "off_topic", _("Off topic")
    WRONG_LEVEL = "wrong_level", _("Wrong level")
    TOO_LONG = "too_long", _("Too long")
    WILL_NOT_PLAY = "will_not_play", _("Will not play")


# These say that a video is wrong for one skill; it may still be right for another.
ABOUT_ONE_SKILL = (SkipReason.OFF_TOPIC, SkipReason.WRONG_LEVEL)


class Goal(models.Model):
    user = models.ForeignKey(USER, models.CASCADE, related_name="goals")
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="goals")
    # The level that the learner last set. With the credits, it gives level and progress.
    start_level = models.PositiveSmallIntegerField(choices=Stage, default=Stage.BEGINNER)
    level = models.PositiveSmallIntegerField(_("level"), choices=Stage, default=Stage.BEGINNER)
    progress = models.FloatField(_("share of the level done"), default=0)
    target = models.PositiveSmallIntegerField(_("target"), choices=Stage)
    # The skill's `matched_at` when level and progress were last worked out.
    counted_for = models.DateTimeField(null=True, editable=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)

    class Meta:
        verbose_name = _("goal")
        verbose_name_plural = _("goals")
        constraints = [models.UniqueConstraint(fields=["user", "skill"], name="one_goal")]

    def __str__(self) -> str:
        return self.skill.name

    @property
    def reached(self) -> bool:
        return self.level >= self.target

    @property
    def percent(self) -> int:
        # Rounded down, so that 100 is never shown before the level is done.
        return int(self.progress * 100)


class Action(models.Model):
    """Something that a learner did with a video."""

    user = models.ForeignKey(USER, models.CASCADE, db_index=False)
    resource = models.ForeignKey(Resource, models.CASCADE)
    created_at = models.DateTimeField(_("when"), auto_now_add=True)

    class Meta:
        abstract = True
        default_related_name = "%(class)ss"
        constraints = [models.UniqueConstraint(fields=["user", "resource"], name="one_%(class)s")]

    def __str__(self) -> str:
        return str(self.resource)


class Rating(Action):
    stars = models.PositiveSmallIntegerField(_("stars"))
    difficulty = models.CharField(_("difficulty"), max_length=12, choices=Difficulty, blank=True)
    # The one goal that the difficulty speaks of: a video can be hard statistics and easy Python.
    goal = models.ForeignKey(Goal, models.SET_NULL, null=True, blank=True)
    finished = models.BooleanField(_("watched to the end"), default=False)
    # The video as the ranker saw it, so that preferences can be rebuilt whatever changes later.
    features = models.JSONField(editable=False)
    published_features = models.JSONField(default=dict, editable=False)
    # The skill among whose videos it was described.
    skill = models.ForeignKey(Skill, models.SET_NULL, related_name="+", null=True, editable=False)
    # Given before the learner reset their preferences, so that it no longer teaches them.
    forgotten = models.BooleanField(default=False, editable=False)
    changed_at = models.DateTimeField(auto_now=True)
    # A withdrawn rating counts for nothing, but its video is still not offered again.
    withdrawn = models.BooleanField(_("withdrawn"), default=False)

    class Meta(Action.Meta):
        indexes = [
            models.Index(fields=["user", "created_at"], name="recent_ratings"),
            # Counting then reads this index, and not every rating's features.
            models.Index(fields=["resource", "user", "stars", "withdrawn"], name="raters"),
        ]


class Skip(Action):
    skill = models.ForeignKey(Skill, models.CASCADE)
    reason = models.CharField(_("reason"), max_length=14, choices=SkipReason, blank=True)
    # For "wrong level": the video's level then, if it was the learner's.
    level = models.PositiveSmallIntegerField(choices=Level, null=True, editable=False)
    forgotten = models.BooleanField(default=False, editable=False)

    class Meta(Action.Meta):
        constraints = [
            models.UniqueConstraint(fields=["user", "skill", "resource"], name="one_skip")
        ]


class Offer(Action):
    """A video that was shown as the next for a goal."""

    skill = models.ForeignKey(Skill, models.CASCADE)
    # Empty if the learner had begun it by themselves.
    ranker = models.CharField(_("ranker"), max_length=10, blank=True)
    shown_at = models.DateTimeField()
    # Kept here too, since bringing back skipped videos deletes their skips.
    skipped = models.BooleanField(default=False)
    off_topic = models.BooleanField(default=False)

    class Meta(Action.Meta):
        constraints = [
            models.UniqueConstraint(fields=["user", "skill", "resource"], name="one_offer")
        ]
        indexes = [models.Index(fields=["user", "skill", "shown_at"], name="latest_offer")]


class Bookmark(Action):
    class Meta(Action.Meta):
        indexes = [models.Index(fields=["resource", "user"], name="bookmarkers")]


class Viewing(Action):
    position = models.PositiveIntegerField(_("seconds in"), default=0)
    reported_duration = models.PositiveIntegerField(null=True, blank=True)
    finished = models.BooleanField(_("watched to the end"), default=False)
    changed_at = models.DateTimeField(_("last watched"), auto_now=True)


class Credit(models.Model):
    """What a rated video was worth to a goal, fixed then so that a new catalogue takes nothing."""

    goal = models.ForeignKey(Goal, models.CASCADE, related_name="credits")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="credits")
    level = models.PositiveSmallIntegerField(choices=Level)
    minutes_worth = models.FloatField()
    topic_worth = models.FloatField()
    topic = models.CharField(max_length=100, blank=True)
    # Earned before the learner last set their level.
    carried = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["goal", "rating"], name="one_credit")]

    def __str__(self) -> str:
        return f"{self.goal}: {self.rating}"


class Preference(models.Model):
    user = models.OneToOneField(USER, models.CASCADE, primary_key=True)
    start = models.JSONField(_("starting weights"))
    weights = models.JSONField(_("weights"))
    published_start = models.JSONField(default=dict)
    published_weights = models.JSONField(default=dict)
    ratings = models.PositiveIntegerField(_("ratings learned from"), default=0)

    def __str__(self) -> str:
        return str(self.user)


class Tally(models.Model):
    """What learners made of a video, recounted in the background so that no request has to."""

    resource = models.OneToOneField(Resource, models.CASCADE, primary_key=True)
    net_likes = models.IntegerField(default=0)
    raters = models.PositiveIntegerField(default=0)
    # Pairs of a video's id and the share of viewers who went on to it.
    sequels = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"{self.resource}: {self.net_likes}"


class StoredPool(models.Model):
    """A skill's videos as the rankers need them. `pools.py` makes it, and does without it."""

    skill = models.OneToOneField(Skill, models.CASCADE, primary_key=True, related_name="+")
    version = models.CharField(max_length=60)
    stored_at = models.DateTimeField(auto_now=True)
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.version

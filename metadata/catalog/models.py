from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from metadata.catalog.licences import licence_url
from metadata.catalog.links import MAX_LENGTH, Link, parse_link
from oerdash.prepared import prepared


class Level(models.IntegerChoices):
    BEGINNER = 0, _("Beginner")
    INTERMEDIATE = 1, _("Intermediate")
    ADVANCED = 2, _("Advanced")


class LengthSource(models.TextChoices):
    STATED = "stated", _("Stated by the source")
    TITLE = "title", _("Given in the title")
    PLAYER = "player", _("Reported by learners' players")
    CAPTIONS = "captions", _("Estimated from the last caption")


ESTIMATES = frozenset([LengthSource.CAPTIONS.value, LengthSource.PLAYER.value])


class Unavailable(models.TextChoices):
    DEAD = "dead", _("Its link no longer works")
    WITHDRAWN = "withdrawn", _("Its source has withdrawn it")
    EXPIRED = "expired", _("YouTube's details of it were not renewed in time, and are deleted")


class Series(models.Model):
    class Kind(models.TextChoices):
        COURSE = "course", _("Course")
        EVENT = "event", _("Event")

    source = models.CharField(_("source"), max_length=100)
    title = models.CharField(_("title"), max_length=300)
    kind = models.CharField(_("kind"), max_length=10, choices=Kind, default=Kind.COURSE)

    class Meta:
        verbose_name = _("series")
        verbose_name_plural = _("series")
        constraints = [models.UniqueConstraint(fields=["source", "title"], name="one_series")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("series", args=[self.pk])

    @property
    def is_course(self) -> bool:
        return self.kind == Series.Kind.COURSE


# For a row that points at a resource.
OF_SHOWN = models.Q(resource__hidden=False, resource__unavailable="")


class ResourceQuerySet(models.QuerySet["Resource"]):
    def with_page(self) -> "ResourceQuerySet":
        """Those that can be opened by their address, even if they are unavailable."""
        return self.filter(hidden=False).select_related("series")

    def shown(self) -> "ResourceQuerySet":
        """Those that may be listed, found and offered."""
        return self.with_page().filter(unavailable="")

    def matchable(self) -> "ResourceQuerySet":
        """An unavailable video keeps its matches, so that it is offered again once it is back."""
        return self.with_page().filter(is_video=True)

    def videos(self) -> "ResourceQuerySet":
        """Those that can be recommended."""
        return self.shown().filter(is_video=True)


class Resource(models.Model):
    url = models.URLField(_("link"), max_length=MAX_LENGTH)
    title = models.CharField(_("title"), max_length=500)
    description = models.TextField(_("description"), blank=True)
    creator = models.CharField(_("creator"), max_length=500, blank=True)
    source = models.CharField(_("source"), max_length=100, db_index=True)
    page_url = models.URLField(_("page at the source"), max_length=MAX_LENGTH, blank=True)
    thumbnail_url = models.URLField(_("thumbnail"), max_length=MAX_LENGTH, blank=True)
    published = models.DateField(_("published"), null=True, blank=True)
    subjects = models.JSONField(_("subjects"), default=list, blank=True)
    stated_level = models.CharField(_("level, as stated"), max_length=100, blank=True)
    is_video = models.BooleanField(_("is a video"), default=True)
    kind = models.CharField(_("kind, as stated"), max_length=100, blank=True)
    accessibility = models.JSONField(_("accessibility features"), default=list, blank=True)
    # Whether its repository says that it went through quality control. Most do not say.
    controlled = models.BooleanField(_("quality-controlled"), null=True, blank=True)
    # A two-letter code. Only what the source states: it is never guessed from the provider.
    origin = models.CharField(_("country of origin"), max_length=2, blank=True)
    dubs = models.JSONField(_("languages of dubbed versions"), default=list, editable=False)
    # As its source gives them. Each is [start in seconds, title].
    chapters = models.JSONField(default=list, editable=False)
    # A file with its sound, which its source lets anyone download.
    media_url = models.URLField(max_length=MAX_LENGTH, blank=True, editable=False)
    # By field, what the source gave that is no valid value, such as {"language": "xx"}.
    invalid = models.JSONField(default=dict, editable=False)
    # The source has a description, which the starter list may not carry.
    description_withheld = models.BooleanField(default=False, editable=False)

    licence = models.CharField(_("licence"), max_length=100, blank=True)
    openness = models.PositiveSmallIntegerField(default=0, editable=False)

    language = models.CharField(_("language, as stated"), max_length=3, blank=True)
    # The stated language, unless it is missing or the text plainly shows another.
    likely_language = models.CharField(
        _("language"), max_length=3, blank=True, editable=False, db_index=True
    )
    # Codes between spaces (" en fr "), so that both databases can filter on one of them.
    caption_codes = models.CharField(max_length=500, blank=True, editable=False, db_index=True)

    duration = models.PositiveIntegerField(_("length in seconds"), null=True, blank=True)
    duration_source = models.CharField(
        _("origin of the length"), max_length=10, choices=LengthSource, blank=True
    )

    series = models.ForeignKey(
        Series, models.SET_NULL, related_name="resources", null=True, blank=True
    )
    unit = models.CharField(_("unit"), max_length=300, blank=True)
    position = models.PositiveIntegerField(_("position in the series"), null=True, blank=True)

    hidden = models.BooleanField(_("hidden"), default=False)
    # Unlike a hidden one, its page stays open, for those who have it in their history.
    unavailable = models.CharField(
        _("unavailable"), max_length=10, choices=Unavailable, blank=True, editable=False
    )
    # Fields that a curator has set, which no import may change.
    edited_fields = models.JSONField(_("edited fields"), default=list, editable=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)

    objects = ResourceQuerySet.as_manager()
    # For a result of a search, where in the video the words are. See `moments.py`.
    moment: Any = None

    class Meta:
        verbose_name = _("resource")
        verbose_name_plural = _("resources")
        # Counting what is shown then reads this index, not every description. With `unavailable`
        # first, SQLite would take it for selective, and read it all to find a few ids.
        indexes = [
            models.Index(
                fields=["source", "unavailable"], condition=models.Q(hidden=False), name="shown"
            ),
            models.Index(
                fields=["id"], condition=models.Q(hidden=False, unavailable=""), name="shown_ids"
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("watch", args=[self.pk])

    @cached_property
    def link(self) -> Link:
        return parse_link(self.url)

    @property
    def thumbnail(self) -> str:
        if not settings.THUMBNAILS:
            return ""
        # Only HTTPS images pass the content security policy.
        own = self.thumbnail_url
        return own if own.startswith("https://") else self.link.thumbnail

    @property
    def licence_url(self) -> str:
        return licence_url(self.licence)

    @property
    def caption_languages(self) -> list[str]:
        return self.caption_codes.split()

    @caption_languages.setter
    def caption_languages(self, codes: list[str]) -> None:
        self.caption_codes = f" {' '.join(sorted(set(codes)))} " if codes else ""

    @property
    def duration_is_estimate(self) -> bool:
        return self.duration_source in ESTIMATES


@prepared
def _shown(ids: list[int]) -> ResourceQuerySet:
    return Resource.objects.shown().filter(pk__in=ids)


def shown_by_id(ids: list[int]) -> dict[int, Resource]:
    return {resource.pk: resource for resource in _shown(ids)}


class Address(models.Model):
    """A link's identity. A video that is hosted in two places has two."""

    key = models.CharField(max_length=MAX_LENGTH, primary_key=True)
    resource = models.ForeignKey(Resource, models.CASCADE, related_name="addresses")

    def __str__(self) -> str:
        return self.key


class Caption(models.Model):
    class Origin(models.TextChoices):
        SOURCE = "source", _("From its source")
        UPLOAD = "upload", _("Uploaded by a curator")
        WHISPER = "whisper", _("Transcribed on this site")

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="captions")
    language = models.CharField(_("language"), max_length=3)
    cues = models.JSONField(help_text=_("Each cue is [start in ms, end in ms, text]."))
    origin = models.CharField(_("origin"), max_length=10, choices=Origin, default=Origin.SOURCE)
    by_machine = models.BooleanField(_("made by a machine"), default=False)
    credit = models.CharField(_("source or model"), max_length=100, blank=True)

    class Meta:
        verbose_name = _("caption track")
        verbose_name_plural = _("caption tracks")
        constraints = [
            models.UniqueConstraint(fields=["resource", "language"], name="one_caption_track")
        ]

    def __str__(self) -> str:
        return f"{self.resource} ({self.language})"

    @property
    def maker(self) -> str:
        # Earlier releases kept no credit.
        return self.credit or (self.resource.source if self.origin == self.Origin.SOURCE else "")

    @property
    def text(self) -> str:
        return " ".join(cue[2] for cue in self.cues)


class RemovedCaption(models.Model):
    """A curator has removed this language's track, so no import may bring it back."""

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="removed_captions")
    language = models.CharField(_("language"), max_length=3)

    class Meta:
        verbose_name_plural = _("removals of captions")
        constraints = [
            models.UniqueConstraint(fields=["resource", "language"], name="one_caption_removal")
        ]

    def __str__(self) -> str:
        return f"{self.resource} ({self.language})"


class Mark(models.Model):
    """The start of a chapter, as search knows it."""

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="marks")
    start = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        verbose_name_plural = _("chapter marks")

    def __str__(self) -> str:
        return self.text


class Passage(models.Model):
    """Some cues of a track, or one mark. `passage_index.py` derives them.

    On SQLite, a migration that changes this table must create its triggers again.
    """

    resource = models.ForeignKey(Resource, models.CASCADE, related_name="passages")
    language = models.CharField(max_length=3, blank=True)  # empty for a mark
    stems = models.TextField()
    starts = models.TextField()  # of each line, in seconds, between spaces
    text = models.TextField()

    def __str__(self) -> str:
        return self.text

    @property
    def lines(self) -> list[tuple[int, str]]:
        return list(zip(map(int, self.starts.split()), self.text.split("\n"), strict=True))


class PassageEntry(models.Model):
    """Lets querysets join SQLite's index of passages."""

    passage = models.OneToOneField(
        Passage, models.DO_NOTHING, primary_key=True, db_column="rowid", related_name="entry"
    )
    document = models.TextField(db_column="catalog_passage_search")

    class Meta:
        managed = False
        db_table = "catalog_passage_search"

    def __str__(self) -> str:
        return str(self.pk)


class SearchEntry(models.Model):
    """Lets querysets join the text index, which `search.py` keeps for each database."""

    resource = models.OneToOneField(
        Resource, models.DO_NOTHING, primary_key=True, related_name="entry"
    )
    document = models.TextField()
    # On PostgreSQL only: the document without the captions, and without the description too.
    heading = models.TextField()
    names = models.TextField()

    class Meta:
        managed = False
        db_table = "catalog_entry"

    def __str__(self) -> str:
        return str(self.pk)

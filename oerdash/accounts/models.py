from collections.abc import Collection
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.models import AbstractBaseUser, BaseUserManager
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.utils.translation import gettext_lazy as _
from django_countries.fields import CountryField

CURATED_APPS = frozenset({"catalog", "skills", "matching", "jobs", "travelwell"})
# Curators hide the rest: a deleted video or skill takes learners' work with it.
CURATORS_DELETE = frozenset(
    {"topic", "vacancy", "jobtitle", "labelset", "training", "endorsement", "caption"}
)
LAST_ADMIN = _("The site needs an active admin. Make someone else an admin first.")
PROFILE_FIELDS = [
    "name",
    "occupation",
    "country",
    "region",
    "education",
    "mother_tongue",
    "other_languages",
]


class Role(models.TextChoices):
    LEARNER = "learner", _("Learner")
    TEACHER = "teacher", _("Teacher")
    CURATOR = "curator", _("Curator")
    ADMIN = "admin", _("Admin")


class Education(models.TextChoices):
    SCHOOL = "school", _("Secondary school")
    VOCATIONAL = "vocational", _("Vocational training")
    BACHELOR = "bachelor", _("Bachelor's degree")
    MASTER = "master", _("Master's degree")
    DOCTORATE = "doctorate", _("Doctorate")
    OTHER = "other", _("Other")


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, email: str | None) -> "User":
        return self.get(email=(email or "").lower())

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email, **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, email: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(email, password, role=Role.ADMIN, **fields)

    def admins(self) -> models.QuerySet["User"]:
        return self.filter(role=Role.ADMIN, is_active=True)

    @transaction.atomic
    def hold_every_admin(self, pks: Collection[int]) -> bool:
        """Whether the site would lose its last admin with these users."""
        # Locked, so that two admins cannot each remove the other.
        locked = self.admins().select_for_update(no_key=True).order_by("pk")
        admins = set(locked.values_list("pk", flat=True))
        return bool(admins) and admins <= set(pks)


class User(AbstractBaseUser):
    """An account with its learner profile. The role alone decides what it may do."""

    email = models.EmailField(_("email address"), unique=True)
    name = models.CharField(_("name"), max_length=100, blank=True)
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.LEARNER)
    is_active = models.BooleanField(_("active"), default=True)
    awaits_confirmation = models.BooleanField(
        _("must confirm the address"),
        default=False,
        db_default=False,
        help_text=_("Clear this to let in someone whom the mail does not reach."),
    )
    joined_at = models.DateTimeField(_("joined"), auto_now_add=True)

    occupation = models.CharField(_("occupation"), max_length=100, blank=True)
    country = CountryField(_("country"), blank=True)
    region = models.CharField(_("region"), max_length=100, blank=True)
    education = models.CharField(_("education"), max_length=12, choices=Education, blank=True)
    mother_tongue = models.CharField(_("mother tongue"), max_length=3, blank=True)
    other_languages = models.JSONField(_("other languages"), default=list, blank=True)
    weekly_minutes = models.PositiveSmallIntegerField(
        _("minutes of study a week"),
        default=180,
        validators=[MinValueValidator(15), MaxValueValidator(60 * 60)],
    )

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")

    def __str__(self) -> str:
        return self.name or self.email

    # With whatever follows the profile through a signal.
    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = self.email.lower()
        # Or saving a profile could bring back an account that has just been deleted.
        kwargs.setdefault("force_update", not self._state.adding)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        self.email = self.email.lower()

    @property
    def states_languages(self) -> bool:
        return bool(self.mother_tongue or self.other_languages)

    @property
    def languages_to_keep(self) -> list[str]:
        """The other languages, so that naming a mother tongue does not drop the one in use."""
        return self.other_languages if self.states_languages else list(self.languages)

    @property
    def languages(self) -> frozenset[str]:
        """What the learner understands; the site's language until they say."""
        stated = frozenset([self.mother_tongue, *self.other_languages]) - {""}
        return stated or frozenset([settings.LANGUAGE_CODE])

    @property
    def is_superuser(self) -> bool:
        return self.is_active and self.role == Role.ADMIN

    @property
    def is_staff(self) -> bool:
        return self.is_active and self.role in (Role.CURATOR, Role.ADMIN)

    @property
    def is_expert(self) -> bool:
        """Curators and admins may do all that teachers may."""
        return self.is_active and self.role != Role.LEARNER

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_superuser or (self.is_staff and app_label in CURATED_APPS)

    def has_perm(self, perm: str, obj: object = None) -> bool:
        app_label, _dot, action = perm.partition(".")
        if action.startswith("delete_") and action.removeprefix("delete_") not in CURATORS_DELETE:
            return self.is_superuser
        return self.has_module_perms(app_label)


class SetupLink(models.Model):
    """A link that makes the first admin. It works only while this row exists."""

    def __str__(self) -> str:
        return str(self.pk)


class RateCount(models.Model):
    """How often someone has done a thing in one period."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.PositiveIntegerField()
    until = models.BigIntegerField()  # Unix time

    def __str__(self) -> str:
        return self.key

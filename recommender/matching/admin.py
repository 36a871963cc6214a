"""Skills are managed here, since changing one means matching it again."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from metadata.catalog.forms import LinesField
from oerdash.background.admin import ReadOnlyAdmin
from recommender.matching.models import Match
from recommender.matching.tasks import match_soon
from recommender.skills.models import Skill

AS_LINES: Any = {models.JSONField: {"form_class": LinesField}}


@admin.register(Skill)
class SkillAdmin(admin.ModelAdmin):
    list_display = ["name", "field", "listed", "video_count", "matched_at"]
    list_filter = ["listed", "field"]
    search_fields = ["name", "all_keys"]
    readonly_fields = ["path"]
    formfield_overrides = AS_LINES
    actions = ["list_skills"]

    def save_model(self, request: HttpRequest, obj: Skill, form: Any, change: bool) -> None:
        obj.bundled_as, obj.imported, obj.curated = "", False, True
        obj.save()
        match_soon(obj)

    @admin.display(description=_("path"))
    def path(self, skill: Skill) -> str:
        if not skill.pk:
            return str(_("Save the skill to give it topics."))
        label = _("Edit its topics, prerequisites and questions")
        return format_html('<a href="{}">{}</a>', reverse("edit_path", args=[skill.pk]), label)

    @admin.action(description=_("List for everyone"), permissions=["change"])
    def list_skills(self, request: HttpRequest, skills: QuerySet[Skill]) -> None:
        count = 0
        for pk in skills.values_list("pk", flat=True):
            skill = Skill.objects.get(pk=pk)  # Listing one skill can change its namesake's key.
            try:
                skill.clean()
            except ValidationError as error:
                self.message_user(request, f"{skill}: {error.messages[0]}", messages.WARNING)
                continue
            skill.listed = True
            skill.save()
            count += 1
        self.message_user(request, _("Listed: %d") % count)


@admin.register(Match)
class MatchAdmin(ReadOnlyAdmin):
    list_display = ["resource", "skill", "fit", "level", "topic"]
    list_filter = ["level", "skill"]
    list_select_related = ["resource", "skill", "topic"]
    ordering = ["skill", "-fit"]

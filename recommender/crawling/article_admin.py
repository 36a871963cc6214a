"""A curator's say in which article describes a skill."""

from typing import Any
from urllib.parse import unquote

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from metadata.catalog.choosing import ChoosingAdmin
from metadata.crawling.models import Source
from recommender.crawling.articles import rematch
from recommender.skills.models import Article
from recommender.skills.senses import is_title


class ArticleForm(forms.ModelForm):
    def clean_chosen(self) -> str:
        title = self.cleaned_data["chosen"]
        if "/wiki/" in title:
            title = unquote(title.partition("/wiki/")[2].partition("#")[0].partition("?")[0])
        title = " ".join(title.replace("_", " ").split())
        if self.cleaned_data["chosen"] and not is_title(title):
            raise forms.ValidationError(_("Give one article's title or link, without # or |."))
        return title


@admin.register(Article)
class ArticleAdmin(ChoosingAdmin):
    form = ArticleForm
    fields = ["skill", "shown", "chosen", "title", "text", "checked_at"]
    list_display = ["skill", "title", "shown", "checked_at"]
    list_filter = ["shown", ("text", admin.EmptyFieldListFilter)]
    list_select_related = ["skill"]
    search_fields = ["skill__name", "title"]
    autocomplete_fields = ["skill"]
    ordering = ["skill__key"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["title", "text", "checked_at", *(["skill"] if obj else [])]

    def save_model(self, request: HttpRequest, obj: Article, form: Any, change: bool) -> None:
        if "chosen" in form.changed_data:
            # The old text is wrong, so it goes now and not when the new one arrives.
            obj.title, obj.text, obj.url, obj.checked_at = "", "", "", None
        obj.save()
        rematch(obj.skill)
        if not obj.shown or obj.text:
            return
        if source := Source.objects.filter(kind="wikipedia", enabled=True).first():
            # Imported late: every process loads the admin site, and few need the crawler.
            from metadata.crawling import runs

            runs.start(source, {"skills": [obj.skill_id]}, urgent=True)
            self.message_user(request, _("Its text will be fetched in a moment."))
        else:
            note = _("Its text will be fetched once the source Wikipedia is turned on.")
            self.message_user(request, note, messages.WARNING)

    def delete_model(self, request: HttpRequest, obj: Article) -> None:
        rematch(obj.skill)
        super().delete_model(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: Any) -> None:
        for article in queryset:
            self.delete_model(request, article)

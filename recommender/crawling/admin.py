from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from metadata.crawling.models import Run, Source, service_class
from metadata.crawling.sources import all_sources
from oerdash.background.progress import WorkError
from recommender.crawling import article_admin  # noqa: F401 - registers itself
from recommender.crawling.forms import SourceForm


@admin.register(Source)
class SourceAdmin(admin.ModelAdmin):
    form = SourceForm
    list_display = ["name", "enabled", "every", "about", "last_run"]
    list_editable = ["enabled", "every"]
    actions = ["crawl_now"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Source]:
        # Django asks before it refuses, and looking adds the usual sources.
        return all_sources() if self.has_view_permission(request) else Source.objects.all()

    def get_fields(self, request: HttpRequest, obj: Source | None = None) -> list[Any]:
        if obj is None:
            return ["kind", "name"]
        own = service_class(obj.kind).settings
        return list(dict.fromkeys(["about", "enabled", "every", *own, "per_minute"]))

    def get_readonly_fields(self, request: HttpRequest, obj: Source | None = None) -> list[str]:
        return ["about"] if obj else []

    def view_on_site(self, source: Source) -> str:
        return f"{reverse('crawls')}?source={source.pk}"

    @admin.display(description=_("what it does"))
    def about(self, source: Source) -> str:
        service = source.service
        if fault := service.fault():
            return format_html("{} <strong>{}.</strong>", service.about, capfirst(fault))
        return service.about

    @admin.display(description=_("last run"))
    def last_run(self, source: Source) -> str:
        if run := source.runs.first():
            return format_html(
                '<a href="{}">{}</a>', run.get_absolute_url(), run.get_state_display()
            )
        return ""

    def save_model(self, request: HttpRequest, obj: Source, form: Any, change: bool) -> None:
        if not change:
            obj.every = service_class(obj.kind).usual_schedule
        obj.save(update_fields=form.changed_data if change else None)
        if "enabled" in form.changed_data and not obj.enabled:
            from metadata.crawling.runs import cancel

            for run in obj.runs.filter(state=Run.State.RUNNING):
                cancel(run.pk)

    def response_add(self, request: HttpRequest, obj: Source, *args: Any) -> HttpResponse:
        # Which settings it has is known only now.
        self.message_user(request, _("Now set it up, and turn it on."))
        return redirect("admin:crawling_source_change", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Listing a harvest's hundred thousand rows would take minutes.
        return (
            [_("%s and its runs. What it added to the site stays.") % o for o in objs],
            {},
            set(),
            [],
        )

    @admin.action(description=_("Crawl now"))
    def crawl_now(self, request: Any, sources: QuerySet[Source]) -> HttpResponse:
        from recommender.crawling.starting import start

        for source in sources:
            try:
                start(source, user=request.user)
            except WorkError as error:
                self.message_user(request, f"{error}.", messages.ERROR)
        return redirect("crawls")

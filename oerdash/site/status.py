"""How far the packs have loaded: the status page, its banner and their API."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.sources.packs.loading import PackState, labels_state, pack_states
from metadata.sources.tasks import PACK_TASKS, load_labels, load_pack
from oerdash.accounts.access import IsAdmin, admins, public
from oerdash.accounts.api_parts import no_content
from oerdash.background.models import Task
from oerdash.background.work import open_tasks, retry
from oerdash.prepared import prepared
from oerdash.site.troubles import troubles
from recommender.matching.tasks import match_all

State = Task.State


@prepared
def _unfinished() -> QuerySet[Task]:
    names, states = [load_pack.name, match_all.name], [*Task.OPEN, State.FAILED]
    return Task.objects.filter(name__in=names, state__in=states)


def loading() -> dict[str, Any]:
    """What the banner says. One query, since every page asks."""
    tasks = _unfinished()
    packs = [task for task in tasks if task.name == load_pack.name]
    return {
        "packs_left": sum(task.is_open for task in packs),
        "packs_failed": sum(task.state == State.FAILED for task in packs),
        "matching": next((t for t in tasks if t not in packs and t.is_open), None),
        "running": next((task for task in tasks if task.state == State.RUNNING), None),
    }


def _packs() -> list[PackState]:
    return [*pack_states(), labels_state()]


@public
def status(request: HttpRequest) -> HttpResponse:
    context = {"packs": _packs(), "labels_left": open_tasks(load_labels).exists(), **loading()}
    # The page's own refreshing takes only the packs.
    if admins.allows(request.user) and not request.headers.get("HX-Request"):
        context["troubles"] = troubles()
    return render(request, "site/status.html", context)


@public
def banner(request: HttpRequest) -> HttpResponse:
    return render(request, "site/_banner.html", loading())


def _pack_task(pk: int) -> Task:
    return get_object_or_404(Task, pk=pk, name__in=PACK_TASKS)


@admins
@require_POST
def retry_pack(request: HttpRequest, pk: int) -> HttpResponse:
    retry(_pack_task(pk))
    return redirect("status")


class PackTaskSerializer(serializers.ModelSerializer):
    error = serializers.SerializerMethodField(help_text="Shown to admins only.")

    class Meta:
        model = Task
        fields = ["id", "state", "done", "total", "error"]

    def get_error(self, task: Task) -> str:
        # It can name folders on the server.
        return task.error if admins.allows(self.context["request"].user) else ""


class PackSerializer(serializers.Serializer):
    key = serializers.CharField()
    title = serializers.CharField()
    videos = serializers.IntegerField()
    missing = serializers.BooleanField(help_text="It was not to be had, and the site does without.")
    task = PackTaskSerializer(allow_null=True)


class Packs(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=PackSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Each pack, and how far it has loaded."""
        return Response(PackSerializer(_packs(), many=True, context={"request": request}).data)


class RetryPack(APIView):
    permission_classes = [IsAdmin]

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, task_id: int) -> Response:
        """For admins: try a failed pack again."""
        retry(_pack_task(task_id))
        return no_content()

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from metadata.catalog.models import Resource
from oerdash.accounts.access import IsCurator, IsTeacher
from oerdash.accounts.api_parts import no_content, valid
from oerdash.accounts.limits import throttles
from oerdash.accounts.models import User
from recommender.learning.lookup import shown_resource
from recommender.learning.paths.api import Download
from recommender.tagging import exports, importing, moderation
from recommender.tagging.api import serializers as shapes
from recommender.tagging.api.parts import Marks, OneMark, SheetView, TaggingView
from recommender.tagging.models import Note, Tag
from recommender.tagging.proposing import proposed
from recommender.tagging.sheets import Notes, Sheet, Tags, all_notes
from recommender.tagging.visibility import Viewer


def _viewer(request: Request, id: int) -> Viewer:
    return Viewer(request.user, shown_resource(id))


def _noted(user: User, id: int) -> Resource:
    """Notes stay their author's when the video is hidden."""
    note = user.notes.filter(resource__id=id).select_related("resource").first()
    return note.resource if note else shown_resource(id)


class OfTags(SheetView):
    serializer_class: Any = shapes.TagSerializer
    queryset = Tag.objects.none()

    def sheet(self) -> Sheet:
        return Tags(self.user, shown_resource(self.kwargs["id"]))


class OfNotes(SheetView):
    serializer_class = shapes.NoteSerializer
    queryset = Note.objects.none()

    def sheet(self) -> Sheet:
        return Notes(self.user, _noted(self.user, self.kwargs["id"]))


class VideoTags(OfTags, Marks):
    """A visitor sees only those that make chapters. A teacher's or curator's are expert tags."""

    permission_classes = [IsAuthenticatedOrReadOnly]

    def get_queryset(self) -> Any:
        self.viewer = _viewer(self.request, self.kwargs["id"])
        return self.viewer.tags()

    def paginate_queryset(self, queryset: Any) -> Any:
        return self.viewer.read(super().paginate_queryset(queryset) or [])


class OneTag(OfTags, OneMark):
    """One of your own tags."""


class VideoNotes(OfNotes, Marks):
    """Your private notes on a video."""


class OneNote(OfNotes, OneMark):
    """One of your private notes."""


class AllNotes(TaggingView, ListAPIView):
    serializer_class = shapes.NoteSerializer
    queryset = Note.objects.none()

    def get_queryset(self) -> Any:
        return all_notes(self.user)


class Chapters(TaggingView):
    permission_classes = [AllowAny]
    serializer_class, pagination_class = shapes.TagSerializer, None

    @extend_schema(responses=shapes.TagSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Experts' and the creator's tags and those that learners agree on, one for each moment."""
        return Response(self.get_serializer(_viewer(request, id).chapters(), many=True).data)


class Proposals(OfTags):
    permission_classes, pagination_class = [IsTeacher], None

    @extend_schema(responses=shapes.ProposalSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """From the signposts in an English transcript, where you have not tagged yet."""
        return Response(shapes.ProposalSerializer(proposed(self.sheet()), many=True).data)


class ImportTags(OfTags):
    permission_classes, parser_classes = [IsTeacher], [MultiPartParser]
    throttle_classes = throttles("upload")

    @extend_schema(request=shapes.TagFileSerializer, responses=shapes.TagImportSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Adds a table's rows to your own tags."""
        outcome = importing.import_own(
            self.sheet(), valid(shapes.TagFileSerializer, request)["file"].file
        )
        return Response(shapes.TagImportSerializer(outcome).data)


class ReportTag(TaggingView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, id: int, mark_id: int) -> Response:
        """Ask curators to look at a tag."""
        moderation.report(self.user, get_object_or_404(_viewer(request, id).tags(), pk=mark_id))
        return no_content()


@extend_schema_view(get=extend_schema(parameters=[shapes.TagListingSerializer]))
class Moderated(TaggingView, ListAPIView):
    permission_classes = [IsCurator]
    serializer_class = shapes.ModeratedTagSerializer
    queryset = Tag.objects.none()

    def get_queryset(self) -> Any:
        query = shapes.TagListingSerializer(data=self.request.query_params)
        query.is_valid(raise_exception=True)
        return moderation.listed(self.user, **query.validated_data)


class Decision(TaggingView):
    permission_classes = [IsCurator]

    @extend_schema(request=shapes.TagDecisionSerializer, responses=shapes.TagCountSerializer)
    def post(self, request: Request, id: int) -> Response:
        """`remove_all` removes every tag by the same person."""
        tag = get_object_or_404(moderation.within_reach(self.user), pk=id)
        decision = valid(shapes.TagDecisionSerializer, request)["decision"]
        return Response({"tags": moderation.decide(self.user, tag, decision)})


class ChaptersFile(Download):
    permission_classes: Any = [AllowAny]

    @extend_schema(responses={(200, "text/vtt"): str})
    def get(self, request: Request, id: int) -> HttpResponse:
        viewer = _viewer(request, id)
        return exports.chapters_as_vtt(viewer.resource, viewer.chapters())


class TagsFile(Download):
    permission_classes: Any = [AllowAny]

    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request, id: int) -> HttpResponse:
        viewer = _viewer(request, id)
        return exports.tags_as_csv(viewer.resource, viewer.read(viewer.tags()))


class NotesFile(Download):
    @extend_schema(responses={(200, "text/markdown"): str})
    def get(self, request: Request, **video: int) -> HttpResponse:
        notes = all_notes(self.learner)
        if video:
            notes = notes.filter(resource=_noted(self.learner, video["id"]))
        return exports.notes_as_markdown(notes, request.build_absolute_uri)

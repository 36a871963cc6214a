from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import user_of, valid
from recommender.suggesting import lookup, suggestions
from recommender.suggesting import serializers as shapes
from recommender.suggesting.models import Suggestion

Shape = shapes.VideoSuggestionSerializer


class Own(generics.ListAPIView):
    """The videos that you have suggested, latest first."""

    permission_classes = [IsAuthenticated]
    serializer_class = Shape
    queryset = Suggestion.objects.none()

    def get_queryset(self) -> QuerySet[Suggestion]:
        return lookup.own(user_of(self.request))

    @extend_schema(
        request=shapes.NewVideoSuggestionSerializer,
        responses={200: shapes.KnownVideoSerializer, 202: Shape},
    )
    def post(self, request: Request) -> Response:
        """Suggest a video. 200 if the catalogue has it, and 429 past a learner's limit."""
        asked = valid(shapes.NewVideoSuggestionSerializer, request)
        found = suggestions.suggest(user_of(request), **asked)
        if isinstance(found, Suggestion):
            return Response(Shape(found).data, status.HTTP_202_ACCEPTED)
        return Response(shapes.KnownVideoSerializer({"resource": found}).data)


class OneOwn(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(responses=Shape)
    def get(self, request: Request, id: int) -> Response:
        return Response(Shape(get_object_or_404(lookup.own(user_of(request)), pk=id)).data)

    @extend_schema(request=shapes.VideoTitleSerializer, responses=Shape)
    def put(self, request: Request, id: int) -> Response:
        """Give the title of one whose state is `needs_title`."""
        suggestion = get_object_or_404(lookup.own(user_of(request)), pk=id)
        title = valid(shapes.VideoTitleSerializer, request)["title"]
        return Response(Shape(suggestions.give_title(suggestion, title)).data)


class Waiting(generics.ListAPIView):
    """The suggested videos that wait for a curator, oldest first."""

    permission_classes = [IsCurator]
    serializer_class = Shape
    queryset = lookup.queue()


class Decision(APIView):
    permission_classes = [IsCurator]

    @extend_schema(request=shapes.SuggestionDecisionSerializer, responses=Shape)
    def post(self, request: Request, id: int) -> Response:
        """Accept or decline. The worker adds an accepted video within seconds."""
        suggestion, user = get_object_or_404(Suggestion, pk=id), user_of(request)
        data = valid(shapes.SuggestionDecisionSerializer, request)
        if data["accept"]:
            suggestions.accept(user, suggestion, data["teaches"], data["title"])
        else:
            suggestions.decline(user, suggestion, data["answer"])
        return Response(Shape(suggestion).data)

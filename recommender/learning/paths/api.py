from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash.accounts.api_parts import valid
from recommender.learning.api import LearnerView
from recommender.learning.lookup import own_goal
from recommender.learning.paths import assessment, export
from recommender.learning.paths import serializers as shapes
from recommender.learning.paths.outline import path_of, preview_of
from recommender.skills.models import Skill


class Preview(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.PreviewSerializer)
    def get(self, request: Request, id: int) -> Response:
        """A skill's path for someone who starts from nothing and aims to master it."""
        skill = get_object_or_404(Skill.objects.visible_to(request.user), pk=id)
        return Response(shapes.PreviewSerializer(preview_of(skill, request.user)).data)


class GoalPath(LearnerView):
    @extend_schema(responses=shapes.PathSerializer)
    def get(self, request: Request, id: int) -> Response:
        """Topics by level with their videos, the hours left to the target, and a finish date."""
        return Response(shapes.PathSerializer(path_of(own_goal(self.learner, id))).data)


class Placement(LearnerView):
    @extend_schema(request=shapes.PlacementSerializer, responses=shapes.PathSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Say which topics the learner knows. Any that are left out are unticked."""
        goal = own_goal(self.learner, id)
        assessment.place(goal, set(valid(shapes.PlacementSerializer, request)["topics"]))
        return Response(shapes.PathSerializer(path_of(goal)).data)


class Download(LearnerView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # A client may ask for the file's own type, which no renderer has.
        return super().perform_content_negotiation(request, force=True)


class Checklist(Download):
    @extend_schema(responses={(200, "text/markdown"): str})
    def get(self, request: Request, id: int) -> HttpResponse:
        return export.checklist(own_goal(self.learner, id), request.build_absolute_uri)


class Calendar(Download):
    @extend_schema(parameters=[shapes.CalendarSerializer], responses={(200, "text/calendar"): str})
    def get(self, request: Request, id: int) -> HttpResponse:
        """Study sessions from tomorrow that fit the learner's weekly time."""
        goal, query = own_goal(self.learner, id), shapes.CalendarSerializer(data=request.GET)
        query.is_valid(raise_exception=True)
        return export.calendar(goal, request.build_absolute_uri, **query.validated_data)


class Checks(LearnerView):
    @extend_schema(request=None, responses=shapes.CheckSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Start the check that is due, or get the one that is still unanswered."""
        if check := assessment.start_check(own_goal(self.learner, id)):
            return Response(shapes.CheckSerializer(check).data)
        raise ValidationError(_("No check is waiting for you."))


class OneCheck(LearnerView):
    @extend_schema(responses=shapes.CheckSerializer)
    def get(self, request: Request, id: int, check_id: int) -> Response:
        check = assessment.own_check(own_goal(self.learner, id), check_id)
        return Response(shapes.CheckSerializer(check).data)

    @extend_schema(request=shapes.AnswersSerializer, responses=shapes.CheckSerializer)
    def put(self, request: Request, id: int, check_id: int) -> Response:
        """Answer it. Only the first answers count."""
        goal, data = own_goal(self.learner, id), valid(shapes.AnswersSerializer, request)
        return Response(
            shapes.CheckSerializer(assessment.answer_check(goal, check_id, **data)).data
        )

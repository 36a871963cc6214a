from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.catalog.models import Resource
from oerdash.accounts.api_parts import no_content, user_of, valid
from oerdash.accounts.models import User
from oerdash.accounts.representing import represent
from recommender.learning import feedback, goals, watching
from recommender.learning import serializers as shapes
from recommender.learning.lookup import own_goal, shown_resource
from recommender.learning.models import Goal, Viewing
from recommender.learning.recommend import next_video, next_videos

NO_CONTENT = {204: None}


class LearnerView(APIView):
    permission_classes = [IsAuthenticated]

    @property
    def learner(self) -> User:
        return user_of(self.request)

    def with_next(self, goal: Goal, code: int = status.HTTP_200_OK) -> Response:
        return Response(represent(shapes.GoalSerializer, next_video(self.learner, goal)), code)


class Goals(LearnerView):
    @extend_schema(operation_id="goals_list", responses=shapes.GoalSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The learning tab: every goal with its next video."""
        steps = next_videos(self.learner, goals.all_goals(self.learner))
        return Response([represent(shapes.GoalSerializer, step) for step in steps])

    @extend_schema(
        request=shapes.NewGoalSerializer,
        responses={201: shapes.GoalSerializer, 200: shapes.GoalSerializer},
    )
    def post(self, request: Request) -> Response:
        """Add a goal. If the learner has it already, it is returned unchanged with 200."""
        goal, created = goals.add_goal(self.learner, **valid(shapes.NewGoalSerializer, request))
        return self.with_next(goal, status.HTTP_201_CREATED if created else status.HTTP_200_OK)


class OneGoal(LearnerView):
    @extend_schema(responses=shapes.GoalSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.with_next(own_goal(self.learner, id))

    @extend_schema(request=shapes.GoalChangeSerializer, responses=shapes.GoalSerializer)
    def patch(self, request: Request, id: int) -> Response:
        """Set the level or the target."""
        goal = own_goal(self.learner, id)
        goals.change_goal(goal, **valid(shapes.GoalChangeSerializer, request))
        return self.with_next(goal)

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: int) -> Response:
        goals.remove_goal(own_goal(self.learner, id))
        return no_content()


class Skips(LearnerView):
    @extend_schema(request=shapes.SkipSerializer, responses=shapes.GoalSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Show me another: skip a video, and get the next."""
        step = feedback.skip(
            self.learner, own_goal(self.learner, id), **valid(shapes.SkipSerializer, request)
        )
        return Response(represent(shapes.GoalSerializer, step))

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: int) -> Response:
        """Let this goal's skipped videos be offered again."""
        goals.forget_skips(own_goal(self.learner, id))
        return no_content()


class RatingView(LearnerView):
    @extend_schema(responses=shapes.RatingSerializer)
    def get(self, request: Request, id: int) -> Response:
        if rating := watching.rating_of(self.learner, shown_resource(id)):
            return Response(shapes.RatingSerializer(rating).data)
        raise Http404

    @extend_schema(request=shapes.NewRatingSerializer, responses=shapes.RatedSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Rate a video or change its rating, and get the next video. Safe to repeat."""
        data = valid(shapes.NewRatingSerializer, request)
        rated = feedback.rate(self.learner, shown_resource(id), **data)
        return Response(represent(shapes.RatedSerializer, rated))

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request, id: int) -> Response:
        """Withdraw the rating, with its effect on preferences and progress."""
        feedback.withdraw_rating(self.learner, get_object_or_404(Resource, pk=id))
        return no_content()


class ViewingView(LearnerView):
    @extend_schema(responses=shapes.ViewingSerializer)
    def get(self, request: Request, id: int) -> Response:
        viewing = get_object_or_404(Viewing, user=self.learner, resource=shown_resource(id))
        return Response(shapes.ViewingSerializer(viewing).data)

    @extend_schema(request=shapes.PositionSerializer, responses=shapes.ViewingSerializer)
    def put(self, request: Request, id: int) -> Response:
        """Report the player's position. From 90% on, the video counts as finished."""
        data = valid(shapes.PositionSerializer, request)
        viewing = watching.record_viewing(self.learner, shown_resource(id), **data)
        return Response(shapes.ViewingSerializer(viewing).data)


class BookmarkView(LearnerView):
    @extend_schema(request=None, responses=NO_CONTENT)
    def put(self, request: Request, id: int) -> Response:
        watching.set_bookmark(self.learner, shown_resource(id), request.method == "PUT")
        return no_content()

    delete = put


class History(LearnerView, generics.ListAPIView):
    """Watched and rated videos, latest first."""

    serializer_class = shapes.HistorySerializer

    def get_queryset(self) -> Any:
        return watching.history_of(self.learner)


class Bookmarks(LearnerView, generics.ListAPIView):
    serializer_class = shapes.BookmarkSerializer

    def get_queryset(self) -> Any:
        return watching.bookmarks_of(self.learner)

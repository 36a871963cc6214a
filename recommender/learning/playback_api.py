from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from oerdash.accounts.api_parts import valid
from recommender.learning import playback
from recommender.learning.api import LearnerView
from recommender.learning.lookup import shown_resource
from recommender.learning.serializers import GoalSerializer


class PlayerErrorSerializer(serializers.Serializer):
    error = serializers.ChoiceField(playback.PlayerError.values, write_only=True)
    goal = GoalSerializer(
        read_only=True, allow_null=True, help_text="A goal in which it was skipped, if any."
    )


class PlayerErrors(LearnerView):
    @extend_schema(request=PlayerErrorSerializer, responses=PlayerErrorSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Say that the player could not play it. 429 past a learner's limit of reports."""
        error = valid(PlayerErrorSerializer, request)["error"]
        step = playback.report_error(self.learner, shown_resource(id), error)
        return Response(PlayerErrorSerializer({"goal": step}).data)

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.catalog.models import Level, Resource
from metadata.catalog.serializers import ResourceSerializer
from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import NameField, no_content, user_of, valid
from recommender.matching import judging
from recommender.matching.models import FitTraining, Judgement
from recommender.matching.tasks import retrain_matching
from recommender.skills.api import SkillNameSerializer
from recommender.skills.models import Skill


class QueueSerializer(serializers.Serializer):
    skill = serializers.PrimaryKeyRelatedField(
        queryset=Skill.objects.all(), pk_field=serializers.IntegerField(), required=False
    )
    again = serializers.BooleanField(default=False, help_text="What only others have judged.")
    most = serializers.IntegerField(default=24, min_value=1, max_value=200)


class CaseSerializer(serializers.Serializer):
    skill = SkillNameSerializer()
    resource = ResourceSerializer()
    fit = serializers.FloatField(source="match.fit", allow_null=True, help_text="If offered.")
    level = NameField(Level, source="match.level", allow_null=True)
    reports = serializers.IntegerField()


class JudgementSerializer(serializers.Serializer):
    fit = serializers.ChoiceField(Judgement.Fit.values)
    level = NameField(Level, required=False, allow_null=True)


class FitTrainingSerializer(serializers.ModelSerializer):
    class Meta:
        model = FitTraining
        fields = ["id", "target", "scores", "scores_before", "promoted", "created_at"]


class Doubts(APIView):
    permission_classes = [IsCurator]

    @extend_schema(parameters=[QueueSerializer], responses=CaseSerializer(many=True))
    def get(self, request: Request) -> Response:
        """For curators: videos to judge, the reported and the least certain first."""
        asked = QueueSerializer(data=request.query_params)
        asked.is_valid(raise_exception=True)
        cases = judging.queue(user_of(request), **asked.validated_data)
        return Response(CaseSerializer(cases, many=True).data)


class OwnJudgement(APIView):
    permission_classes = [IsCurator]

    def _pair(self, skill: int, resource: int) -> tuple[Skill, Resource]:
        videos = Resource.objects.videos()
        return get_object_or_404(Skill, pk=skill), get_object_or_404(videos, pk=resource)

    @extend_schema(request=JudgementSerializer, responses=JudgementSerializer)
    def put(self, request: Request, id: int, resource_id: int) -> Response:
        """For curators: say whether a video teaches this skill, and at what level."""
        pair = self._pair(id, resource_id)
        made = judging.judge(user_of(request), *pair, **valid(JudgementSerializer, request))
        return Response(JudgementSerializer(made).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, resource_id: int) -> Response:
        """For curators: withdraw your judgement."""
        judging.withdraw(user_of(request), *self._pair(id, resource_id))
        return no_content()


class Trainings(generics.ListAPIView):
    """For curators: each fit and level model that was trained, with its held-out scores."""

    permission_classes = [IsCurator]
    serializer_class = FitTrainingSerializer
    queryset = FitTraining.objects.defer("model")

    @extend_schema(request=None, responses={202: None})
    def post(self, request: Request) -> Response:
        """For curators: train on new judgements now. A model is used only if it is no worse."""
        retrain_matching.enqueue()
        return Response(status=status.HTTP_202_ACCEPTED)

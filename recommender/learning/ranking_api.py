"""A learner's preferences, and the curators' report."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.catalog.models import Level
from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import NameField, no_content
from oerdash.accounts.limits import throttles
from recommender.learning import weights
from recommender.learning.api import NO_CONTENT, LearnerView
from recommender.learning.explaining import explain
from recommender.learning.report import report
from recommender.skills.api import SkillNameSerializer


class PreferenceSerializer(serializers.Serializer):
    ranker = serializers.CharField(help_text="`default` or `published`.")
    weights = serializers.DictField(child=serializers.FloatField())
    ratings = serializers.IntegerField(help_text="How many the weights were learned from.")
    learned = serializers.ListField(
        child=serializers.CharField(), help_text="What those ratings clearly show, in sentences."
    )
    also_used = serializers.ListField(child=serializers.CharField())


class SharesSerializer(serializers.Serializer):
    """In percent."""

    useful = serializers.FloatField()
    changed = serializers.FloatField()
    irrelevant = serializers.FloatField()


class ReceptionSerializer(serializers.Serializer):
    skill = SkillNameSerializer(allow_null=True)
    ranker = serializers.CharField(allow_null=True)
    n = serializers.IntegerField(help_text="Recommendations that were rated or skipped.")
    unanswered = serializers.IntegerField()
    shares = SharesSerializer(allow_null=True)


class WantedTopicSerializer(serializers.Serializer):
    skill = SkillNameSerializer()
    topic = serializers.CharField()
    level = NameField(Level)
    videos = serializers.IntegerField()
    learners = serializers.IntegerField()
    jobs = serializers.IntegerField()


class ReportSerializer(serializers.Serializer):
    ranker_in_use = serializers.CharField()
    published_study = SharesSerializer()
    overall = ReceptionSerializer()
    by_ranker = ReceptionSerializer(many=True)
    by_skill = ReceptionSerializer(many=True)
    wanted_topics = WantedTopicSerializer(many=True)


class Preferences(LearnerView):
    @extend_schema(responses=PreferenceSerializer)
    def get(self, request: Request) -> Response:
        """The weights learned from ratings, or those that the learner would start from."""
        return Response(PreferenceSerializer(explain(self.learner)).data)

    @extend_schema(responses=NO_CONTENT)
    def delete(self, request: Request) -> Response:
        """Forget what was learned. Ratings and progress stay."""
        weights.reset(self.learner)
        return no_content()


class RecommendationReport(APIView):
    permission_classes = [IsCurator]
    throttle_classes = throttles("analysis", reads=True)

    @extend_schema(responses=ReportSerializer)
    def get(self, request: Request) -> Response:
        """How recommendations were received, and the topics that most need videos."""
        return Response(ReportSerializer(report()).data)

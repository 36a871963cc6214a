from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.permissions import AllowAny

from metadata.catalog.models import Level
from oerdash.accounts.api_parts import NameField
from recommender.skills.lookup import search_skills
from recommender.skills.models import Skill, Topic


class TopicSerializer(serializers.ModelSerializer):
    level = NameField(Level)

    class Meta:
        model = Topic
        fields = ["id", "name", "level"]


class SkillNameSerializer(serializers.ModelSerializer):
    class Meta:
        model = Skill
        fields = ["id", "name", "listed", "video_count"]


class SkillSerializer(SkillNameSerializer):
    topics = TopicSerializer(many=True)

    class Meta(SkillNameSerializer.Meta):
        fields = [
            *SkillNameSerializer.Meta.fields,
            *("field", "description", "aliases", "keywords", "topics"),
        ]


@extend_schema_view(
    list=extend_schema(parameters=[OpenApiParameter("q", description="A name, alias or keyword.")])
)
class SkillViewSet(viewsets.ReadOnlyModelViewSet):
    """Listed skills, and the learner's own."""

    permission_classes = [AllowAny]
    serializer_class = SkillSerializer
    queryset = Skill.objects.none()

    def get_queryset(self) -> QuerySet[Any]:
        text = self.request.query_params.get("q", "")
        return search_skills(self.request.user, text).prefetch_related("topics")

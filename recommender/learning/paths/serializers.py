from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from metadata.catalog.models import Level, Resource
from oerdash.accounts.api_parts import NameField
from recommender.learning.credits import check_is_due
from recommender.learning.models import Stage
from recommender.learning.paths.outline import Path, State
from recommender.learning.serializers import GoalSerializer
from recommender.paths.checks import Check
from recommender.paths.origin import Origin
from recommender.skills.api import SkillNameSerializer


class HoursField(serializers.FloatField):
    """From seconds, rounded up, so that watching that much is enough."""

    def to_representation(self, value: Any) -> Any:
        return -(-value // 36) / 100


class PathVideoSerializer(serializers.ModelSerializer):
    class Meta:
        model = Resource
        fields = ["id", "title", "url", "duration"]


class StepSerializer(serializers.Serializer):
    id = serializers.IntegerField(
        source="topic.pk", allow_null=True, help_text="Null for the videos under no topic."
    )
    name = serializers.CharField()
    state = serializers.CharField(help_text=f"One of {', '.join(State.values)}.")
    video = PathVideoSerializer(allow_null=True, help_text="The one to open.")
    planned = PathVideoSerializer(many=True)
    watched = PathVideoSerializer(many=True)
    hours_left = HoursField(source="seconds")


class PartSerializer(serializers.Serializer):
    level = NameField(Level)
    topics = StepSerializer(source="steps", many=True)
    hours_left = HoursField(source="seconds")
    has_check = serializers.BooleanField()


class NeededSerializer(serializers.Serializer):
    skill = SkillNameSerializer()
    goal = serializers.IntegerField(source="goal.pk", allow_null=True)
    met = serializers.BooleanField(source="is_met")


class PreviewSerializer(serializers.Serializer):
    skill = SkillNameSerializer()
    origin = serializers.CharField(help_text=f"One of {', '.join(Origin.values)}.")
    prerequisites = NeededSerializer(many=True)
    levels = PartSerializer(source="parts", many=True)
    hours_left = HoursField(source="plan.seconds")
    reaches_target = serializers.SerializerMethodField(help_text="False if the videos run out.")
    reaches = NameField(Stage, source="plan.end.level")
    videos = serializers.SerializerMethodField(help_text="What is left to watch, in order.")
    videos_of_unknown_length = serializers.IntegerField(
        source="plan.untimed", help_text="Their lengths are guessed."
    )

    def get_reaches_target(self, path: Path) -> bool:
        return not path.plan.is_short

    @extend_schema_field(PathVideoSerializer(many=True))
    def get_videos(self, path: Path) -> Any:
        return PathVideoSerializer([video for video, _seconds in path.planned], many=True).data


class PathSerializer(PreviewSerializer):
    goal = GoalSerializer(source="next")
    finish_date = serializers.DateField(source="finish", allow_null=True)
    check_due = serializers.SerializerMethodField()

    def get_check_due(self, path: Path) -> bool:
        return bool(path.next and check_is_due(path.next.goal))


class PlacementSerializer(serializers.Serializer):
    topics = serializers.ListField(
        child=serializers.IntegerField(), max_length=500, help_text="The ids of all known topics."
    )


class CalendarSerializer(serializers.Serializer):
    at = serializers.TimeField(required=False, help_text="When sessions start; 18:00 by default.")


class AnswersSerializer(serializers.Serializer):
    answers = serializers.ListField(
        child=serializers.IntegerField(), max_length=50, help_text="Each an option's index, from 0."
    )


class CheckQuestionSerializer(serializers.Serializer):
    text = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField())
    model_written = serializers.BooleanField()


class MarkSerializer(serializers.Serializer):
    right = serializers.IntegerField()
    explanation = serializers.CharField()
    topic = serializers.CharField()


class ResultSerializer(serializers.Serializer):
    passed = serializers.BooleanField()
    score = serializers.IntegerField()
    answers = serializers.ListField(source="attempt.answers", child=serializers.IntegerField())
    marks = MarkSerializer(source="questions", many=True)
    revisit = serializers.ListField(child=serializers.CharField())


class CheckSerializer(serializers.Serializer):
    id = serializers.IntegerField(source="attempt.pk")
    level = NameField(Level, source="attempt.level")
    pass_mark = serializers.IntegerField()
    questions = CheckQuestionSerializer(many=True)
    result = serializers.SerializerMethodField(help_text="Null until it is answered.")

    @extend_schema_field(ResultSerializer(allow_null=True))
    def get_result(self, check: Check) -> Any:
        return ResultSerializer(check).data if check.is_marked else None

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from metadata.quality.forms import LONGEST
from metadata.quality.models import Refit, Run
from metadata.quality.report import Report
from metadata.quality.scores import FIELDS
from oerdash.background.models import Task


def _refit_id(**kwargs: Any) -> serializers.IntegerField:
    return serializers.IntegerField(
        allow_null=True,
        help_text="A refitted benchmark's id; null for the published one.",
        **kwargs,
    )


def _text() -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, allow_null=True)


@extend_schema_field(
    {"oneOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}
)
class TextsField(serializers.ListField):
    child = serializers.CharField(allow_blank=True, max_length=LONGEST)

    def to_internal_value(self, data: Any) -> Any:
        is_text = isinstance(data, str)
        return self.child.run_validation(data) if is_text else super().to_internal_value(data)


class CheckSerializer(serializers.Serializer):
    title = _text()
    description = _text()
    subjects = TextsField(required=False, allow_null=True)
    level = _text()
    language = _text()
    time_required = _text()
    accessibility = TextsField(required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # A misspelt field would otherwise just score as missing.
        if unknown := sorted(set(self.initial_data) - set(FIELDS)):
            hint = f"There is no such field. The fields are {', '.join(FIELDS)}."
            raise serializers.ValidationError({name[:100]: hint for name in unknown[:10]})
        return attrs


class ScoredFieldSerializer(serializers.Serializer):
    field = serializers.CharField()
    value = serializers.CharField()
    amount = serializers.IntegerField(help_text="Words, subjects, or 1 for present.")
    rating = serializers.FloatField()
    weight = serializers.FloatField()


class AdviceSerializer(serializers.Serializer):
    field = serializers.CharField()
    text = serializers.CharField()
    gain = serializers.FloatField(help_text="In the normal score.")


class ScoreSheetSerializer(serializers.Serializer):
    availability_score = serializers.FloatField(source="availability")
    normal_score = serializers.FloatField(source="normal")
    predicted = serializers.FloatField(
        allow_null=True, help_text="The chance of being quality-controlled; null without a model."
    )
    benchmark = _refit_id(source="refit.pk")
    ratings = ScoredFieldSerializer(source="lines", many=True)
    edits = AdviceSerializer(many=True)


class BenchmarkFieldSerializer(serializers.Serializer):
    field = serializers.CharField()
    importance = serializers.FloatField()
    weight = serializers.FloatField()
    mean = serializers.FloatField(allow_null=True)
    deviation = serializers.FloatField(allow_null=True)


class BenchmarkSerializer(serializers.Serializer):
    id = _refit_id(source="refit.pk")
    created_at = serializers.DateTimeField(source="refit.created_at", allow_null=True)
    records = serializers.IntegerField()
    in_use = serializers.BooleanField()
    weights = BenchmarkFieldSerializer(source="terms", many=True)


class ChosenBenchmarkSerializer(serializers.Serializer):
    id = serializers.PrimaryKeyRelatedField(
        queryset=Refit.objects.all(),
        pk_field=serializers.IntegerField(),
        allow_null=True,
        help_text="Null for the published benchmark.",
    )


class HeldOutSerializer(serializers.Serializer):
    records = serializers.IntegerField()
    accuracy = serializers.FloatField()
    f1_with_control = serializers.FloatField(source="f1_good")
    f1_without_control = serializers.FloatField(source="f1_poor")
    confusion = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="Rows are the truth and columns the prediction, with control first.",
    )


class QualityRunSerializer(serializers.ModelSerializer):
    published = HeldOutSerializer(source="results.published")
    with_text = HeldOutSerializer(source="results.with_text")
    before = HeldOutSerializer(
        source="results.before", allow_null=True, help_text="The model that was in use."
    )

    class Meta:
        model = Run
        exclude = ["forest", "words"]


class QualityTaskSerializer(serializers.ModelSerializer):
    class Meta:
        model = Task
        exclude = ["key", "arguments", "queue", "attempts", "result", "touched_at"]


class QualityModelSerializer(serializers.Serializer):
    in_use = QualityRunSerializer(allow_null=True)
    labels = serializers.DictField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="By origin: how many are with control, and how many without.",
    )
    task = QualityTaskSerializer(allow_null=True)
    runs = QualityRunSerializer(many=True)


class MeansSerializer(serializers.Serializer):
    records = serializers.IntegerField()
    availability_score = serializers.FloatField(source="availability")
    normal_score = serializers.FloatField(source="normal")


class SummarySerializer(MeansSerializer):
    field_availability = serializers.DictField(source="fields", child=serializers.FloatField())


class DaySerializer(MeansSerializer):
    day = serializers.DateField()
    benchmark = _refit_id(source="refit")


class BandSerializer(serializers.Serializer):
    least = serializers.FloatField()
    most = serializers.FloatField()
    availability = serializers.IntegerField()
    normal = serializers.IntegerField()


class YearSerializer(serializers.Serializer):
    year = serializers.IntegerField()
    records = serializers.IntegerField()
    controlled = serializers.IntegerField()
    share = serializers.FloatField()


class FieldGapSerializer(serializers.Serializer):
    source = serializers.CharField()  # type: ignore[assignment]
    field = serializers.CharField()
    lacking = serializers.IntegerField()
    never_supplied = serializers.BooleanField()
    gain = serializers.FloatField()


class WeakRecordSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    title = serializers.CharField()
    normal_score = serializers.FloatField(source="score.normal")


class CollectionReportSerializer(serializers.Serializer):
    benchmark = _refit_id(source="refit.pk")
    overall = SummarySerializer()
    distribution = BandSerializer(many=True)
    with_control = SummarySerializer(allow_null=True)
    without_control = SummarySerializer(allow_null=True)
    control_not_stated = SummarySerializer(allow_null=True)
    by_source = serializers.DictField(child=SummarySerializer())
    by_year = YearSerializer(many=True)
    over_time = DaySerializer(many=True)
    gaps = FieldGapSerializer(many=True)
    weakest = WeakRecordSerializer(many=True)

    def to_representation(self, instance: Report) -> dict[str, Any]:
        names = {"with_control": True, "without_control": False, "control_not_stated": None}
        classes = {name: instance.by_class.get(kind) for name, kind in names.items()}
        return super().to_representation(vars(instance) | classes)

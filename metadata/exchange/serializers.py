from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from metadata.exchange import imports, preview
from metadata.exchange.models import Import
from metadata.sources.lists.options import VIDEO_CHOICES, Options, chosen_columns
from oerdash.background.models import Task
from oerdash.background.progress import WorkError


class ColumnsSerializer(serializers.Serializer):
    column = serializers.ListField(
        child=serializers.CharField(max_length=300),
        default=list,
        help_text="Each as FIELD=COLUMN, such as title=Titel, or as ignore=COLUMN.",
    )

    def validate_column(self, pairs: list[str]) -> dict[str, str]:
        try:
            return chosen_columns(pairs)
        except WorkError as error:
            raise serializers.ValidationError(str(error)) from error


class ImportOptionsSerializer(ColumnsSerializer):
    source = serializers.CharField(  # type: ignore[assignment]
        max_length=100, default="", allow_blank=True, help_text="For records that name none."
    )
    videos = serializers.ChoiceField(list(VIDEO_CHOICES), default="auto")


class NewImportSerializer(ImportOptionsSerializer):
    file = serializers.FileField()
    preview = serializers.BooleanField(
        default=False, help_text="Only shows the columns, and waits to be started."
    )


class FileToScoreSerializer(ColumnsSerializer):
    file = serializers.FileField()


def options_of(given: dict[str, Any]) -> Options:
    return Options(given["source"], VIDEO_CHOICES[given["videos"]], given["column"])


class RejectedRowSerializer(serializers.Serializer):
    where = serializers.CharField()
    reason = serializers.CharField()


class ImportColumnSerializer(serializers.Serializer):
    name = serializers.CharField()
    field = serializers.CharField(help_text="Empty for a column that is not read.")
    example = serializers.CharField()


class ImportSourceSerializer(serializers.Serializer):
    name = serializers.CharField()
    records = serializers.IntegerField()


class ImportResultSerializer(serializers.Serializer):
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    repeats = serializers.IntegerField(help_text="Records with the link of an earlier one.")
    joined = RejectedRowSerializer(
        many=True, required=False, help_text="The first thousand repeats with another title."
    )
    rejected_count = serializers.IntegerField()
    rejected = RejectedRowSerializer(many=True, help_text="The first thousand.")
    mean_score = serializers.FloatField()
    weakest = serializers.ListField(child=serializers.IntegerField(), help_text="Resources' ids.")
    sources = ImportSourceSerializer(many=True)


class ImportTaskSerializer(serializers.ModelSerializer):
    class Meta:
        model = Task
        fields = ["state", "note", "done", "total", "error"]


class ImportSerializer(serializers.ModelSerializer):
    task = ImportTaskSerializer(allow_null=True, help_text="Null until it is started.")
    columns = serializers.SerializerMethodField()
    result = serializers.SerializerMethodField()

    class Meta:
        model = Import
        fields = ["id", "name", "created_at", "columns", "task", "result"]

    @extend_schema_field(ImportColumnSerializer(many=True))
    def get_columns(self, item: Import) -> Any:
        return list(map(vars, preview.columns_of(imports.sample_of(item))))

    @extend_schema_field(ImportResultSerializer(allow_null=True))
    def get_result(self, item: Import) -> Any:
        return item.result or None


class ScoredRecordSerializer(serializers.Serializer):
    title = serializers.CharField()
    availability_score = serializers.FloatField()
    normal_score = serializers.FloatField()
    where = serializers.CharField()


class ScoredFileSerializer(serializers.Serializer):
    records = ScoredRecordSerializer(many=True)
    rejected = RejectedRowSerializer(many=True)


class SelectionSerializer(serializers.Serializer):
    source = serializers.CharField(default="", allow_blank=True)  # type: ignore[assignment]
    videos = serializers.BooleanField(default=False, help_text="Only videos.")
    flagged = serializers.BooleanField(default=False, help_text="Only those with open flags.")
    below = serializers.FloatField(
        required=False, min_value=0, max_value=1, help_text="Only normal scores below this."
    )

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import JSONParser
from rest_framework.permissions import SAFE_METHODS, AllowAny, BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.quality import refitting
from metadata.quality import serializers as shapes
from metadata.quality.forms import CheckForm
from metadata.quality.lookup import known_source, resource_for
from metadata.quality.overview import Choice, choices, model_state
from metadata.quality.report import collection_report
from metadata.quality.sheet import sheet_of
from metadata.quality.tasks import train_quality
from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import user_of, valid
from oerdash.accounts.limits import throttles


class OnlyReads(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.method in SAFE_METHODS


class ResourceScore(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.ScoreSheetSerializer)
    def get(self, request: Request, id: int) -> Response:
        """A resource's scores, field by field, and the edits that would raise them most."""
        return Response(shapes.ScoreSheetSerializer(sheet_of(resource_for(request.user, id))).data)


class Check(APIView):
    permission_classes = [AllowAny]
    parser_classes = [JSONParser]
    throttle_classes = throttles("score")

    @extend_schema(request=shapes.CheckSerializer, responses=shapes.ScoreSheetSerializer)
    def post(self, request: Request) -> Response:
        """Scores a record, and stores nothing."""
        form = CheckForm(valid(shapes.CheckSerializer, request))
        if not form.is_valid():
            raise ValidationError(
                {name: list(map(str, each)) for name, each in form.errors.items()}
            )
        return Response(shapes.ScoreSheetSerializer(sheet_of(form.record())).data)


class CollectionReport(APIView):
    permission_classes = [IsCurator]

    @extend_schema(
        parameters=[OpenApiParameter("source", str)], responses=shapes.CollectionReportSerializer
    )
    def get(self, request: Request) -> Response:
        """For curators: the scores of the whole collection, or of one source."""
        report = collection_report(known_source(request.query_params.get("source", "")))
        return Response(shapes.CollectionReportSerializer(report).data)


class Benchmarks(APIView):
    permission_classes = [IsCurator]
    throttle_classes = throttles("analysis")

    @extend_schema(responses=shapes.BenchmarkSerializer(many=True))
    def get(self, request: Request) -> Response:
        """For curators: the benchmark in use, then the others."""
        return Response(shapes.BenchmarkSerializer(choices(), many=True).data)

    @extend_schema(request=None, responses={201: shapes.BenchmarkSerializer})
    def post(self, request: Request) -> Response:
        """For curators: fit a benchmark to the site's quality-controlled records."""
        fitted = Choice(refitting.refit(user_of(request)), in_use=False)
        return Response(shapes.BenchmarkSerializer(fitted).data, status.HTTP_201_CREATED)


class BenchmarkInUse(APIView):
    permission_classes = [IsCurator | OnlyReads]

    @extend_schema(responses=shapes.BenchmarkSerializer)
    def get(self, request: Request) -> Response:
        """The benchmark by which this site scores."""
        return Response(shapes.BenchmarkSerializer(choices()[0]).data)

    @extend_schema(request=shapes.ChosenBenchmarkSerializer, responses=shapes.BenchmarkSerializer)
    def put(self, request: Request) -> Response:
        """For curators: choose it. The stored scores follow in the background."""
        refitting.choose(valid(shapes.ChosenBenchmarkSerializer, request)["id"])
        return self.get(request)


class QualityModel(APIView):
    permission_classes = [IsCurator]

    @extend_schema(responses=shapes.QualityModelSerializer)
    def get(self, request: Request) -> Response:
        """For curators: the quality model in use, its held-out figures, and the latest runs."""
        return Response(shapes.QualityModelSerializer(model_state()).data)

    @extend_schema(request=None, responses={202: shapes.QualityTaskSerializer})
    def post(self, request: Request) -> Response:
        """For curators: train one in the background. It is used only if it is no worse."""
        task = train_quality.enqueue()
        return Response(shapes.QualityTaskSerializer(task).data, status.HTTP_202_ACCEPTED)

import io
from dataclasses import asdict
from itertools import islice
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.exchange import imports
from metadata.exchange import serializers as shapes
from metadata.exchange.export.files import download
from metadata.exchange.export.rows import Selection
from metadata.exchange.models import Import
from metadata.exchange.scoring import score_file
from metadata.quality.benchmarks import in_use
from metadata.sources.record import Rejection
from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import user_of, valid
from oerdash.accounts.limits import check_upload, throttles
from oerdash.background.progress import WorkError

MOST_SCORED = 100_000


class Imports(generics.ListAPIView):
    """For curators: uploaded files of records, the latest first."""

    permission_classes = [IsCurator]
    parser_classes = [MultiPartParser]
    throttle_classes = throttles("upload")
    serializer_class = shapes.ImportSerializer
    queryset = Import.objects.listed()

    @extend_schema(request=shapes.NewImportSerializer, responses={202: shapes.ImportSerializer})
    def post(self, request: Request) -> Response:
        """For curators: have a file's records stored and scored in the background."""
        given = valid(shapes.NewImportSerializer, request)
        item = imports.receive(given["file"], user_of(request))
        if not given["preview"]:
            try:
                imports.start(item, shapes.options_of(given))
            except ValidationError:
                item.delete()
                raise
        return Response(shapes.ImportSerializer(item).data, status.HTTP_202_ACCEPTED)


class OneImport(generics.RetrieveAPIView):
    """For curators: an import's columns, progress and result."""

    permission_classes = [IsCurator]
    serializer_class = shapes.ImportSerializer
    queryset = Import.objects.listed()
    lookup_field = "id"


class StartImport(APIView):
    permission_classes = [IsCurator]

    @extend_schema(request=shapes.ImportOptionsSerializer, responses={202: shapes.ImportSerializer})
    def post(self, request: Request, id: int) -> Response:
        """For curators: start an import that was uploaded for a preview."""
        item = get_object_or_404(Import.objects.listed(), pk=id)
        imports.start(item, shapes.options_of(valid(shapes.ImportOptionsSerializer, request)))
        return Response(shapes.ImportSerializer(item).data, status.HTTP_202_ACCEPTED)


class ScoreFile(APIView):
    permission_classes = [IsCurator]
    parser_classes = [MultiPartParser]
    throttle_classes = throttles("upload")

    @extend_schema(request=shapes.FileToScoreSerializer, responses=shapes.ScoredFileSerializer)
    def post(self, request: Request) -> Response:
        """For curators: score a file's records, and store nothing."""
        given, rejected = valid(shapes.FileToScoreSerializer, request), list[Rejection]()
        check_upload(file := given["file"])
        found = score_file(io.BytesIO(file.read()), file.name, in_use(), given["column"], rejected)
        try:
            records = [each._asdict() for each in islice(found, MOST_SCORED + 1)]
        except WorkError as error:
            raise ValidationError(str(error)) from error
        if len(records) > MOST_SCORED:
            raise ValidationError(_("Score up to %d records at a time.") % MOST_SCORED)
        return Response({"records": records, "rejected": list(map(asdict, rejected))})


class Export(APIView):
    permission_classes = [IsCurator]
    throttle_classes = throttles("export", reads=True)

    @extend_schema(parameters=[shapes.SelectionSerializer], responses=OpenApiTypes.BINARY)
    def get(self, request: Request, form: str) -> HttpResponseBase:
        """For curators: records with their scores and open flags, as a file."""
        asked = shapes.SelectionSerializer(data=request.query_params)
        asked.is_valid(raise_exception=True)
        return download(Selection(**asked.validated_data), form)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # The address names the format, so "Accept: text/csv" is no reason to refuse.
        return super().perform_content_negotiation(request, force=True)

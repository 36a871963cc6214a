from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import generics, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import valid
from oerdash.accounts.limits import throttles
from recommender.jobs import serializers as shapes
from recommender.jobs import terms
from recommender.jobs.models import Term, Training, Upload
from recommender.jobs.tasks import queue_training
from recommender.jobs.uploads import queue_upload


@extend_schema(parameters=[OpenApiParameter("decided", bool)])
class Terms(generics.ListAPIView):
    """For curators: terms in adverts that may be skills, likeliest first; or the decided ones."""

    permission_classes = [IsCurator]
    serializer_class = shapes.TermSerializer

    def get_queryset(self) -> Any:
        is_decided = self.request.query_params.get("decided", "").lower() in ("true", "1")
        return terms.decided() if is_decided else terms.to_review()


class TermDecision(APIView):
    permission_classes = [IsCurator]

    @extend_schema(request=shapes.DecisionSerializer, responses=shapes.TermSerializer)
    def post(self, request: Request, id: int) -> Response:
        """For curators: accept, merge, reject or reopen a term."""
        term = get_object_or_404(Term, pk=id)
        terms.decide(term, **valid(shapes.DecisionSerializer, request))
        return Response(shapes.TermSerializer(term).data)


class Uploads(generics.ListAPIView):
    """For curators: files of vacancies, taxonomies and labelled sentences."""

    permission_classes = [IsCurator]
    parser_classes = [MultiPartParser]
    throttle_classes = throttles("upload")
    serializer_class = shapes.UploadSerializer
    queryset = Upload.objects.listed()

    @extend_schema(request=shapes.NewUploadSerializer, responses={202: shapes.UploadSerializer})
    def post(self, request: Request) -> Response:
        """For curators: have a file read in the background."""
        upload = queue_upload(**valid(shapes.NewUploadSerializer, request))
        return Response(shapes.UploadSerializer(upload).data, status.HTTP_202_ACCEPTED)


class OneUpload(generics.RetrieveAPIView):
    permission_classes = [IsCurator]
    serializer_class = shapes.UploadSerializer
    queryset = Upload.objects.listed()
    lookup_field = "id"


class Trainings(generics.ListAPIView):
    """For curators: each sentence model that was trained, with its held-out scores."""

    permission_classes = [IsCurator]
    serializer_class = shapes.TrainingSerializer
    queryset = Training.objects.defer("model")

    @extend_schema(request=shapes.NewTrainingSerializer, responses={202: shapes.TaskSerializer})
    def post(self, request: Request) -> Response:
        """For curators: train one in the background. It is used only if it is no worse."""
        task = queue_training(valid(shapes.NewTrainingSerializer, request)["method"])
        return Response(shapes.TaskSerializer(task).data, status.HTTP_202_ACCEPTED)

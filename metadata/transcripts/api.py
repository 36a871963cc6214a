from typing import Any

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import SAFE_METHODS, AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from metadata.catalog import moments
from metadata.transcripts import serializers, tasks, tracks
from metadata.transcripts.views import track_of, video
from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import LanguageField, no_content, valid
from oerdash.accounts.languages import language_code
from oerdash.accounts.limits import throttles


class CuratorsChange(IsCurator):
    def has_permission(self, request: Any, view: Any) -> bool:
        return request.method in SAFE_METHODS or super().has_permission(request, view)


class Tracks(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=serializers.TrackSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """The caption tracks that this site holds for a video."""
        found = video(id).captions.defer("cues").order_by("language")
        return Response(serializers.TrackSerializer(found, many=True).data)


class Track(APIView):
    permission_classes = [CuratorsChange]
    throttle_classes = throttles("upload")
    parser_classes = [MultiPartParser]

    @extend_schema(responses=serializers.TranscriptSerializer)
    def get(self, request: Request, id: int, language: str) -> Response:
        """One track with its cues."""
        return Response(
            serializers.TranscriptSerializer(track_of(id, language_code(language))).data
        )

    @extend_schema(request=serializers.TrackUploadSerializer, responses=serializers.TrackSerializer)
    def put(self, request: Request, id: int, language: str) -> Response:
        """Curators: upload a track, in place of any in this language."""
        resource, code = video(id), LanguageField().run_validation(language)
        data = valid(serializers.TrackUploadSerializer, request)
        track = tracks.upload(
            resource.pk, code, tracks.read_upload(data["file"]), data["by_machine"]
        )
        return Response(serializers.TrackSerializer(track).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, language: str) -> Response:
        """Curators: remove a track. No import brings back one that came from a source."""
        tracks.remove(track_of(id, language_code(language)))
        return no_content()


class Transcription(APIView):
    permission_classes = [IsCurator]

    @extend_schema(responses=serializers.TranscriptionSerializer)
    def get(self, request: Request, id: int) -> Response:
        """How the latest transcription of this video is going."""
        if not (task := tasks.latest_for(video(id))):
            raise Http404
        return Response(serializers.TranscriptionSerializer(task).data)

    @extend_schema(request=None, responses={202: serializers.TranscriptionSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Have Whisper make captions for a video that has none."""
        task = tasks.ask_for(video(id))
        return Response(serializers.TranscriptionSerializer(task).data, status.HTTP_202_ACCEPTED)


class Passages(generics.GenericAPIView):
    permission_classes = [AllowAny]
    serializer_class = serializers.PassageSerializer

    @extend_schema(
        parameters=[serializers.PassageQuerySerializer],
        responses=serializers.PassageSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """Passages and chapters that hold every word, best first. Up to 1,000 are considered."""
        query = serializers.PassageQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        wanted = dict(query.validated_data)
        text = wanted.pop("q")
        ids: Any = moments.find_passages(text, user=request.user, **wanted)
        found = moments.moments_of(self.paginate_queryset(ids) or [], text)
        return self.get_paginated_response(self.get_serializer(found, many=True).data)

from typing import Any

from django.db.models import QuerySet
from django_filters.rest_framework import DjangoFilterBackend
from django_filters.utils import translate_validation
from rest_framework import viewsets
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from metadata.catalog.models import Resource
from metadata.catalog.moments import attach_moments
from metadata.catalog.serializers import ResourceSerializer, SearchResultSerializer
from oerdash.accounts.representing import represent
from recommender.matching.filters import VideoFilter


class ResourceViewSet(viewsets.ReadOnlyModelViewSet):
    """Search and browse the catalogue."""

    permission_classes = [AllowAny]
    queryset = Resource.objects.shown()
    filter_backends = [DjangoFilterBackend]
    filterset_class = VideoFilter

    def get_serializer_class(self) -> type[ResourceSerializer]:
        return SearchResultSerializer if self.action == "list" else ResourceSerializer

    def filter_queryset(self, queryset: Any) -> Any:
        videos = VideoFilter(self.request.query_params, queryset, request=self.request)
        if not videos.is_valid():
            raise translate_validation(videos.errors)
        return videos.qs if self.detail else videos.results()

    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(self.filter_queryset(self.get_queryset())) or []
        attach_moments(page, request.query_params.get("q", ""), request.user)
        return self.get_paginated_response([represent(SearchResultSerializer, r) for r in page])

    def get_queryset(self) -> QuerySet[Resource]:
        return Resource.objects.with_page() if self.detail else super().get_queryset()

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash.accounts.access import IsCurator
from oerdash.accounts.api_parts import Pagination, no_content, user_of, valid
from oerdash.accounts.limits import throttles
from recommender.learning.lookup import shown_resource
from recommender.travelwell import endorsing, network, report
from recommender.travelwell import serializers as shapes
from recommender.travelwell.forms import ListForm
from recommender.travelwell.lists import Kind, Listing, missing_from_profile, standing_of
from recommender.travelwell.models import Endorsement

TAGS = ["travel well"]
_narrowed = extend_schema(tags=TAGS, parameters=[shapes.ListQuerySerializer])


def _listing(request: Request, kind: Kind) -> Listing:
    form = ListForm(request.query_params, request.user)
    if not form.is_valid():
        errors: Any = {name: list(each) for name, each in form.errors.items()}
        raise exceptions.ValidationError(errors)
    return form.listing(kind)


@_narrowed
class TravelsWell(generics.ListAPIView):
    """Resources that learners in several countries found useful, the 300 highest values."""

    permission_classes: Any = [AllowAny]
    serializer_class = shapes.StandingSerializer
    kind = Kind.WELL

    def get_queryset(self) -> Any:
        return _listing(self.request, self.kind)


class Likely(TravelsWell):
    """Endorsed by curators, or captioned or dubbed in several languages. Use plays no part."""

    kind = Kind.LIKELY


class ProfilePagination(Pagination):
    def get_paginated_response(self, data: Any) -> Response:
        assert self.request
        response = super().get_paginated_response(data)
        response.data["missing_from_profile"] = missing_from_profile(user_of(self.request))
        return response

    def get_paginated_response_schema(self, schema: Any) -> Any:
        whole = super().get_paginated_response_schema(schema)
        whole["properties"]["missing_from_profile"] = {
            "type": "array",
            "items": {"type": "string"},
            "description": "Any of `country` and `languages`.",
        }
        return whole


class Abroad(TravelsWell):
    """Used in other countries than yours, and spoken or captioned in a language that you know."""

    permission_classes = [IsAuthenticated]
    serializer_class = shapes.AbroadStandingSerializer
    pagination_class = ProfilePagination
    kind = Kind.ABROAD


@_narrowed
class Network(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.NetworkResourceSerializer(many=True))
    def get(self, request: Request) -> Response:
        """What the network picture shows."""
        standings = _listing(request, Kind.WELL)[: network.MOST_RESOURCES]
        return Response(shapes.NetworkResourceSerializer(standings, many=True).data)


@extend_schema(tags=TAGS)
class Explanation(APIView):
    permission_classes = [AllowAny]

    @extend_schema(responses=shapes.ExplanationSerializer)
    def get(self, request: Request, id: int) -> Response:
        """value = (users + actions + cross_language) * (countries - 1), and never negative."""
        return Response(shapes.ExplanationSerializer(standing_of(shown_resource(id))).data)


@extend_schema(tags=TAGS)
class OwnEndorsement(APIView):
    """The signed-in curator's endorsement of a resource as likely to travel."""

    permission_classes = [IsCurator]
    serializer_class = shapes.EndorsementSerializer

    def get(self, request: Request, id: int) -> Response:
        found = get_object_or_404(Endorsement, user=request.user, resource=shown_resource(id))
        return Response(self.serializer_class(found).data)

    def put(self, request: Request, id: int) -> Response:
        data = valid(self.serializer_class, request)
        made = endorsing.endorse(user_of(request), shown_resource(id), **data)
        return Response(self.serializer_class(made).data)

    def delete(self, request: Request, id: int) -> Response:
        endorsing.withdraw(user_of(request), shown_resource(id))
        return no_content()


@extend_schema(tags=TAGS)
class TravelReport(APIView):
    permission_classes = [IsCurator]
    throttle_classes = throttles("analysis", reads=True)

    @extend_schema(parameters=[shapes.WindowSerializer], responses=shapes.TravelReportSerializer)
    def get(self, request: Request) -> Response:
        """Uses that cross a border or a language, and bookmarks before and after a listing."""
        query = shapes.WindowSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        return Response(shapes.TravelReportSerializer(report.report(**query.validated_data)).data)

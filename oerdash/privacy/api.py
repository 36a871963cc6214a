from django.contrib.auth import logout
from django.http import FileResponse
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash.accounts.api_parts import no_content, user_of, valid
from oerdash.accounts.limits import throttles
from oerdash.privacy.confirming import RECENT_MINUTES, confirm
from oerdash.privacy.deletion import delete_account
from oerdash.privacy.export import export


class DeletionSerializer(serializers.Serializer):
    password = serializers.CharField(
        trim_whitespace=False,
        default="",
        allow_blank=True,
        help_text=f"An account without one must have signed in on the site's pages in the last"
        f" {RECENT_MINUTES} minutes.",
    )


@extend_schema(tags=["account"])
class Data(APIView):
    permission_classes = [IsAuthenticated]
    throttle_classes = throttles("own_data", reads=True)

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> FileResponse:
        """Everything that is stored about you, as one file."""
        return FileResponse(
            export(user_of(request)),
            as_attachment=True,
            filename=f"oerdash-my-data-{timezone.localdate()}.json",
            headers={"Cache-Control": "private, no-store"},
        )


@extend_schema(tags=["account"])
class Deletion(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(request=DeletionSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Delete your account and your data, at once and for good."""
        user = user_of(request)
        confirm(request._request, user, valid(DeletionSerializer, request)["password"])
        delete_account(user)
        if request.auth is None:
            logout(request._request)
        return no_content()

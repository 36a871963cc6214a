"""The least that a request which stores something can cost: authenticate, insert one row."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from oerdash import urls
from oerdash.background.models import Task


@extend_schema(exclude=True)
@api_view(["POST"])
@permission_classes([IsAuthenticated])
def floor(request: Request) -> Response:
    row = Task.objects.create(name="floor", state=Task.State.DONE, arguments=request.data)
    return Response({"id": row.pk})


urlpatterns = [path("floor/", floor), *urls.urlpatterns]

"""The OpenAPI schema. Anyone may ask for it and it is slow to make, so a process keeps it."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request


@cache
def _rendered(renderer: Any) -> bytes:
    return renderer().render(SchemaGenerator().get_schema(public=True), renderer_context={})


class Schema(SpectacularAPIView):
    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        renderer: Any = request.accepted_renderer
        return HttpResponse(
            _rendered(renderer.__class__),
            content_type=renderer.media_type,
            headers={"Content-Disposition": f'inline; filename="OERdash API.{renderer.format}"'},
        )

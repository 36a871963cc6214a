"""What the tagging endpoints share."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import generics, status
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from oerdash.accounts.api_parts import no_content, user_of, valid
from oerdash.accounts.models import User
from recommender.tagging.entries import Entry
from recommender.tagging.sheets import Sheet


class TaggingView(generics.GenericAPIView):
    permission_classes: Any = [IsAuthenticated]

    @property
    def user(self) -> User:
        return user_of(self.request)

    def changes(self, serializer_class: Any) -> dict[str, Any]:
        serializer = serializer_class(data=self.request.data, partial=True)
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data


class SheetView(TaggingView):
    def sheet(self) -> Sheet:
        raise NotImplementedError


class Marks(SheetView, generics.ListAPIView):
    def get_queryset(self) -> Any:
        return self.sheet().marks()

    def post(self, request: Request, **kwargs: Any) -> Response:
        mark = self.sheet().save(Entry(**valid(self.get_serializer_class(), request)))
        return Response(self.get_serializer(mark).data, status.HTTP_201_CREATED)


class OneMark(SheetView):
    def patch(self, request: Request, mark_id: int, **kwargs: Any) -> Response:
        sheet = self.sheet()
        fields = vars(Entry.of(sheet.find(mark_id))) | self.changes(self.get_serializer_class())
        return Response(self.get_serializer(sheet.save(Entry(**fields), mark_id)).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, mark_id: int, **kwargs: Any) -> Response:
        self.sheet().delete(mark_id)
        return no_content()

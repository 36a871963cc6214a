"""Pieces that every part of the API shares."""

from typing import Any, cast

from django.core.exceptions import ValidationError as DjangoValidationError
from django.db.models import IntegerChoices
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.defaults import page_not_found
from django_countries import serializer_fields
from rest_framework import exceptions, serializers, status, views
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from oerdash.accounts.languages import language_code
from oerdash.accounts.models import User
from oerdash.accounts.rates import TooMany


class Pagination(PageNumberPagination):
    page_size = 24
    page_size_query_param = "page_size"
    max_page_size = 200


class NameField(serializers.ChoiceField):
    """An integer choice that goes by its name: "beginner", not 0."""

    def __init__(self, enum: type[IntegerChoices], **kwargs: Any) -> None:
        self.enum = enum
        super().__init__([member.name.lower() for member in enum], **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        return self.enum[super().to_internal_value(str(data).lower()).upper()]

    def to_representation(self, value: Any) -> str:
        return self.enum(value).name.lower()


class LanguageField(serializers.CharField):
    """Takes `en`, `en-GB`, `eng` or `English`, and gives `en`."""

    def to_internal_value(self, data: Any) -> str:
        if code := language_code(super().to_internal_value(data)[:50]):
            return code
        raise serializers.ValidationError(_("This is not a language's code or name."))


class CountryField(serializer_fields.CountryField):
    def to_internal_value(self, data: Any) -> Any:
        try:
            return super().to_internal_value(data)
        except ValueError:  # It takes "²" for a numeric code, which int() then refuses.
            self.fail("invalid_choice", input=data)


def user_of(request: Request) -> User:
    return cast(User, request.user)


def valid(serializer_class: type[serializers.BaseSerializer], request: Request) -> dict[str, Any]:
    serializer = serializer_class(data=request.data, context={"request": request})
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data


def no_content() -> Response:
    return Response(status=status.HTTP_204_NO_CONTENT)


def exception_handler(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, TooMany):
        wait = {"Retry-After": str(error.wait)}
        return Response({"detail": error.messages[0]}, 429, headers=wait)
    # Use cases raise Django's error, since pages call them too.
    if isinstance(error, DjangoValidationError):
        error = exceptions.ValidationError({"detail": " ".join(error.messages)})
    elif isinstance(error, RecursionError):
        error = exceptions.ParseError(_("The JSON is nested too deeply."))
    return views.exception_handler(error, context)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """The site's 404. A catch-all API route would stop the redirect that adds a slash."""
    if request.path_info.startswith("/api/"):
        return JsonResponse({"detail": exceptions.NotFound.default_detail}, status=404)
    return page_not_found(request, exception)

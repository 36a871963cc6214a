from typing import Any

from allauth.account import forms as allauth_forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import exceptions, generics, serializers, status
from rest_framework.authtoken.models import Token
from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from oerdash.accounts import joining, rates
from oerdash.accounts.access import IsAdmin
from oerdash.accounts.adapter import MAIL_FAILED, mail_failed
from oerdash.accounts.api_parts import CountryField, LanguageField, no_content, user_of, valid
from oerdash.accounts.models import PROFILE_FIELDS, User
from oerdash.accounts.passwords import count_reset_mail, reset_link


class EmailSerializer(serializers.Serializer):
    email = serializers.EmailField()


class CredentialsSerializer(EmailSerializer):
    password = serializers.CharField(trim_whitespace=False)


class TokenSerializer(serializers.Serializer):
    token = serializers.CharField(help_text="Send it as `Authorization: Token <token>`.")


class NextStepSerializer(serializers.Serializer):
    detail = serializers.CharField()


class ResetLinkSerializer(serializers.Serializer):
    link = serializers.URLField()


class NewPasswordSerializer(serializers.Serializer):
    key = serializers.CharField(help_text="The last part of the reset link.")
    password = serializers.CharField(trim_whitespace=False)


class ProfileSerializer(serializers.ModelSerializer):
    country = CountryField(allow_blank=True, required=False)
    mother_tongue = LanguageField(allow_blank=True, required=False)
    other_languages = serializers.ListField(child=LanguageField(), max_length=50, required=False)

    class Meta:
        model = User
        fields = ["id", "email", "role", *PROFILE_FIELDS, "weekly_minutes"]
        read_only_fields = ["email", "role"]

    def update(self, instance: User, validated_data: dict[str, Any]) -> User:
        if validated_data.get("mother_tongue"):
            validated_data.setdefault("other_languages", instance.languages_to_keep)
        return super().update(instance, validated_data)


def _checked(form: forms.Form) -> Any:
    """Pages and API share allauth's forms, and so its password rules."""
    if not form.is_valid():
        errors = {name.rstrip("12"): list(texts) for name, texts in form.errors.items()}
        raise exceptions.ValidationError(errors)  # type: ignore[arg-type]
    return form


def _token(user: User, code: int) -> Response:
    return Response({"token": Token.objects.get_or_create(user=user)[0].key}, code)


@extend_schema(tags=["account"])
class AccountView(APIView):
    permission_classes: Any = [AllowAny]


def _send_confirmation(request: Request, user: User, signup: bool) -> None:
    address = EmailAddress.objects.get_or_create(user=user, email=user.email)[0]
    address.send_confirmation(request._request, signup)


def _next_step(request: Request) -> dict[str, Any]:
    sent = _("Open the link in our mail to confirm your address, then sign in.")
    return {"detail": MAIL_FAILED if mail_failed(request._request) else sent}


def _require_passwords() -> None:
    if not settings.PASSWORDS:
        raise exceptions.PermissionDenied(
            _("This site has no passwords. Sign in on its pages, and make a token in your profile.")
        )


class SignUp(AccountView):
    @extend_schema(
        request=CredentialsSerializer, responses={201: TokenSerializer, 202: NextStepSerializer}
    )
    def post(self, request: Request) -> Response:
        """Make an account, and get its token. 202 if its address must be confirmed first."""
        if not joining.is_open_by_password():
            raise exceptions.PermissionDenied(_("This site's accounts cannot be made here."))
        rates.count_address("sign_up", request)
        data = valid(CredentialsSerializer, request)
        form = joining.SignupForm({"email": data["email"], "password1": data["password"]})
        user = _checked(form).save(request._request)
        if settings.MAIL_IS_SET_UP:
            _send_confirmation(request, user, signup=True)
        if joining.must_confirm(user):
            return Response(_next_step(request), status.HTTP_202_ACCEPTED)
        return _token(user, status.HTTP_201_CREATED)


class TokenView(AccountView):
    @extend_schema(request=CredentialsSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Sign in: get the account's token."""
        _require_passwords()
        data = valid(CredentialsSerializer, request)
        user = get_adapter().authenticate(request._request, **data)
        if user is None or not user.is_active:
            raise exceptions.ValidationError({"detail": _("Wrong email address or password.")})
        if joining.must_confirm(user):
            _send_confirmation(request, user, signup=False)
            raise exceptions.PermissionDenied(_next_step(request))
        return _token(user, status.HTTP_200_OK)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Sign out: revoke the token."""
        if not request.user.is_authenticated:
            raise exceptions.NotAuthenticated
        Token.objects.filter(user=request.user).delete()
        return no_content()


class PasswordReset(AccountView):
    @extend_schema(request=EmailSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Mail a reset link, if the address has an account."""
        _require_passwords()
        data = valid(EmailSerializer, request)
        if not settings.MAIL_IS_SET_UP:
            detail = _("This site sends no mail. Ask its admin for a reset link.")
            raise exceptions.ValidationError({"detail": detail})
        count_reset_mail(request._request, data["email"])
        _checked(allauth_forms.ResetPasswordForm(data)).save(request._request)
        if mail_failed(request._request):
            return Response({"detail": MAIL_FAILED}, status.HTTP_503_SERVICE_UNAVAILABLE)
        return no_content()

    @extend_schema(request=NewPasswordSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """Set a new password with a reset link's key."""
        _require_passwords()
        rates.count_request("new_password", request)
        data = valid(NewPasswordSerializer, request)
        uid, _dash, key = data["key"].partition("-")
        link = allauth_forms.UserTokenForm({"uidb36": uid, "key": key})
        if not (uid and key and link.is_valid()):
            raise exceptions.ValidationError({"key": _("This link is used up or out of date.")})
        passwords = dict.fromkeys(["password1", "password2"], data["password"])
        _checked(allauth_forms.ResetPasswordKeyForm(passwords, user=link.reset_user)).save()
        return no_content()


class ResetLink(AccountView):
    permission_classes = [IsAdmin]

    @extend_schema(request=EmailSerializer, responses=ResetLinkSerializer)
    def post(self, request: Request) -> Response:
        """For admins: issue a reset link to pass on."""
        user = get_object_or_404(User, email=valid(EmailSerializer, request)["email"].lower())
        return Response({"link": reset_link(request._request, user)})


@extend_schema(tags=["account"])
class Profile(generics.RetrieveUpdateAPIView):
    """The signed-in learner's profile."""

    permission_classes = [IsAuthenticated]
    serializer_class = ProfileSerializer

    def get_object(self) -> User:
        return user_of(self.request)

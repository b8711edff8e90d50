"""Starting and renewing a browser's session."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games import limits
from games.api import common, csrf, fields
from games.api.base import PublicView, validated
from games.api.schema import errors
from games.models import SESSION_LIFETIME
from games.services import sessions


class VisitSerializer(common.RequestSerializer):
    fresh = fields.StrictBoolean(
        default=False, help_text="After a 410: the old games have been let go, so start anew."
    )
    secret = fields.LimitedString(
        required=False,
        allow_null=True,
        max_length=200,
        help_text="The one last given, which restores a lost cookie; or null, to be given one.",
    )


class WelcomeSerializer(common.PlayerIdSerializer):
    secret = serializers.CharField(
        required=False, help_text="If the request had `secret`: the one to keep."
    )
    is_new = fields.StrictBoolean(
        required=False, help_text="With `secret`: whether the player is new."
    )
    secret_ended = serializers.CharField(
        required=False,
        help_text="`player_deleted` or `disconnected`, if that ended the secret that was sent.",
    )


class SessionView(PublicView):
    @extend_schema(
        summary="Start a session, or renew it for 400 days",
        request=VisitSerializer,
        responses={200: WelcomeSerializer, 201: WelcomeSerializer, **errors(403, 410)},
    )
    def post(self, request: Request) -> Response:
        csrf.check_origin(request)
        options = validated(VisitSerializer, request.data)
        token, secret = request.COOKIES.get(sessions.COOKIE), options.get("secret")
        renewed = sessions.renew(token, secret, fresh=options["fresh"])
        if not renewed:
            limits.charge_new_player(request)
        browser = renewed or sessions.start()
        body: dict[str, object] = {"player": str(browser.player_id)}
        if "secret" in options:  # A null secret asks to be given one.
            body |= {"secret": sessions.secret_for(browser, secret), "is_new": not renewed}
        if secret and not options["fresh"] and (ending := sessions.ending_of_secret(secret)):
            body["secret_ended"] = ending
        response = Response(body, status=200 if renewed else 201)
        cookies = {sessions.COOKIE: browser.token, csrf.COOKIE: csrf.token_for(browser)}
        for name, value in cookies.items():
            response.set_cookie(
                name,
                value,
                max_age=SESSION_LIFETIME,
                secure=request.is_secure(),
                httponly=name == sessions.COOKIE,
                samesite="Lax",
            )
        return response


urlpatterns = [path("session/", SessionView.as_view())]

"""Starting and renewing a browser's session."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games import limits
from games.api import csrf, fields, shapes
from games.api.base import PublicView, validated
from games.api.schema import errors
from games.models import SESSION_LIFETIME
from games.services import sessions


class Visit(shapes.Shape):
    fresh = fields.Flag(
        default=False, help_text="After a 410: the old games have been let go, so start anew."
    )
    secret = fields.Text(
        required=False,
        allow_null=True,
        max_length=200,
        help_text="The one last given, which restores a lost cookie; or null, to be given one.",
    )


class Welcome(shapes.PlayerId):
    secret = fields.Text(required=False, help_text="If the request had `secret`: the one to keep.")
    is_new = fields.Flag(required=False, help_text="With `secret`: whether the player is new.")


class SessionView(PublicView):
    @extend_schema(
        summary="Start a session, or renew it for 400 days",
        request=Visit,
        responses={200: Welcome, 201: Welcome, **errors(403, 410)},
    )
    def post(self, request: Request) -> Response:
        csrf.check_origin(request)
        visit = validated(Visit, request.data)
        token, secret = request.COOKIES.get(sessions.COOKIE), visit.get("secret")
        renewed = sessions.renew(token, secret, fresh=visit["fresh"])
        if not renewed:
            limits.charge_new_player(request)
        browser = renewed or sessions.start()
        welcome: dict[str, object] = {"player": str(browser.player_id)}
        if "secret" in visit:
            welcome |= {"secret": sessions.secret_for(browser, secret), "is_new": not renewed}
        response = Response(welcome, status=200 if renewed else 201)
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

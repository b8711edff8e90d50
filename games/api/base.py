"""What the views have in common."""

from functools import cache
from typing import Any, cast
from uuid import UUID

from django.urls import register_converter
from django.urls.converters import UUIDConverter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from games.api import fields
from games.api.authentication import SessionCookie
from games.services.errors import PlayerGone
from games.services.sessions import BrowserSession


class GameIdConverter(UUIDConverter):
    """Django's takes lower case only, but a client may choose an id in either."""

    regex = fields.UUID_PATTERN


register_converter(GameIdConverter, "game_id")


class PublicView(APIView):
    http_method_names = ["get", "head", "post", "delete"]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # First, so that the answer is the same with a session and without.
        if request.method not in self.allowed_methods:
            self.http_method_not_allowed(request)
        super().initial(request, *args, **kwargs)


class PlayerView(PublicView):
    # No docstring, since the schema would repeat it for every route.
    authentication_classes = [SessionCookie]

    @property
    def browser(self) -> BrowserSession:
        return cast(BrowserSession, self.request.auth)

    @property
    def player_id(self) -> UUID:
        return self.browser.player_id

    def handle_exception(self, exc: Exception) -> Response:
        if not isinstance(exc, PlayerGone):
            return super().handle_exception(exc)
        # By now the session leads to the player that ours was merged into, or to a 410.
        try:
            _, self.request.auth = SessionCookie().authenticate(self.request)
            handler = getattr(self, str(self.request.method).lower())
            response: Response = handler(self.request, *self.args, **self.kwargs)
        except Exception as error:
            return self.handle_exception(error)
        return response


def validated(shape: type[Serializer[Any]], data: object) -> dict[str, Any]:
    values: dict[str, Any] = _validator(shape).run_validation(data)
    return values


@cache
def _validator(shape: type[Serializer[Any]]) -> Serializer[Any]:
    """Built once, since building costs more than validating, and validating keeps no state."""
    return shape()

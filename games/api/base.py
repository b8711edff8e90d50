"""The base classes of the API's views, and the function that validates their input."""

from functools import cache
from typing import Any, cast
from uuid import UUID

from django.urls import register_converter
from django.urls.converters import UUIDConverter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games import limits
from games.api import fields
from games.api.authentication import SessionCookieAuthentication
from games.api.common import RequestSerializer
from games.services.errors import PlayerGone
from games.services.sessions import BrowserSession


class GameIdConverter(UUIDConverter):
    """Django's UUID converter takes lower case only, but a client may choose an id in either."""

    regex = fields.UUID_PATTERN


register_converter(GameIdConverter, "game_id")


class PublicView(APIView):
    http_method_names = ["get", "head", "post", "delete"]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # The method is checked before authentication, so that a 405 needs no session.
        if request.method not in self.allowed_methods:
            self.http_method_not_allowed(request)
        limits.refuse_large_body_if_blocked(request)
        super().initial(request, *args, **kwargs)


class PlayerView(PublicView):
    # A view that needs a session. This is a comment, because the OpenAPI schema would publish a
    # docstring as the description of every route that inherits it.
    authentication_classes = [SessionCookieAuthentication]

    @property
    def browser(self) -> BrowserSession:
        return cast(BrowserSession, self.request.auth)

    @property
    def player_id(self) -> UUID:
        return self.browser.player_id

    def handle_exception(self, exc: Exception) -> Response:
        if not isinstance(exc, PlayerGone):
            return super().handle_exception(exc)
        # The player was merged or deleted while the request ran, so authenticate again. After a
        # merge, the request is repeated for the new player. After a deletion, this gives a 410.
        try:
            _, self.request.auth = SessionCookieAuthentication().authenticate(self.request)
            handler = getattr(self, str(self.request.method).lower())
            response: Response = handler(self.request, *self.args, **self.kwargs)
        except Exception as error:
            return self.handle_exception(error)
        return response


def validated(serializer: type[RequestSerializer], data: object) -> dict[str, Any]:
    values: dict[str, Any] = _shared_instance(serializer).run_validation(data)
    return values


@cache
def _shared_instance(serializer: type[RequestSerializer]) -> RequestSerializer:
    """One instance serves all requests: it costs more to build than to use, and keeps no state."""
    return serializer()

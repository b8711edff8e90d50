"""Adds to the OpenAPI schema the errors, headers and authentication that many routes share."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.permissions import SAFE_METHODS

from games.api.common import ErrorSerializer

_CODES = {
    400: "`malformed`",
    403: "`no_session`, `bad_csrf` or `other_player`",
    404: "`not_found` or `unknown_key`",
    408: "`too_slow`",
    409: "`conflict` or `id_taken`",
    410: "`player_deleted` or `disconnected`",
    413: "`too_large` or `log_full`",
    415: "`unsupported_media_type`",
    422: "`illegal_move`, `game_over`, `blocked_deal`, `bad_position`, `not_the_daily` "
    "or `cannot_finish`",
    429: "A limit has been reached",
    503: "The database is away, or the server is busy",
}
_RETRY_AFTER = OpenApiParameter(
    "Retry-After", int, "header", required=True, description="In seconds.", response=[429, 503]
)
_EXPECTED_PLAYER = OpenApiParameter(
    "X-Player", str, "header", description="Refuse the request unless this is the session's player."
)


def errors(*statuses: int) -> dict[int, OpenApiResponse]:
    """Describes the errors that are particular to a route. `ApiSchema` adds the common ones."""
    return {status: OpenApiResponse(ErrorSerializer, _CODES[status]) for status in statuses}


class ApiSchema(AutoSchema):
    @property
    def _needs_session(self) -> bool:
        return bool(self.view.authentication_classes)

    def get_auth(self) -> list[dict[str, list[str]]]:
        if not self._needs_session:
            return []
        return [{"session": []} if self.method in SAFE_METHODS else {"session": [], "csrf": []}]

    def get_override_parameters(self) -> list[Any]:
        return [_RETRY_AFTER, _EXPECTED_PLAYER] if self._needs_session else [_RETRY_AFTER]

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        shared = [429, 503]
        if self._needs_session:
            shared += [403, 410]
        if self.method == "POST":
            shared += [400, 408, 413, 415]
        bodies: dict[str, Any] = super()._get_response_bodies(direction)
        for status, answer in errors(*shared).items():
            body = self._get_response_for_code(answer, str(status))  # type: ignore[no-untyped-call]
            bodies[str(status)] = body
        return dict(sorted(bodies.items()))

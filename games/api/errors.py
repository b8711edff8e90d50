"""Turns exceptions into the API's error responses: `{"code", "detail"}` and any extra fields."""

from typing import Any

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.settings import api_settings

from games import limits
from games.services.errors import Refusal

_MALFORMED_CODES = ("malformed", "too_large", "unsupported_media_type")


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    """DRF's exception handler. It leaves outages and bugs to the site's own handlers."""
    refusal = _as_refusal(error)
    if refusal is None:
        return None
    if refusal.body["code"] in _MALFORMED_CODES:
        try:
            limits.charge_malformed(context["request"])
        except Refusal as over_the_limit:
            refusal = over_the_limit
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else None
    return Response(refusal.body, status=refusal.status, headers=headers)


def malformed(error: exceptions.ValidationError) -> Refusal:
    """A 400 that names the first invalid field and its path, as in "entries[2]: …"."""
    # DRF nests its errors: a dictionary by field name or list index, down to a list of messages.
    path = ""
    detail: object = error.detail
    while isinstance(detail, dict | list):
        if isinstance(detail, list):
            detail = detail[0]
            continue
        key, detail = next(iter(detail.items()))
        if key != api_settings.NON_FIELD_ERRORS_KEY:
            path += f"[{key}]" if isinstance(key, int) else f".{key}"
    return Refusal(400, "malformed", f"{path.lstrip('.')}: {detail}" if path else str(detail))


def _as_refusal(error: Exception) -> Refusal | None:
    match error:
        case Refusal():
            return error
        case exceptions.ValidationError():
            return malformed(error)
        case exceptions.ParseError():
            return Refusal(400, "malformed", str(error.detail))
        case TooManyFieldsSent():
            return Refusal(400, "malformed", "The query has too many parameters.")
        case exceptions.MethodNotAllowed():
            return Refusal(405, "method_not_allowed", str(error.detail))
        case RequestDataTooBig():
            return Refusal(413, "too_large", "A request's body may hold 256 kB at most.")
        case exceptions.UnsupportedMediaType():
            return Refusal(415, "unsupported_media_type", "Send the body as application/json.")
    return None

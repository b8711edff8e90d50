"""Every error leaves as `{"code", "detail"}`, with whatever else its refusal carries."""

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.settings import api_settings

from games.services.errors import Refusal


def answer_error(error: Exception, context: object) -> Response | None:
    """DRF's exception handler. The site answers for what is left: outages and faults."""
    refusal = _as_refusal(error)
    if refusal is None:
        return None
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else None
    return Response(refusal.body, status=refusal.status, headers=headers)


def malformed(error: exceptions.ValidationError) -> Refusal:
    """Names the first fault, and where it lies: "entries[2]: …"."""
    place = ""
    detail: object = error.detail
    while isinstance(detail, dict | list):
        if isinstance(detail, list):
            detail = detail[0]
            continue
        key, detail = next(iter(detail.items()))
        if key != api_settings.NON_FIELD_ERRORS_KEY:
            place += f"[{key}]" if isinstance(key, int) else f".{key}"
    return Refusal(400, "malformed", f"{place.lstrip('.')}: {detail}" if place else str(detail))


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

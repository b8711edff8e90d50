"""/healthz, and the 503 that every other route gives while the database is away."""

import logging

from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponseBase, JsonResponse

from yukon_site.errors import database_unavailable
from yukon_site.middleware import Middleware

logger = logging.getLogger(__name__)

OUTAGES = (InterfaceError, OperationalError)


class HealthMiddleware(Middleware):
    """Comes first, since a probe knows neither the public host name nor HTTPS."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path != "/healthz":
            return self.get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except OUTAGES as error:
            return _outage(error)
        return JsonResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})

    def process_exception(self, request: HttpRequest, error: Exception) -> JsonResponse | None:
        return _outage(error) if isinstance(error, OUTAGES) else None


def _outage(error: Exception) -> JsonResponse:
    logger.error("The database is not answering: %s", str(error).partition("\n")[0])
    return database_unavailable()

"""/healthz, and the 503 that every other route gives while the database is down or cannot save."""

import logging
import os
import time

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from psycopg.errors import InsufficientPrivilege, ReadOnlySqlTransaction

from games.services import transactions
from yukon_site.errors import database_unavailable
from yukon_site.middleware import Middleware
from yukon_site.models import Probe

logger = logging.getLogger(__name__)

WRITE_EVERY_SECONDS = 1
SMALL_WRITE_BYTES = 8


def try_writing(*, thorough: bool) -> None:
    """Raises the database's error if it cannot commit.

    A full disk may still take a few bytes, so `thorough` first writes as much as any request can.
    The small write then shrinks the row again.
    """
    large_write = [settings.DATA_UPLOAD_MAX_MEMORY_SIZE] if thorough else []
    for size in [*large_write, SMALL_WRITE_BYTES]:
        row = Probe(pk=1, filling=os.urandom(size))
        with transactions.write_transaction():
            Probe.objects.bulk_create(
                [row], update_conflicts=True, unique_fields=["pk"], update_fields=["filling"]
            )


class HealthMiddleware(Middleware):
    """Runs before the checks of host name and HTTPS, since a health probe uses neither."""

    _has_failed = False
    _next_write = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path != "/healthz":
            return self.get_response(request)
        try:
            self._check()
        except (DatabaseError, InterfaceError) as error:
            return self._outage(error)
        self._has_failed = False
        return JsonResponse({"status": "ok"}, headers={"Cache-Control": "no-store"})

    def _check(self) -> None:
        """While healthy, writes at most once a second, so that many probes cannot delay moves."""
        if self._has_failed or time.monotonic() >= self._next_write:
            self._next_write = time.monotonic() + WRITE_EVERY_SECONDS
            try_writing(thorough=self._has_failed)
        else:
            Probe.objects.exists()

    def process_exception(self, request: HttpRequest, error: Exception) -> JsonResponse | None:
        is_read_only = isinstance(error.__cause__, ReadOnlySqlTransaction | InsufficientPrivilege)
        if is_read_only or isinstance(error, InterfaceError | OperationalError):
            return self._outage(error)
        return None

    def _outage(self, error: Exception) -> JsonResponse:
        self._has_failed = True
        logger.error("The database is not answering, or cannot save: %s", str(error).split("\n")[0])
        return database_unavailable()

"""Detects, without a query, that PostgreSQL has closed a thread's idle connection."""

import select

from django.db import DEFAULT_DB_ALIAS, connections


def discard_closed_connection() -> None:
    """If an idle connection has data to read, PostgreSQL has closed it.

    Django's CONN_HEALTH_CHECKS would detect the same with one more query in every request.
    """
    database = connections[DEFAULT_DB_ALIAS]
    raw = database.connection
    if database.vendor == "postgresql" and raw and (raw.closed or _is_readable(raw.fileno())):
        database.close()


def _is_readable(descriptor: int) -> bool:
    # This uses poll(), since select() fails for descriptors above 1,023.
    poller = select.poll()
    poller.register(descriptor, select.POLLIN)
    return bool(poller.poll(0))

"""Notices, at no cost to the database, that it has hung up on a thread's kept connection."""

import select

from django.db import DEFAULT_DB_ALIAS, connections


def drop_if_hung_up() -> None:
    """PostgreSQL says nothing to an idle connection but goodbye, so anything to read means that.

    Django's CONN_HEALTH_CHECKS finds the same out with one more query in every request.
    """
    database = connections[DEFAULT_DB_ALIAS]
    kept = database.connection
    if database.vendor == "postgresql" and kept and (kept.closed or _is_readable(kept.fileno())):
        database.close()


def _is_readable(descriptor: int) -> bool:
    # select() fails above descriptor 1,023.
    watch = select.poll()
    watch.register(descriptor, select.POLLIN)
    return bool(watch.poll(0))

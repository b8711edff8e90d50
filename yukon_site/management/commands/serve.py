"""`yukon serve`: checks the set-up, migrates, and runs the workers."""

import logging
import signal
import socket
import sys
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from redis import AuthenticationError, Redis, RedisError, ResponseError

from games.services import players, sqlite
from yukon_site import metrics, open_files
from yukon_site.health import try_writing
from yukon_site.server.protocol import LimitedHttpProtocol
from yukon_site.server.sockets import MAX_MESSAGE_BYTES
from yukon_site.server.supervisor import Supervisor

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Migrates the database and serves the game."
    requires_system_checks = []
    application = "yukon_site.asgi:application"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--workers", type=int, default=1, help="more than 1 needs REDIS_URL")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        _exit_cleanly_on_signals()
        _check_setup(workers)
        if settings.REDIS_URL:
            _check_redis()
        open_files.raise_limit()
        with _bind(host, port) as listener:
            _prepare_database()
            listener.listen()
            self.stdout.write(f"{settings.SITE_NAME} is at {_address(listener)}")
            self.stdout.write(f"Games are kept in {_describe_database()}")
            self.stdout.flush()
            _run(self.application, listener, workers)


def _exit_cleanly_on_signals() -> None:
    """Makes SIGINT and SIGTERM end the process in the normal way, which runs its exit handlers.

    Uvicorn raises the signal again once it has stopped. By default SIGTERM would then kill the
    process before the exit handler that closes SQLite.
    """
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))


def _check_setup(workers: int) -> None:
    if workers < 1:
        raise CommandError("--workers must be 1 or more.")
    if workers > 1 and not settings.REDIS_URL:
        raise CommandError(
            "Several workers share pushes and limits through Redis. "
            "Set REDIS_URL, such as redis://127.0.0.1:6379/0, or use --workers 1."
        )
    if not (settings.PAGE_DIR / "index.html").exists():
        raise CommandError("The page has not been built. Run `make setup` in the checkout.")


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from None
    return listener


def _prepare_database() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
        try_writing(thorough=True)
        # Finish any deletion or merge that was under way when the server last stopped.
        players.purge()
        sqlite.erase_deleted_rows()
    except DatabaseError as error:
        raise CommandError(
            f"Cannot prepare the database: {str(error).strip()}\n"
            "Check DATABASE_URL and that its server is running, or for SQLite, YUKON_DATA_DIR. "
            "The database must not be read-only, nor its disk full."
        ) from None
    finally:
        connection.close()


def _check_redis() -> None:
    """Play works without Redis, so an outage is only a warning. Wrong settings are an error."""
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_timeout=3, socket_connect_timeout=3
        ) as redis:
            redis.ping()
    except (AuthenticationError, ResponseError) as error:
        raise CommandError(
            f"Redis refuses the connection: {error}\n"
            "Check the user, the password and the database number in REDIS_URL."
        ) from None
    except RedisError as error:
        logger.warning("Redis does not answer, so pushes will fail until it does: %s", error)


def _describe_database() -> str:
    kind = "SQLite file" if connection.vendor == "sqlite" else "PostgreSQL database"
    return f"the {kind} {connection.settings_dict['NAME']}"


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        return f"http://localhost:{port}/ and on port {port} of this machine's other addresses"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _run(application: str, listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        application,
        workers=workers,
        http=LimitedHttpProtocol,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        # This must be longer than a proxy keeps an idle connection. Otherwise the proxy could reuse
        # a connection just as the server closes it.
        timeout_keep_alive=130,
        timeout_graceful_shutdown=8,
        timeout_worker_healthcheck=30,
        # Proxies commonly close a socket that has been silent for a minute.
        ws_ping_interval=50,
        ws_max_size=MAX_MESSAGE_BYTES,
        # Deflate would more than double the memory of an idle socket.
        ws_per_message_deflate=False,
    )
    if workers > 1:
        with metrics.shared_by_workers():
            Supervisor(config, sockets=[listener]).run()
    else:
        uvicorn.Server(config).run(sockets=[listener])

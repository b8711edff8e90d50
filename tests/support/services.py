"""Throwaway databases. Run as a module, it installs them and the proxies, where it may."""

import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.packages import IS_ROOT, install
from tests.support.ports import free_port
from tests.support.waiting import wait_for


def postgresql_folder():
    """Where PostgreSQL's programs are, or None. Debian keeps them off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(found, key=lambda initdb: float(initdb.parts[-3]), default=None)
    return newest and newest.parent


def find(program):
    """Debian keeps some servers off the PATH of all but root."""
    return shutil.which(program) or shutil.which(program, path="/usr/sbin")


def missing():
    """The Debian packages of the servers that are not installed."""
    found = {name: find(name) for name in ("redis-server", "pgbouncer", "caddy", "nginx")}
    found["postgresql"] = postgresql_folder()
    return [package for package, place in found.items() if not place]


def require(package):
    if package in missing():
        pytest.skip(f"{package} is not installed")


class Service:
    stop_signal = signal.SIGTERM
    account = {}
    env = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="northlight-service-"))
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        """Does nothing if it is running."""
        if not self.process:
            with (self.folder / "log").open("a") as log:
                self.process = subprocess.Popen(
                    self.command(),
                    cwd=self.folder,
                    stdout=log,
                    stderr=log,
                    env=self.env,
                    **self.account,
                )
            wait_for(self._is_up, f"{type(self).__name__} to start")
        return self

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(60)
            self.process = None

    def _is_up(self):
        if self.process.poll() is not None:
            raise RuntimeError((self.folder / "log").read_text())
        try:
            return self.answers()
        except (OSError, psycopg.OperationalError):
            return False


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(16).startswith(b"+PONG")


class PostgreSQL(Service):
    # An immediate shutdown, as in a crash: the next start recovers from the write-ahead log.
    stop_signal = signal.SIGQUIT
    # PostgreSQL refuses to run as root.
    account = {"user": "nobody"} if IS_ROOT else {}

    def __init__(self, *, durable=False):
        """Without `durable` nothing is flushed to disk, which matters only if the power fails."""
        super().__init__()
        self._options = [] if durable else ["-F"]
        if IS_ROOT:
            shutil.chown(self.folder, "nobody")
        options = ["--no-sync", "--auth=trust", "--username=yukon", "--no-locale", "-E", "UTF8"]
        initdb = [self.program("initdb"), *options, "data"]
        subprocess.run(initdb, cwd=self.folder, check=True, capture_output=True, **self.account)

    def program(self, name):
        return str(postgresql_folder() / name)

    def url(self, database="postgres"):
        return f"postgres://yukon@127.0.0.1:{self.port}/{database}"

    def create(self, database):
        """Makes an empty database and returns its URL."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {database}")
        return self.url(database)

    def command(self):
        listen = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self.program("postgres"), "-D", "data", *listen, *self._options]

    def answers(self):
        psycopg.connect(self.url()).close()
        return True


class PgBouncer(Service):
    """In transaction mode, handing each transaction the connection that has rested longest."""

    stop_signal = signal.SIGKILL
    account = PostgreSQL.account

    def __init__(self, postgresql, pool_size):
        super().__init__()
        self.folder.chmod(0o755)
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgresql.port} user=yukon\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = transaction\ndefault_pool_size = {pool_size}\n"
            "server_round_robin = 1\n"
        )

    def url(self, database="postgres"):
        return f"postgres://yukon@127.0.0.1:{self.port}/{database}"

    def command(self):
        return [find("pgbouncer"), "pgbouncer.ini"]

    def answers(self):
        psycopg.connect(self.url()).close()
        return True


if __name__ == "__main__":
    install(missing)

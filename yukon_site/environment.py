"""Reads and checks the environment variables. Every error message names the remedy."""

import ipaddress
import os
import secrets
import tempfile
import unicodedata
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
import redis.asyncio
from django.http.request import split_domain_port

POSTGRESQL = "django.db.backends.postgresql"
SQLITE = "django.db.backends.sqlite3"
MIN_SECRET_LENGTH = 50


class BadSetting(Exception):
    """An environment variable has a value that cannot be used.

    This is not an ImproperlyConfigured, which Django's command line swallows and reports later.
    """


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def display_text(name: str, *, max_length: int) -> str:
    """A line of text to show to players."""
    value = text(name)
    # "Cc" is control characters. "Cs" is surrogates, which stand for bytes that are not UTF-8.
    has_control_characters = any(unicodedata.category(each) in ("Cc", "Cs") for each in value)
    if len(value) > max_length or has_control_characters:
        raise BadSetting(
            f"{name} must be one line of UTF-8 text, of {max_length} characters at most."
        )
    return value


def flag(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if not value:
        return default
    if value not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise BadSetting(f"{name} is {value!r}. Set it to 1 or 0.")
    return value in ("1", "true", "yes", "on")


def data_dir() -> Path:
    named = text("YUKON_DATA_DIR") or platformdirs.user_data_dir("northlight", appauthor=False)
    folder = Path(named).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _data_dir_error(folder, error) from None
    return folder


def secret_key(folder: Path) -> str:
    if given := text("YUKON_SECRET_KEY"):
        if len(given) < MIN_SECRET_LENGTH:
            raise BadSetting(
                f"YUKON_SECRET_KEY is too short. Give it {MIN_SECRET_LENGTH} random characters, "
                "or unset it to have one generated."
            )
        return given
    file = folder / "secret-key"
    try:
        if not file.exists():
            _create_secret(file)
        stored = file.read_text(encoding="ascii", errors="ignore").strip()
    except OSError as error:
        raise _data_dir_error(folder, error) from None
    if len(stored) < MIN_SECRET_LENGTH:
        raise BadSetting(f"{file} is damaged. Delete it to have a new one generated.")
    return stored


def _create_secret(file: Path) -> None:
    # Written under a temporary name and then linked, so that no other process reads half a key.
    with tempfile.NamedTemporaryFile("w", dir=file.parent) as draft:
        draft.write(secrets.token_urlsafe(MIN_SECRET_LENGTH) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, file)
        except FileExistsError:
            return  # Another process has just created the key, and that one is used.


def _data_dir_error(folder: Path, error: OSError) -> BadSetting:
    return BadSetting(
        f"Cannot keep data in {folder} ({error.strerror}). "
        "Set YUKON_DATA_DIR to a folder that this user can write to."
    )


def public_url() -> str:
    """The origin that players type, as a browser would send it, or "" if none is set."""
    value = text("YUKON_URL")
    if not value:
        return ""
    bad_url = BadSetting(
        f"YUKON_URL is {value!r}. Set it to the address that players open, with no path, "
        "such as https://yukon.example.org."
    )
    try:
        url = urlsplit(value.lower().removesuffix("/"))
        has_default_port = url.port == {"http": 80, "https": 443}[url.scheme]
        netloc = url.netloc.encode("idna").decode()
    except (KeyError, ValueError):
        raise bad_url from None
    if not split_domain_port(netloc)[0] or url.path or url.query or url.fragment:
        raise bad_url
    return f"{url.scheme}://{netloc.rpartition(':')[0] if has_default_port else netloc}"


def metrics_token() -> str:
    token = text("YUKON_METRICS_TOKEN")
    if not all("!" <= character <= "~" for character in token):
        raise BadSetting(
            "YUKON_METRICS_TOKEN has a space, or a character that is not ASCII. "
            "Make one with `openssl rand -hex 24`, or unset it to turn /metrics off."
        )
    return token


def trusted_proxies(*, default: str) -> list[str]:
    networks = (text("YUKON_TRUSTED_PROXIES") or default).replace(",", " ").split()
    try:
        return [str(ipaddress.ip_network(network)) for network in networks]
    except ValueError as error:
        raise BadSetting(
            f"YUKON_TRUSTED_PROXIES: {error}. List the proxy's addresses or networks, "
            "such as 127.0.0.1,10.0.0.0/8."
        ) from None


def redis_url() -> str:
    url = text("REDIS_URL")
    if not url:
        return ""
    try:
        # The client checks the options only when it creates a connection object. That opens no
        # socket.
        pools: list[Any] = [redis.ConnectionPool, redis.asyncio.ConnectionPool]
        for pool in pools:
            if pool.from_url(url).make_connection().encoder.decode_responses:
                raise ValueError("Pushes are not text.")
    except (AttributeError, TypeError, ValueError, redis.RedisError):
        # The value may hold a password, so it is not repeated.
        raise BadSetting(
            "REDIS_URL is not a Redis address, or has an option after its ? that cannot be used. "
            "Write it as redis://host:6379/0, or for TLS as rediss://host:6380/0, "
            "or unset it to run one worker without Redis."
        ) from None
    return url


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    config = _parse_database(url) if url else {"ENGINE": SQLITE, "NAME": folder / "yukon.sqlite3"}
    options: dict[str, Any]
    if config["ENGINE"] == SQLITE:
        # SQLite has no row locks: a transaction takes the one write lock as it begins.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA synchronous=FULL",
        }
    else:
        # Server-side binding saves quoting every value in Python. It does not use prepared
        # statements, so it also works through PgBouncer.
        options = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "server_side_binding": True}
    # Requests run on a few long-lived threads, so one connection per thread acts as a pool.
    # A server-side cursor would be lost when PgBouncer switches connections.
    pooling = {"CONN_MAX_AGE": None, "DISABLE_SERVER_SIDE_CURSORS": True}
    return {**config, **pooling, "OPTIONS": options | config.get("OPTIONS", {})}


def _parse_database(url: str) -> dict[str, Any]:
    config: dict[str, Any]
    try:
        with warnings.catch_warnings(action="ignore"):
            config = environ.Env.db_url_config(url)
    except ValueError:
        config = {}
    if config.get("ENGINE") not in (POSTGRESQL, SQLITE) or config.get("NAME") in ("", ":memory:"):
        raise BadSetting(
            "DATABASE_URL names no PostgreSQL database or SQLite file. Write it as "
            "postgres://user:password@host:5432/name (percent-encoding the password) or "
            "sqlite:////path/to/file, or unset it to use SQLite in the data folder."
        )
    return config

from uuid import uuid4

import pytest

from tests.support import services
from tests.support.server import Server


def _service(kind, package):
    services.require(package)
    with kind() as service:
        yield service


@pytest.fixture(scope="session")
def postgresql():
    yield from _service(services.PostgreSQL, "postgresql")


@pytest.fixture(scope="session")
def redis():
    yield from _service(services.Redis, "redis-server")


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def database_env(request):
    """The settings for an empty database of each kind."""
    if request.param == "SQLite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgresql").create(f"test_{uuid4().hex}")}


@pytest.fixture(scope="session")
def cluster_env(postgresql, redis):
    return {"DATABASE_URL": postgresql.create("cluster"), "REDIS_URL": redis.url}


@pytest.fixture(scope="session")
def two_servers(cluster_env, tmp_path_factory):
    """Two workers with a port each, so that a test can choose between them. Limits are on."""
    env = {**cluster_env, "YUKON_THROTTLE": "1"}
    servers = [Server(tmp_path_factory.mktemp("worker"), env).launch() for _ in range(2)]
    try:
        yield [server.wait() for server in servers]
    finally:
        for server in servers:
            server.stop()

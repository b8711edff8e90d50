import httpx
import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The server as it is with no settings, limits included, but logging each request."""
    env = {"YUKON_THROTTLE": "", "YUKON_ACCESS_LOG": "1"}
    with Server(tmp_path_factory.mktemp("site"), env) as server:
        yield server


@pytest.fixture
def web(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client

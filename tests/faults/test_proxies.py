"""The game through real proxies, at an address with a port and a slash on its end."""

import json
import re
import socket
from uuid import uuid4

import httpx
import pytest
from redis import Redis
from websockets.sync.client import connect

from tests.support import services
from tests.support.games import WINS
from tests.support.proxies import Caddy, Nginx
from tests.support.server import Server

GAME = {"variant": "yukon", "deal": WINS["yukon"].deal}


@pytest.fixture(scope="module", params=[Caddy, Nginx])
def proxy(request, redis, tmp_path_factory):
    services.require(request.param.__name__.lower())
    proxy = request.param()
    env = {"YUKON_URL": f"{proxy.url}/", "YUKON_THROTTLE": "1", "REDIS_URL": redis.url}
    with Server(tmp_path_factory.mktemp("proxied"), env) as server, proxy.lead_to(server):
        yield proxy


@pytest.fixture
def web(proxy):
    """A browser with a session."""
    options = {"verify": proxy.trust, "trust_env": False, "timeout": 60}
    with httpx.Client(base_url=proxy.url, headers={"Origin": proxy.url}, **options) as client:
        assert client.post("/api/v1/session/").status_code == 201
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        yield client


def test_the_page_and_its_script_arrive(web):
    script = web.get(re.search(r'src="(/assets/[^"]+)"', web.get("/").text)[1])
    assert (script.status_code, "javascript" in script.headers["content-type"]) == (200, True)
    assert len(script.content) > 1000


def test_files_that_may_not_be_transformed_still_arrive_compressed(web):
    script = re.search(r'src="(/assets/[^"]+)"', web.get("/").text)[1]
    for path in ("/", "/help", "/index.html", "/sw.js", script):
        answer = web.get(path, headers={"Accept-Encoding": "gzip"})
        assert "no-transform" in answer.headers["cache-control"], path
        assert answer.headers["content-encoding"] == "gzip", path
    assert web.head(script, headers={"Accept-Encoding": "br"}).headers["content-encoding"] == "br"


def test_a_move_is_saved_and_pushed(proxy, web):
    with connect(
        f"{proxy.url.replace('https', 'wss')}/ws/v1/",
        sock=socket.create_connection(("127.0.0.1", proxy.port)),
        ssl=proxy.trust,
        origin=proxy.url,
        additional_headers={"Cookie": f"yukon_session={web.cookies['yukon_session']}"},
    ) as live:
        assert json.loads(live.recv(60)) == {"type": "ready"}
        game = web.post("/api/v1/games/", json=GAME).json()["id"]
        move = {"base": 0, "entries": WINS["yukon"].line[:1]}
        saved = web.post(f"/api/v1/games/{game}/moves/", json=move).json()
        assert json.loads(live.recv(60)) == {"type": "state", **move, "game": saved}


def test_the_next_page_of_a_list_keeps_the_port(proxy, web):
    games = [{**GAME, "id": str(uuid4()), "base": 0, "entries": []} for _ in range(51)]
    web.post("/api/v1/sync/games/", json={"games": games})
    following = web.get("/api/v1/games/").json()["next"]
    assert following.startswith(f"{proxy.url}/api/v1/games/?")
    assert len(web.get(following).json()["results"]) == 1


def test_a_visitor_is_counted_under_its_own_address(proxy, redis):
    transport = httpx.HTTPTransport(verify=proxy.trust, local_address="127.0.0.7")
    with (
        httpx.Client(transport=transport, trust_env=False) as web,
        Redis.from_url(redis.url) as counts,
    ):
        counts.flushall()
        web.post(f"{proxy.url}/api/v1/session/", headers={"X-Forwarded-For": "192.0.2.1"})
        assert counts.keys("*players*") == [b"northlight:limit:players:127.0.0.7"]

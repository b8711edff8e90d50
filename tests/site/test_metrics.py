import re

import httpx
import pytest
from websockets import InvalidStatus

from tests.support.metrics import TOKEN, Metrics
from tests.support.server import Server
from tests.support.simulated import SimulatedPlayer


@pytest.fixture(scope="module")
def metrics_server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("metrics_server"), {"YUKON_METRICS_TOKEN": TOKEN}
    ) as server:
        yield server


@pytest.mark.parametrize("given", ["", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer é"])
def test_metrics_need_the_token(client, settings, given):
    assert client.get("/metrics", headers={"Authorization": given}).status_code == 404
    settings.METRICS_TOKEN = TOKEN
    answer = client.get("/metrics", headers={"Authorization": given})
    assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")
    assert b"yukon_" not in answer.content


def test_a_scraper_needs_neither_the_public_name_nor_https(client, settings):
    settings.METRICS_TOKEN, settings.SECURE_SSL_REDIRECT = TOKEN, True
    settings.ALLOWED_HOSTS = ["yukon.example.org"]
    answer = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    assert (answer.status_code, answer["Cache-Control"]) == (200, "no-store")


async def test_metrics_count_requests_and_hold_no_text_from_a_visitor(metrics_server):
    player = await SimulatedPlayer(metrics_server).sign_in()
    await player.open_socket()
    for _ in range(3):
        await player.move()
    await player.request("POST", f"games/{player.game}/moves/", {"base": 99, "entries": []})
    await player.request("PURGE", "games/")
    await player.request("GET", "marker/")
    with httpx.Client(base_url=metrics_server.url, trust_env=False) as web:
        web.get("/marker?marker")
        web.get("/play/yukon/777777")
        web.post("/api/v1/games/", content=bytes(300_000))
    with pytest.raises(InvalidStatus):
        await SimulatedPlayer(metrics_server).open_socket()

    seen, moves = Metrics(metrics_server), "/api/v1/games/<game_id:id>/moves/"
    assert seen.total("requests_total", route=moves, method="POST", status="200") == 3
    assert seen.total("request_duration_seconds_count", route=moves) == 4
    assert seen.total("request_duration_seconds_sum", route=moves) > 0
    for code in ("conflict", "method_not_allowed", "not_found", "too_large"):
        assert seen.total("refusals_total", code=code) == 1, code
    assert seen.total("errors_total") == 0
    assert seen.total("sockets") == seen.total("socket_refusals_total", code="403") == 1
    labels = " ".join(value for sample in seen.samples for value in sample.labels.values())
    assert not re.search(r"marker|PURGE|777777|127\.0|[0-9a-f]{8}", labels)
    await player.leave()

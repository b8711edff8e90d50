"""The socket in this process, with the layer that a server without Redis uses."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from django.db import OperationalError, connections

from games.live import consumer
from games.live.routing import application
from games.models import raw_queries
from games.services import push
from tests.api.client import YUKON, Browser, new_browser, upload_of
from tests.support.ports import free_port

pytestmark = pytest.mark.django_db(transaction=True)

LINE = YUKON.line
PATIENCE = 30


async def in_thread(call, *arguments, **options):
    return await sync_to_async(call)(*arguments, **options)


class Socket(WebsocketCommunicator):
    def __init__(self, browser, path="/ws/v1/", origin="http://testserver:8000"):
        cookie = f"csrftoken=x; yukon_session={browser.cookie('yukon_session')}"
        headers = {"host": "testserver:8000", "cookie": cookie, "origin": origin}
        pairs = [(name.encode(), value.encode()) for name, value in headers.items() if value]
        super().__init__(application, path, pairs)

    async def opens(self):
        return (await self.connect(PATIENCE))[0]

    async def next(self):
        return await self.receive_json_from(PATIENCE)

    async def close_code(self):
        return (await self.receive_output(PATIENCE))["code"]


@pytest.fixture
async def listen(monkeypatch):
    monkeypatch.setattr(push, "_loop", asyncio.get_running_loop())
    layer, sockets = get_channel_layer(), []

    async def open_socket(browser, **options):
        socket = Socket(browser, **options)
        sockets.append(socket)
        assert await socket.opens()
        assert await socket.next() == {"type": "ready"}
        return socket

    yield open_socket
    for socket in sockets:
        await socket.disconnect(timeout=PATIENCE)
    await in_thread(connections.close_all)
    assert layer.groups == {}


@pytest.fixture
async def browser(listen):
    return await in_thread(new_browser)


async def test_every_socket_of_a_player_and_no_other_gets_a_move(listen, browser):
    stranger = await in_thread(new_browser)
    first, second, strangers = [await listen(each) for each in (browser, browser, stranger)]
    game = await in_thread(browser.start)
    answer = await in_thread(browser.move, game, 0, LINE[:2])
    news = {"type": "state", "base": 0, "entries": LINE[:2], "game": answer.json()}
    assert [await first.next(), await second.next()] == [news, news]
    await in_thread(stranger.upload, upload_of(["hint"]))
    assert (await strangers.next())["entries"] == ["hint"]


async def test_only_new_entries_are_pushed(listen, browser):
    game = await in_thread(browser.start, entries=LINE[:2])
    socket = await listen(browser)
    await in_thread(browser.move, game, 0, LINE[:2])
    await in_thread(browser.move, game, 2, [], elapsed_ms=500)
    await in_thread(browser.move, game, 2, ["hint", "t1-t1:1"])
    await in_thread(browser.move, game, 1, LINE[1:4])
    news = await socket.next()
    assert (news["base"], news["entries"]) == (2, LINE[2:4])


async def test_a_finish_is_pushed_with_its_moves(listen, browser):
    base = YUKON.face_up_at
    game = await in_thread(browser.start, entries=LINE[:base])
    socket = await listen(browser)
    won = (await in_thread(browser.post, f"games/{game}/finish/", {"base": base})).json()
    entries = won.pop("entries")
    assert await socket.next() == {"type": "finish", "base": base, "entries": entries, "game": won}


async def test_ping_gets_pong_and_anything_else_is_ignored(listen, browser):
    socket = await listen(browser, origin=None)
    for text in ["{", "[]", "[" * 5000, '{"type": "game.appended"}']:
        await socket.send_to(text)
    await socket.send_to(bytes_data=b"\xff")
    await socket.send_json_to({"type": "ping"})
    assert await socket.next() == {"type": "pong"}


@pytest.mark.parametrize(
    "options",
    [
        {"origin": "http://example.org:8000"},
        {"origin": "http://testserver:8001"},
        {"origin": "https://testserver:8000"},
        {"origin": "null"},
        {"path": "/ws/v2/"},
    ],
    ids=str,
)
async def test_a_foreign_origin_or_path_is_refused(browser, options):
    assert not await Socket(browser, **options).opens()


async def test_a_socket_needs_a_session(listen):
    assert not await Socket(Browser()).opens()


async def test_a_merge_tells_both_sides_and_closes_the_guests_socket(listen, browser):
    guest = await in_thread(new_browser)
    hosts, guests = await listen(browser), await listen(guest)
    await in_thread(guest.join, await in_thread(browser.key))
    assert [await hosts.next(), await guests.next()] == [{"type": "changed"}] * 2
    assert await guests.close_code() == consumer.SESSION_ENDED
    await in_thread(guest.start, entries=["hint"])
    assert (await hosts.next())["entries"] == ["hint"]


async def test_a_disconnected_browser_hears_no_more_and_cannot_return(listen, browser):
    other = await in_thread(new_browser)
    await in_thread(other.join, await in_thread(browser.key))
    socket = await listen(other)
    await in_thread(browser.key, disconnect=True)
    await in_thread(browser.start, entries=["hint"])
    assert await socket.next() == {"type": "changed"}
    assert await socket.close_code() == consumer.SESSION_ENDED
    assert not await Socket(other).opens()


async def test_deletion_closes_the_socket(listen, browser):
    socket = await listen(browser)
    await in_thread(browser.send, "DELETE", "player/")
    assert await socket.next() == {"type": "changed"}
    assert await socket.close_code() == consumer.SESSION_ENDED


async def test_a_socket_that_missed_the_end_of_its_session_finds_out(listen, browser, monkeypatch):
    other = await in_thread(new_browser)
    await in_thread(other.join, await in_thread(browser.key))
    socket = await listen(other)
    with monkeypatch.context() as outage:
        outage.setattr(get_channel_layer(), "group_send", lambda *arguments: asyncio.sleep(0))
        await in_thread(browser.key, disconnect=True)
        await asyncio.gather(*push._deliveries)
    monkeypatch.setattr(consumer, "RECHECK_SECONDS", 0)
    await in_thread(browser.start, entries=["hint"])
    assert await socket.next() == {"type": "changed"}
    assert await socket.close_code() == consumer.SESSION_ENDED


async def test_moves_do_not_wait_for_a_hung_layer_and_pushes_resume(listen, browser, monkeypatch):
    socket, game = await listen(browser), await in_thread(browser.start)
    hung = asyncio.Event()
    with monkeypatch.context() as outage:
        outage.setattr(get_channel_layer(), "group_send", lambda *arguments: hung.wait())
        assert (await in_thread(browser.move, game, 0, LINE[:1])).status_code == 200
        assert len(push._deliveries) == 1
        hung.set()
        await asyncio.gather(*push._deliveries)
    await in_thread(browser.move, game, 1, LINE[1:2])
    assert (await socket.next())["base"] == 1


async def test_without_redis_moves_succeed_and_sockets_are_told_to_try_later(
    browser, settings, caplog
):
    options = {"url": f"redis://127.0.0.1:{free_port()}"}
    settings.CHANNEL_LAYERS = {
        "default": {"BACKEND": "games.live.layers.RedisLayer", "CONFIG": options}
    }
    game = await in_thread(browser.start, entries=LINE[:1])
    assert (await in_thread(browser.move, game, 1, LINE[1:2])).status_code == 200
    await asyncio.gather(*push._deliveries)
    assert caplog.text.count("Pushes are failing") == 1
    assert await Socket(browser).connect(PATIENCE) == (False, consumer.TRY_AGAIN_LATER)
    await get_channel_layer().flush()


async def test_a_socket_is_told_to_try_later_while_the_database_is_down(browser, monkeypatch):
    def fail(*arguments):
        raise OperationalError

    monkeypatch.setattr(raw_queries, "read_session", fail)
    assert await Socket(browser).connect(PATIENCE) == (False, consumer.TRY_AGAIN_LATER)

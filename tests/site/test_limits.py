"""The allowances, and the socket limits of one worker. tests/faults has them across workers."""

from uuid import uuid4

import pytest
from django.test import RequestFactory
from websockets import ConnectionClosed

from games import limits
from games.limits.counters import counters
from games.limits.sockets import SocketSlots
from games.services.errors import Refusal
from tests.support.simulated import SimulatedPlayer


@pytest.fixture(autouse=True)
def throttled(settings):
    settings.THROTTLE = True
    counters.cache_clear()


def request(address="192.0.2.1"):
    return RequestFactory().post("/", REMOTE_ADDR=address)


def count_allowed(attempt, tries):
    """How many attempts pass before the first refusal."""
    for count in range(tries):
        try:
            attempt(count)
        except Refusal as refusal:
            assert (refusal.status, refusal.retry_after > 0) == (429, True)  # noqa: PT017
            return count
    return tries


def test_a_classroom_behind_one_address_gets_through_with_a_week_of_games_each():
    def pupil(_):
        player = uuid4()
        limits.charge_new_player(request())
        limits.charge_storage(request(), player, games=200, appends=[(0, 300)] * 200)
        for _ in range(5):
            limits.charge_search(request(), player, "analysis")
            limits.charge_search(request(), player, "finish")

    assert count_allowed(pupil, 40) == 40


def test_a_player_moving_five_times_a_second_all_day_is_never_refused():
    player, here, moves = uuid4(), request(), 5 * 86_400

    def move(number):
        base = number % 150
        limits.charge_storage(here, player, games=base == 0, appends=[(base, 1)])

    assert count_allowed(move, moves) == moves


def test_small_writes_are_charged_as_much_as_large_ones():
    def fill_a_log(player, size):
        appends = [(base, size) for base in range(0, 20_000, size)]
        return lambda _: limits.charge_storage(request(), player, appends=appends)

    assert (
        count_allowed(fill_a_log(uuid4(), 40), 999)
        == count_allowed(fill_a_log(uuid4(), 2000), 999)
        == 266
    )


def test_a_player_is_limited_whatever_the_address():
    player = uuid4()
    assert (
        count_allowed(
            lambda n: limits.charge_search(request(f"192.0.2.{n}"), player, "analysis"), 99
        )
        == 30
    )


def test_an_address_is_limited_whatever_the_player():
    assert count_allowed(lambda _: limits.charge_search(request(), uuid4(), "analysis"), 999) == 300
    limits.charge_search(request("192.0.2.2"), uuid4(), "analysis")


@pytest.mark.parametrize(
    "address", [lambda n: f"2001:db8::{n:x}", lambda n: "::ffff:" * (n % 2) + "192.0.2.1"]
)
def test_the_spellings_and_the_ipv6_network_of_an_address_count_as_one(address):
    assert count_allowed(lambda n: limits.charge_new_player(request(address(n))), 999) == 300


def test_throttling_can_be_turned_off(settings):
    settings.THROTTLE = False
    assert count_allowed(lambda _: limits.charge_new_player(request()), 999) == 999


async def test_an_address_s_open_sockets_count_again_after_the_counters_were_lost():
    slots = SocketSlots()
    slot_ids = [await slots.acquire("192.0.2.1", f"browser {n}") for n in range(500)]
    assert all(slot_ids)
    counters.cache_clear()
    await slots.renew()
    assert not await slots.acquire("192.0.2.1", "one more")
    await slots.release(slot_ids[0])
    assert await slots.acquire("192.0.2.1", "one more")


@pytest.mark.parametrize(
    ("messages", "code"), [(["x" * 1025], 1009), (["{}"] * 31, 1008)], ids=["long", "many"]
)
async def test_a_socket_that_sends_too_much_is_closed(server, messages, code):
    player = await SimulatedPlayer(server).sign_in()
    socket = await player.open_socket()
    await socket.send('{"type": "ping"}')
    assert await player.hear() == {"type": "pong"}
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        for message in messages:
            await socket.send(message)
        await player.hear()
    assert closed.value.rcvd.code == code
    assert (await player.move()).status == 200
    await player.leave()

"""Work that grows with a history is done in short transactions, and survives being interrupted."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.utils import timezone

from games import engine
from games.models import Game, Player, Session
from games.services import joining, merging, players, sqlite, stats, transactions, verify
from tests.api.client import YUKON, new_browser, refusal, upload_of
from tests.services.racing import assert_totals_hold

pytestmark = pytest.mark.django_db(transaction=True)

LINE = YUKON.line
BATCH = 3


@pytest.fixture(autouse=True)
def short_batches(monkeypatch):
    """So that a dozen games are a long history."""
    monkeypatch.setattr(transactions, "BATCH_ROWS", BATCH)
    monkeypatch.setattr(stats, "SHORT_HISTORY", BATCH)


@pytest.fixture
def pair():
    """A host and a guest. Of their games some are the same, some differ, and some only one has."""
    host, guest = new_browser(), new_browser()
    for _ in range(4):
        same, behind, hinted = upload_of(LINE), upload_of(LINE[:2]), upload_of(LINE[:3])
        host.upload(same, behind, hinted, upload_of(LINE[:1]))
        ahead, with_hint = behind | {"entries": LINE}, hinted | {"entries": [LINE[0], "hint"]}
        guest.upload(same, ahead, with_hint, upload_of(LINE))
    return host, guest


MERGED = sorted([LINE, LINE, [*LINE[:3], "hint"], LINE[:1], LINE] * 4)


def logs_of(browser):
    player = browser.get("sync/").json()["player"]
    return sorted(game.entries for game in Game.objects.filter(player=player))


def run(*command):
    call_command(*command, verbosity=0, stdout=StringIO())


def expire_and_prune(host, guest):
    Session.objects.update(expires_at=timezone.now())
    run("prune")
    assert not Game.objects.exists()


def damage_and_repair(host, guest):
    Game.objects.filter(pk=Game.objects.first().pk).update(score=9)
    Player.objects.update(game_count=99)
    run("verify", "--repair")


LONG_WORK = {
    "join": lambda host, guest: guest.join(host.key()),
    "delete": lambda host, guest: host.send("DELETE", "player/"),
    "reset": lambda host, guest: host.post("stats/reset/", {}),
    "carry over": lambda host, guest: host.start(entries=LINE, continues=host.start(entries=LINE)),
    "prune": expire_and_prune,
    "verify": damage_and_repair,
}


@pytest.mark.parametrize("work", LONG_WORK)
def test_no_transaction_replays_recounts_or_writes_more_than_a_batch(pair, work, monkeypatch):
    def outside_transactions(original):
        def checked(*arguments):
            assert not connection.in_atomic_block, original
            return original(*arguments)

        return checked

    for module, name in [(engine, "replay"), (stats, "recount"), (players, "counted_totals")]:
        monkeypatch.setattr(module, name, outside_transactions(getattr(module, name)))
    written = []

    def count_games(execute, sql, parameters, many, context):
        result = execute(sql, parameters, many, context)
        if '"games_game"' in sql.split()[:3] and not sql.startswith("SELECT"):
            transaction = connection.atomic_blocks[:1]
            written.append((transaction, max(context["cursor"].rowcount, sql.count("), ("))))
        return result

    with connection.execute_wrapper(count_games):
        LONG_WORK[work](*pair)
    for transaction, _ in written:
        assert sum(count for each, count in written if each == transaction) <= BATCH
    assert_totals_hold()
    assert all(stats.stored(player) for player in Player.objects.all())


def test_a_write_does_not_queue_for_ever(pair, monkeypatch):
    monkeypatch.setattr(sqlite, "THREAD_WAIT_SECONDS", 0.01)
    with sqlite._thread_lock:
        status = pair[0].upload(upload_of(LINE)).status_code
    assert status == {"sqlite": 503, "postgresql": 200}[connection.vendor]


def test_repair_completes_a_recount_that_was_interrupted(pair):
    player = Player.objects.get(pk=pair[0].player)
    stats.invalidate(player)
    run("verify", "--repair")
    assert stats.stored(player) == stats.recount(player)


def test_a_clock_saved_during_a_join_is_kept(interleave):
    host, guest = new_browser(), new_browser()
    game = guest.start(entries=LINE[:1])
    interleave(joining, "_copy_games", lambda: guest.tab().move(game, 1, [], elapsed_ms=9000))
    guest.join(host.key())
    assert host.game(game)["elapsed_ms"] == 9000


def test_a_batch_is_smaller_where_logs_are_long():
    sizes = enumerate([20_000, 1, 15_000, 15_000, 1, 1, 1])
    assert list(transactions.batches(sizes)) == [[0], [1, 2], [3, 4, 5], [6]]


def fail_at(monkeypatch, module, name, call):
    original, calls = getattr(module, name), iter(range(1, 100))

    def failing(*arguments):
        if next(calls) == call:
            raise OperationalError("the database has gone")
        return original(*arguments)

    monkeypatch.setattr(module, name, failing)


@pytest.mark.parametrize(("step", "call"), [("_save", 1), ("_save", 4), ("_move_browsers", 1)])
def test_a_join_that_is_interrupted_loses_nothing_and_can_be_repeated(
    pair, monkeypatch, step, call
):
    host, guest = pair
    key, before = host.key(), logs_of(guest)
    fail_at(monkeypatch, joining, step, call)
    assert guest.join(key).status_code == 503
    assert logs_of(guest) == before
    assert_totals_hold()
    run("verify")
    assert guest.join(key).status_code == 200
    assert logs_of(guest) == logs_of(host) == MERGED
    assert_totals_hold()


def test_a_deletion_that_is_interrupted_is_final_and_prune_completes_it(pair, monkeypatch):
    host, guest = pair
    key = host.key()
    fail_at(monkeypatch, transactions, "delete_in_batches", 1)
    assert host.send("DELETE", "player/").status_code == 503
    assert refusal(host.get("games/")) == (410, "player_deleted")
    assert refusal(guest.join(key)) == (404, "unknown_key")
    run("verify")
    run("prune")
    assert {str(game.player_id) for game in Game.objects.all()} == {guest.player}


@pytest.mark.parametrize("step", ["_plan_changes", "_copy_games"])
def test_what_either_side_plays_during_a_join_is_kept(interleave, step):
    host, guest = new_browser(), new_browser()
    shared, own = upload_of(LINE[:1]), upload_of(LINE[:1])
    host.upload(shared)
    guest.upload(shared | {"entries": LINE[:2]}, own)

    def play():
        host.tab().move(shared["id"], 1, LINE[1:4])
        return guest.tab().upload(own | {"entries": LINE[:5]}, upload_of(LINE))

    interleave(joining, step, play)
    assert guest.join(host.key()).status_code == 200
    assert logs_of(guest) == [LINE[:4], LINE[:5], LINE]
    assert_totals_hold()


def test_a_move_is_not_saved_to_a_merged_player_whose_rows_are_still_there(interleave, monkeypatch):
    host, guest = new_browser(), new_browser()
    game, key = guest.start(), host.key()
    monkeypatch.setattr(players, "purge", lambda _: 0)
    interleave(engine, "digest", lambda: guest.tab().join(key))
    assert guest.move(game, 0, LINE[:1]).status_code == 200
    assert host.game(game)["log"] == LINE[:1]


def test_a_game_that_the_guest_also_holds_under_its_spare_id_is_kept_once():
    host, guest, game = new_browser(), new_browser(), upload_of(LINE[:1])
    host.start(id=game["id"], deal=YUKON.deal + 1)
    guest.upload(game)
    spare = merging.merge_for_join(*Game.objects.order_by("pk")).branch.uuid
    guest.upload(game | {"id": str(spare), "entries": LINE[:2]})
    guest.join(host.key())
    assert logs_of(guest) == [[], LINE[:2]]
    assert_totals_hold()


def test_a_win_during_a_recount_is_counted(pair, interleave):
    host, _ = pair
    interleave(stats, "recount", lambda: host.tab().upload(upload_of(LINE)))
    host.post("stats/reset/", {"since": "2020-01-01T00:00:00Z"})
    player = Player.objects.get(pk=host.player)
    assert stats.stored(player) == stats.recount(player)
    assert host.get("stats/").json()["overall"]["won"] == 5


def test_a_streak_too_long_to_mend_in_place_is_recounted(pair, monkeypatch):
    host, _ = pair
    monkeypatch.setattr(stats, "_PAGE_SIZES", (1, 2))
    host.upload(upload_of([LINE[0], "resign"], started_at="2020-01-01T00:00:00Z"))
    player = Player.objects.get(pk=host.player)
    assert stats.stored(player) == stats.recount(player)


def test_verify_does_not_take_play_for_damage(pair, interleave):
    host, _ = pair
    interleave(stats, "stored", lambda: host.tab().upload(upload_of(LINE)))
    assert verify.check_player(host.player, repair=False) == []

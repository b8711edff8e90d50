"""The stored statistics stay equal to a recount, and updating them takes few queries."""

import datetime as dt
import itertools
import random
from uuid import UUID, uuid4

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import VARIANTS
from games.models import Game, Player, Statistics
from games.services import joining, keys, sessions, stats
from games.services.stats_reset import add_resets, reset_statistics
from games.stats import ALL, DEAL_KINDS, TallyScope, Totals
from tests.stats.uploads import (
    OPEN,
    START,
    WIN,
    append,
    stored_figures,
    upload,
    upload_run,
)
from tests.support.dailies import daily_win
from tests.support.games import LOST, WINS

pytestmark = pytest.mark.django_db


def is_uncounted_branch(game, games):
    def precedence(each):
        if each["status"] == "won":
            return "a", each["kind"] != "daily", each["played_at"], str(each["uuid"])
        order = each["started_at"], -each["played_at"].timestamp(), str(each["uuid"])
        return "b" if each["status"] == "playing" else "c", *order

    def branch_group(each):
        return each["variant"], each["date"] or str(each["uuid"])[8:]

    return any(
        branch_group(o) == branch_group(game) and precedence(o) < precedence(game) for o in games
    )


def reference_count(player, variant, deals):
    """Played, won and both streaks, by a method that shares nothing with the real one."""
    games = list(player.games.filter(played=True).values())
    replaced = {game["continues"] for game in games}
    games = [game for game in games if game["uuid"] not in replaced or game["status"] == "won"]
    games = [
        game
        for game in sorted(games, key=lambda game: (game["started_at"], str(game["uuid"])))
        if not is_uncounted_branch(game, games)
        and game["started_at"] >= (player.stats_since or game["started_at"])
        and variant in (ALL, game["variant"])
        and deals in (ALL, game["kind"].replace("archive", "daily"))
    ]
    marks = "".join({"won": "W", "playing": ""}.get(game["status"], " ") for game in games)
    runs = [len(run) for run in marks.split(" ")]
    return len(games), marks.count("W"), runs[-1], max(runs)


def assert_stored_is_recount(player_id):
    player = Player.objects.get(pk=player_id)
    assert (stats.stored(player) or Totals()) == stats.recount(player)


def assert_stored_matches_reference_count(player_id):
    player = Player.objects.get(pk=player_id)
    totals = stats.stored(player) or Totals()
    for scope in itertools.product([ALL, *VARIANTS], [ALL, *DEAL_KINDS]):
        tally = totals.of(TallyScope(*scope))
        found = tally.played, tally.won, tally.streaks.current, tally.streaks.best
        assert found == reference_count(player, *scope), scope


def script(rng):
    """A random game, and the points in its log where a device might stop to upload."""
    kind = rng.choice(["random", "random", "winnable", "numbered", "daily", "daily", "archive"])
    date = (
        START.date() + dt.timedelta(days=rng.randrange(4)) if kind in ("daily", "archive") else None
    )
    variant = rng.choice(["yukon", "yukon", "russian", "double"])
    if date:
        known = daily_win(variant, date)
        parts = [[], known.line[:1], known.line[1:]]
    elif rng.random() < 0.3:
        known = LOST
        parts = [known.line, ["undo"], known.line[-1:], ["resign"], ["undo"]]
    else:
        known = WINS[variant]
        first, help_ = known.line[:1], rng.choice([[], [], ["hint"], ["peek"]])
        parts = [["resign"], first, ["resign"], ["undo", *help_], known.line]
    fields = {"id": UUID(int=rng.getrandbits(128)), "kind": kind, "date": date}
    logs = itertools.accumulate(parts)
    return [known._replace(line=log) for log in logs], fields | {"minute": rng.randrange(6)}


STEPS = st.tuples(
    st.sampled_from(["upload"] * 18 + ["reset", "reset", "undo", "merge"]),
    st.integers(0, 1),  # which browser
    st.integers(0, 9),  # which game
    st.integers(0, 6),  # how far it has come: less than before is a retry
    st.sampled_from([0, 5, 200_000, 400_000, 10**12]),
)


@settings(max_examples=20)
@given(seed=st.integers(0, 2**32), steps=st.lists(STEPS, min_size=20, max_size=40))
def test_aggregates_equal_a_recount_after_any_mix_of_writes(seed, steps):
    rng = random.Random(seed)
    scripts = [script(rng) for _ in range(10)]
    scripts[0][1]["continues"] = scripts[1][1]["id"]
    for line in (2, 3):
        stages, fields = scripts[4]
        scripts[line] = stages, fields | {"id": UUID(int=fields["id"].int ^ line << 100)}
    with transaction.atomic():
        tokens = [sessions.start().token for _ in range(2)]
        for action, who, which, stage, elapsed_ms in steps:
            browser, other = sessions.identify(tokens[who]), sessions.identify(tokens[1 - who])
            player_id = browser.player_id
            if action == "merge":
                player_id = joining.join(browser, keys.replace(other, disconnect=False))
            elif action == "reset":
                add_resets(player_id, {START + dt.timedelta(minutes=stage // 2): False})
            elif action == "undo":
                add_resets(player_id, {START + dt.timedelta(minutes=stage // 2): True})
            else:
                stages, fields = scripts[which]
                upload(player_id, stages[: stage + 1][-1], elapsed_ms=elapsed_ms, **fields)
            assert_stored_is_recount(player_id)
        assert_stored_matches_reference_count(player_id)
        transaction.set_rollback(True)


@pytest.mark.parametrize("seed", range(3))
def test_streaks_hold_while_games_end_and_reopen_in_any_order(seed, player_id):
    """Rows alone, without their logs, which allows many more games and changes."""
    rng = random.Random(seed)
    reset_statistics(player_id, START + dt.timedelta(minutes=3 * seed))
    games = [
        Game(
            player_id=player_id,
            uuid=UUID(int=rng.getrandbits(128)),
            variant=rng.choice(["yukon", "russian"]),
            kind=rng.choice(["random", "winnable"]),
            deal=1,
            started_at=START + dt.timedelta(minutes=rng.randrange(20)),
            played_at=START,
        )
        for _ in range(40)
    ]
    for game in rng.choices(games, k=120):
        if game.status != "won":
            before = stats.facts_of(game)
            game.played, game.status = (
                True,
                rng.choice(["won", "won", "lost", "resigned", "playing"]),
            )
            game.save()
            stats.record(game, before)
            assert_stored_is_recount(player_id)
    assert_stored_matches_reference_count(player_id)


def long_streak(player_id, wins):
    won = {"variant": "yukon", "kind": "random", "deal": 1, "played": True, "status": "won"}
    starts = [START + dt.timedelta(minutes=2 * at) for at in range(wins)]
    Game.objects.bulk_create(
        Game(player_id=player_id, uuid=uuid4(), started_at=start, played_at=start, **won)
        for start in starts
    )
    stats.rebuild(Player.objects.get(pk=player_id))


def test_a_late_loss_splits_a_long_streak_and_reopening_it_rejoins_the_streak(player_id):
    long_streak(player_id, 700)
    lost = upload(player_id, LOST, minute=2 * 600 - 1)
    figures = stored_figures(player_id)
    assert (figures["best_streak"], figures["current_streak"]) == (600, 100)
    append(lost, "undo")
    figures = stored_figures(player_id)
    assert (figures["best_streak"], figures["current_streak"]) == (700, 700)


def test_a_win_at_the_end_of_a_long_streak_reads_no_other_game(player_id):
    long_streak(player_id, 700)
    game = upload(player_id, OPEN, minute=10_000)
    with CaptureQueriesContext(connection) as queries:
        append(game, *WIN.line[1:])
    reads = [query["sql"] for query in queries if query["sql"].startswith("SELECT")]
    rows = []
    with connection.cursor() as cursor:
        for sql in reads:
            cursor.execute(sql)
            rows += cursor.fetchall()
    assert len(rows) == 2, "only the game itself and the statistics"
    assert stored_figures(player_id)["current_streak"] == 701


def test_an_ordinary_move_does_not_touch_the_statistics(player_id):
    game = upload(player_id, OPEN)
    with CaptureQueriesContext(connection) as queries:
        append(game, WIN.line[1])
    assert queries
    assert not [query for query in queries if "statistics" in query["sql"]]


def test_a_move_is_not_saved_without_its_statistics(player_id, monkeypatch):
    game = upload(player_id, OPEN)
    monkeypatch.setattr(Totals, "dump", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        append(game, *WIN.line[1:])
    assert Game.objects.get().status == "playing"


def test_unreadable_statistics_cost_no_move_and_are_counted_again(player_id):
    *_, game = upload_run(player_id, "WWO")
    Statistics.objects.update(totals={"format": 0})
    assert stats.read(Player.objects.get()).of(TallyScope(ALL, ALL)).won == 2
    append(game, *WIN.line[1:])
    assert stored_figures(player_id)["best_streak"] == 3

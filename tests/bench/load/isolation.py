"""How long everybody else waits while one player, or one question, takes seconds."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import count, islice

from games import solver
from games.engine import VARIANTS
from tests.bench.load.harness import crowd, move, report, running_server

GAMES = 10_000
OTHERS = 10
PAUSE = 0.1
LONGEST_WAIT_MS = 250

HARD = {"variant": "yukon", "deal": 1882, "line": []}
EASY = 30
EASY_MS = 50


async def _longest_wait(players, work):
    """What the work gave, the seconds that it took, and the slowest move meanwhile, in ms."""
    waits, began, task = [], time.monotonic(), asyncio.ensure_future(work)

    async def keep_moving(player):
        while not task.done():
            await asyncio.sleep(player.chance.uniform(0, 2 * PAUSE))
            sent = time.monotonic()
            await move(player)
            waits.append(time.monotonic() - sent)

    moving = asyncio.gather(*map(keep_moving, players))
    result, took = await task, time.monotonic() - began
    await moving
    return result, took, max(waits) * 1000


async def long_history():
    with running_server("SQLite") as setup:
        async with crowd(setup.server, OTHERS) as people:
            others, server = list(people.players), setup.server
            veteran, returning, newcomer, _ = await people.sign_in(4)
            ids = [(await _ask(each, "GET", "player/"))["player"] for each in people.players[-4:]]
            await _command(server, "seed", str(GAMES), ids[0], ids[1], ids[3])
            with closing(sqlite3.connect(server.data_dir / "yukon.sqlite3")) as database, database:
                expire = "UPDATE games_session SET expires_at = '2000-01-01' WHERE player_id = ?"
                database.execute(expire, [ids[3].replace("-", "")])
            old_key, new_key = [
                await _ask(each, "POST", "player/key/") for each in (veteran, newcomer)
            ]
            works = {
                "Nothing but the moves": lambda: asyncio.sleep(5),
                "Rejoining, with every game held twice": lambda: _join(returning, old_key),
                "Joining a key that has no games": lambda: _join(veteran, new_key),
                "Resetting the statistics": lambda: _ask(veteran, "POST", "stats/reset/"),
                "yukon prune": lambda: _command(server, "prune"),
                "yukon verify": lambda: _command(server, "verify"),
                "Deleting everything": lambda: _ask(veteran, "DELETE", "player/"),
            }
            for name, work in works.items():
                _, took, wait = await _longest_wait(others, work())
                figure = f"takes {took:.1f} s; others wait {wait:.0f} ms at most"
                report(name, figure, f"under {LONGEST_WAIT_MS} ms", wait < LONGEST_WAIT_MS)


async def _ask(player, method, path, body=None):
    player.hang_up()  # It may have idled for longer than the server keeps a connection.
    reply = await player.request(method, path, body)
    assert reply.status < 300, reply
    return reply.body and reply.json()


async def _join(player, key):
    await _ask(player, "POST", "player/join/", key)
    assert (await _ask(player, "GET", "player/"))["games"] == GAMES


async def _command(server, *arguments):
    result = await asyncio.to_thread(server.run, *arguments)
    assert result.returncode == 0, result.stdout + result.stderr


def _easy_questions():
    """On deals that are not in the catalogue, so that each needs a search."""
    for deal in count(500_001):
        began = time.process_time()
        solver.analyse(VARIANTS["yukon"], deal, [])
        if time.process_time() - began < EASY_MS / 1000:
            yield {**HARD, "deal": deal}


async def questions():
    easy_ones = list(islice(_easy_questions(), EASY))
    with running_server("SQLite") as setup:
        async with crowd(setup.server, OTHERS) as people:
            others = list(people.players)
            patient, quick = await people.sign_in(6), await people.sign_in(EASY)
            hard = [asyncio.create_task(_analyse(player, HARD)) for player in patient]
            await asyncio.sleep(1)
            easy = asyncio.gather(*map(_analyse, quick, easy_ones))
            answered, took, wait = await _longest_wait(others, easy)
            running = sum(not task.done() for task in hard)
            figure = f"{sum(answered)} answered in {took:.2f} s; moves wait {wait:.0f} ms at most"
            name = f"{EASY} easy questions while {running} hard ones run"
            report(name, figure, "all", all(answered) and running == len(hard))
            answered, took, _ = await _longest_wait(others, asyncio.gather(*hard))
            report("  the hard ones", f"{sum(answered)} answered in {took:.0f} s more")

            abandoned = [asyncio.create_task(_analyse(player, HARD)) for player in patient[:4]]
            await asyncio.sleep(3)
            for player, task in zip(patient, abandoned, strict=False):
                task.cancel()
                player.hang_up()
            before = setup.cpu()
            await asyncio.sleep(5)
            report(
                "CPU spent on 4 hard ones after their askers left", f"{setup.cpu() - before:.2f} s"
            )


async def _analyse(player, question):
    return (await player.request("POST", "analysis/", question)).status == 200

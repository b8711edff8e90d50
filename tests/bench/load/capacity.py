"""How many players two workers hold on PostgreSQL and Redis, and for how long."""

import asyncio
import time

import psycopg

from tests.bench.load.harness import crowd, report, running_server
from tests.bench.load.playing import ANSWER_MS, STORED_SECONDS, play

SIZES = (500, 1000, 2000, 3000)
SECONDS = 30
SOAK_MINUTES = 3
LIMITS = f"p99 under {ANSWER_MS} ms, stored within {STORED_SECONDS} s"


async def players(sizes=SIZES):
    with running_server("PostgreSQL", workers=2) as setup:
        async with crowd(setup.server, 0) as people:
            for size in sizes:
                await people.grow_to(size)
                arriving, run = await play(people, SECONDS)
                report(f"{size:,} players", run, LIMITS, run.holds and arriving.stores_all)
                report("  while they arrived", arriving)


async def soak():
    readings = []

    async def watch():
        for _ in range(SOAK_MINUTES + 1):
            readings.append(
                (setup.memory(), setup.cpu(), setup.services_cpu(), time.process_time())
            )
            if len(readings) <= SOAK_MINUTES:
                await asyncio.sleep(60)

    with running_server("PostgreSQL", workers=2) as setup:
        async with crowd(setup.server, SIZES[-1]) as people:
            arriving, run = await play(people, SOAK_MINUTES * 60, meanwhile=watch)
        game_bytes = _bytes_a_game(setup.server.env["DATABASE_URL"])
    report(
        f"{SIZES[-1]:,} players for {SOAK_MINUTES} minutes",
        run,
        LIMITS,
        run.holds and arriving.stores_all,
    )
    report("  while they arrived", arriving)
    report("  requests with moves, and pushes heard", f"{people.saves:,}; {people.pushes:,}")
    used = [end - start for start, end in zip(readings[0][1:], readings[-1][1:], strict=True)]
    cpu = "; ".join(f"{seconds * 1000 / run.moves:.2f} ms" for seconds in used)
    report("  CPU a move: server; PostgreSQL and Redis; players", cpu)
    report("  disk a game, with indexes and free space", f"{game_bytes / 1000:.1f} kB")
    memory = [reading[0] / 1e6 for reading in readings[1:]]
    report("  memory after each minute", ", ".join(f"{each:.1f}" for each in memory) + " MB")
    growth = memory[-1] / memory[0] - 1
    report("  growth after the first minute", f"{growth:.1%}", "under 2%", growth < 0.02)


def _bytes_a_game(url):
    with psycopg.connect(url) as database:
        query = "SELECT pg_total_relation_size('games_game') / count(*) FROM games_game"
        return database.execute(query).fetchone()[0]

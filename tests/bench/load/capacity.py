"""How many players two workers hold on PostgreSQL and Redis, and for how long."""

import asyncio
import time
from statistics import quantiles
from typing import NamedTuple

import psycopg

from tests.bench.load.rig import crowd, report, rig

PAUSE = 3
P99_MS = 250
AIM = 1000
STEP = 250
MOST = 5000
STEP_SECONDS = 21
SOAK_MINUTES = 5


class Run(NamedTuple):
    waits: list[float]
    failures: int

    def percentile(self, n):
        return quantiles(self.waits, n=100)[n - 1] * 1000

    @property
    def holds(self):
        return not self.failures and self.percentile(99) < P99_MS

    def __str__(self):
        times = f"median {self.percentile(50):.0f} ms, p99 {self.percentile(99):.0f} ms"
        return f"{times}, {len(self.waits):,} moves, {self.failures} failed"


async def play(people, seconds):
    """A wait runs from when the move was due, so a slow server cannot slow the clock with it."""
    waits, statuses = [], []

    async def keep_moving(player):
        for turn in range(seconds // PAUSE):
            due = began + (turn + player.chance.random()) * PAUSE
            await asyncio.sleep(due - time.monotonic())
            statuses.append((await player.move()).status)
            waits.append(time.monotonic() - due)

    began = time.monotonic() + 0.2
    await asyncio.gather(*map(keep_moving, people.players))
    return Run(waits, sum(status != 200 for status in statuses))


async def players():
    held = 0
    with rig("PostgreSQL", workers=2) as setup:
        async with crowd(setup.server, 0) as people:
            for size in range(2 * STEP, MOST + 1, STEP):
                await people.grow_to(size)
                run = await play(people, STEP_SECONDS)
                report(f"{size:,} players", run)
                if not run.holds:
                    break
                held = size
    report(f"Players held with p99 under {P99_MS} ms", f"{held:,}", f"{AIM:,}", held >= AIM)


async def soak():
    memory = []

    async def watch():
        for _ in range(SOAK_MINUTES):
            await asyncio.sleep(60)
            memory.append(setup.memory() / 1e6)

    with rig("PostgreSQL", workers=2) as setup:
        async with crowd(setup.server, AIM) as people:
            meters = (setup.cpu, setup.services_cpu, time.process_time)
            before = [meter() for meter in meters]
            run, _ = await asyncio.gather(play(people, SOAK_MINUTES * 60), watch())
            used = [meter() - start for meter, start in zip(meters, before, strict=True)]
        game_bytes = _bytes_a_game(setup.server.env["DATABASE_URL"])
    name = f"{AIM:,} players for {SOAK_MINUTES} minutes"
    report(name, run, f"p99 under {P99_MS} ms", run.holds)
    report("  pushes heard", f"{people.pushes:,}")
    cpu = "; ".join(f"{seconds * 1000 / len(run.waits):.2f} ms" for seconds in used)
    report("  CPU a move: server; PostgreSQL and Redis; players", cpu)
    report("  disk a game, with indexes and free space", f"{game_bytes / 1000:.1f} kB")
    report("  memory after each minute", ", ".join(f"{each:.1f}" for each in memory) + " MB")
    growth = memory[-1] / memory[0] - 1
    report("  growth after the first minute", f"{growth:.1%}", "under 2%", growth < 0.02)


def _bytes_a_game(url):
    with psycopg.connect(url) as database:
        query = "SELECT pg_total_relation_size('games_game') / count(*) FROM games_game"
        return database.execute(query).fetchone()[0]

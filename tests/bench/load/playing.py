"""Players who move every three seconds, and send as the page does (move-throttle.ts)."""

import asyncio
import time
from bisect import bisect_right
from dataclasses import dataclass, field
from statistics import median, quantiles

PAUSE = 3
HEARTBEAT = 60
PACED_COMPARISONS = 0.2
ARRIVAL_SECONDS = 30
SETTLING_SECONDS = 15

ANSWER_MS = 250
STORED_SECONDS = 15


@dataclass
class Run:
    waits: list[float] = field(default_factory=list)
    """From when each request was due, so that a slow server cannot slow the clock with it."""
    paces: list[int] = field(default_factory=list)
    moves: int = 0
    longest_unsaved: float = 0
    failures: int = 0

    @property
    def p99_ms(self):
        return quantiles(self.waits, n=100)[98] * 1000

    @property
    def stores_all(self):
        return self.longest_unsaved < STORED_SECONDS and not self.failures

    @property
    def holds(self):
        return self.stores_all and self.p99_ms < ANSWER_MS

    def __str__(self):
        return (
            f"median {median(self.waits) * 1000:.0f} ms, p99 {self.p99_ms:.0f} ms, "
            f"median pace {median(self.paces):.0f} s, stored within {self.longest_unsaved:.1f} s, "
            f"{self.moves:,} moves, {len(self.waits):,} requests, {self.failures} failed"
        )


async def play(people, seconds, meanwhile=None):
    """Returns two runs: the warm-up while players arrive, and the next `seconds`."""
    began = time.monotonic() + 1
    settled = began + ARRIVAL_SECONDS + SETTLING_SECONDS
    end, runs = settled + seconds, (Run(), Run())

    async def keep_playing(player):
        start = began + player.chance.random() * ARRIVAL_SECONDS
        turns = range(int((end + STORED_SECONDS - start) / PAUSE) + 2)
        made = [start + (turn + player.chance.random()) * PAUSE for turn in turns]
        beat, pace = start + player.chance.random() * HEARTBEAT, 0
        while made and (due := min(_send_time(player, made, pace), beat)) < end:
            await asyncio.sleep(due - time.monotonic())
            run = runs[due >= settled]
            if due == beat:
                beat += HEARTBEAT
                await player.socket.send('{"type":"ping"}')
                if pace and player.chance.random() >= PACED_COMPARISONS:
                    continue
                pace = _record_reply(run, await player.request("GET", "sync/"), due)
                due = time.monotonic()
            if count := min(bisect_right(made, max(due, time.monotonic())), _entries_left(player)):
                reply = await player.move(count)
                pace = _record_reply(run, reply, due)
                if reply.status == 200:
                    people.saves += 1
                    run.moves += count
                    run.longest_unsaved = max(run.longest_unsaved, time.monotonic() - made[0])
                    del made[:count]
                else:
                    await asyncio.sleep(int(reply.header("retry-after") or 1))

    async def measure():
        await asyncio.sleep(settled - time.monotonic())
        if meanwhile:
            await meanwhile()

    await asyncio.gather(measure(), *map(keep_playing, people.players))
    return runs


def _entries_left(player):
    """The entries left in the game, after choosing a new one if that one is over."""
    if player.confirmed.get(player.game) == player.script.line:
        player.choose()
    return len(player.script.line) - len(player.confirmed.get(player.game, ()))


def _send_time(player, made, pace):
    """A game's first and last moves are sent at once. The others wait for the pace."""
    left = _entries_left(player)
    if left == len(player.script.line):
        return made[0]
    return min([made[0] + pace, *made[left - 1 : left]])


def _record_reply(run, reply, due):
    run.waits.append(time.monotonic() - due)
    run.failures += reply.status != 200
    run.paces.append(int(reply.header("x-pace") or 0))
    return run.paces[-1]

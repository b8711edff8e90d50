"""What one move and one socket cost a single worker."""

import asyncio
import time
from collections import defaultdict
from statistics import median

from tests.bench.load.harness import AT_ONCE, crowd, for_each_player, move, report, running_server
from tests.support.simulated import wander

ROUNDS = 9
SECONDS = 1
DEALS = range(1, 6)
SOCKETS = 1000


async def handlers(database):
    """Takes the two measurements in turn, several times, so that noise falls on all alike."""
    with running_server(database) as ours, running_server(database, stock=True) as stock:
        async with crowd(ours.server, AT_ONCE) as here, crowd(stock.server, AT_ONCE) as there:
            runs = [(ours, here), (stock, there)]
            rounds = [[await _measure_throughput(*run) for run in runs] for _ in range(1 + ROUNDS)][
                1:
            ]
    (rate, cpu, services), (stock_rate, stock_cpu, _) = (
        [median(values) for values in zip(*run, strict=True)] for run in zip(*rounds, strict=True)
    )
    report("Moves a second", f"{rate:.0f}; stock handler {stock_rate:.0f}")
    report("  ratio", f"{rate / stock_rate:.2f}", "at least 1.5", rate >= 1.5 * stock_rate)
    report("Server CPU a move, with its push", f"{cpu:.2f} ms; stock handler {stock_cpu:.2f} ms")
    if services:
        report("PostgreSQL's and Redis's CPU a move", f"{services:.2f} ms")


async def _measure_throughput(setup, people):
    """Moves a second, and milliseconds of CPU for each in the server and in its services."""

    async def repeat(player):
        count = 0
        while time.monotonic() < began + SECONDS:
            await move(player)
            count += 1
        return count

    cpu, services, began = setup.cpu(), setup.services_cpu(), time.monotonic()
    count = sum(await asyncio.gather(*map(repeat, people.players)))
    rate = count / (time.monotonic() - began)
    return (
        rate,
        (setup.cpu() - cpu) * 1000 / count,
        (setup.services_cpu() - services) * 1000 / count,
    )


async def long_logs(database):
    """Times the last 100 moves of a short log and of a long one, alternately."""
    times = defaultdict(list)
    with running_server(database) as setup:
        async with crowd(setup.server, 2) as people:
            players = dict(zip((200, 2000), people.players, strict=True))
            for deal in DEALS:
                for length, player in players.items():
                    player.choose(wander("yukon", deal, length))
                    await move(player, length - 100)
                for length, player in list(players.items()) * 100:
                    began = time.perf_counter()
                    await move(player)
                    times[length].append((time.perf_counter() - began) * 1000)
    short, long = median(times[200]), median(times[2000])
    report("A move late in a log of 200; of 2,000", f"{short:.2f} ms; {long:.2f} ms")
    report("  ratio", f"{long / short:.2f}", "at most 2", long <= 2 * short)


async def idle_sockets(database):
    with running_server(database) as setup:
        async with crowd(setup.server, 50) as people:
            idle = await people.sign_in(SOCKETS)
            before = setup.memory()
            await for_each_player(people.listen, idle)
            each = (setup.memory() - before) / SOCKETS / 1000
    report("Memory for an idle socket", f"{each:.1f} kB", "at most 40 kB", each <= 40)

"""Servers, crowds of players, and the meters that the load benchmark reads."""

import asyncio
import sys
import tempfile
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

import psutil
from websockets import ConnectionClosed

from tests.support.server import Server
from tests.support.services import PostgreSQL, Redis
from tests.support.simulated import SimulatedPlayer

AT_ONCE = 16


class MeasuredServer:
    """A server with its limits on, which takes each player's address from X-Forwarded-For."""

    def __init__(self, server, services):
        self.server = server
        self.services = services

    def cpu(self):
        """Seconds used so far by the server's own processes."""
        return _cpu(self.server.processes())

    def services_cpu(self):
        parents = [psutil.Process(service.process.pid) for service in self.services]
        return _cpu([each for parent in parents for each in (parent, *parent.children())])

    def memory(self):
        return sum(process.memory_info().rss for process in self.server.processes())


def _cpu(processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


@contextmanager
def running_server(database, *, workers=1, stock=False):
    env = {"YUKON_THROTTLE": "1", "YUKON_TRUSTED_PROXIES": "127.0.0.1"}
    if stock:
        env["STOCK_HANDLER"] = "1"
    with ExitStack() as stack:
        services = []
        if database == "PostgreSQL":
            services = [stack.enter_context(each) for each in (PostgreSQL(durable=True), Redis())]
            env |= {"DATABASE_URL": services[0].url(), "REDIS_URL": services[1].url}
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        command = [sys.executable, "-m", "tests.bench.load.yukon"]
        yield MeasuredServer(stack.enter_context(Server(folder, env, workers, command)), services)


class Crowd:
    def __init__(self, server):
        self.server = server
        self.players = []
        self.saves = self.pushes = 0
        self._listeners = []

    async def grow_to(self, size):
        """New players come in at some point of a game, so that games do not all end together."""
        new = await self.sign_in(size - len(self.players))
        await for_each_player(lambda player: move(player, player.chance.randint(1, 80)), new)
        await for_each_player(self.listen, new)

    async def sign_in(self, count):
        new = [self._player(len(self.players) + number) for number in range(count)]
        self.players += new
        await for_each_player(SimulatedPlayer.sign_in, new)
        return new

    async def listen(self, player):
        self._listeners.append(asyncio.create_task(self._count(await player.open_socket())))

    async def leave(self):
        await for_each_player(SimulatedPlayer.leave, self.players)
        await asyncio.gather(*self._listeners)

    def _player(self, number):
        address = f"10.0.{number // 256}.{number % 256}"
        return SimulatedPlayer(self.server, number, {"X-Forwarded-For": address})

    async def _count(self, socket):
        with suppress(ConnectionClosed):
            async for message in socket:
                self.pushes += "entries" in message


@asynccontextmanager
async def crowd(server, size):
    people = Crowd(server)
    try:
        await people.grow_to(size)
        yield people
    finally:
        await people.leave()


async def move(player, count=1):
    reply = await player.move(count)
    assert reply.status == 200, reply


async def for_each_player(action, players):
    waiting = iter(players)

    async def work():
        for player in waiting:
            await action(player)

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))


missed = []
"""The names of the figures that have missed their targets."""


def report(name, figure, target="", met=None):
    if met is not None and not met:
        missed.append(name)
    verdict = "" if met is None else "  met" if met else "  MISSED"
    print(
        f"{name:<52} {figure}" + (f"   (target: {target}){verdict}" if target else ""), flush=True
    )

"""Players who go on moving while things break, and the check that nothing was lost."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress

from websockets import WebSocketException

from tests.support.simulated import SimulatedPlayer

PLAYERS = 8


async def until(condition, seconds=90):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.02)


class Crowd:
    """As the page does, each player repeats what failed and reopens a socket that closed."""

    def __init__(self, players):
        self.players = players
        self.moves = Counter()
        self.pushes = Counter()
        self.refusals = []
        self.connection_errors = 0
        self.playing = True

    async def each_moves(self, count=3):
        await self._each_adds(self.moves, count)

    async def each_gets_pushes(self, count=2):
        await self._each_adds(self.pushes, count)

    async def play(self, player):
        while True:
            if await self._move(player) and not self.playing:
                return
            await asyncio.sleep(player.chance.uniform(0, 0.1))

    async def listen(self, player):
        while True:
            with suppress(OSError, WebSocketException):
                async for _ in await player.open_socket():
                    self.pushes[player] += 1
            await asyncio.sleep(0.2)

    async def _move(self, player):
        try:
            reply = await player.move(2)
        except ConnectionError:
            self.connection_errors += 1
        else:
            if reply.status == 200:
                self.moves[player] += 1
                return True
            self.refusals.append(reply)
        return False

    async def _each_adds(self, counter, count):
        before = counter.copy()
        await until(lambda: all(counter[each] >= before[each] + count for each in self.players))


@asynccontextmanager
async def crowd_on(*servers):
    """On leaving, checks that the server holds exactly what it acknowledged."""
    players = [
        await SimulatedPlayer(servers[n % len(servers)], n).sign_in() for n in range(PLAYERS)
    ]
    crowd = Crowd(players)
    moving = [asyncio.create_task(crowd.play(player)) for player in players]
    listening = [asyncio.create_task(crowd.listen(player)) for player in players]
    try:
        await crowd.each_gets_pushes()
        yield crowd
        await crowd.each_moves()
        await crowd.each_gets_pushes()
        crowd.playing = False
        await asyncio.wait_for(asyncio.gather(*moving), 90)
        # A lost entry would have made the player's next move a conflict.
        assert {reply.status for reply in crowd.refusals} <= {503}
        for player in players:
            assert await player.stored() == player.confirmed
    finally:
        for task in moving + listening:
            task.cancel()
        await asyncio.gather(*moving, *listening, return_exceptions=True)
        await asyncio.gather(*(player.leave() for player in players))


def assert_verified(server):
    result = server.run("verify")
    assert result.returncode == 0, result.stdout + result.stderr

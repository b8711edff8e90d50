"""A player for the fault tests and the load benchmark: real legal moves, and a real socket.

It speaks HTTP by hand, since a full client costs more CPU than the server it would be measuring.
"""

import asyncio
import json
import random
import re
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple
from uuid import uuid4

from websockets.asyncio.client import connect

from games import engine
from tests.support.games import WINS, KnownGame


class Reply(NamedTuple):
    status: int
    head: str
    body: bytes

    def json(self):
        return json.loads(self.body)

    def header(self, name):
        found = re.search(rf"(?im)^{name}: (.*)\r$", self.head)
        return found and found[1]


async def _read_reply(reader):
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    reply, body = Reply(int(head[9:12]), head, b""), b""
    if length := reply.header("content-length"):
        body = await reader.readexactly(int(length))
    elif reply.header("transfer-encoding"):
        while chunk := (await reader.readexactly(int(await reader.readline(), 16) + 2))[:-2]:
            body += chunk
    return reply._replace(body=body)


def wander(variant, deal, length):
    """A log of random legal moves, with an undo now and then, which stays clear of dead ends."""
    chance, state, log = random.Random(deal), engine.new_game(engine.VARIANTS[variant], deal), []
    while len(log) < length:
        moves = [
            move
            for move in engine.legal_moves(state.position)
            if engine.has_move(engine.play(state.position, move))
        ]
        undo = state.moves and (not moves or chance.random() < 0.1)
        entry = "undo" if undo else chance.choice(moves)
        state = state.apply(entry)
        log.append(engine.format_entry(entry))
    return KnownGame(variant, deal, log)


@cache
def scripts():
    """For each variant, a win and two games that are left unfinished."""
    return [*WINS.values(), *(wander(variant, deal, 100) for variant in WINS for deal in (1, 2))]


class SimulatedPlayer:
    def __init__(self, server, seed=0, headers=None):
        self.port = server.port
        self.headers = {"Host": f"127.0.0.1:{server.port}", **(headers or {})}
        self.chance = random.Random(seed)
        self.confirmed = {}
        """Each game's log, as far as the server has acknowledged it."""
        self.game = self.script = self.socket = self._streams = self._digest = None

    async def request(self, method, path, body=None):
        """One request under /api/v1/. An OSError leaves it unknown whether it was carried out."""
        content = b"" if body is None else json.dumps(body).encode()
        headers = {
            **self.headers,
            "Content-Type": "application/json",
            "Content-Length": len(content),
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        try:
            async with asyncio.timeout(60):
                self._streams = self._streams or await asyncio.open_connection(
                    "127.0.0.1", self.port
                )
                reader, writer = self._streams
                writer.write(f"{method} /api/v1/{path} HTTP/1.1\r\n{lines}\r\n".encode() + content)
                return await _read_reply(reader)
        except (OSError, EOFError) as error:
            self.hang_up()
            raise ConnectionError(repr(error)) from error

    async def sign_in(self):
        reply = await self.request("POST", "session/")
        assert reply.status == 201, reply
        cookies = dict(re.findall(r"(?im)^set-cookie: (\w+)=([^;]+)", reply.head))
        self.headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
        self.headers["X-CSRFToken"] = cookies["csrftoken"]
        return self

    async def open_socket(self):
        """Returns once the server has said that it is ready."""
        headers = {name: value for name, value in self.headers.items() if name != "Host"}
        self.socket = await connect(
            f"ws://127.0.0.1:{self.port}/ws/v1/",
            additional_headers=headers,
            open_timeout=60,
            ping_interval=None,
            max_queue=None,
            proxy=None,
        )
        assert await self.hear() == {"type": "ready"}
        return self.socket

    async def hear(self):
        return json.loads(await asyncio.wait_for(self.socket.recv(), 60))

    def choose(self, script=None):
        self.game, self.script = str(uuid4()), script or self.chance.choice(scripts())
        self._digest = engine.digest([])

    async def deal(self):
        new = {"id": self.game, "variant": self.script.variant, "deal": self.script.deal}
        reply = await self.request("POST", "games/", new)
        if reply.status in (200, 201):
            self.confirmed[self.game] = []
        return reply

    async def move(self, count=1):
        """Sends the next entries, dealing first if need be. After a failure it sends the same."""
        if not self.game or self.confirmed.get(self.game) == self.script.line:
            self.choose()
        if self.game not in self.confirmed and (reply := await self.deal()).status > 201:
            return reply
        log = self.confirmed[self.game]
        entries = self.script.line[len(log) : len(log) + count]
        write = {
            "base": len(log),
            "base_digest": self._digest,
            "entries": entries,
            "played_at": datetime.now(UTC).isoformat("T", "milliseconds"),
            "elapsed_ms": 3000 * (len(log) + count),
        }
        reply = await self.request("POST", f"games/{self.game}/moves/", write)
        if reply.status == 200:
            log += entries
            self._digest = engine.digest(entries, self._digest)
        return reply

    async def stored(self):
        """Each game's log, as the server holds it."""
        logs, path = {}, "games/"
        while path:
            page = (await self.request("GET", path)).json()
            for game in page["results"]:
                logs[game["id"]] = (await self.request("GET", f"games/{game['id']}/")).json()["log"]
            path = page["next"] and page["next"].partition("/api/v1/")[2]
        return logs

    def hang_up(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def leave(self):
        self.hang_up()
        if self.socket:
            await self.socket.close()

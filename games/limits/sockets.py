"""How many sockets a browser and an address may have open, over all workers."""

import asyncio
import hashlib
import uuid

from games.limits.addresses import network_of
from games.limits.counters import LEASE_SECONDS, Limits, counters

PER_ADDRESS = 500
PER_BROWSER = 32


class SocketSlots:
    def __init__(self) -> None:
        self._held: dict[str, Limits] = {}

    async def take(self, address: str, session_token: str) -> str | None:
        """The ticket to give back, or None if there is no room."""
        browser = hashlib.blake2s(session_token.encode(), digest_size=12).hexdigest()
        limits = {f"sockets:{network_of(address)}": PER_ADDRESS, f"sockets:{browser}": PER_BROWSER}
        ticket = uuid.uuid4().hex
        if not await asyncio.to_thread(counters().hold, limits, ticket):
            return None
        self._held[ticket] = limits
        return ticket

    async def give_back(self, ticket: str) -> None:
        await asyncio.to_thread(counters().release, self._held.pop(ticket), ticket)

    async def keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            await self.renew()

    async def renew(self) -> None:
        for ticket in list(self._held):
            if limits := self._held.get(ticket):
                await asyncio.to_thread(counters().hold, limits, ticket)
                if ticket not in self._held:  # It closed meanwhile, and was held again.
                    await asyncio.to_thread(counters().release, limits, ticket)

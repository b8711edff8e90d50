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

    async def acquire(self, address: str, session_token: str) -> str | None:
        """Returns a slot id for `release`, or None if a limit has been reached."""
        browser = hashlib.blake2s(session_token.encode(), digest_size=12).hexdigest()
        limits = {f"sockets:{network_of(address)}": PER_ADDRESS, f"sockets:{browser}": PER_BROWSER}
        slot_id = uuid.uuid4().hex
        if not await asyncio.to_thread(counters().hold, limits, slot_id):
            return None
        self._held[slot_id] = limits
        return slot_id

    async def release(self, slot_id: str) -> None:
        await asyncio.to_thread(counters().release, self._held.pop(slot_id), slot_id)

    async def keep_renewing(self) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            await self.renew()

    async def renew(self) -> None:
        for slot_id in list(self._held):
            if limits := self._held.get(slot_id):
                await asyncio.to_thread(counters().hold, limits, slot_id)
                if slot_id not in self._held:  # The socket closed while it was being renewed.
                    await asyncio.to_thread(counters().release, limits, slot_id)

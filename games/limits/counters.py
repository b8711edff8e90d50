"""The counters behind the limits: in Redis for all workers, or in this process.

`spend` counts uses in a fixed period. `hold` and `release` count slots in use, such as sockets.
Their argument `limits` maps each counter's name to its ceiling. A call succeeds for all of those
counters or for none.
"""

import logging
import threading
import time
from collections.abc import Iterable, Mapping
from functools import cache

from django.conf import settings
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

Limits = Mapping[str, int]

PREFIX = "northlight:limit:"
LEASE_SECONDS = 300
"""A slot in Redis expires after this long, unless `hold` renews it."""
SWEEP_SECONDS = 60
"""How often the local counters whose periods have ended are removed."""
REDIS_RETRY_SECONDS = 2

# Lua scripts, so that each check and update is atomic. KEYS are the counters, and ARGV ends with
# their ceilings.

# Returns 0 if the amount was counted, or else the milliseconds until the full counter expires.
SPEND = """
local amount, seconds = tonumber(ARGV[1]), ARGV[2]
for i, key in ipairs(KEYS) do
  redis.call('SET', key, 0, 'EX', seconds, 'NX')
  if redis.call('GET', key) + amount > tonumber(ARGV[i + 2]) then
    return math.max(redis.call('PTTL', key), 1)
  end
end
for _, key in ipairs(KEYS) do redis.call('INCRBY', key, amount) end
return 0
"""

# Each key is a sorted set of holders, scored by when they expire. Returns 1, or 0 if a set is full.
HOLD = """
local holder, seconds, now = ARGV[1], ARGV[2], redis.call('TIME')[1]
for i, key in ipairs(KEYS) do
  redis.call('ZREMRANGEBYSCORE', key, 0, now)
  if not redis.call('ZSCORE', key, holder) and redis.call('ZCARD', key) >= tonumber(ARGV[i + 2])
  then return 0 end
end
for _, key in ipairs(KEYS) do
  redis.call('ZADD', key, now + seconds, holder)
  redis.call('EXPIRE', key, seconds)
end
return 1
"""

RELEASE = "for _, key in ipairs(KEYS) do redis.call('ZREM', key, ARGV[1]) end return 0"


class LocalCounters:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        # For each counter, the amount used and the time at which its period ends.
        self._spent: dict[str, tuple[int, float]] = {}
        self._holders: dict[str, set[str]] = {}
        self._next_sweep = 0.0

    def spend(self, limits: Limits, amount: int, seconds: int) -> float:
        """Returns 0 if allowed, else the seconds to wait. A period starts at its first use."""
        now = time.monotonic()
        with self._lock:
            self._sweep(now)
            periods = {}
            for name, limit in limits.items():
                used, ends = self._spent.get(name, (0, now))
                if ends <= now:
                    used, ends = 0, now + seconds
                if used + amount > limit:
                    return ends - now
                periods[name] = (used + amount, ends)
            self._spent.update(periods)
        return 0

    def hold(self, limits: Limits, holder: str) -> bool:
        """Take a slot under each name, or renew those of `holder`. False if one is full."""
        with self._lock:
            held = {name: self._holders.get(name, set()) | {holder} for name in limits}
            if any(len(held[name]) > limit for name, limit in limits.items()):
                return False
            self._holders.update(held)
        return True

    def release(self, limits: Limits, holder: str) -> None:
        with self._lock:
            for name in limits:
                if others := self._holders.pop(name, set()) - {holder}:
                    self._holders[name] = others

    def _sweep(self, now: float) -> None:
        if now >= self._next_sweep:
            self._spent = {name: each for name, each in self._spent.items() if each[1] > now}
            self._next_sweep = now + SWEEP_SECONDS


class SharedCounters(LocalCounters):
    """Counts in Redis. While Redis is down, each worker falls back on its own counters.

    A slot expires unless it is renewed, since a worker that is killed cannot release it.
    """

    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1)
        self._retry_redis_at = 0.0

    def spend(self, limits: Limits, amount: int, seconds: int) -> float:
        wait = self._run(SPEND, limits, amount, seconds, *limits.values())
        return super().spend(limits, amount, seconds) if wait is None else wait / 1000

    def hold(self, limits: Limits, holder: str) -> bool:
        held = self._run(HOLD, limits, holder, LEASE_SECONDS, *limits.values())
        return super().hold(limits, holder) if held is None else bool(held)

    def release(self, limits: Limits, holder: str) -> None:
        self._run(RELEASE, limits, holder)
        super().release(limits, holder)

    def _run(self, script: str, names: Iterable[str], *arguments: int | str) -> int | None:
        """Returns the script's result, or None if Redis is down."""
        if time.monotonic() < self._retry_redis_at:
            return None
        keys = [PREFIX + name for name in names]
        try:
            return int(self._redis.eval(script, len(keys), *keys, *arguments))
        except RedisError as error:
            logger.warning("Limits are counted per worker until Redis answers: %s", error)
            self._retry_redis_at = time.monotonic() + REDIS_RETRY_SECONDS
            return None


@cache
def counters() -> LocalCounters:
    return SharedCounters(settings.REDIS_URL) if settings.REDIS_URL else LocalCounters()

"""Stopping a search from outside, between two of its passes."""

import math
from dataclasses import dataclass


class Interrupted(BaseException):
    """Like asyncio's cancellation it is no error, and must pass the handlers of errors by."""


@dataclass(slots=True)
class Watch:
    """Follows all the passes made for one question. It never changes an answer, only ends one."""

    positions: float = math.inf
    """How many more may be looked at before the question counts as too dear."""
    is_wanted: bool = True
    """Another thread clears this when the asker has gone."""

    def check(self) -> None:
        if self.positions <= 0 or not self.is_wanted:
            raise Interrupted

"""How a view declares that it is slow, so that the server keeps it off the threads for moves.

`yukon_site.server.routing` has a pool of threads for each kind of slow work.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from django.http import HttpRequest

from games.limits.addresses import network_of
from games.services import sessions
from games.services.fair_queue import Requester

Handler = TypeVar("Handler", bound=Callable[..., object])


class SlowWork(Enum):
    BATCH = auto()
    """Replays or reads hundreds of games."""
    HISTORY = auto()
    """Goes through a player's whole history."""
    PICTURE = auto()
    """Draws a picture."""
    SEARCH = auto()
    """Waits for the solver and runs it."""


def slow(work: SlowWork) -> Callable[[Handler], Handler]:
    """Marks a view function, or one method of a view class, such as `post`."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["slow_work"] = work
        return handler

    return mark


def slow_work_of(view: Callable[..., object], method: str) -> SlowWork | None:
    """The slow work that the view has declared for this HTTP method, or None if it is quick."""
    handler: object = view
    if view_class := getattr(view, "view_class", None):
        handler = getattr(view_class, "get" if method == "HEAD" else method.lower(), None)
    return getattr(handler, "slow_work", None)


def requester_of(request: HttpRequest) -> Requester:
    """Identifies the sender for a `FairQueue`.

    The session's token is not checked. That takes a query, and the request has yet to get its turn.
    """
    address = network_of(request.META.get("REMOTE_ADDR", ""))
    return Requester(request.COOKIES.get(sessions.COOKIE) or address, address)

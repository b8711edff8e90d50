"""Pagination by cursor, for lists of games."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.conf import settings
from django.db.models import QuerySet
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Game


def paged_response(
    request: Request,
    games: QuerySet[Game],
    size: int,
    serialize: Callable[[Game], object],
    query_after: Callable[[Game], dict[str, str]],
) -> Response:
    """Responds with the first `size` games as `results`, and the next page's address as `next`.

    `query_after` gives the query parameters of the page that follows a given game.
    """
    found = list(games[: size + 1])
    next_url = None
    if len(found) > size:
        query = urlencode(query_after(found[size - 1]))
        # PUBLIC_URL is used if it is set, since a proxy may leave the port out of the Host header.
        next_url = request.build_absolute_uri(f"{settings.PUBLIC_URL}{request.path}?{query}")
    return Response({"results": [serialize(game) for game in found[:size]], "next": next_url})

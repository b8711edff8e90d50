"""Converts a game to the JSON that API responses and websocket pushes share."""

from datetime import UTC, datetime

from games.engine import VARIANTS, Position
from games.engine.cards import SUITS, format_card
from games.models import Game, snapshot

_CARD_NAMES = [format_card(card) for card in range(52)]


def describe(game: Game) -> dict[str, object]:
    position, _ = snapshot.unpack(VARIANTS[game.variant], bytes(game.snapshot))
    return {
        "id": str(game.uuid),
        "variant": game.variant,
        "deal": game.deal,
        "kind": game.kind,
        "date": game.date and game.date.isoformat(),
        "continues": game.continues and str(game.continues),
        "status": game.status,
        "revision": game.revision,
        "digest": game.digest,
        "moves": game.moves,
        "score": game.score,
        "columns": _columns(position),
        "foundations": _foundations(position),
        "started_at": format_instant(game.started_at),
        "played_at": format_instant(game.played_at),
        "ended_at": game.ended_at and format_instant(game.ended_at),
        "elapsed_ms": game.elapsed_ms,
    }


def describe_with_log(game: Game) -> dict[str, object]:
    return {**describe(game), "log": game.entries}


def format_instant(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _columns(position: Position) -> list[dict[str, object]]:
    return [
        {"down": down, "up": [_CARD_NAMES[card] for card in cards[down:]]}
        for cards, down in position.columns
    ]


def _foundations(position: Position) -> dict[str, list[int]]:
    heights, decks = list(position.foundations), position.variant.decks
    return {name: heights[suit * decks : (suit + 1) * decks] for suit, name in enumerate(SUITS)}

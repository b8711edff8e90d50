"""What several routes take or give.

Serializers validate requests. For answers they only describe, in the schema, the plain
dictionaries that the views build, which is many times faster than serializing through them.
"""

from typing import Any

from drf_spectacular.utils import inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.api import fields
from games.engine import MAX_DEAL, VARIANTS
from games.engine.cards import RANKS, SUITS
from games.models import DealKind

_DATED = (DealKind.DAILY, DealKind.ARCHIVE)


class Shape(serializers.Serializer[Any]):
    pass


class NewGame(Shape):
    id = fields.Id(required=False, help_text="Of the client's choice; unique within the player.")
    variant = fields.Choice(list(VARIANTS))
    deal = fields.Whole(1, MAX_DEAL, required=False, help_text="By default, one that suits `kind`.")
    kind = fields.Choice(
        DealKind.values,
        required=False,
        help_text="By default `numbered` with a deal, else `random`.",
    )
    date = fields.Day(required=False, allow_null=True, help_text="For `daily` and `archive` only.")
    continues = fields.Id(
        required=False,
        allow_null=True,
        help_text="A game whose line this one carries over, and replaces in the statistics.",
    )
    started_at = fields.Instant(required=False, help_text="By default, now.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind = attrs.setdefault("kind", "numbered" if "deal" in attrs else "random")
        if (kind in _DATED) != bool(attrs.get("date")):
            raise ValidationError({"date": "A daily or archive game has a date, and no other has."})
        if attrs.get("continues") and attrs["continues"] == attrs.get("id"):
            raise ValidationError({"continues": "A game cannot continue itself."})
        return attrs


class Finish(Shape):
    base = fields.Whole(help_text="The revision that the new entries follow.")
    base_digest = fields.Digest(
        required=False, allow_null=True, help_text="The digest of the log up to `base`."
    )
    played_at = fields.Instant(required=False, help_text="By default, now.")
    elapsed_ms = fields.Whole(
        required=False, help_text="In all so far; the larger stands, but a win has its own."
    )


class Moves(Finish):
    entries = fields.Bounded(
        child=fields.Entry(), max_length=fields.MAX_ENTRIES, help_text="None, to save the clock."
    )


class Column(Shape):
    down = fields.Whole(0, 10, help_text="How many cards are face down.")
    up = serializers.ListField(
        child=serializers.RegexField(f"^[{RANKS}][{SUITS}]$"), help_text="From bottom to top."
    )


class Game(Shape):
    id = fields.Id()
    variant = fields.Choice(list(VARIANTS))
    deal = fields.Whole(1, MAX_DEAL)
    kind = fields.Choice(DealKind.values)
    date = fields.Day(allow_null=True)
    continues = fields.Id(allow_null=True)
    status = fields.Choice(["won", "resigned", "lost", "playing"])
    revision = fields.Whole(help_text="The length of the log.")
    digest = fields.Digest(help_text="The CRC-32 of the log's entries, each followed by a space.")
    moves = fields.Whole(help_text="The length of the line: the moves not undone.")
    score = fields.Whole()
    columns = Column(many=True)
    foundations = inline_serializer(
        "Foundations", {suit: serializers.ListField(child=fields.Whole(0, 13)) for suit in SUITS}
    )
    started_at = fields.Instant()
    played_at = fields.Instant()
    ended_at = fields.Instant(allow_null=True, help_text="`played_at`, unless still playing.")
    elapsed_ms = fields.Whole()


class GameWithLog(Game):
    log = serializers.ListField(child=fields.Entry())


class KnownReset(Shape):
    since = fields.Instant()
    undone = fields.Flag()


class PlayerId(Shape):
    player = fields.Id()


class Error(Shape):
    code = serializers.CharField()
    detail = serializers.CharField(help_text="A sentence that names the cause.")
    index = fields.Whole(required=False, help_text="With a 422: the entry at fault, from 0.")
    game = GameWithLog(required=False, help_text="With `conflict`: the game as the server has it.")

"""The serializers that several routes share.

A serializer's name, without the word "Serializer", is its component's name in the OpenAPI schema.
Programs generate clients from that, so renaming a serializer changes the public interface. A
docstring would be published there too, which is why serializers have comments instead.
"""

from typing import Any

from drf_spectacular.utils import inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.api import fields
from games.engine import MAX_DEAL, VARIANTS
from games.engine.cards import RANKS, SUITS
from games.models import DealKind

_DATED_KINDS = (DealKind.DAILY, DealKind.ARCHIVE)


class RequestSerializer(serializers.Serializer[Any]):
    # Validates input. Every field needs a size limit, which tests/api/test_limits.py checks.
    pass


class ResponseSerializer(serializers.Serializer[Any]):
    # Only describes a response in the schema. The views build plain dictionaries, which is many
    # times faster than serializing.
    pass


class NewGameSerializer(RequestSerializer):
    id = fields.StrictUuid(
        required=False, help_text="Of the client's choice; unique within the player."
    )
    variant = fields.StrictChoice(list(VARIANTS))
    deal = fields.StrictInteger(
        1, MAX_DEAL, required=False, help_text="By default, one that suits `kind`."
    )
    kind = fields.StrictChoice(
        DealKind.values,
        required=False,
        help_text="By default `numbered` with a deal, else `random`.",
    )
    date = fields.StrictDate(
        required=False, allow_null=True, help_text="For `daily` and `archive` only."
    )
    continues = fields.StrictUuid(
        required=False,
        allow_null=True,
        help_text="A game whose line this one carries over, and replaces in the statistics.",
    )
    started_at = fields.StrictDateTime(required=False, help_text="By default, now.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind = attrs.setdefault("kind", "numbered" if "deal" in attrs else "random")
        if (kind in _DATED_KINDS) != bool(attrs.get("date")):
            raise ValidationError({"date": "A daily or archive game has a date, and no other has."})
        if attrs.get("continues") and attrs["continues"] == attrs.get("id"):
            raise ValidationError({"continues": "A game cannot continue itself."})
        return attrs


class FinishSerializer(RequestSerializer):
    base = fields.StrictInteger(help_text="The revision that the new entries follow.")
    base_digest = fields.Digest(
        required=False, allow_null=True, help_text="The digest of the log up to `base`."
    )
    played_at = fields.StrictDateTime(required=False, help_text="By default, now.")
    elapsed_ms = fields.StrictInteger(
        required=False, help_text="In all so far; the larger stands, but a win has its own."
    )


class MovesSerializer(FinishSerializer):
    # A request with moves has all the fields of a request to finish a game, and these as well.
    entries = fields.LimitedList(
        child=fields.Entry(), max_length=fields.MAX_ENTRIES, help_text="None, to save the clock."
    )
    resolves_conflict = fields.StrictBoolean(
        required=False, help_text="Allows `resign` in a daily, for a branch that was not chosen."
    )


class ColumnSerializer(ResponseSerializer):
    down = fields.StrictInteger(0, 10, help_text="How many cards are face down.")
    up = serializers.ListField(
        child=serializers.RegexField(f"^[{RANKS}][{SUITS}]$"), help_text="From bottom to top."
    )


class GameSerializer(ResponseSerializer):
    id = fields.StrictUuid()
    variant = fields.StrictChoice(list(VARIANTS))
    deal = fields.StrictInteger(1, MAX_DEAL)
    kind = fields.StrictChoice(DealKind.values)
    date = fields.StrictDate(allow_null=True)
    continues = fields.StrictUuid(allow_null=True)
    status = fields.StrictChoice(["won", "resigned", "lost", "playing"])
    revision = fields.StrictInteger(help_text="The length of the log.")
    digest = fields.Digest(help_text="The CRC-32 of the log's entries, each followed by a space.")
    moves = fields.StrictInteger(help_text="The length of the line: the moves not undone.")
    score = fields.StrictInteger()
    columns = ColumnSerializer(many=True)
    foundations = inline_serializer(
        "Foundations",
        {suit: serializers.ListField(child=fields.StrictInteger(0, 13)) for suit in SUITS},
    )
    started_at = fields.StrictDateTime()
    played_at = fields.StrictDateTime()
    ended_at = fields.StrictDateTime(
        allow_null=True, help_text="`played_at`, unless still playing."
    )
    elapsed_ms = fields.StrictInteger()


class GameWithLogSerializer(GameSerializer):
    log = serializers.ListField(child=fields.Entry())


class KnownResetSerializer(RequestSerializer):
    since = fields.StrictDateTime()
    undone = fields.StrictBoolean()


class PlayerIdSerializer(ResponseSerializer):
    player = fields.StrictUuid()


class ErrorSerializer(ResponseSerializer):
    code = serializers.CharField()
    detail = serializers.CharField(help_text="A sentence that names the cause.")
    index = fields.StrictInteger(
        required=False, help_text="With a 422: the entry at fault, from 0."
    )
    game = GameWithLogSerializer(
        required=False, help_text="With `conflict`: the game as the server has it."
    )

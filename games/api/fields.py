"""Fields that take only what the schema says, where DRF's own would read "1" as 1."""

import datetime as dt
import re
from collections.abc import Callable
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games import engine
from games.services.clock import to_millisecond
from games.services.describe import format_instant
from games.services.errors import Refusal

MAX_ENTRIES = 2_000
MAX_SAFE_INTEGER = 2**53 - 1  # the largest that JavaScript holds exactly

UUID_PATTERN = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_COLUMN = "t(10|[1-9])"
_MOVE = f"{_COLUMN}-{_COLUMN}:[1-9][0-9]{{0,2}}|{_COLUMN}-f|f[CDHS]-{_COLUMN}"


def _spelled(data: object, pattern: str, expected: str) -> str:
    if not (isinstance(data, str) and re.fullmatch(pattern, data)):
        raise ValidationError(f"Expected {expected}.")
    return data


class Whole(serializers.IntegerField):
    def __init__(self, min_value: int = 0, max_value: int = MAX_SAFE_INTEGER, **more: Any) -> None:
        super().__init__(**more)
        self.min_value, self.max_value = min_value, max_value  # for the schema
        self._range = range(min_value, max_value + 1)

    def to_internal_value(self, data: object) -> int:
        number = int(data) if type(data) is float and data.is_integer() else data
        if not (type(number) is int and number in self._range):
            raise ValidationError(f"Expected a whole number, {self.min_value} to {self.max_value}.")
        return number


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: object) -> bool:
        if not isinstance(data, bool):
            raise ValidationError("Expected true or false.")
        return data


class Text(serializers.CharField):
    def to_internal_value(self, data: object) -> str:
        if not isinstance(data, str):
            raise ValidationError("Expected a string.")
        return data


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: object) -> str:
        if not (isinstance(data, str) and data in self.choices):
            raise ValidationError(f"Expected one of {', '.join(self.choices)}.")
        return data


class Id(serializers.UUIDField):
    def to_internal_value(self, data: object) -> UUID:
        return UUID(_spelled(data, UUID_PATTERN, "a UUID with its dashes"))


@extend_schema_field({"type": "string", "pattern": "^[0-9a-f]{8}$"})
class Digest(serializers.Field[str, str, str, Any]):
    def to_internal_value(self, data: object) -> str:
        return _spelled(data, "[0-9a-f]{8}", "eight hex digits in lower case")


class Day(serializers.DateField):
    def to_internal_value(self, value: object) -> dt.date:
        try:
            return dt.date.fromisoformat(_spelled(value, _DAY, "a date as YYYY-MM-DD"))
        except ValueError:
            raise ValidationError("There is no such date.") from None


class Instant(serializers.DateTimeField):
    """ISO 8601, kept to the millisecond, and taken as UTC if it names no zone."""

    def to_internal_value(self, value: object) -> dt.datetime:
        text = _spelled(value, f"{_DAY}[Tt].+", "a time such as 2026-03-01T09:30:00.000Z")
        try:
            moment = dt.datetime.fromisoformat(text.upper())
            return to_millisecond(moment.replace(tzinfo=moment.tzinfo or dt.UTC).astimezone(dt.UTC))
        except (ValueError, OverflowError):
            raise ValidationError("There is no such time in the years 1 to 9999.") from None

    def to_representation(self, value: dt.datetime) -> str:
        return format_instant(value)


class _Notation(serializers.Field[str, str, str, Any]):
    parse: Callable[[str], object]

    def run_validation(self, data: object = None) -> str:
        if not isinstance(data, str):
            raise ValidationError("Expected a string.")
        try:
            self.parse(data)
        except engine.MalformedNotation as error:
            raise ValidationError(str(error)) from None
        return data


@extend_schema_field({"type": "string", "pattern": f"^({_MOVE})$"})
class Move(_Notation):
    parse = staticmethod(engine.parse_move)


@extend_schema_field({"type": "string", "pattern": f"^({_MOVE}|undo|hint|peek|resign)$"})
class Entry(_Notation):
    parse = staticmethod(engine.parse_entry)


class Bounded(serializers.ListField):
    """A list that is refused as too large before any of it is read."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length and len(data) > self.max_length:
            detail = f"A request may hold {self.max_length:,}, not {len(data):,}."
            raise Refusal(413, "too_large", f"{self.field_name}: {detail}")
        return super().to_internal_value(data)

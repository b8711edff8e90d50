"""Serializer fields that check the type and the size of a value before any other work.

DRF's own fields convert between types, reading "1" as 1, and check a length only after they have
worked through the whole value.
"""

import datetime as dt
import re
from collections.abc import Callable
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.fields import empty

from games import engine
from games.services.clock import to_millisecond
from games.services.describe import format_instant
from games.services.errors import Refusal

MAX_ENTRIES = 2_000
MAX_TIME_LENGTH = 64
MAX_SAFE_INTEGER = 2**53 - 1  # the largest that JavaScript holds exactly

UUID_PATTERN = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
# This checks only the date and the length. `fromisoformat` checks what follows the T.
_TIME = f"{_DAY}[Tt].{{1,{MAX_TIME_LENGTH - len('2026-03-01T')}}}"
_COLUMN = "t(10|[1-9])"
_MOVE = f"{_COLUMN}-{_COLUMN}:[1-9][0-9]{{0,2}}|{_COLUMN}-f|f[CDHS]-{_COLUMN}"


def _matching(data: object, pattern: str, expected: str) -> str:
    """Returns `data` if it is a string that matches `pattern`.

    The pattern must match only short strings, so that a long one fails at once.
    """
    if not (isinstance(data, str) and re.fullmatch(pattern, data)):
        raise ValidationError(f"Expected {expected}.")
    return data


class StrictInteger(serializers.IntegerField):
    def __init__(self, min_value: int = 0, max_value: int = MAX_SAFE_INTEGER, **more: Any) -> None:
        super().__init__(**more)
        self.min_value, self.max_value = min_value, max_value  # for the schema
        self._range = range(min_value, max_value + 1)

    def to_internal_value(self, data: object) -> int:
        # JSON may write 3 as 3.0. `isinstance` is avoided, since it would take True for an integer.
        number = int(data) if type(data) is float and data.is_integer() else data
        if not (type(number) is int and number in self._range):
            raise ValidationError(f"Expected a whole number, {self.min_value} to {self.max_value}.")
        return number


class QueryInteger(StrictInteger):
    """An integer in a query string, where every value is text."""

    def to_internal_value(self, data: object) -> int:
        is_digits = isinstance(data, str) and re.fullmatch("[0-9]{1,16}", data)
        return super().to_internal_value(int(str(data)) if is_digits else data)


class StrictBoolean(serializers.BooleanField):
    def to_internal_value(self, data: object) -> bool:
        if not isinstance(data, bool):
            raise ValidationError("Expected true or false.")
        return data


class LimitedString(serializers.CharField):
    max_length: int

    def __init__(self, *, max_length: int, **more: Any) -> None:
        super().__init__(max_length=max_length, **more)

    def run_validation(self, data: object = empty) -> Any:
        if data is not empty and data is not None:
            if not isinstance(data, str):
                raise ValidationError("Expected a string.")
            if len(data) > self.max_length:
                raise ValidationError(f"Expected {self.max_length} characters at most.")
        return super().run_validation(data)


class StrictChoice(serializers.ChoiceField):
    def to_internal_value(self, data: object) -> str:
        if not (isinstance(data, str) and data in self.choices):
            raise ValidationError(f"Expected one of {', '.join(self.choices)}.")
        return data


class StrictUuid(serializers.UUIDField):
    def to_internal_value(self, data: object) -> UUID:
        return UUID(_matching(data, UUID_PATTERN, "a UUID with its dashes"))


@extend_schema_field({"type": "string", "pattern": "^[0-9a-f]{8}$"})
class Digest(serializers.Field[str, str, str, Any]):
    def to_internal_value(self, data: object) -> str:
        return _matching(data, "[0-9a-f]{8}", "eight hex digits in lower case")


class StrictDate(serializers.DateField):
    def to_internal_value(self, value: object) -> dt.date:
        try:
            return dt.date.fromisoformat(_matching(value, _DAY, "a date as YYYY-MM-DD"))
        except ValueError:
            raise ValidationError("There is no such date.") from None


class StrictDateTime(serializers.DateTimeField):
    """ISO 8601, kept to the millisecond, and taken as UTC if it names no zone."""

    def to_internal_value(self, value: object) -> dt.datetime:
        text = _matching(value, _TIME, "a time such as 2026-03-01T09:30:00.000Z")
        try:
            moment = dt.datetime.fromisoformat(text.upper())
            return to_millisecond(moment.replace(tzinfo=moment.tzinfo or dt.UTC).astimezone(dt.UTC))
        except (ValueError, OverflowError):
            raise ValidationError("There is no such time in the years 1 to 9999.") from None

    def to_representation(self, value: dt.datetime) -> str:
        return format_instant(value)


class _NotationField(serializers.Field[str, str, str, Any]):
    """A string in the engine's notation. `parse` checks it, and the value stays a string."""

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
class Move(_NotationField):
    parse = staticmethod(engine.parse_move)


@extend_schema_field({"type": "string", "pattern": f"^({_MOVE}|undo|hint|peek|resign)$"})
class Entry(_NotationField):
    parse = staticmethod(engine.parse_entry)


class LimitedList(serializers.ListField):
    """Checks its length before it reads any item, and stops at the first invalid item."""

    max_length: int

    def __init__(self, *, max_length: int, **more: Any) -> None:
        super().__init__(max_length=max_length, **more)

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and len(data) > self.max_length:
            detail = f"A request may hold {self.max_length:,}, not {len(data):,}."
            raise Refusal(413, "too_large", f"{self.field_name}: {detail}")
        return super().to_internal_value(data)

    def run_child_validation(self, data: list[Any]) -> list[Any]:
        items = []
        for index, item in enumerate(data):
            try:
                items.append(self.child.run_validation(item))
            except ValidationError as error:
                raise ValidationError({index: error.detail}) from None  # type: ignore[dict-item]
        return items

"""Parses a request's JSON body within limits, and makes JSON the only format of the API."""

import json
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import IO, Any, NoReturn

from rest_framework.exceptions import ParseError
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser, JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from games.services.errors import Refusal

MAX_DEPTH = 16
# The largest request that the routes accept holds about 4,000 values.
MAX_VALUES = 10_000
MAX_NUMBER_LENGTH = 500

_DEPTH_CHANGE = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEPTH_CHANGE)


class JsonOnlyNegotiation(BaseContentNegotiation):
    """Answers in JSON whatever `Accept` asks for."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        media_type = request.content_type.partition(";")[0].strip().lower()
        return next((parser for parser in parsers if parser.media_type == media_type), None)

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        (renderer,) = renderers
        return renderer, renderer.media_type


class LimitedJsonParser(JSONParser):
    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        body = stream.read()
        try:
            text = body.decode("utf-8-sig")
            _check_structure(text)
            data = _DECODER.decode(text)
        except ValueError as error:
            raise ParseError(f"The body is not JSON in UTF-8: {error}.") from None
        if not isinstance(data, dict):
            raise ParseError("The body must be a JSON object.")
        return data


def _check_structure(text: str) -> None:
    """Refuses too much nesting and too many values, before any object is built for them."""
    without_escapes = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(without_escapes.split('"')[::2]).encode()
    # A body with more brackets than this fails the count of values below, or is not JSON.
    brackets = outside_strings.translate(None, _NOT_BRACKETS)[: 2 * MAX_VALUES]
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, brackets))
    if max(depths, default=0) > MAX_DEPTH:
        raise ParseError(f"The body's JSON is nested more than {MAX_DEPTH} levels deep.")
    # Every value inside a list or an object follows one of these three signs.
    if sum(map(outside_strings.count, b",[{")) > MAX_VALUES:
        raise Refusal(413, "too_large", f"A request's body may hold {MAX_VALUES:,} JSON values.")


def _limited(number: str) -> str:
    if len(number) > MAX_NUMBER_LENGTH:
        raise ParseError(f"The body has a number of over {MAX_NUMBER_LENGTH} characters.")
    return number


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


_DECODER = json.JSONDecoder(
    parse_int=lambda number: int(_limited(number)),
    parse_float=lambda number: float(_limited(number)),
    parse_constant=_refuse_constant,
)

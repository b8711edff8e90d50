import io
import json
import math
import os
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.boards import BoardError, Reading, read_boards, split_lines
from games.boards.files import lines_of
from games.boards.links import is_number
from games.boards.words import describe_line
from games.engine import VARIANTS, Position, Variant, format_entry
from games.solver import Result, solve


class Command(BaseCommand):
    help = (
        "Say whether deals can be won, as one line of JSON each. With no DEAL, read deal numbers, "
        "links and boards from standard input. Exits with 1 if any cannot be read."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variant", choices=VARIANTS)
        # With "*", argparse would take none that follow an option.
        parser.add_argument(
            "deals", nargs="+", default=[], metavar="DEAL", help="a deal number, a link or a file"
        ).required = False
        parser.add_argument(
            "--seconds",
            type=_duration,
            default=10.0,
            metavar="S",
            help="wall time for each deal (default: 10)",
        )
        parser.add_argument(
            "--readable", action="store_true", help="answer in words that name the cards, not JSON"
        )

    def handle(
        self,
        *args: Any,
        variant: str,
        deals: list[str],
        seconds: float,
        readable: bool,
        **options: Any,
    ) -> None:
        refused = 0
        for place, reading in _readings(VARIANTS[variant], deals):
            try:
                position = reading.position()
            except BoardError as error:
                refused += 1
                self.stderr.write(f"{place}: {error}")
                if not readable:
                    self._print(json.dumps({"error": str(error)}))
                continue
            began = time.perf_counter()
            result = solve(position, positions=math.inf, seconds=seconds)
            ms = round(1000 * (time.perf_counter() - began), 2)
            self._print(_in_words(place, position, result) if readable else _as_json(result, ms))
        if refused:
            raise CommandError(f"{'Deal' if deals else 'Line'}s that could not be read: {refused}.")

    def _print(self, answer: str) -> None:
        try:
            self.stdout.write(answer)
            self.stdout.flush()
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python would flush again on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)


def _readings(variant: Variant, arguments: list[str]) -> Iterator[tuple[str, Reading]]:
    """Each board, and the words that say where it is."""
    for number, argument in enumerate(arguments or ["-"], start=1):
        for place, reading in _read_argument(variant, argument, f"Deal {number}"):
            yield f"{place}, item {reading.item}" if reading.item else place, reading


def _read_argument(variant: Variant, argument: str, name: str) -> Iterator[tuple[str, Reading]]:
    if argument == "-":
        stdin = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
        yield from ((f"Line {x.line}", x) for x in read_boards(variant, lines_of(stdin)))
    elif is_number(argument) or not os.path.exists(argument):  # noqa: PTH110 (Path's can raise)
        yield from ((name, x) for x in _read_typed(variant, argument))
    else:
        yield from _read_file(variant, argument)


def _read_typed(variant: Variant, text: str) -> list[Reading]:
    match list(read_boards(variant, split_lines(text))):
        case [] | [Reading(BoardError(code="unreadable"))]:
            return [Reading(BoardError("no_file", name=text[:200]), 1)]
        case readings:
            return readings


def _read_file(variant: Variant, name: str) -> Iterator[tuple[str, Reading]]:
    reading = None
    try:
        with Path(name).open("rb") as file:
            for reading in read_boards(variant, lines_of(file)):
                yield f"{name}, line {reading.line}", reading
    except OSError as error:
        yield name, Reading(BoardError("bad_file", reason=error.strerror), 1)
    else:
        if reading is None:
            yield name, Reading(BoardError("empty"), 1)


def _as_json(result: Result, ms: float) -> str:
    line = [format_entry(move) for move in result.line]
    return json.dumps({"verdict": result.verdict, "line": line, "ms": ms})


def _in_words(place: str, position: Position, result: Result) -> str:
    count = len(result.line)
    verdict = {
        "winnable": f"can be won in {count} move{'' if count == 1 else 's'}",
        "unwinnable": "cannot be won",
        "unknown": "not decided in the time allowed; --seconds gives it more",
    }[result.verdict]
    moves = enumerate(describe_line(position, result.line), start=1)
    return "\n".join([f"{place}: {verdict}.", *(f"{at:4}. {words}" for at, words in moves)])


def _duration(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds

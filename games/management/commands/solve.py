"""`yukon solve`: reads deals and boards, and prints the solver's verdict on each."""

import io
import json
import math
import os
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.boards import BoardError, ReadResult, read_boards, split_lines
from games.boards.files import read_lines
from games.boards.links import is_deal_text
from games.boards.narration import describe_line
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
        # With nargs="*", argparse would not accept deals that follow an option. So this uses "+",
        # and then makes the argument optional.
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
        parser.add_argument(
            "--take-backs",
            action=BooleanOptionalAction,
            help="whether a card may leave a foundation, in a game that allows it "
            "(default: yes, except in a KPatience save or a link that forbids it)",
        )

    def handle(
        self,
        *args: Any,
        variant: str,
        deals: list[str],
        seconds: float,
        readable: bool,
        take_backs: bool | None,
        **options: Any,
    ) -> None:
        refused = 0
        for label, read in _read_arguments(VARIANTS[variant], deals):
            try:
                position = read.position()
            except BoardError as error:
                refused += 1
                self.stderr.write(f"{label}: {error}")
                if not readable:
                    self._print(json.dumps({"error": str(error)}))
                continue
            allows_take_backs = not read.forbids_take_backs if take_backs is None else take_backs
            if not allows_take_backs:
                position = replace(position, variant=position.variant.without_take_backs)
            began = time.perf_counter()
            result = solve(position, positions=math.inf, seconds=seconds)
            ms = round(1000 * (time.perf_counter() - began), 2)
            self._print(
                _as_sentences(label, position, result)
                if readable
                else _as_json(position.variant, result, ms)
            )
        if refused:
            inputs = "Deals" if deals else "Lines"
            raise CommandError(f"{inputs} that could not be read: {refused}.")

    def _print(self, answer: str) -> None:
        try:
            self.stdout.write(answer)
            self.stdout.flush()
        except BrokenPipeError:
            # The pipe was closed, as by `head`. Python flushes stdout at exit, which would fail
            # again, so point stdout at the null device first.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)


def _read_arguments(variant: Variant, arguments: list[str]) -> Iterator[tuple[str, ReadResult]]:
    """Yields each board with the label that error messages give it, such as "Line 3"."""
    for number, argument in enumerate(arguments or ["-"], start=1):
        name = f"Deal {argument[:20]}" if is_deal_text(argument) else f"Argument {number}"
        for label, read in _read_argument(variant, argument, name):
            yield f"{label}, item {read.item}" if read.item else label, read


def _read_argument(variant: Variant, argument: str, name: str) -> Iterator[tuple[str, ReadResult]]:
    """An argument is "-" for standard input, the name of a file, or else the board itself."""
    if argument == "-":
        stdin = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
        yield from ((f"Line {read.line}", read) for read in read_boards(variant, read_lines(stdin)))
    elif is_deal_text(argument) or not os.path.exists(argument):  # noqa: PTH110 (Path's can raise)
        yield from ((name, read) for read in _read_typed(variant, argument))
    else:
        yield from _read_file(variant, argument)


def _read_typed(variant: Variant, text: str) -> list[ReadResult]:
    match list(read_boards(variant, split_lines(text))):
        case [] | [ReadResult(BoardError(code="unreadable"))]:
            return [ReadResult(BoardError("no_file", name=text[:200]), 1)]
        case results:
            return results


def _read_file(variant: Variant, name: str) -> Iterator[tuple[str, ReadResult]]:
    read = None
    try:
        with Path(name).open("rb") as file:
            for read in read_boards(variant, read_lines(file)):
                yield f"{name}, line {read.line}", read
    except OSError as error:
        yield name, ReadResult(BoardError("bad_file", reason=error.strerror), 1)
    else:
        if read is None:
            yield name, ReadResult(BoardError("empty"), 1)


def _as_json(variant: Variant, result: Result, ms: float) -> str:
    line = [format_entry(move) for move in result.line]
    answer: dict[str, object] = {"verdict": result.verdict, "line": line, "ms": ms}
    # Programs rely on those three fields. More are added only if the rules that were used are not
    # the ones that the command's first argument names.
    if variant != VARIANTS[variant.key]:
        answer |= {"variant": variant.key, "take_backs": False}
    return json.dumps(answer)


def _as_sentences(label: str, position: Position, result: Result) -> str:
    count = len(result.line)
    verdict = {
        "winnable": f"can be won in {count} move{'' if count == 1 else 's'}",
        "unwinnable": "cannot be won",
        "unknown": "not decided in the time allowed; --seconds gives it more",
    }[result.verdict]
    moves = enumerate(describe_line(position, result.line), start=1)
    heading = f"{label}: {verdict}. The rules are those of {position.variant.title}."
    return "\n".join([heading, *(f"{at:4}. {words}" for at, words in moves)])


def _duration(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds

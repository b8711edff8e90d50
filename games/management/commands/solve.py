import codecs
import io
import json
import math
import os
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine import VARIANTS, Position, format_entry
from games.solver import solve
from games.solver.reading import read_position


class Command(BaseCommand):
    help = (
        "Say whether deals can be won, as one line of JSON each. With no DEAL, read a deal number "
        "or a JSON layout from each line of standard input. Exits with 1 if any cannot be read."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variant", choices=VARIANTS)
        parser.add_argument("deals", nargs="*", metavar="DEAL", help="a deal number")
        parser.add_argument(
            "--seconds",
            type=_duration,
            default=10.0,
            metavar="S",
            help="wall time for each deal (default: 10)",
        )

    def handle(
        self, *args: Any, variant: str, deals: list[str], seconds: float, **options: Any
    ) -> None:
        noun, refused = "Deal" if deals else "Line", 0
        for number, text in enumerate(deals or _input_lines(), start=1):
            if not deals and not text.strip():
                continue
            try:
                position = read_position(VARIANTS[variant], text)
            except ValueError as error:
                refused += 1
                self.stderr.write(f"{noun} {number}: {error}")
                self._print({"error": str(error)})
            else:
                self._print(_answer(position, seconds))
        if refused:
            raise CommandError(f"{noun}s that could not be read: {refused}.")

    def _print(self, answer: dict[str, object]) -> None:
        try:
            self.stdout.write(json.dumps(answer))
            self.stdout.flush()
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python would flush again on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)


def _answer(position: Position, seconds: float) -> dict[str, object]:
    began = time.perf_counter()
    verdict, line, _ = solve(position, positions=math.inf, seconds=seconds)
    ms = round(1000 * (time.perf_counter() - began), 2)
    return {"verdict": verdict, "line": [format_entry(move) for move in line], "ms": ms}


def _input_lines() -> Iterator[str]:
    """Standard input as editors and shells save it: any line ending, any byte order mark."""
    stream = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    for line in io.TextIOWrapper(stream, "utf-16" if wide else "utf-8", errors="replace"):
        yield line.lstrip("\ufeff")


def _duration(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds

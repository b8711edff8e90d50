"""How hard a winnable deal is. docs/solver.md states the measure."""

import json
import math
import random
import shutil
import subprocess
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from games.engine import FromFoundation, Position, Variant, deal_position, legal_moves, play, replay
from games.solver.bridge import load
from games.solver.catalogue.shelves import Difficulty
from games.solver.styles import GREEDY

Rater: TypeAlias = Callable[[int, Collection[Difficulty]], Difficulty | None]
"""Gives a deal's difficulty, or None if that is not among those wanted."""

FRONTEND = Path(__file__).parents[3] / "frontend"
OPENINGS = 7
SHORT_SEARCH = 2000


class HintsUnavailable(Exception):
    """The page's hints could not be run."""


@contextmanager
def open_rater(variant: Variant) -> Iterator[Rater]:
    npm = shutil.which("npm")
    if npm is None or not (FRONTEND / "node_modules").exists():
        raise HintsUnavailable(
            "Rating plays the page's hints, so it needs npm and a checkout after `make setup`."
        )
    command = [npm, "--prefix", str(FRONTEND), "run", "-s", "autoplay", "--", variant.key]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as page:

        def rate(deal: int, wanted: Collection[Difficulty]) -> Difficulty | None:
            forgiving = is_forgiving(deal_position(variant, deal))
            found: Difficulty = "medium" if forgiving else "hard"
            if found not in wanted and "easy" not in wanted:
                return None  # which spares playing the hints, by far the slower test
            if replay(variant, deal, _hinted_line(page, deal)).position.is_won:
                found = "easy"
            return found if found in wanted else None

        yield rate


def is_forgiving(position: Position) -> bool:
    """Whether a short search still finds a win after most openings played at random."""
    won = missed = 0
    while max(won, missed) <= OPENINGS // 2:
        end = _after_random_opening(position, random.Random(won + missed))
        if load(end).search(GREEDY, 0, SHORT_SEARCH, math.inf) == "winnable":
            won += 1
        else:
            missed += 1
    return won > missed


def opening_moves(variant: Variant) -> int:
    """Shorter where a card has fewer places to go, since a slip then tells sooner."""
    if variant.decks > 1:
        return 45
    return 10 if variant.parent_suit == "same" else 14


def _after_random_opening(position: Position, rng: random.Random) -> Position:
    for _ in range(opening_moves(position.variant)):
        moves = [move for move in legal_moves(position) if not isinstance(move, FromFoundation)]
        if moves:
            position = play(position, rng.choice(moves))
    return position


def _hinted_line(page: subprocess.Popen[str], deal: int) -> list[str]:
    assert page.stdin
    assert page.stdout
    print(deal, file=page.stdin, flush=True)
    answer = page.stdout.readline()
    if not answer:
        raise HintsUnavailable(f"The page's autoplay script stopped at deal {deal}.")
    line: list[str] = json.loads(answer)["line"]
    return line

"""How hard a winnable deal is. docs/solver.md states the measure."""

import json
import math
import random
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from games.engine import FromFoundation, Position, Variant, deal_position, legal_moves, play, replay
from games.solver.bridge import load
from games.solver.catalogue.shelves import Difficulty
from games.solver.styles import GREEDY

Rater: TypeAlias = Callable[[int], Difficulty]

FRONTEND = Path(__file__).parents[3] / "frontend"
OPENINGS = 7
SHORT_SEARCH = 2000
# These lengths split the deals that hints lose into rough halves.
OPENING_MOVES = {"yukon": 14, "russian": 10, "double": 45}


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

        def rate(deal: int) -> Difficulty:
            if replay(variant, deal, _hinted_line(page, deal)).position.is_won:
                return "easy"
            return "medium" if is_forgiving(deal_position(variant, deal)) else "hard"

        yield rate


def is_forgiving(position: Position) -> bool:
    """Whether a short search still finds a win after most openings played at random."""
    ends = (_after_random_opening(position, random.Random(seed)) for seed in range(OPENINGS))
    verdicts = [load(end).search(GREEDY, 0, SHORT_SEARCH, math.inf) for end in ends]
    return verdicts.count("winnable") > OPENINGS // 2


def _after_random_opening(position: Position, rng: random.Random) -> Position:
    for _ in range(OPENING_MOVES[position.variant.key]):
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

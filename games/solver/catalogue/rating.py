"""Rates deals by running the page's rater, frontend/src/search/solver/rating.ts, in Node."""

import json
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from games.engine import Variant
from games.solver.catalogue.files import Difficulty

Rater: TypeAlias = Callable[[int], Difficulty]
"""Gives the difficulty of a deal that is proven winnable."""

FRONTEND = Path(__file__).parents[3] / "frontend"


class RatingUnavailable(Exception):
    """The page's rater could not be run."""


@contextmanager
def open_rater(variant: Variant) -> Iterator[Rater]:
    """One Node process rates all the deals, and ends when the context does."""
    node = shutil.which("node")
    if node is None or not (FRONTEND / "node_modules").exists():
        raise RatingUnavailable(
            "Rating plays the page's hints, so it needs Node and a checkout after `make setup`."
        )
    command = [node, "--import", "tsx", "scripts/rate.ts", variant.key]
    with subprocess.Popen(
        command, cwd=FRONTEND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as script:

        def rate(deal: int) -> Difficulty:
            assert script.stdin
            assert script.stdout
            print(deal, file=script.stdin, flush=True)
            answer = script.stdout.readline()
            if not answer:
                raise RatingUnavailable(f"The page's rating script stopped at deal {deal}.")
            difficulty: Difficulty = json.loads(answer)["difficulty"]
            return difficulty

        yield rate

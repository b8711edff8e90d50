"""Known games for tests to play, taken from the rules' vector file."""

import json
from pathlib import Path
from typing import NamedTuple

from games.engine import VARIANTS, new_game

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/rules.json").read_text())["games"]


class KnownGame(NamedTuple):
    variant: str
    deal: int
    line: list[str]

    @property
    def face_up_at(self):
        """After how many moves of the line nothing is hidden."""
        state = new_game(VARIANTS[self.variant], self.deal)
        while state.position.hidden:
            state = state.extend([self.line[state.moves]])
        return state.moves


def _known(name):
    game = next(game for game in VECTORS if game["name"] == name)
    return KnownGame(game["variant"], game["deal"], [step[0] for step in game["steps"]])


WINS = {variant: _known(f"{variant} win") for variant in VARIANTS}
LOST = _known("yukon loss")
"""A short line after which no move is left."""

"""Checks both engines against games recorded from PySolFC.

    python -m tests.engine.compare_pysolfc GAMES.jsonl

Each line has `variant`, `deal`, `columns`, `steps` (each with `legal` and `move`) and `final`.
"""

import argparse
import json
import sys
from pathlib import Path

from tests.support.trace import python_trace, typescript_traces


def differences(game, states):
    for state, recorded in ((states[0], game["columns"]), (states[-1], game["final"])):
        yield state.get("columns") != [
            f"{' '.join(column['down'])}|{' '.join(column['up'])}" for column in recorded
        ]
    for state, step in zip(states, game["steps"], strict=False):
        yield sorted(state.get("legal", "").split()) != sorted(step["legal"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    games = [json.loads(line) for line in parser.parse_args().games.read_text().splitlines()]
    for game in games:
        game["log"] = [step["move"] for step in game["steps"]]
    steps = sum(len(game["log"]) for game in games)
    engines = {"Python": map(python_trace, games), "TypeScript": typescript_traces(games)}
    failed = False
    for name, traces in engines.items():
        wrong = sum(sum(differences(g, t["states"])) for g, t in zip(games, traces, strict=True))
        print(f"{name}: {len(games)} games, {steps} steps, {wrong} differences")
        failed |= wrong > 0
    sys.exit(failed)


if __name__ == "__main__":
    main()

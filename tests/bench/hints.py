"""How often hints alone win, and how soon they come. docs/hints.md has the figures."""

import argparse
import json
import math
import statistics
import subprocess
import sys
from pathlib import Path

from tqdm import tqdm

from games.engine import VARIANTS, replay

FRONTEND = Path(__file__).parents[2] / "frontend"
# Deals to play, and the least share to win.
TARGETS = {"yukon": (2_000, 0.45), "russian": (10_000, 0.042), "double": (500, 0.25)}
MOST_HINT_MS = 100


def play(variant, first, count):
    command = ["node", "--import", "tsx", "scripts/measure.ts", variant, str(first), str(count)]
    with subprocess.Popen(command, cwd=FRONTEND, stdout=subprocess.PIPE, text=True) as process:
        lines = tqdm(process.stdout, desc=variant, total=count, leave=False, disable=None)
        games = [json.loads(line) for line in lines]
    assert len(games) == count, "The adviser stopped early."
    return games


def spread(games, name):
    """The 99th percentile and the greatest of some times."""
    times = sorted(ms for game in games for ms in game[name])
    return times[int(0.99 * len(times))], times[-1]


def report(variant, games, least_share):
    """Print a variant's figures, and return whether they meet the targets."""
    rules = VARIANTS[variant]
    lost = [game for game in games if replay(rules, game["deal"], game["line"]).status != "won"]
    share = 1 - len(lost) / len(games)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(games))
    hint_p99, hint_most = spread(games, "hintTimes")
    outlook_p99, outlook_most = spread(games, "outlookTimes")
    game_ms = statistics.mean(sum(game["hintTimes"]) for game in games)
    proven = sum(game["ending"] == "stuck" for game in lost)
    print(
        f"{rules.title}, {len(games):,} deals\n"
        f"  won by hints alone  {share:.1%} ± {margin:.1%} (target: at least {least_share:.1%})\n"
        f"  a hint              99% in {hint_p99:.1f} ms (target: {MOST_HINT_MS} ms), "
        f"slowest {hint_most:.0f} ms; {game_ms:.1f} ms a game\n"
        f"  an outlook          99% in {outlook_p99:.1f} ms, slowest {outlook_most:.0f} ms\n"
        f"  dead ends proven    {proven:,} of the {len(lost):,} games where hints ran out"
    )
    return share >= least_share and hint_p99 <= MOST_HINT_MS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=TARGETS, help="default: all three")
    parser.add_argument("--first", type=int, default=1, help="the first deal; tune on other deals")
    options = parser.parse_args()
    met = [
        report(variant, play(variant, options.first, count), least_share)
        for variant, (count, least_share) in TARGETS.items()
        if options.variant in (None, variant)
    ]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()

"""How often "Am I getting better?" is right. docs/statistics.md has the method."""

import argparse
import json
import subprocess
import sys
from collections import Counter

from games.engine import VARIANTS
from tests.bench.trials import FRONTEND

MEASURES = ("accuracy", "mistakes", "wins", "time")
LEAST_NOTICED = 3 / 4
MOST_FALSE_VERDICTS = 1 / 10


def run_trials(variant, games, trials):
    script = ["scripts/progress-trials.ts", variant, str(games), str(trials)]
    return json.loads(subprocess.check_output(["node", "--import", "tsx", *script], cwd=FRONTEND))


def report(name, share, counts, verdicts, is_met):
    trials = sum(counts[answer] for answer in ("better", "worse", "mixed", "unclear"))
    by_measure = ", ".join(
        f"{measure} {sum(counts[f'{measure} {verdict}'] for verdict in verdicts) / trials:.1%}"
        for measure in MEASURES
    )
    print(f"  {name:<44}{share:6.1%}  ({by_measure}){'' if is_met else '  MISSED'}", flush=True)
    return is_met


def measure_variant(variant, games, trials):
    """Yield whether each target is met. Only Yukon has a target for noticing an improvement."""
    results = run_trials(variant, games, trials)
    unrated = results["withoutAccuracy"] / (2 * games)
    print(f"{VARIANTS[variant].title}: {2 * games:,} games, {unrated:.0%} with no accuracy")
    counts = Counter(results["improved"])
    share = counts["better"] / trials
    is_met = share >= LEAST_NOTICED or variant != "yukon"
    yield report("from 25% to 10%, called better", share, counts, ["better"], is_met)
    for percent, found in results["unchanged"].items():
        counts = Counter(found)
        share = 1 - counts["unclear"] / trials
        name = f"unchanged at {percent}%, called better or worse"
        yield report(name, share, counts, ["better", "worse"], share <= MOST_FALSE_VERDICTS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=["yukon", "russian"])
    parser.add_argument("--games", type=int, default=600, help="for each of the two players")
    parser.add_argument("--trials", type=int, default=4_000)
    options = parser.parse_args()
    met = [
        is_met
        for variant in options.variants
        for is_met in measure_variant(variant, options.games, options.trials)
    ]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())

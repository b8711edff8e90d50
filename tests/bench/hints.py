"""Measures the page's hints, review and solver. docs/hints.md has the method.

The full size is slow, and `--scale 0.05` takes a few minutes. With a small
sample, a target for a rate is missed only if it lies above the rate's whole 95% interval.
"""

import argparse
import json
import math
import statistics
import sys
from collections import Counter

from games.engine import VARIANTS
from games.solver.catalogue import DIFFICULTIES, winnable_deals
from tests.bench import review
from tests.bench.trials import (
    FRONTEND,
    Bench,
    percentile,
    report_calibration,
    share_of,
    spread,
)

RATES = FRONTEND / "src" / "search" / "evaluation" / "rates.json"
# For each section and game: how many deals to take and, for some, the lowest acceptable share of
# deals won or decided. The key None stands for every other game.
WINS = {
    "yukon": (2_000, 0.45),
    "russian": (10_000, 0.042),
    "double": (500, 0.25),
    "double-russian": (500, 0),
    None: (1_000, 0),
}
SPEED = {"yukon": 30, "russian": 200, "double": 5, "double-russian": 5, None: 15}
UNDO = {"yukon": (300, 0.95), "russian": (1_000, 0), None: (30, 0)}
SOLVER = {"yukon": (1_000, 0.97), "russian": (3_000, 0.99), None: (100, 0)}
CHANCE = {"yukon": 1_500, "russian": 8_000, "double": 500, "double-russian": 300, None: 600}
RATINGS = {"yukon": 50, "russian": 50, None: 15}


def record_rate(variant, deals, won):
    """For the site's pages to quote."""
    games = json.loads(RATES.read_text())["games"] | {variant: {"deals": deals, "won": won}}
    ordered = {key: games[key] for key in VARIANTS if key in games}
    RATES.write_text(json.dumps({"version": 1, "games": ordered}, indent=2) + "\n")


def wins(bench, size):
    number, least = size
    games = bench.run("wins", bench.deals(number))
    lost = [game for game in games if not bench.wins(game["deal"], game["line"])]
    won = len(games) - len(lost)
    bench.report(
        "won by hints alone", share_of(won, len(games)), bench.reaches(won, len(games), least)
    )
    if bench.first == bench.scale == 1:
        record_rate(bench.variant, len(games), won)
    proven = sum(game["ending"] == "stuck" for game in lost)
    bench.report("dead ends proven", f"{proven:,} of the {len(lost):,} games lost")


def speed(bench, number):
    games = bench.run("speed", bench.deals(number))
    hints, endings = (
        [ms for game in games for ms in game[name]] for name in ("hintTimes", "endingTimes")
    )
    bench.report("a hint", spread(hints), percentile(hints, 0.99) <= 100)
    bench.report("a check for an ending", spread(endings))


def undo(bench, size):
    number, least = size
    games = bench.run("undo", bench.deals(number))
    won = [game for game in games if bench.wins(game["deal"], game["log"])]
    lost = [(game, bench.server_verdict(game["deal"])) for game in games if game not in won]
    missed = [game for game, server_verdict in lost if server_verdict == "winnable"]
    winnable = len(won) + len(missed)
    bench.report(
        "winnable deals won with Undo",
        f"{len(won):,} of {winnable:,}",
        bench.reaches(len(won), winnable, least),
    )
    if entries := [len(game["log"]) for game in won]:
        median = statistics.median(entries)
        figure = f"median {median:.0f}, 90% in {percentile(entries, 0.9)}, most {max(entries)}"
        bench.report("entries in a win", figure, median < 200 or not least)
    proven = sum(game["proven"] for game, _ in lost)
    figure = f"{proven:,} of the {len(lost):,} games lost"
    bench.report(
        "proven lost from the cards seen", figure, not any(game["proven"] for game in missed)
    )
    bench.report(
        "a hint in those games", spread([ms for game in games for ms in game["hintTimes"]])
    )


def solver(bench, size):
    number, least = size
    games = bench.run("solver", bench.deals(number))
    verdicts = Counter(game["verdict"] for game in games)
    decided = len(games) - verdicts["unknown"]
    bench.report(
        "decided by the page",
        share_of(decided, len(games)),
        bench.reaches(decided, len(games), least),
    )
    bench.report("a verdict and its line", spread([game["ms"] for game in games]))
    won = [game for game in games if game["verdict"] == "winnable"]
    server_verdicts = Counter(
        bench.server_verdict(game["deal"]) for game in games if game["verdict"] == "unwinnable"
    )
    wrong = server_verdicts["winnable"] + sum(
        not bench.wins(game["deal"], game["line"]) for game in won
    )
    confirmed, claimed = server_verdicts["unwinnable"], server_verdicts.total()
    figure = f"{wrong}; the server confirms {confirmed:,} of {claimed:,} losses"
    bench.report("contradictions of the server", figure, wrong == 0)
    if won:
        bench.report("moves in a win", f"{statistics.mean(len(game['line']) for game in won):.0f}")


def chance(bench, number):
    games = bench.run("chance", bench.deals(number))
    played = {
        is_careless: [
            [sample for sample in game["samples"] if sample["isCareless"] == is_careless]
            for game in games
        ]
        for is_careless in (False, True)
    }
    report_calibration(bench, "all games", played[False] + played[True])
    report_calibration(bench, "careless games", played[True])


def ratings(bench, number):
    for difficulty in DIFFICULTIES:
        deals = winnable_deals(bench.rules, difficulty)[: math.ceil(number * bench.scale)]
        agreed = sum(game["rating"] == difficulty for game in bench.run("rating", deals))
        met = difficulty != "easy" or agreed == len(deals)
        bench.report(f"{difficulty} deals rated alike", f"{agreed} of {len(deals)}", met)


SECTIONS = {
    "wins": (wins, WINS),
    "speed": (speed, SPEED),
    "undo": (undo, UNDO),
    "solver": (solver, SOLVER),
    "chance": (chance, CHANCE),
    "identities": (review.identities, review.IDENTITIES),
    "costs": (review.costs, review.COSTS),
    "lessons": (review.lessons, review.LESSONS),
    "lengths": (review.lengths, review.LENGTHS),
    "ratings": (ratings, RATINGS),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--variant", choices=VARIANTS, help="default: all")
    parser.add_argument("--first", type=int, default=1, help="the first deal; tune on other deals")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of deals")
    options = parser.parse_args()
    missed = []
    for variant in [options.variant] if options.variant else VARIANTS:
        bench = Bench(variant, options.first, options.scale)
        print(bench.rules.title)
        for section, sizes in map(SECTIONS.get, options.only):
            if size := sizes.get(variant, sizes[None]):
                section(bench, size)
        missed += bench.missed
    sys.exit(f"Missed: {'; '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()

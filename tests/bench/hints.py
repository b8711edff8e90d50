"""Measures the page's hints, review and solver. docs/hints.md has the method.

The full size is slow, and `--scale 0.05` takes a few minutes. With a small
sample, a target for a rate is missed only if it lies above the rate's whole 95% interval.
"""

import argparse
import json
import math
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import count, islice
from pathlib import Path

from tqdm import tqdm

from games.engine import VARIANTS, deal_position, is_blocked, replay
from games.solver import solve
from games.solver.catalogue import DIFFICULTIES, winnable_deals
from tests.bench.solver import reaches, share

FRONTEND = Path(__file__).parents[2] / "frontend"
RATES = FRONTEND / "src" / "search" / "evaluation" / "rates.json"
# For each section and game: how many deals to take and, for some, the lowest acceptable share of
# deals won, decided or marked. The key None stands for every other game.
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
MARKS = {
    "yukon": (60, 0.25),
    "russian": (200, 0),
    "double": (10, 0),
    "double-russian": (10, 0),
    None: (30, 0),
}
RATINGS = {"yukon": 50, "russian": 50, None: 15}
# With fewer games than this in a fifth, luck alone often makes a gap of 5 points.
ENOUGH_GAMES = 300
ENOUGH_MISTAKES = 10


class Bench:
    def __init__(self, variant, first, scale):
        self.variant, self.first, self.scale = variant, first, scale
        self.rules = VARIANTS[variant]
        self.missed = []

    def deals(self, number):
        dealt = (deal for deal in count(self.first) if not is_blocked(self.rules, deal))
        return list(islice(dealt, math.ceil(number * self.scale)))

    def run(self, trial, deals):
        command = ["node", "--import", "tsx", "scripts/measure.ts", trial, self.variant]
        with tempfile.TemporaryFile("w+") as numbers:
            print(*deals, sep="\n", file=numbers, flush=True)
            numbers.seek(0)
            with subprocess.Popen(
                command, cwd=FRONTEND, stdin=numbers, stdout=subprocess.PIPE, text=True
            ) as page:
                lines = tqdm(page.stdout, desc=trial, total=len(deals), leave=False, disable=None)
                games = [json.loads(line) for line in lines]
        assert len(games) == len(deals), "The page's script stopped early."
        return games

    def report(self, name, figure, met=True):
        print(f"  {name:<34}{figure}{'' if met else '  MISSED'}", flush=True)
        if not met:
            self.missed.append(f"{self.variant}: {name}")

    def wins(self, deal, line):
        return replay(self.rules, deal, line).status == "won"

    def server_verdict(self, deal):
        return solve(deal_position(self.rules, deal), positions=1_000_000).verdict


def share_of(part, whole):
    return f"{share(part, whole)} of {whole:,}"


def record_rate(variant, deals, won):
    """For the site's pages to quote."""
    games = json.loads(RATES.read_text())["games"] | {variant: {"deals": deals, "won": won}}
    ordered = {key: games[key] for key in VARIANTS if key in games}
    RATES.write_text(json.dumps({"version": 1, "games": ordered}, indent=2) + "\n")


def percentile(values, part):
    return sorted(values)[int(part * len(values))]


def spread(times):
    if not times:
        return "none in this sample"
    median, p99 = statistics.median(times), percentile(times, 0.99)
    slowest, total = max(times), len(times)
    return f"median {median:.1f} ms, 99% in {p99:.0f} ms, slowest {slowest:.0f} ms, of {total:,}"


def wins(bench, size):
    number, least = size
    games = bench.run("wins", bench.deals(number))
    lost = [game for game in games if not bench.wins(game["deal"], game["line"])]
    won = len(games) - len(lost)
    bench.report(
        "won by hints alone",
        share_of(won, len(games)),
        reaches(won, len(games), least, bench.scale),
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
        reaches(len(won), winnable, least, bench.scale),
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
        reaches(decided, len(games), least, bench.scale),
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
    for kinds, name in (((False, True), "all"), ((True,), "careless")):
        for fifth in range(5):
            samples = [
                (game["deal"], sample)
                for game in games
                for sample in game["samples"]
                if sample["isCareless"] in kinds and min(4, int(5 * sample["chance"])) == fifth
            ]
            if not samples:
                continue
            played = len({(deal, sample["isCareless"]) for deal, sample in samples})
            said = statistics.mean(sample["chance"] for _, sample in samples)
            won = statistics.mean(sample["isWon"] for _, sample in samples)
            too_few = played < ENOUGH_GAMES
            bench.report(
                f"chance {20 * fifth}-{20 * fifth + 20}%, {name} games",
                f"said {said:.1%}, won {won:.1%}, in {played:,} games{' (too few)' * too_few}",
                too_few or abs(said - won) <= 0.05,
            )


def marks(bench, size):
    number, least = size
    hinted = bench.run("hinted", bench.deals(number))
    blamed = sum(bool(game["gains"]) for game in hinted)
    bench.report(
        "games by hints with a mistake", f"{blamed} of {len(hinted)}", blamed < 0.02 * len(hinted)
    )
    careless = bench.run("careless", bench.deals(number))
    blamed = sum(bool(game["gains"]) for game in careless)
    figure = share_of(blamed, len(careless))
    bench.report(
        "careless games with a mistake", figure, reaches(blamed, len(careless), least, bench.scale)
    )
    gains = [gain for game in careless for gain in game["gains"]]
    gain = statistics.mean(gains or [0])
    too_few = bench.scale < 1 and len(gains) < ENOUGH_MISTAKES
    figure = f"{100 * gain:.0f} points more, over {len(gains)} mistakes{' (too few)' * too_few}"
    bench.report("better move, on fresh reshuffles", figure, gain >= 0.2 or not least or too_few)
    reasons = Counter(why for game in careless for why in game["whys"])
    bench.report("reasons for marks", ", ".join(f"{why} {n}" for why, n in reasons.most_common()))
    for name, key, most in (("a graph", "graphMs", 1000), ("its marks", "marksMs", 10_000)):
        times = [game[key] for game in hinted + careless]
        bench.report(name, spread(times), max(times) < most)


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
    "marks": (marks, MARKS),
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
            section(bench, sizes.get(variant, sizes[None]))
        missed += bench.missed
    sys.exit(f"Missed: {'; '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()

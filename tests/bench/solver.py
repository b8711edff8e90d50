"""How many deals the server's solver decides, and how fast. docs/solver.md has the method."""

import argparse
import datetime
import json
import math
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from games import solver
from games.engine import DAILY_VARIANTS, VARIANTS, deal_position, format_entry, replay
from games.solver.catalogue import daily_deal, winning_line
from games.solver.passes import PassRunner
from games.solver.strategies import Strategy
from tests.boards.formats import only_position

ODDS = Path(solver.__file__).with_name("odds.json")
# Deals to solve, and the least share to decide in a second: by decks, unless a game has its own.
USUAL_TARGETS = {1: (1_000, 0.95), 2: (200, 0.95)}
TARGETS = {"yukon": (1_000, 0.995), "russian": (10_000, 1), "double": (200, 1)}
KPATIENCE_LEAST_DECIDED = 194
KPATIENCE_MOST_CPU = 0.1
MOST_MB = 256
LONG_PROOF = 1_000_856  # enough abstract positions to touch every page of the largest table


def report(figure, target, met):
    print(f"  {figure} (target: {target}){'' if met else '  MISSED'}")
    return met


def wilson_interval(hits, total):
    """The 95% interval of a rate."""
    z2 = 1.96**2
    centre = (hits + z2 / 2) / (total + z2)
    spread = math.sqrt(z2 * (hits * (total - hits) / total + z2 / 4)) / (total + z2)
    return max(0, centre - spread), centre + spread


def reaches(hits, total, least, scale):
    """A scaled-down sample misses a target only if that lies above its whole 95% interval."""
    return hits >= least * total or (scale < 1 and wilson_interval(hits, total)[1] >= least)


def share(hits, total):
    low, high = wilson_interval(hits, total)
    return f"{hits:,} = {hits / total:.2%} ({low:.2%} to {high:.2%})"


def solve_each(positions, name):
    """The verdicts, and the CPU seconds of each. No clock ends a search, so the verdicts repeat."""
    verdicts, times = [], []
    for position in tqdm(positions, name, leave=False, disable=None):
        began = time.process_time()
        verdicts.append(solver.solve(position).verdict)
        times.append(time.process_time() - began)
    return verdicts, times


def deals(variant, scale):
    usual, least = TARGETS.get(variant.key, USUAL_TARGETS[variant.decks])
    total = math.ceil(usual * scale)
    positions = (deal_position(variant, deal) for deal in range(1, total + 1))
    verdicts, times = solve_each(positions, variant.key)
    tally = Counter(verdicts)
    print(f"{variant.title}, deals 1 to {total:,}")
    for verdict in ("winnable", "unwinnable", "unknown"):
        print(f"  {verdict}: {share(tally[verdict], total)}")
    median, mean = 1000 * statistics.median(times), 1000 * statistics.mean(times)
    print(f"  CPU a deal: median {median:.2f} ms, mean {mean:.2f} ms")
    record_odds(variant, tally)
    quick = sum(v != "unknown" and cpu <= 1 for v, cpu in zip(verdicts, times, strict=True))
    figure = f"decided in a second of CPU: {quick / total:.2%}"
    return report(figure, f"at least {least:.1%}", reaches(quick, total, least, scale))


def record_odds(variant, tally):
    """The site's pages quote these, so a smaller sample never replaces a larger."""
    odds = json.loads(ODDS.read_text())
    if tally.total() >= odds["games"].get(variant.key, {"deals": 0})["deals"]:
        decided = {verdict: tally[verdict] for verdict in ("winnable", "unwinnable")}
        odds["games"][variant.key] = {"deals": tally.total(), **decided}
        ODDS.write_text(json.dumps(odds, indent=2) + "\n")


def beside_kpatience(path):
    print("KPatience's Yukon deals")
    if path is None:
        print('  Left out: name the file of those deals, as in `make bench-solver ARGS="FILE"`.')
        return True
    lines = path.read_text().splitlines()
    rules = VARIANTS["yukon"].without_take_backs
    verdicts, times = solve_each([only_position(rules, line) for line in lines], "ours")
    print(f"  ours: {dict(Counter(verdicts))} in {sum(times):.2f} s of CPU")
    decided = len(verdicts) - verdicts.count("unknown")
    least = KPATIENCE_LEAST_DECIDED
    met = report(f"decided: {decided} of {len(lines)}", f"at least {least}", decided >= least)

    program = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")
    if program is None:
        print("  Left out: the comparison of CPU time, because `kpat` is not installed.")
        return met
    numbers = [json.loads(line)["kpatience_deal"] for line in lines]
    theirs, seconds = run_kpatience(program, min(numbers), max(numbers))
    print(f"  KPatience: {dict(Counter(theirs.values()))} in {seconds:.1f} s of CPU")
    opposed = {("won", "unwinnable"), ("lost", "winnable")}
    disputed = [
        n for n, ours in zip(numbers, verdicts, strict=True) if (theirs[n], ours) in opposed
    ]
    print(f"  opposite verdicts on its deals: {disputed}")
    ratio = sum(times) / seconds
    most = KPATIENCE_MOST_CPU
    return report(f"share of its CPU time: {ratio:.1%}", f"at most {most:.0%}", ratio <= most) & met


def run_kpatience(program, first, last):
    command = [program, "--solve", "10", "--start", str(first), "--end", str(last)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    before = os.times()
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    found = re.findall(r"(?m)^(\d+) (\w+)", done.stdout)
    return {int(number): verdict for number, verdict in found}, seconds


def year_of_dailies():
    today = datetime.datetime.now(datetime.UTC).date()
    dates = [today + datetime.timedelta(days) for days in range(366)]
    won = 0
    for variant in DAILY_VARIANTS.values():
        for date in dates:
            deal = daily_deal(variant, date).deal
            log = map(format_entry, winning_line(variant, deal))
            won += replay(variant, deal, log).status == "won"
    total = len(dates) * len(DAILY_VARIANTS)
    print(f"The dailies of a year from {today}")
    return report(f"replayed to a win: {won:,} of {total:,}", "all", won == total)


def memory():
    """Run first, since a process's peak never falls."""
    before = peak_mb()
    # Breadth first, this never reaches a win, and so fills all the memory that it may.
    aimless = Strategy(0, 0, 0, 0, 0, moves=1, noise=0, by_level=False, exhaustive=True)
    search = PassRunner(deal_position(VARIANTS["double"], 1), math.inf, math.inf)
    search.search(aimless, 10**9)
    proof = PassRunner(deal_position(VARIANTS["yukon"], LONG_PROOF), math.inf, math.inf)
    proof.prove(0, 10**9)
    used = peak_mb() - before
    print(f"The largest passes: {search.visited:,} positions, then {proof.visited:,} abstract")
    return report(f"memory: {used:.0f} MB", f"at most {MOST_MB}", used <= MOST_MB)


def peak_mb():
    unit = 1 if sys.platform == "darwin" else 1000
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kpatience", nargs="?", type=Path, help="KPatience's deals, as JSON lines")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of deals")
    parser.add_argument("--only", nargs="+", choices=VARIANTS, help="just solve these games' deals")
    arguments = parser.parse_args()
    if arguments.kpatience and not arguments.kpatience.is_file():
        parser.error(f"{arguments.kpatience} is not a file.")
    met = [] if arguments.only else [memory()]
    met += [deals(VARIANTS[key], arguments.scale) for key in arguments.only or VARIANTS]
    if not arguments.only:
        met += [year_of_dailies(), beside_kpatience(arguments.kpatience)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()

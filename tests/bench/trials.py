"""Runs the page's trials (frontend/scripts/measure.ts) for `make bench-hints`, and reports them."""

import json
import math
import statistics
import subprocess
import tempfile
from itertools import count, islice
from pathlib import Path

from tqdm import tqdm

from games.engine import VARIANTS, deal_position, is_blocked, replay
from games.solver import solve
from tests.bench.solver import reaches, share

FRONTEND = Path(__file__).parents[2] / "frontend"
# With fewer games than this in a fifth, luck alone often makes a gap of 5 points.
ENOUGH_GAMES = 300


class Bench:
    def __init__(self, variant, first, scale):
        self.variant, self.first, self.scale = variant, first, scale
        self.rules = VARIANTS[variant]
        self.missed = []

    def deals(self, number):
        dealt = (deal for deal in count(self.first) if not is_blocked(self.rules, deal))
        return list(islice(dealt, math.ceil(number * self.scale)))

    def run(self, trial, deals, **fields):
        """Each deal is a number, or a whole object. `fields` are added to every one."""
        command = ["node", "--import", "tsx", "scripts/measure.ts", trial, self.variant]
        with tempfile.TemporaryFile("w+") as inputs:
            for deal in deals:
                given = deal if isinstance(deal, dict) else {"deal": deal}
                print(json.dumps(given | fields), file=inputs, flush=True)
            inputs.seek(0)
            with subprocess.Popen(
                command, cwd=FRONTEND, stdin=inputs, stdout=subprocess.PIPE, text=True
            ) as page:
                lines = tqdm(page.stdout, desc=trial, total=len(deals), leave=False, disable=None)
                games = [json.loads(line) for line in lines]
        assert len(games) == len(deals), "The page's script stopped early."
        return games

    def report(self, name, figure, met=True):
        print(f"  {name:<34}{figure}{'' if met else '  MISSED'}", flush=True)
        if not met:
            self.missed.append(f"{self.variant}: {name}")

    def reaches(self, part, whole, least):
        return reaches(part, whole, least, self.scale)

    def wins(self, deal, line):
        return replay(self.rules, deal, line).status == "won"

    def server_verdict(self, deal):
        return solve(deal_position(self.rules, deal), positions=1_000_000).verdict


def share_of(part, whole):
    return f"{share(part, whole)} of {whole:,}"


def percentile(values, part):
    return sorted(values)[int(part * len(values))]


def spread(times):
    if not times:
        return "none in this sample"
    median, p99 = statistics.median(times), percentile(times, 0.99)
    slowest, total = max(times), len(times)
    return f"median {median:.1f} ms, 99% in {p99:.0f} ms, slowest {slowest:.0f} ms, of {total:,}"


def report_calibration(bench, name, games):
    """Compares chances with wins in five bands. Each game is a list of its sampled positions."""
    for fifth in range(5):
        in_band = [
            [sample for sample in game if min(4, int(5 * sample["chance"])) == fifth]
            for game in games
        ]
        samples = [sample for game in in_band for sample in game]
        if not samples:
            continue
        played = sum(map(bool, in_band))
        said = statistics.mean(sample["chance"] for sample in samples)
        won = statistics.mean(sample["isWon"] for sample in samples)
        too_few = played < ENOUGH_GAMES
        bench.report(
            f"chance {20 * fifth}-{20 * fifth + 20}%, {name}",
            f"said {said:.1%}, won {won:.1%}, in {played:,} games{' (too few)' * too_few}",
            too_few or abs(said - won) <= 0.05,
        )

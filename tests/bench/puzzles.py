"""How soon the page makes a puzzle, and whether a shorter answer exists. See docs/puzzles.md."""

import argparse
import json
import statistics
import subprocess
import sys

from games.boards.reading import read_columns
from games.engine import VARIANTS, Position, legal_moves, parse_move, play
from tests.bench.trials import FRONTEND, percentile

LONGEST = 8
TARGET_MS = 1000


def make_puzzles(variant: str, orders: list[dict[str, int]]) -> list[dict]:
    command = ["node", "--import", "tsx", "scripts/puzzle.ts", variant, "--time"]
    lines = "".join(f"{json.dumps(order)}\n" for order in orders)
    done = subprocess.run(
        command, cwd=FRONTEND, input=lines, stdout=subprocess.PIPE, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def face_down(position: Position) -> int:
    return sum(column.down for column in position.columns)


def fewest_moves(start: Position, limit: int) -> int | None:
    """Tries every legal move with the server's engine, which shares no code with the page."""
    seen, layer = {start.columns}, [start]
    for length in range(1, limit + 1):
        reached = [play(position, move) for position in layer for move in legal_moves(position)]
        if any(face_down(position) < face_down(start) for position in reached):
            return length
        new = {position.columns: position for position in reached if position.columns not in seen}
        seen.update(new)
        layer = list(new.values())
    return None


def is_exact(variant: str, puzzle: dict, moves: int) -> bool:
    start = end = read_columns(VARIANTS[variant], puzzle["columns"])
    for move in puzzle["line"]:
        end = play(end, parse_move(move))
    is_answer = len(puzzle["line"]) == moves and face_down(end) < face_down(start)
    return is_answer and fewest_moves(start, moves) == moves


def measure(variant: str, count: int, moves: int | None) -> bool:
    orders = [{"seed": seed, "moves": moves or 1 + seed % LONGEST} for seed in range(count)]
    puzzles = make_puzzles(variant, orders)
    exact = sum(
        is_exact(variant, puzzle, order["moves"])
        for order, puzzle in zip(orders, puzzles, strict=True)
    )
    times = [puzzle["ms"] for puzzle in puzzles]
    in_time = sum(ms <= TARGET_MS for ms in times)
    is_met = exact == count and in_time >= 0.95 * count
    print(
        f"{variant:<15} median {statistics.median(times):.0f} ms, "
        f"95% in {percentile(times, 0.95):.0f} ms, {in_time} of {count} within a second, "
        f"{exact} with no shorter answer{'' if is_met else '  MISSED'}",
        flush=True,
    )
    return is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS), help="default: all")
    parser.add_argument("--puzzles", type=int, default=200, help="how many, in each variant")
    parser.add_argument("--moves", type=int, help=f"default: 1 to {LONGEST} in turn")
    arguments = parser.parse_args()
    results = [measure(each, arguments.puzzles, arguments.moves) for each in arguments.variants]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()

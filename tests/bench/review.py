"""The review's sections of `make bench-hints`. docs/review.md has the method."""

import math
import statistics
from collections import Counter

from games.engine import format_entry, parse_move
from games.solver import analyse
from tests.bench.trials import report_calibration, share_of, spread

# How many deals each section takes. The key None stands for every other game.
IDENTITIES = {"yukon": 100, "russian": 100, "double": 20, "double-russian": 20, None: 40}
COSTS = {"yukon": 2_000, "russian": 6_000, "double": 300, None: 0}
LESSONS = {"yukon": 400, None: 0}
LENGTHS = {"yukon": 20, None: 0}

PLAYERS = {
    10: "straying at 10%",
    25: "straying at 25%",
    50: "straying at 50%",
    "opening": "15 careless moves",
    "careless": "careless",
}
GAMES_COMPARED = 30
ENOUGH_MISTAKES = 10


def standard_error(values):
    return statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.inf


def report_identities(bench, name, games):
    broken = [f"deal {game['deal']}, {fault}" for game in games for fault in game["broken"]]
    figure = f"{len(broken)} broken, in {len(games):,} games"
    bench.report(name, "; ".join([figure, *broken[:3]]), not broken)


def identities(bench, number):
    hinted = bench.run("hinted", bench.deals(number))
    report_identities(bench, "identities, hints and Undo", hinted)
    marked = sum(game["marks"] > 0 for game in hinted)
    undoing = sum(game["hasUndo"] for game in hinted)
    figure = f"{marked} of {len(hinted)}, of which {undoing} went back"
    bench.report("games by hints with a mark", figure, marked == 0)
    report_identities(
        bench, "identities, careless with Undo", bench.run("undoing", bench.deals(number))
    )


def costs(bench, number):
    games = {
        player: bench.run(
            "cost", bench.deals(number), player=player, checksMarks=player == "careless"
        )
        for player in PLAYERS
    }
    for player, name in PLAYERS.items():
        report_cost(bench, name, games[player])
    everyone = [game for played in games.values() for game in played]
    report_identities(bench, "identities in those games", everyone)
    report_calibration(bench, "shown", [game["samples"] for game in everyone])
    report_accuracy(bench, games)
    report_marks(bench, games["careless"])
    times = [game["ms"] for game in everyone]
    is_quick = max(times) < 1000 or bench.variant != "yukon"
    bench.report("a review, with its marks", spread(times), is_quick)


def report_cost(bench, name, games):
    """Only Yukon has a target. A scaled-down sample may miss it by two standard errors."""
    real, loss, fall = (
        100 * statistics.mean(game[key] for game in games) for key in ("real", "loss", "fall")
    )
    error = 100 * standard_error([game["loss"] - game["real"] for game in games])
    allowed = max(3, real / 4) + (2 * error if bench.scale < 1 else 0)
    is_near = max(abs(loss - real), abs(fall - real)) <= allowed or bench.variant != "yukon"
    figure = (
        f"real {real:.1f}, losses {loss:.1f}, falls {fall:.1f} points "
        f"(standard error of the gap {error:.1f}), in {len(games):,} games"
    )
    bench.report(f"cost, {name}", figure, is_near)


def report_accuracy(bench, games):
    rated = {
        player: [game["accuracy"] for game in played if game["accuracy"] is not None]
        for player, played in games.items()
    }
    if min(map(len, rated.values())) < 2:
        return
    for player, name in PLAYERS.items():
        mean, deviation = statistics.mean(rated[player]), statistics.stdev(rated[player])
        figure = f"{mean:.1f}, standard deviation {deviation:.1f}, in {len(rated[player]):,} games"
        bench.report(f"accuracy, {name}", figure)
    gap = statistics.mean(rated[10]) - statistics.mean(rated[25])
    variance = statistics.variance(rated[10]) + statistics.variance(rated[25])
    errors = gap / math.sqrt(variance / GAMES_COMPARED)
    figure = f"{errors:.1f} standard errors apart"
    bench.report(
        f"{GAMES_COMPARED} games at 10% and at 25%", figure, errors >= 2 or bench.variant != "yukon"
    )


def report_marks(bench, games):
    blamed = sum(any(move["mark"] == "mistake" for move in game["marks"]) for game in games)
    is_often = bench.reaches(blamed, len(games), 0.25) or bench.variant != "yukon"
    bench.report("careless games with a mistake", share_of(blamed, len(games)), is_often)
    for mark in ("slip", "mistake"):
        moves = [move for game in games for move in game["marks"] if move["mark"] == mark]
        if not moves:
            continue
        said, gain = (
            100 * statistics.mean(move[key] for move in moves) for key in ("loss", "gain")
        )
        has_target = (
            mark == "mistake" and bench.variant == "yukon" and len(moves) >= ENOUGH_MISTAKES
        )
        figure = f"said {said:.0f} points, played out {gain:.0f}, over {len(moves):,}"
        bench.report(f"the cost of a {mark}", figure, gain >= 20 or not has_target)


def server_analysis(bench, game):
    found = analyse(bench.rules, game["deal"], [parse_move(move) for move in game["line"]])
    return {
        "verdict": found.verdict,
        "lastWinnable": found.last_winnable,
        "lastWinnableLine": [format_entry(move) for move in found.last_winnable_line],
        "firstLost": found.first_lost,
    }


def lessons(bench, number):
    """Each deal is played by one of three players, and the games that are not won are counted."""
    deals = bench.deals(number)
    played = [
        game
        for index, player in enumerate((0, 25, "careless"))
        for game in bench.run("losing", deals[index::3], player=player)
        if game["analysis"]
    ]
    questions = [
        {
            "deal": game["deal"],
            "line": game["line"],
            "analyses": [game["analysis"]]
            + ([] if game["isSettled"] else [server_analysis(bench, game)]),
        }
        for game in played
    ]
    found = bench.run("lesson", questions)
    kinds = Counter(
        "unproven turning point" if lesson.get("isProven") is False else lesson["kind"]
        for lesson in found
    )
    lost = len(found) - kinds["still-winnable"]
    explained = kinds["turning-point"] + kinds["never-winnable"]
    bench.report(
        "lost games explained", share_of(explained, lost), bench.reaches(explained, lost, 0.99)
    )
    bench.report("lessons", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    asked = sum(not game["isSettled"] for game in played)
    bench.report("the server was asked", f"{asked} of {len(played)}")
    wins = [(game, lesson) for game, lesson in zip(played, found, strict=True) if "line" in lesson]
    wrong = sum(
        not bench.wins(game["deal"], game["line"][: lesson.get("moveIndex")] + lesson["line"])
        for game, lesson in wins
    )
    bench.report("winning lines that do not win", f"{wrong} of {len(wins)}", wrong == 0)
    if points := [lesson for lesson in found if lesson["kind"] == "turning-point"]:
        length = statistics.median(len(lesson["line"]) for lesson in points)
        findable = sum(lesson["wasFindable"] for lesson in points)
        bench.report(
            "a winning line", f"median {length:.0f} moves; {findable} of {len(points)} findable"
        )
        reasons = Counter(lesson["reason"]["kind"] for lesson in points)
        bench.report(
            "reasons", ", ".join(f"{kind} {count}" for kind, count in reasons.most_common())
        )


def lengths(bench, number):
    short, long = (
        bench.run("length", bench.deals(number), extra=extra) for extra in (1_900, 19_900)
    )
    (moves, ms), (more_moves, more_ms) = (
        [statistics.mean(game[key] for game in games) for key in ("moves", "ms")]
        for games in (short, long)
    )
    figure = f"{moves:,.0f} moves in {ms:.0f} ms, {more_moves:,.0f} in {more_ms:.0f} ms"
    bench.report("a long review", figure, more_ms / ms <= 1.5 * more_moves / moves)

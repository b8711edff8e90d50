"""frontend/tests/sync/merge-vectors.test.ts runs the same cases against the page's merge."""

import json
from datetime import datetime
from pathlib import Path
from uuid import UUID

import pytest

from games.models import MAX_LOG, Game
from games.services.merging import merge_copies

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/merge.json").read_text())


def copy_of(fields):
    fields = VECTORS["game"] | fields
    game = Game(
        uuid=UUID(fields["id"]),
        variant=fields["variant"],
        deal=fields["deal"],
        started_at=datetime.fromisoformat(fields["started_at"]),
        played_at=datetime.fromisoformat(fields["played_at"]),
        elapsed_ms=fields["elapsed_ms"],
    )
    game.set_log(fields["log"].split())
    return game


def contents(game):
    return game and (game.uuid, game.deal, game.log, game.digest, game.played_at, game.elapsed_ms)


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["name"])
def test_two_copies_merge_as_on_the_page(case):
    main, other = copy_of(case["main"]), copy_of(case["other"])
    branch = case["branch_id"] and copy_of(case["other"] | {"id": case["branch_id"]})
    result = merge_copies(main, other)
    assert contents(result.merged or main) == contents(copy_of(case["merged"]))
    assert contents(result.branch) == contents(branch)
    assert merge_copies(result.merged or main, other).merged is None


def test_copies_whose_merged_log_would_be_too_long_are_both_kept():
    main = VECTORS["cases"][0]["main"]
    full, other = copy_of(main | {"log": "hint " * MAX_LOG}), copy_of(main | {"log": "peek"})
    result = merge_copies(full, other)
    assert (result.merged, result.branch.entries) == (None, ["peek"])

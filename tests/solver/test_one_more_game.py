"""On the server, a game that differs only in its layout needs just a row in variants.json.

The tables are read on import, so the game is played in another process, on a copy of the package.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAYOUT = {"face_down": [0, 1, 1, 2, 2, 4, 5, 5], "face_up_passes": [0, 0, 0, 0]}


def test_one_more_row_is_dealt_solved_catalogued_played_and_counted(tmp_path):
    shutil.copytree(ROOT / "games", tmp_path / "games")
    table = tmp_path / "games/engine/variants.json"
    rows = json.loads(table.read_text())
    rows["wide"] = rows["yukon"] | LAYOUT | {"title": "Wide Yukon", "has_daily": False}
    table.write_text(json.dumps(rows))
    settings = {"PYTHONPATH": f"{tmp_path}:{ROOT}", "DJANGO_SETTINGS_MODULE": "tests.settings"}
    done = subprocess.run(
        [sys.executable, "-m", "tests.solver.one_more_game", "wide"],
        cwd=tmp_path,
        env=os.environ | settings | {"TEST_DATABASE_URL": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "hidden": LAYOUT["face_down"],
        "listed": True,
        "verdict": "winnable",
        "status": "won",
        "wins": 1,
    }

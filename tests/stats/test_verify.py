"""`yukon verify`."""

import io

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from games.models import Game, Player, Statistics
from games.services import sessions
from tests.stats.uploads import stored_figures, upload_run
from tests.support.server import Server


def verify(*arguments):
    """Whether the command passed, and what it printed."""
    out = io.StringIO()
    try:
        call_command("verify", *arguments, stdout=out)
    except CommandError as error:
        return False, f"{out.getvalue()}{error}"
    return True, out.getvalue()


def everything():
    return [list(model.objects.order_by("pk").values()) for model in (Player, Game, Statistics)]


def won():
    return Game.objects.filter(status="won")


def inflate_statistics():
    row = Statistics.objects.get()
    row.totals["tallies"]["yukon/all"]["won"] = 50
    row.save()


DAMAGE = {
    "yukon/all won is 50, but should be 2": inflate_statistics,
    "statistics are missing": lambda: Statistics.objects.all().delete(),
    "missing or unreadable": lambda: Statistics.objects.update(totals=[]),
    "snapshot is not": lambda: won().update(snapshot=b"\x01"),
    "digest is 0badc0de": lambda: won().update(digest="0badc0de"),
    "status is lost, but should be won": lambda: won().update(status="lost"),
    "score is 9": lambda: won().update(score=9),
    "peeks is 1, but should be 0": lambda: won().update(peeks=1),
    "checksum is": lambda: Player.objects.update(fingerprint_sum=F("fingerprint_sum") + 1),
    "games is 77, but should be 5": lambda: Player.objects.update(game_count=77),
}


def test_sound_data_passes_and_shows_progress(player_id, capsys):
    upload_run(player_id, "WLROW")
    sessions.start()
    assert verify() == (True, "No differences.\n")
    assert "5/5" in capsys.readouterr().err


@pytest.mark.parametrize("report", DAMAGE)
def test_damage_is_reported_untouched_and_then_repaired(player_id, report):
    upload_run(player_id, "WLROW")
    figures, checksum = stored_figures(player_id), Player.objects.get().checksum
    DAMAGE[report]()
    damaged = everything()

    passed, printed = verify()
    assert not passed
    assert report in printed
    assert str(player_id) in printed
    assert everything() == damaged

    assert verify("--repair")[0]
    assert verify() == (True, "No differences.\n")
    assert (stored_figures(player_id), Player.objects.get().checksum) == (figures, checksum)


def test_a_log_that_does_not_replay_is_named_and_left_alone(player_id):
    broken, _ = upload_run(player_id, "OW")
    Game.objects.filter(pk=broken.pk).update(log="hint undo ")
    inflate_statistics()
    passed, printed = verify("--repair")
    assert not passed
    assert f"game {broken.uuid} of player {player_id}: the log fails at entry 1" in printed
    assert Game.objects.get(pk=broken.pk).log == "hint undo "
    assert "should be 1 (repaired)" in printed


def test_a_database_without_tables_is_explained(tmp_path):
    finished = Server(tmp_path).run("verify")
    assert finished.returncode == 1
    assert "YUKON_DATA_DIR" in finished.stderr
    assert "Traceback" not in finished.stderr

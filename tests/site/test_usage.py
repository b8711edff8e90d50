import datetime as dt
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.models import Player
from tests.api.client import YUKON, new_browser
from tests.support.games import WINS

pytestmark = pytest.mark.django_db

HEADING = "day variant players games wins"


def usage(*arguments):
    call_command("usage", *arguments, stdout=(printed := StringIO()))
    return [" ".join(line.split()) for line in printed.getvalue().splitlines()]


def test_it_counts_played_games_by_utc_day_and_variant_and_each_player_once():
    one, other, deleted = new_browser(), new_browser(), new_browser()
    long_name = WINS["double-russian"]
    one.start(long_name, long_name.line, started_at="2026-03-01T08:00:00Z")
    one.start(YUKON, YUKON.line, started_at="2026-03-01T00:00:00Z")
    one.start(YUKON, YUKON.line[:1], started_at="2026-03-02T01:00:00+02:00")
    other.start(YUKON, YUKON.line[:1], started_at="2026-03-01T23:59:59Z")
    other.start(YUKON, YUKON.line, started_at="2026-03-02T00:00:00Z")
    other.start(YUKON, ["hint"], started_at="2026-03-03T00:00:00Z")
    deleted.start(YUKON, YUKON.line, started_at="2026-03-01T09:00:00Z")
    Player.objects.filter(pk=deleted.player).update(retired_at=timezone.now())
    assert usage() == [
        HEADING,
        "2026-03-01 yukon 2 3 1",
        "2026-03-01 double-russian 1 1 1",
        "2026-03-01 all 2 4 2",
        "2026-03-02 yukon 1 1 1",
        "2026-03-02 all 1 1 1",
    ]


def test_days_are_counted_back_from_today():
    assert usage() == [HEADING]
    browser, now = new_browser(), timezone.now()
    for days in range(4):
        browser.start(YUKON, YUKON.line[:1], started_at=(now - dt.timedelta(days)).isoformat())
    assert usage("--days", "2")[1] == f"{now.date() - dt.timedelta(1)} yukon 1 1 0"
    assert usage("--days", "9" * 20) == usage()
    with pytest.raises(CommandError, match="1 or more"):
        usage("--days", "0")

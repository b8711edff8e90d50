from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.models import Game, Player, Session
from games.services import logs, new_games, players, sessions
from tests.support.games import WINS

pytestmark = pytest.mark.django_db


def prune(*arguments):
    output = StringIO()
    call_command("prune", *arguments, stdout=output)
    return [int(line.rpartition(" ")[2]) for line in output.getvalue().splitlines()]


def visitor(*, expired):
    browser, win = sessions.start(), WINS["yukon"]
    new = new_games.NewGame("yukon", "numbered", deal=win.deal)
    new_games.create(browser.player_id, new, logs.Addition(entries=win.line))
    if expired:
        expire(browser)
    return browser


def expire(browser):
    Session.objects.filter(pk=browser.token_hash).update(expires_at=timezone.now())


def test_only_players_whom_nobody_can_reach_are_removed():
    visitor(expired=True)
    present, keyed, shared = (visitor(expired=each).player_id for each in (False, True, True))
    Player.objects.filter(pk=keyed).update(key_hash="0" * 64)
    tomorrow = timezone.now() + timedelta(days=1)
    Session.objects.create(token_hash="phone", player_id=shared, expires_at=tomorrow)

    assert prune() == [3, 1]
    assert set(Player.objects.values_list("pk", flat=True)) == {present, keyed, shared}
    assert set(Game.objects.values_list("player", flat=True)) == {present, keyed, shared}
    assert prune() == [0, 0]


def test_a_deletion_is_remembered_until_the_browser_s_cookie_has_expired():
    browser = visitor(expired=False)
    players.delete(browser)
    assert prune() == [0, 0]
    expire(browser)
    assert prune() == [1, 0]


def test_a_dry_run_counts_what_a_real_one_removes_in_several_batches():
    Player.objects.bulk_create(Player() for _ in range(250))
    assert prune("--dry-run") == [0, 250]
    assert prune() == [0, 250]
    assert not Player.objects.exists()

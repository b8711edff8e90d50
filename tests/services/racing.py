from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from games.models import Player
from games.services import stats


def run_concurrently(*calls):
    barrier = Barrier(len(calls))

    def run(call):
        try:
            connection.ensure_connection()
            barrier.wait(timeout=30)
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def assert_totals_hold():
    for player in Player.objects.all():
        games = list(player.games.all())
        assert player.game_count == len(games)
        assert player.fingerprint_sum == sum(game.fingerprint for game in games)
        assert stats.read(player).dump() == stats.recount(player).dump()

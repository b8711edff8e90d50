from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError
from tqdm import tqdm

from games.models import Game
from games.services import players, verify


class Command(BaseCommand):
    help = (
        "Replay every log, recount the statistics, and report what differs from what is stored. "
        "Exits with 1 if a difference remains."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--repair", action="store_true", help="derive whatever differs again from the logs"
        )

    def handle(self, *args: Any, repair: bool, verbosity: int, **options: Any) -> None:
        found = repaired = 0
        try:
            for difference in self._differences(repair=repair, quiet=verbosity == 0):
                is_repaired = repair and difference.repairable
                found, repaired = found + 1, repaired + is_repaired
                line = (
                    f"{difference.where}: {difference.what}{' (repaired)' if is_repaired else ''}"
                )
                tqdm.write(line, file=self.stdout)
        except DatabaseError as error:
            remedy = "Check YUKON_DATA_DIR or DATABASE_URL, and run `yukon migrate` if it is new."
            raise CommandError(f"The database cannot be read: {error}. {remedy}") from error

        if found > repaired:
            remedy = (
                "A log that fails needs a backup." if repair else "Try `yukon verify --repair`."
            )
            raise CommandError(f"Differences remaining: {found - repaired}. {remedy}")
        self.stdout.write(f"Differences repaired: {repaired}." if found else "No differences.")

    def _differences(self, *, repair: bool, quiet: bool) -> Iterator[verify.Difference]:
        total = Game.objects.count()
        for game in tqdm(verify.all_games(), "Replaying", total, unit="game", disable=quiet):
            yield from verify.check_game(game, repair=repair)
        everybody = players.active().values_list("pk", flat=True)
        for player_id in tqdm(list(everybody), "Recounting", unit="player", disable=quiet):
            yield from verify.check_player(player_id, repair=repair)

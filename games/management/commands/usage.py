import datetime as dt
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.engine import VARIANTS
from games.services import usage

VARIANT_WIDTH = max(map(len, VARIANTS))


class Command(BaseCommand):
    help = "Prints players, games and wins by day and variant."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, metavar="N", help="only the last N, today included")

    def handle(self, *args: Any, days: int | None, **options: Any) -> None:
        rows = usage.by_day_and_variant(dt.date.min if days is None else _first_day_of_period(days))
        headings = usage.Usage._fields
        for day, variant, players, games, wins in [headings, *rows]:
            self.stdout.write(
                f"{day!s:<10}  {variant:<{VARIANT_WIDTH}}  {players:>7}  {games:>7}  {wins:>7}"
            )


def _first_day_of_period(days: int) -> dt.date:
    if days < 1:
        raise CommandError("--days must be 1 or more.")
    return dt.date.fromordinal(max(1, timezone.now().toordinal() - days + 1))

from argparse import ArgumentParser
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.engine import VARIANTS, Variant
from games.solver.catalogue.building import balancing_rows, further_rows
from games.solver.catalogue.files import (
    DIFFICULTIES,
    FOLDER,
    Purpose,
    append_row,
    file_path,
    read_rows,
)
from games.solver.catalogue.lookup import DAILY_CYCLE
from games.solver.catalogue.rating import RatingUnavailable, open_rater


class Command(BaseCommand):
    help = (
        "Add proven, rated deals to a variant's catalogue until it has the given size. "
        "No row is ever changed, and a stopped build goes on where it left off."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("variant", choices=VARIANTS)
        size = parser.add_mutually_exclusive_group()
        size.add_argument(
            "--play", type=int, default=4000, metavar="N", help="deals for ordinary play (4000)"
        )
        size.add_argument(
            "--each", type=int, metavar="N", help="or only enough for N of each difficulty"
        )
        parser.add_argument(
            "--daily",
            type=int,
            default=DAILY_CYCLE,
            metavar="N",
            help=f"dailies, if the game has them ({DAILY_CYCLE})",
        )
        parser.add_argument(
            "--folder", type=Path, default=FOLDER, help="build here, not in the project's catalogue"
        )

    def handle(
        self,
        *args: Any,
        variant: str,
        play: int,
        each: int | None,
        daily: int,
        folder: Path,
        **options: Any,
    ) -> None:
        if daily > DAILY_CYCLE:
            raise CommandError(f"The dailies repeat after {DAILY_CYCLE} days, so no more are used.")
        quiet = options["verbosity"] == 0
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if VARIANTS[variant].has_daily:
                self._fill(VARIANTS[variant], "daily", daily, None, folder, quiet=quiet)
            self._fill(VARIANTS[variant], "play", play, each, folder, quiet=quiet)
        except (RatingUnavailable, OSError, ValueError) as error:
            raise CommandError(str(error)) from error

    def _fill(
        self,
        variant: Variant,
        purpose: Purpose,
        size: int,
        each: int | None,
        folder: Path,
        *,
        quiet: bool,
    ) -> None:
        """Adds rows until the file has `size` deals or, if given, `each` of every difficulty."""
        path = file_path(variant, purpose, folder)
        existing = read_rows(path) if path.exists() else []
        if each is None:
            missing = max(0, size - len(existing))
        else:
            tally = Counter(row.difficulty for row in existing)
            missing = sum(max(0, each - tally[name]) for name in DIFFICULTIES)
        if missing:
            with open_rater(variant) as rate:
                if each is None:
                    rows = further_rows(variant, purpose, existing, rate)
                else:
                    rows = balancing_rows(variant, existing, each, rate)
                for row in tqdm(
                    islice(rows, missing), path.name, missing, unit="deal", disable=quiet
                ):
                    append_row(path, row)
        self.stdout.write(f"{path.name}: {len(existing) + missing} deals, {missing} of them new.")

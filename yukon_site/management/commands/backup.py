from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection


class Command(BaseCommand):
    help = "Copies the SQLite database to a file. The server may go on running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to write; it must not exist")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite. For PostgreSQL use pg_dump --format=custom.")
        database = Path(connection.settings_dict["NAME"])
        if not database.exists():
            raise CommandError(f"There is no database at {database}. Check YUKON_DATA_DIR.")
        if file.exists():
            raise CommandError(f"{file} exists. Name a new file.")
        try:
            _copy_to(file)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Cannot copy {database} to {file}: {error}") from None
        self.stdout.write(f"Wrote {file}")


def _copy_to(file: Path) -> None:
    # Written under a temporary name, so that an interrupted copy is never mistaken for a backup.
    with TemporaryDirectory(dir=file.parent) as folder, connection.cursor() as cursor:
        draft = Path(folder, file.name)
        cursor.execute("VACUUM INTO %s", [str(draft)])
        draft.chmod(0o600)
        draft.rename(file)

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.services import pruning


class Command(BaseCommand):
    help = "Removes expired sessions, and players who have neither a session nor a key."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="count, but remove nothing")

    def handle(self, *args: Any, dry_run: bool, **options: Any) -> None:
        found = pruning.find()
        if dry_run:
            verb, sessions, players = "to remove", found.sessions.count(), found.players.count()
        else:
            verb = "removed"
            sessions, players = pruning.remove(found)
        self.stdout.write(f"Expired sessions {verb}: {sessions}")
        self.stdout.write(f"Unreachable players {verb}: {players}")

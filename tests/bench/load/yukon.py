"""`yukon`, with Django's stock handler if asked, and with `seed GAMES PLAYER...`."""

import os
import sys
from uuid import UUID

import django
from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.bench.load.settings"
    django.setup()
    from yukon_site.management.commands.serve import Command

    if os.environ.get("STOCK_HANDLER"):
        Command.application = "tests.bench.load.stock:application"
    if sys.argv[1] == "seed":
        from tests.stats.seed import seed_history

        for player in sys.argv[3:]:
            seed_history(UUID(player), int(sys.argv[2]))
    else:
        execute_from_command_line(sys.argv)

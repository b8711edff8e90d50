"""`yukon serve` with an empty view to compare a move with, and if asked, Django's stock handler."""

import os
import sys

import django
from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.bench.load.settings"
    django.setup()
    from yukon_site.management.commands.serve import Command

    if os.environ.get("STOCK_HANDLER"):
        Command.application = "tests.bench.load.stock:application"
    execute_from_command_line(sys.argv)

"""The `yukon` command, which is Django's manage.py with this project's settings."""

import os
import sys

from django.core.management import execute_from_command_line

from yukon_site.environment import BadSetting


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "yukon_site.settings"
    try:
        execute_from_command_line(sys.argv)
    except BadSetting as error:
        sys.exit(str(error))

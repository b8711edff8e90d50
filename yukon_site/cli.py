"""The `yukon` command, which is Django's manage.py with this project's settings."""

import os
import sys
from importlib.metadata import version

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class

from yukon_site.environment import BadSetting


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "yukon_site.settings"
    try:
        match sys.argv[1:]:
            case [] | ["-h" | "--help"]:
                print(_overview())
            case ["--version" | "version"]:
                print(f"Northlight {version('northlight')}")
            case _:
                execute_from_command_line(sys.argv)
    except BadSetting as error:
        sys.exit(str(error))


def _overview() -> str:
    """Lists only this project's commands, which Django's help would bury among its own."""
    django.setup()
    ours = [
        f"  {name:<10} {load_command_class(app, name).help.partition('.')[0]}"
        for name, app in sorted(get_commands().items())
        if app in ("games", "yukon_site")
    ]
    more = "`yukon COMMAND --help` gives its options, and `yukon help` adds Django's commands."
    return "\n".join(["usage: yukon COMMAND [options]", "", *ours, "", more])

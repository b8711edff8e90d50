import logging
import re

PLAYER_KEY = re.compile(r"(?:[0-9A-Z]{4}-){5}[0-9A-Z]{4}", re.IGNORECASE)


class KeyRedactingFormatter(logging.Formatter):
    """Hides player keys. A link has its key after the #, but a chat app may escape the #."""

    def format(self, record: logging.LogRecord) -> str:
        return PLAYER_KEY.sub("[key]", super().format(record))

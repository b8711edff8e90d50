import logging
import re

PLAYER_KEY = re.compile(r"(?:[0-9A-Z]{4}-){5}[0-9A-Z]{4}", re.IGNORECASE)


class KeyRedactingFormatter(logging.Formatter):
    """A key travels in a link's fragment, but a chat app may escape the # and so send it here."""

    def format(self, record: logging.LogRecord) -> str:
        return PLAYER_KEY.sub("[key]", super().format(record))

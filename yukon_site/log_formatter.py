import logging
import re

PLAYER_KEY = re.compile(r"(?:[0-9A-Z]{4}-){5}[0-9A-Z]{4}", re.IGNORECASE)


class KeyRedactingFormatter(logging.Formatter):
    """Hides player keys in the log.

    A link has its key after the #, which browsers do not send. But a chat app may escape the #, and
    then the key arrives as part of the path.
    """

    def format(self, record: logging.LogRecord) -> str:
        return PLAYER_KEY.sub("[key]", super().format(record))

"""From bytes to lines."""

import codecs
import io
from collections.abc import Iterator
from typing import Any

from games.boards.pieces import MAX_CHARACTERS


def lines_of(stream: "io.BufferedReader[Any]") -> Iterator[str]:
    """As editors and shells save them: any line ending, any byte order mark."""
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    with io.TextIOWrapper(stream, "utf-16" if wide else "utf-8", errors="replace") as text:
        while line := text.readline(2 * MAX_CHARACTERS):
            yield line
            # What was read of so long a line is enough to refuse it, and the rest is not kept.
            while line and not line.endswith("\n"):
                line = text.readline(MAX_CHARACTERS)

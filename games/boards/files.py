"""Reads the lines of a file or a pipe as they arrive."""

import io
from collections.abc import Iterator

import webencodings

from games.boards.limits import MAX_CHARACTERS

# An unfinished line is cut to this length. That bounds memory, and the line is still too long.
_MAX_KEPT = 2 * MAX_CHARACTERS


def read_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Accepts any line ending, and UTF-8 unless a byte order mark names another encoding."""
    texts, _ = webencodings.iter_decode(_chunks(stream), "utf-8")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for text in texts:
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        unfinished = unfinished[:_MAX_KEPT]
        yield from lines
    if unfinished:
        yield unfinished


def _chunks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    first = stream.read1()
    # The decoder waits for three bytes, to look for a byte order mark. A program that sends only
    # "7\n" may be waiting for its answer, so lengthen its line ending to make up the three.
    yield first.replace(b"\n", b"\r\n") if len(first) < 3 else first
    if first:
        yield from iter(stream.read1, b"")

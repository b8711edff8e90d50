import io

import pytest

from games.boards import MAX_CHARACTERS
from games.boards.files import read_lines


class Pipe(io.BufferedIOBase):
    """Gives its chunks one at a time, as a pipe does."""

    def __init__(self, *chunks):
        self.chunks = list(chunks)

    def read1(self, size=-1):
        return self.chunks.pop(0) if self.chunks else b""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("size", [1, 2, 3, 1000])
def test_lines_are_whole_wherever_the_bytes_are_split(encoding, ending, size):
    lines = ["10♥ 🂡", "", "7"]
    data = ("\ufeff" + ending.join(lines)).encode(encoding)
    chunks = [data[start : start + size] for start in range(0, len(data), size)]
    assert list(read_lines(Pipe(*chunks))) == lines


def test_a_first_line_of_one_digit_is_given_before_more_is_read():
    pipe = Pipe(b"7\n", b"unread")
    assert next(read_lines(pipe)) == "7"
    assert pipe.chunks == [b"unread"]


def test_only_the_start_of_an_overlong_line_is_kept():
    overlong, following = read_lines(Pipe(*[b"7" * MAX_CHARACTERS] * 5, b"\n8"))
    assert MAX_CHARACTERS < len(overlong) <= 2 * MAX_CHARACTERS
    assert following == "8"

"""One section of the input, and how its first line tells its format."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from games.boards.characters import normalize_text, trim
from games.boards.json import without_strings
from games.boards.limits import MAX_CHARACTERS, MAX_LINE_LENGTH
from games.boards.links import is_deal_text, is_reference
from games.boards.text_board import TextBoardLines
from games.boards.text_lines import TextLine, read_line
from games.engine import Variant

# A "reference" is one line: a deal number, a link, or anything that fits no other format.
# "text" is plain text whose columns of cards run across or down, which text.py parses.
BoardFormat: TypeAlias = Literal["reference", "text", "json", "xml", "binary"]

_TRAILING_COMMENT = re.compile(r"[ \t](?:#(?![0-9])|//)")
# "<?xml", "<!DOCTYPE" or a tag, but not a face-down card such as "<QD>" or "<??>".
_XML = re.compile(r"<(?:[?!][^?]|[a-zA-Z]{4})")
_JSON_START = re.compile(r'\{ *(?:"|\}|$)|\[ *(?:[][{]|[0-9]+ *[],]|$)')
_XML_START = re.compile(r"<(?:\?xml|!DOCTYPE|kpat-game)")
# A line such as "-4", "1.5" or "1,234" is a mistyped deal number, never a title.
_NEARLY_A_NUMBER = re.compile(r"[#+-]?\d+(?:[.,]\d+|(?:,\d{3})+)?", re.ASCII)


class InputLine(NamedTuple):
    number: int
    untrimmed: str
    trimmed: str
    is_after_blank: bool

    @property
    def start(self) -> str:
        """A line is judged by its start, so that an overlong line costs no more than others."""
        return self.trimmed[:MAX_LINE_LENGTH]

    @property
    def is_indented(self) -> bool:
        return self.untrimmed.startswith((" ", "\t"))


@dataclass
class Section:
    """The lines of one board, or of one JSON array of boards, collected one line at a time."""

    format: BoardFormat
    first_line: int
    may_be_remainder: bool = False
    """Whether it begins as the rest of a damaged board might, rather than as a new board does."""
    text_board: TextBoardLines | None = None
    """The lines, if the format is "text"."""
    size: int = 0
    """In characters."""
    first_long_line: int | None = None
    _lines: list[str] = field(default_factory=list)
    """Lines past `MAX_CHARACTERS` are counted in `size`, but not kept."""
    _open_brackets: int = 0

    @property
    def text(self) -> str:
        return "\n".join(self._lines)

    @property
    def may_have_remainder(self) -> bool:
        """Whether damage could have ended this section before the end of its board."""
        return len(self._lines) > 1 or self.format == "text" or self.text.endswith((",", "[", "{"))

    def ends_before(self, line: InputLine, text_line: TextLine | None) -> bool:
        """Whether `line` belongs to the next section."""
        if self.text_board and text_line:
            if self.text_board.expects_number(text_line):
                return False
            is_text = format_of(line, text_line) in ("text", None)
            return not is_text or self.text_board.ends_before(text_line)
        # JSON or XML that was cut short must not swallow the complete boards after it.
        is_deal = not line.is_indented and is_deal_text(line.start)
        is_layout = line.trimmed.startswith("{") and '"columns"' in line.trimmed
        return (is_deal or is_layout) and not self._lines[0].startswith("[")

    def add(self, line: InputLine, text_line: TextLine | None) -> bool:
        """Adds a line, and returns whether it completes the section."""
        text, is_first = line.trimmed, not self._lines
        if self.size <= MAX_CHARACTERS:
            self._lines.append(trim(_without_comment(text)) if self.format == "reference" else text)
        line_break = 0 if is_first else 1
        self.size += line_break + len(text)
        if self.text_board and text_line:
            self.text_board.add(text_line)
            if self.first_long_line is None and len(_without_comment(text)) > MAX_LINE_LENGTH:
                self.first_long_line = line.number
            return False
        if self.format == "json":
            self._open_brackets += _brackets_opened(text)
            # JSON that is spread over several lines ends its first line with one of these.
            is_cut_short = is_first and not text.endswith(("{", "[", ",", ":"))
            return self._open_brackets <= 0 or is_cut_short
        return self.format != "xml" or "</kpat-game>" in text


def new_section(
    variant: Variant, board_format: BoardFormat, line: InputLine, text_line: TextLine
) -> Section:
    match board_format:
        case "text":
            number = text_line.label.number if text_line.label else None
            is_middle = not line.is_after_blank if number is None else number > 1
            may_be_remainder = text_line.kind == "cards" and is_middle
            return Section("text", line.number, may_be_remainder, TextBoardLines(variant))
        case "json":
            return Section(
                "json", line.number, line.is_indented or not _JSON_START.match(line.trimmed)
            )
        case "xml":
            return Section("xml", line.number, not _XML_START.match(line.trimmed))
    return Section(board_format, line.number)


def text_line_of(line: InputLine) -> TextLine:
    return read_line(line.number, _without_comment(line.untrimmed[:MAX_LINE_LENGTH]))


def _without_comment(line: str) -> str:
    return _TRAILING_COMMENT.split(line, maxsplit=1)[0]


def format_of(line: InputLine, text_line: TextLine) -> BoardFormat | None:
    """The format of the board that this line could begin, or None if it begins no board."""
    if line.start.startswith(("{", "[")):
        return "json"
    if _XML.match(line.start):
        return "xml"
    text = _without_comment(line.start)
    if is_reference(text) or _NEARLY_A_NUMBER.fullmatch(normalize_text(text)):
        return "reference"
    if text_line.can_begin_board:
        return "text"
    is_overlong = len(_without_comment(line.trimmed)) > MAX_LINE_LENGTH
    return "reference" if is_overlong else None


def _brackets_opened(line: str) -> int:
    """The number of brackets that the line opens, minus the number that it closes."""
    signs = without_strings(line)
    return signs.count("{") + signs.count("[") - signs.count("}") - signs.count("]")

"""Tells a title above a text board from a line that was meant as a board."""

from collections.abc import Iterator

from games.boards.limits import MAX_COLUMNS, MAX_TITLE_LINES
from games.boards.section import InputLine, Section
from games.boards.text_lines import TextLine


class LooseLines:
    """Holds the lines between boards, until what follows shows whether they are a title."""

    def __init__(self) -> None:
        self._prose: list[Section] = []
        self._empty_rows: list[TextLine] = []
        self._is_in_list = False
        """Whether the last board was a deal number, a link, JSON or XML, which have no title."""
        self._has_seen_blank_line = False
        """Whether a blank line has come since the last board."""

    def add(self, line: InputLine, text_line: TextLine) -> Iterator[Section]:
        if text_line.kind == "empty_row":
            self._empty_rows = [*self._empty_rows[-MAX_COLUMNS:], text_line]
            return
        self._empty_rows = []
        if text_line.kind == "blank":
            self._has_seen_blank_line = True
            return
        section = Section("reference", line.number, may_be_remainder=True)
        section.add(line, None)
        if self._is_in_list and not self._has_seen_blank_line:
            yield section
        elif len(self._prose) < MAX_TITLE_LINES:
            self._prose.append(section)

    def end_at(self, section: Section | None) -> Iterator[Section]:
        """Yields the lines that are errors, given the section after them, if there is one."""
        if section and section.text_board:
            for row in self._empty_rows:
                section.text_board.add(row)
        elif self._is_in_list or (section and not section.may_be_remainder):
            yield from self._prose  # In a list of deals, each line gets an answer.
        else:
            yield from self._prose[:1]
        self._prose, self._empty_rows, self._has_seen_blank_line = [], [], False
        self._is_in_list = section is not None and not section.text_board

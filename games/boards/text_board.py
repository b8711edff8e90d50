"""Collects the lines of one text board, and decides where it ends."""

from games.boards.limits import MAX_CARDS, MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_WORDS
from games.boards.table import find_table
from games.boards.text_lines import TextLine
from games.engine import Variant
from games.engine.variants import CARDS


class TextBoardLines:
    def __init__(self, variant: Variant) -> None:
        self.lines: list[TextLine] = []
        """Lines past the size limits are counted, but not kept."""
        self.row_count = 0
        """The lines that hold cards, each of which is a column or a row of a table."""
        self.word_count = 0
        self._variant = variant
        self._size = 0
        self._column_count = 0
        """How many columns there are, if they run across."""
        self._card_count = 0
        self._last_row: TextLine | None = None
        self._blank_lines = 0
        """How many lines without cards have come since the last row."""
        self._has_foundations = False
        self._is_table = False
        self._rows_checked = 0

    def expects_number(self, line: TextLine) -> bool:
        """Whether the line has the next column's number, which alone looks like a deal number."""
        last = self._last_row.label if self._last_row else None
        if not (last and line.label and last.style == line.label.style == "bare"):
            return False
        is_next = last.number == self.row_count and line.label.number == self.row_count + 1
        return is_next and self.row_count < self._variant.width

    def ends_before(self, line: TextLine) -> bool:
        has_all_columns = self._column_count >= self._variant.width
        has_all_cards = self._card_count >= len(CARDS) * self._variant.decks
        is_after_blank = self._blank_lines > 0
        match line.kind:
            case "foundations":
                return self._has_foundations and self.row_count > 0
            case "other_pile":
                return has_all_columns and self.lines[0].kind == "other_pile"
            case "order" | "headings":
                return self.row_count > 0
            case "cards" if line.label and line.label.number == 1:
                return has_all_columns
            case "cards":
                # No row of a table has more cards than the one above it.
                is_longer = self._last_row and line.card_count > self._last_row.card_count
                return bool(is_after_blank and is_longer) and self._is_known_table()
        if not self._is_known_table():
            return has_all_columns
        # A table has no fixed number of rows, so it may go on after one blank line.
        return has_all_cards or (is_after_blank and line.kind != "empty_row")

    def add(self, line: TextLine) -> None:
        if line.kind in ("cards", "prose"):
            has_headings = bool(self.lines) and self.lines[-1].kind == "headings"
            is_first_row = line.can_begin_board or (has_headings and line.card_count > 0)
            if self.row_count == 0 and not is_first_row and not line.label:
                return  # It is a title, below the foundations or the headings.
            self.row_count += 1
            self._column_count += 1
            self._card_count += line.card_count
            self._last_row, self._blank_lines = line, 0
        elif line.kind in ("blank", "empty_row") and self.row_count > 0:
            self._blank_lines += 1
            self._column_count += line.kind == "empty_row" and bool(line.folded.strip(" \t"))
        self._has_foundations |= line.kind == "foundations"
        self._size += len(line.folded)
        self.word_count += len(line.words)
        is_within_counts = self.row_count <= MAX_CARDS and self.word_count <= MAX_WORDS
        if line.kind != "blank" and is_within_counts and self._size <= MAX_CHARACTERS:
            self.lines.append(line)

    def _is_known_table(self) -> bool:
        # This is asked at many lines, so it skips text that is far larger than any real table.
        is_small = self._size <= 2 * MAX_LINE_LENGTH and self.row_count <= MAX_CARDS
        if not self._is_table and is_small and self._rows_checked < self.row_count:
            self._rows_checked = self.row_count
            table = find_table(self.lines, self._variant.width)
            self._is_table = table is not None and table.is_unmistakable
        return self._is_table

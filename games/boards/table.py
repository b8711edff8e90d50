"""Reads lines as a table whose columns run downwards, as cards lie on a real table."""

from collections.abc import Sequence
from typing import NamedTuple

from games.boards.cells import CellGrid, split_into_cells
from games.boards.draft import WrittenCard
from games.boards.errors import BoardError
from games.boards.text_lines import TextLine, Word


class TextTable(NamedTuple):
    columns: Sequence[Sequence[WrittenCard]]
    """As many as the text shows, which may not be as many as the game has."""
    has_headings: bool
    has_empty_cells: bool
    """Whether a row skips a cell between cards, as a column written on one line never does."""
    gap: BoardError | None
    """The error for the first card that has an empty cell above it."""
    has_known_places: bool
    """Whether the text shows where the empty columns are."""

    @property
    def is_unmistakable(self) -> bool:
        return self.has_headings or (self.has_empty_cells and self.gap is None)


def rows_of(lines: Sequence[TextLine]) -> list[TextLine]:
    return [line for line in lines if line.kind in ("cards", "prose")]


def headings_of(lines: Sequence[TextLine], width: int) -> TextLine | None:
    """The headings of a table's columns, but not those of the places in columns that run across."""
    headings = next((line for line in lines if line.kind == "headings"), None)
    labels = [row.label for row in rows_of(lines) if row.label]
    if not headings or any(label.style == "column" for label in labels):
        return None
    return headings if len(headings.words) == width or not labels else None


def find_table(lines: Sequence[TextLine], width: int) -> TextTable | None:
    """None if the lines cannot be a table. `width` is the game's number of columns."""
    rows, headings = rows_of(lines), headings_of(lines, width)
    has_column_labels = any(row.label and row.label.style != "bare" for row in rows)
    if not any(row.card_count for row in rows) or (has_column_labels and not headings):
        return None
    grid = split_into_cells(rows, headings, width)
    if not grid:
        return None
    filled = [_filled_cells(row, cells) for row, cells in zip(rows, grid.rows, strict=True)]
    card_cells = sorted({cell for row in filled for cell in row if _card_count(row[cell])})
    column_cells = _column_cells(grid, card_cells, width)
    # After a margin of empty cells, an empty first column cannot be told from an empty last one.
    is_lost_in_margin = column_cells[0] > grid.first_cell and len(column_cells) < width
    has_known_places = grid.shows_empty_columns and (bool(grid.headings) or not is_lost_in_margin)

    has_empty_cells = any(
        cell not in row and card_cells[0] <= cell < max(row.keys() & card_cells, default=0)
        for row in filled
        for cell in column_cells
    )
    has_crowded_cell = any(_card_count(words) > 1 for row in filled for words in row.values())
    if has_crowded_cell and not headings and not has_empty_cells:
        return None
    columns: list[list[WrittenCard]] = [[] for _ in column_cells]
    gap = None
    card_rows = [pair for pair in zip(rows, filled, strict=True) if pair[1].keys() & column_cells]
    for depth, (line, row) in enumerate(card_rows):
        for at, cell in enumerate(column_cells):
            if cell not in row:
                continue
            text = line.typed[row[cell][0].start : row[cell][-1].end]
            if gap is None and len(columns[at]) < depth:
                gap = BoardError("gap", text, line=line.number, column=at + 1)
            columns[at].append(WrittenCard(text, line.number))
    return TextTable(columns, headings is not None, has_empty_cells, gap, has_known_places)


def _filled_cells(row: TextLine, cells: Sequence[int]) -> dict[int, list[Word]]:
    filled: dict[int, list[Word]] = {}
    for word, cell in zip(row.words, cells, strict=True):
        if not word.is_placeholder:
            filled.setdefault(cell, []).append(word)
    return filled


def _card_count(words: Sequence[Word]) -> int:
    return sum(word.is_card_like for word in words)


def _column_cells(grid: CellGrid, card_cells: Sequence[int], width: int) -> list[int]:
    """The cell of each column. Other cells that hold no card are remarks, and are left out."""
    if grid.headings:
        return [*grid.headings, *(cell for cell in card_cells if cell not in grid.headings)]
    first, end = card_cells[0], card_cells[-1] + 1
    start = min(grid.first_cell, first)
    if end - start <= width:
        return list(range(start, min(max(grid.cell_count, end), start + width)))
    # The table has a margin of empty cells, so only its cards can show where it begins.
    return list(range(first, end))

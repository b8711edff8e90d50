"""Works out which ways a text board may run: across or down, and from which end of each pile."""

from collections.abc import Sequence

from games.boards.card_names import parse_slot
from games.boards.draft import CardSlot
from games.boards.table import TextTable, headings_of, rows_of
from games.boards.text_lines import TextLine

_MAX_STRAY_INDENT = 4
"""A line that is indented further than the others by more spaces than this has skipped a column."""


def column_lines_of(lines: Sequence[TextLine], width: int) -> list[TextLine]:
    """The lines that are columns, if they run across. A row of empty cells may be an empty one."""
    rows = rows_of(lines)
    with_empty = [line for line in lines if line.kind in ("cards", "prose", "empty_row")]
    if len(rows) >= width or len(with_empty) < width or not rows:
        return rows
    # A spreadsheet may end with more empty rows than there are columns left.
    has_only_spare_rows_after = with_empty[0] is rows[0] and not rows_of(with_empty[width:])
    return with_empty[:width] if len(with_empty) == width or has_only_spare_rows_after else rows


def possible_directions(
    lines: Sequence[TextLine], table: TextTable | None, width: int
) -> tuple[bool, bool]:
    """Whether the columns may run across, and whether they may run down, as in `table`."""
    if table is None:
        return not _is_misaligned_table(lines, width), False
    if table.is_unmistakable and (table.has_headings or len(table.columns) <= width):
        return False, True
    rows = rows_of(lines)
    # A few short lines may as well be columns that run across, with the empty ones left out.
    is_large_enough = len(table.columns) == width or len(rows) >= width
    is_whole_table = table.gap is None and len(table.columns) <= width and is_large_enough
    if len(column_lines_of(lines, width)) != width:
        is_table = is_whole_table or table.has_empty_cells
        return not is_table, is_table
    # Without face-down cards, a table with a misplaced card would pass as columns that run across.
    is_damaged_table = table.has_empty_cells and len(table.columns) == width
    if is_damaged_table and not _has_face_down(rows):
        return False, True
    return True, is_whole_table


def _is_misaligned_table(lines: Sequence[TextLine], width: int) -> bool:
    """Whether lines that do not line up as a table were still meant as one."""
    rows = rows_of(lines)
    if headings_of(lines, width):
        return any(row.card_count for row in rows)
    if not rows or rows[0].label:
        return False
    if len(rows) > width + 1:
        return rows[0].card_count == width
    indents = [row.indent for row in rows[1:]] or [0]
    return max(indents) - min(indents) > _MAX_STRAY_INDENT and not _has_face_down(rows)


def possible_orders(column_lines: Sequence[TextLine]) -> list[bool]:
    """Each way in which the lines may list their cards: True is with the top card first."""
    label = column_lines[0].label if column_lines else None
    if label is None or label.number is None:
        return [False]
    # Solvers number their lines and put the top card first, but people who number them do not.
    columns = [slots for slots in map(_slots, column_lines) if slots]
    if any(slots[0].is_down and not slots[-1].is_down for slots in columns):
        return [False]
    return [True] if _has_face_down(column_lines) else [False, True]


def _slots(line: TextLine) -> list[CardSlot]:
    return [slot for word in line.words if (slot := parse_slot(word.text))]


def _has_face_down(rows: Sequence[TextLine]) -> bool:
    return any(slot.is_down for row in rows for slot in _slots(row))

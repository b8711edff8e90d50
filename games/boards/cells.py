"""Works out which cell of a table each word is in, from separators or from how words line up."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from games.boards.characters import without_variation_selectors
from games.boards.text_lines import TextLine, Word

# The one that most rows have separates the cells. In a tie, it is the earliest.
_DELIMITERS = "\t|;,"


class CellGrid(NamedTuple):
    rows: Sequence[Sequence[int]]
    """For each row, the cell of each of its words, counted from 0."""
    headings: Sequence[int]
    """The cell of each heading. It is empty if the headings do not say where the cells are."""
    first_cell: int
    """The first cell after any border and row numbers."""
    cell_count: int
    shows_empty_columns: bool = True
    """False if the spacing does not show how many empty columns lie between the others."""


class _Span(NamedTuple):
    start: int
    end: int


def split_into_cells(
    rows: Sequence[TextLine], headings: TextLine | None, width: int
) -> CellGrid | None:
    """None if the rows do not line up as a table. `width` is the game's number of columns."""

    def rows_with(delimiter: str) -> int:
        # A tab after the last word may be a stray one, in a table that has another separator.
        return sum(delimiter in row.folded.rstrip("\t") for row in rows)

    delimiter = max(_DELIMITERS, key=rows_with)
    if rows_with(delimiter) > 0:
        return _delimited(rows, headings, delimiter, width)
    if any("\t" in row.folded and len(row.words) == 1 for row in rows):
        return _delimited(rows, headings, "\t", width)
    return _aligned(rows, headings, width)


def _delimited(
    rows: Sequence[TextLine], headings: TextLine | None, delimiter: str, width: int
) -> CellGrid:
    def cells_before(line: TextLine) -> list[int]:
        """For each place in the line, how many delimiters outside quotes come before it."""
        counts, is_quoted = [0], False
        for character in line.folded:
            is_quoted ^= character == '"'
            counts.append(counts[-1] + (character == delimiter and not is_quoted))
        return counts

    def cells_of(line: TextLine) -> list[int]:
        counts = cells_before(line)
        return [counts[word.start] for word in line.words]

    cell_count = 1 + max(cells_before(row)[-1] for row in rows)
    has_border = cell_count > width and all(re.match(r" *\|", row.folded) for row in rows)
    if has_border and all(row.folded.rstrip(" ").endswith("|") for row in rows):
        cell_count -= 1
    first_cell = has_border + any(row.label for row in rows)
    heading_cells = cells_of(headings) if headings else []
    if len(set(heading_cells)) < len(heading_cells):
        heading_cells = []  # They were typed with spaces, above rows that have a delimiter.
    return CellGrid([cells_of(row) for row in rows], heading_cells, first_cell, cell_count)


def _aligned(rows: Sequence[TextLine], headings: TextLine | None, width: int) -> CellGrid | None:
    """Words that overlap from line to line are in one cell."""
    if not headings and not _is_padded(rows):
        return None
    spans = _measure(rows)
    # A heading of one digit may stand just beside its cards.
    heading_spans = [
        _Span(start - 1, end + 1) if end - start == 1 else _Span(start, end)
        for _, start, end, *_ in (headings.words if headings else ())
    ]
    labels = [_Span(row.label.word.start, row.label.word.end) for row in rows if row.label]
    every_span = [*heading_spans, *labels, *(span for row in spans for span in row)]
    bands = _merge(every_span)
    first_cell = 1 if labels else 0
    has_every_column = headings is not None or len(bands) - first_cell >= width
    spaced = None if has_every_column else _evenly_spaced(bands, first_cell + width)
    numbers = spaced or list(range(len(bands)))
    cell_at = {
        place: number for band, number in zip(bands, numbers, strict=True) for place in range(*band)
    }
    cells = [[cell_at[span.start] for span in row] for row in [heading_spans, *spans]]
    if any(len(set(row)) < len(row) for row in cells):
        return None
    return CellGrid(
        cells[1:], cells[0], first_cell, numbers[-1] + 1, has_every_column or bool(spaced)
    )


def _is_padded(rows: Sequence[TextLine]) -> bool:
    """Cards with one space between them line up by chance, since most are equally long."""
    indents = {row.indent for row in rows}
    has_placeholder = any(word.is_placeholder for row in rows for word in row.words)
    return len(indents) > 1 or has_placeholder or any("  " in row.folded.strip(" ") for row in rows)


def _measure(rows: Sequence[TextLine]) -> list[list[_Span]]:
    """Where each word lies. Editors differ on whether an emoji suit takes one place or two."""

    def narrow_spans(words: Sequence[Word]) -> list[_Span]:
        spans, saved = [], 0
        for word in words:
            start = word.start - saved
            saved += len(word.text) - len(without_variation_selectors(word.text))
            spans.append(_Span(start, max(word.end - saved, start + 1)))
        return spans

    def edge_count(spans: list[list[_Span]]) -> int:
        starts, ends = ({span[side] for row in spans for span in row} for side in (0, 1))
        return min(len(starts), len(ends))

    wide = [[_Span(word.start, word.end) for word in row.words] for row in rows]
    return min(wide, [narrow_spans(row.words) for row in rows], key=edge_count)


def _merge(spans: Sequence[_Span]) -> list[_Span]:
    """Joins the spans that overlap, and returns them from left to right."""
    bands: list[_Span] = []
    for span in sorted(spans):
        if bands and span.start < bands[-1].end:
            bands[-1] = _Span(bands[-1].start, max(bands[-1].end, span.end))
        else:
            bands.append(span)
    return bands


def _evenly_spaced(bands: Sequence[_Span], cell_count: int) -> list[int] | None:
    """Numbers the bands from the left margin, leaving out the numbers of the empty columns.

    None unless exactly one even spacing fits them into `cell_count` cells.
    """
    widest = max(band.end - band.start for band in bands)
    numberings = set()
    # The cards may be aligned on their left or on their right.
    for edges in ([band.start for band in bands], [band.end - 1 for band in bands]):
        common_step = gcd(*(right - left for left, right in pairwise(edges)))
        for step in range(widest + 1, common_step + 1):
            if common_step % step == 0 and edges[-1] // step < cell_count:
                numberings.add(tuple(edge // step for edge in edges))
    return list(numberings.pop()) if len(numberings) == 1 else None

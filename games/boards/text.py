"""Parses a text board, whose columns run either across its lines or down them."""

from collections.abc import Sequence
from functools import partial

from games.boards.ambiguity import Interpretation
from games.boards.card_names import parse_slot
from games.boards.directions import column_lines_of, possible_directions, possible_orders
from games.boards.draft import BoardDraft, CardSlot, WrittenCard
from games.boards.errors import BoardError
from games.boards.foundations import parse_foundations
from games.boards.limits import MAX_COLUMNS
from games.boards.table import TextTable, find_table
from games.boards.text_lines import TextLine, Word
from games.engine import Variant
from games.engine.variants import CARDS


def interpret_text(variant: Variant, lines: Sequence[TextLine]) -> list[Interpretation]:
    """The ways in which the lines may have been meant, the likeliest first."""
    width = variant.width
    foundations, is_top_first = None, None
    for line in lines:
        if line.kind == "other_pile":
            game = "FreeCell" if "FREE" in line.folded else "Klondike"
            raise BoardError("unsupported_game", game, line=line.number)
        if line.skipped_column:
            raise BoardError("column_number", line=line.number, column=line.skipped_column)
        if line.kind == "foundations":
            if foundations is not None:
                first_word = line.words[0].text if line.words else ""
                raise BoardError("bad_foundations", first_word, line=line.number)
            foundations = parse_foundations(variant, line)
        if line.kind == "order":
            is_top_first = "TOP" in line.folded

    def across(is_reversed: bool) -> BoardDraft:
        return _draft(_columns_across(variant, column_lines), foundations, is_reversed)

    def downwards(table: TextTable, added_columns: int) -> BoardDraft:
        if len(table.columns) > MAX_COLUMNS:
            raise BoardError("column_count", len(table.columns), game=variant)
        draft = _draft([*table.columns, *[[]] * added_columns], foundations, bool(is_top_first))
        if table.gap:
            raise table.gap
        return draft

    column_lines = column_lines_of(lines, width)
    table = find_table(lines, width)
    may_run_across, may_run_down = possible_directions(lines, table, width)
    if not may_run_across and not (table and table.has_known_places):
        raise BoardError("misaligned")
    interpretations = []
    if may_run_across:
        orders = possible_orders(column_lines) if is_top_first is None else [is_top_first]
        for is_reversed in orders:
            interpretations.append(Interpretation(partial(across, is_reversed), "ambiguous_order"))
    if table and may_run_down:
        # Rows often stop at their last card, which hides any empty columns on the right. But a
        # table of a one-deck game must not pass as a two-deck game that has one deck at home.
        card_count = sum(map(len, table.columns))
        has_enough_cards = card_count > len(CARDS) * (variant.decks - 1)
        may_add = has_enough_cards or foundations is not None
        missing = width - len(table.columns)
        for added in (0, missing) if may_add and missing > 0 else (0,):
            parse = partial(downwards, table, added)
            interpretations.append(Interpretation(parse, "ambiguous_direction"))
    return interpretations


def _columns_across(variant: Variant, lines: Sequence[TextLine]) -> list[list[WrittenCard]]:
    if len(lines) > MAX_COLUMNS:
        raise BoardError("column_count", len(lines), game=variant)
    numbers = [line.label.number if line.label else None for line in lines]
    for column, (line, number) in enumerate(zip(lines, numbers, strict=True), start=1):
        # The first column decides whether every column must have a number, or none may.
        is_numbered = numbers[0] is not None
        if line.kind == "cards" and number != (column if is_numbered else None):
            raise BoardError("column_number", line=line.number, column=column if is_numbered else 1)
    return [[WrittenCard(word.text, line.number) for word in _cards(line)] for line in lines]


def _cards(line: TextLine) -> Sequence[Word]:
    """A dash alone is an empty column. Beside cards it is refused: it may mean "face down"."""
    return line.words if line.filled_words else []


def _draft(
    columns: Sequence[Sequence[WrittenCard]], foundations: Sequence[int] | None, is_reversed: bool
) -> BoardDraft:
    slots = [[_slot(card, at) for card in cards] for at, cards in enumerate(columns, start=1)]
    step = -1 if is_reversed else 1
    written = [cards[::step] for cards in columns]
    return BoardDraft([column[::step] for column in slots], foundations, written)


def _slot(card: WrittenCard, column: int) -> CardSlot:
    slot = parse_slot(card.text)
    if slot is None:
        raise BoardError("bad_card", card.text, line=card.line, column=column)
    return slot

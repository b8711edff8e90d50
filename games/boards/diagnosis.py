"""Finds the real cause when a board lacks cards: it is another game, or one column is short."""

from games.boards.draft import BoardDraft
from games.boards.errors import BoardError
from games.boards.validation import InputBoard, validate_board
from games.engine import Variant, deal_position

_KLONDIKE_LENGTHS = [1, 2, 3, 4, 5, 6, 7]
_LACKS_CARDS = ("missing", "missing_unnamed", "foundations_needed", "column_count")


def validate_draft(variant: Variant, draft: BoardDraft) -> InputBoard:
    """`validate_board` for a board that is meant to be whole, unlike one that is being set up."""
    has_klondike_lengths = [len(slots) for slots in draft.columns] == _KLONDIKE_LENGTHS
    is_klondike_deal = has_klondike_lengths and all(
        slot.card is None for slots in draft.columns for slot in slots[:-1]
    )
    # Klondike's 24 cards in the stock could otherwise be taken for cards on the foundations.
    if is_klondike_deal and draft.foundations is None:
        raise BoardError("unsupported_game", "Klondike")
    try:
        return validate_board(variant, draft)
    except BoardError as error:
        if has_klondike_lengths and error.code in _LACKS_CARDS:
            raise BoardError("unsupported_game", "Klondike") from None
        if error.code == "missing_unnamed" and (short := _short_column_error(variant, draft)):
            raise short from None
        raise


def _short_column_error(variant: Variant, draft: BoardDraft) -> BoardError | None:
    """The error for a board that is a fresh deal, except that one column has too few cards."""
    dealt = deal_position(variant, 1).columns
    differences = [
        (at, len(slots) - len(cards), sum(slot.is_down for slot in slots) - down)
        for at, (slots, (cards, down)) in enumerate(zip(draft.columns, dealt, strict=True))
    ]
    changed = [difference for difference in differences if any(difference[1:])]
    if len(changed) != 1:
        return None
    at, extra_cards, extra_down = changed[0]
    if extra_cards >= 0 or extra_down not in (0, extra_cards):
        return None
    written = draft.written[at] if draft.written else ()
    code = "missing_face_down" if extra_down else "missing_face_up"
    return BoardError(code, line=written[-1].line if written else None, column=at + 1)

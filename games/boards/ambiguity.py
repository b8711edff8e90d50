"""Chooses among the ways to read a board. If two are legal positions, the board is refused."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.boards.card_names import rank_letter_of
from games.boards.diagnosis import validate_draft
from games.boards.draft import BoardDraft, CardSlot
from games.boards.errors import BoardError
from games.boards.validation import InputBoard
from games.engine import Variant
from games.engine.cards import make_card, suit_of

_ACE, _QUEEN = 1, 12
# These errors are what a board gives when it is read in the wrong direction.
_WRONG_DIRECTION = ("down_on_top", "gap")


class Interpretation(NamedTuple):
    parse: Callable[[], BoardDraft]
    ambiguity: str = "ambiguous_direction"
    """The code of the error if both this interpretation and an earlier one are legal."""


def only_legal_board(variant: Variant, interpretations: Sequence[Interpretation]) -> InputBoard:
    """Raises `BoardError` if no interpretation is legal, or if two legal ones differ."""
    boards: list[InputBoard] = []
    errors: list[BoardError] = []
    ambiguity = None
    for parse, code in interpretations:
        try:
            drafts = _drafts_by_letter_meaning(parse())
        except BoardError as error:
            errors.append(error)
            continue
        for draft, letter_error in drafts:
            try:
                board = validate_draft(variant, draft)
            except BoardError as error:
                errors.append(error)
                continue
            if board not in boards:
                boards.append(board)
                ambiguity = letter_error or BoardError(code)
    if len(boards) > 1 and ambiguity:
        raise ambiguity
    if boards:
        return boards[0]
    raise next((error for error in errors if error.code not in _WRONG_DIRECTION), errors[0])


def _drafts_by_letter_meaning(draft: BoardDraft) -> list[tuple[BoardDraft, BoardError | None]]:
    """The draft, and a second if a letter has two meanings, with the error if both are legal."""
    letters = [[rank_letter_of(card.text) for card in cards] for cards in draft.written]
    second_meaning = _second_meaning({letter for column in letters for letter in column})
    if second_meaning is None:
        return [(draft, None)]
    doubtful, rank = second_meaning

    def reread(slot: CardSlot, letter: str) -> CardSlot:
        if letter != doubtful or slot.card is None:
            return slot
        return slot._replace(card=make_card(rank, suit_of(slot.card)))

    columns = [list(map(reread, *pair)) for pair in zip(draft.columns, letters, strict=True)]
    at = next(at for at, column in enumerate(letters) if doubtful in column)
    text, line = draft.written[at][letters[at].index(doubtful)]
    error = BoardError("ambiguous_letter", text, line=line, column=at + 1)
    return [(draft, None), (draft._replace(columns=columns), error)]


def _second_meaning(letters: set[str]) -> tuple[str, int] | None:
    """A letter that may mean another rank on a board with these letters, and that rank."""
    # The Russian letter for the Ace looks just like the T that means ten.
    if "T" in letters and not "".join(letters).isascii():
        return "T", _ACE
    # V is the French Jack, but the Dutch Queen.
    if "V" in letters and letters.isdisjoint("QDR"):
        return "V", _QUEEN
    return None

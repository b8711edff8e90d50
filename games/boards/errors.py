"""The error for a board that cannot be read, with an English message for each code."""

from games.engine import MAX_DEAL

_MAX_QUOTED_LENGTH = 20
"""An error quotes only the start of the text at fault, which could be very long."""
_EXAMPLE_COLUMN = '{"down": ["2D"], "up": ["5H", "QC"]}'
# Templates for `str.format`. `BoardError` supplies `value`, `column`, `example` and `max_deal`. The
# code that raises an error supplies any other field, such as `game` or `reason`.
_MESSAGES = {
    "empty": "There is no deal or board here.",
    "unreadable": "{value!r} is neither a deal number (1 to {max_deal}) nor a link or a board.",
    "no_file": "{name!r} is neither a deal number (1 to {max_deal}) nor a link, a board "
    "or a file that exists.",
    "bad_file": "This file cannot be opened: {reason}.",
    "not_text": "This is not text. A picture or a PySolFC save cannot be read. Give a PySolFC game "
    "number up to 31999 or like ms973, type the columns, or tap the cards in at /solver.",
    "pysolfc_deal": "This is one of PySolFC's own deals, which cannot be dealt here. PySolFC "
    "cannot export a Yukon board, so type its columns, or tap the cards in at /solver.",
    "unsupported_game": "This looks like {value}, which is another game. Only Yukon and its "
    "relatives can be solved.",
    "too_large": "A board may take {value} characters at most.",
    "long_line": "A line or a link may take {value} characters at most.",
    "many_words": "A board may have {value} words at most.",
    "long_column": "Column {column} has more than {value} cards.",
    "bad_deal": "A deal number runs from 1 to {max_deal}, so {value} is not one.",
    "bad_link": "This link leads to no deal or position.",
    "daily_link": "A daily's link does not hold its cards. Give its deal number.",
    "other_game": "This is a game of {value!r}, not of {game.key!r}.",
    "bad_json": "This is not one whole JSON object or array: {reason}.",
    "no_columns": 'The object needs "columns", a list of items like {example}.',
    "bad_column": "Column {column} must name all its cards, like {example}.",
    "bad_save": "This is not a whole KPatience save of Yukon.",
    "entities": "XML with a DOCTYPE or entities is not read. KPatience saves have neither.",
    "column_count": "{game.title} has {game.width} columns, not {value}. Write an empty one as a "
    "colon, or number the columns in a line above them if they run downwards.",
    "misaligned": "These cards do not line up in columns. Put each under its column's number, "
    "or separate them with semicolons.",
    "gap": "Column {column} has an empty place above {value!r}. Write ?? for a face-down card.",
    "ambiguous_order": "These lines could list their cards either way. Add a line above them: "
    "'Top card first' if each begins with its uncovered card, or else 'Bottom card first'.",
    "ambiguous_direction": "The columns could run across or downwards. If each line is a column, "
    "begin it with a colon. If not, number the columns in a line above them.",
    "ambiguous_letter": "{value!r} in column {column} could be either of two cards. Write the "
    "ranks as A, 10, J, Q and K.",
    "column_number": "Column {column} should come next. Numbered lines count from 1.",
    "bad_card": "{value!r} is not a card; cards look like 'TH' or 'AS'. It is in column {column}.",
    "down_on_top": "Column {column} has a face-down card on top.",
    "unknown_up": "Column {column} has a face-up card that is not named.",
    "bad_foundations": "Foundations look like 'H-0 C-A D-0 S-2', so {value!r} does not belong.",
    "repeated": "{typed} appears {count} times, but {game.title} is played with only "
    "{game.decks} of each card. One copy is in column {column}.",
    "missing": "{value} is missing. It is in no column, and cannot be on a foundation.",
    "missing_unnamed": "A card is missing. Check the face-up cards of each column first, then the "
    "number of face-down cards, and the foundations.",
    "missing_face_up": "A face-up card seems to be missing from column {column}.",
    "missing_face_down": "A face-down card seems to be missing from column {column}.",
    "unknown_count": "There are too many cards. Check the number of face-down cards in each "
    "column, and the foundations.",
    "foundations_needed": "Some cards are in no column. Check that none was left out. If they are "
    "on the foundations, add a line like 'Foundations: H-0 C-A D-0 S-2'.",
    "unknown_cards": "Column {column} has an unknown card. The page at /solver takes those.",
}


class BoardError(ValueError):
    """Why a board cannot be read. `code` is a key of `_MESSAGES`.

    `value` is what the message quotes: the word, card, game or number at fault, or the limit that
    was exceeded. `line` is a line of the input. `column` is a column of cards on the board, not a
    place in that line. Both count from 1.
    """

    def __init__(
        self,
        code: str,
        value: object = "",
        *,
        line: int | None = None,
        column: int | None = None,
        **details: object,
    ) -> None:
        self.code, self.line, self.column = code, line, column
        self.value = str(value)[:_MAX_QUOTED_LENGTH]
        fields = {
            "value": self.value,
            "column": column,
            "example": _EXAMPLE_COLUMN,
            "max_deal": MAX_DEAL,
            **details,
        }
        super().__init__(_MESSAGES[code].format(**fields))

"""The size limits of the readers. frontend/src/boards/limits.ts has the same ones."""

MAX_CHARACTERS = 1_000_000
"""Characters in one board, or in one JSON array of boards."""
MAX_LINE_LENGTH = 10_000
"""Characters in a link or a line of a text board. JSON and XML may be all on one line."""
MAX_COLUMNS = 20
"""More columns than this are refused before any of their cards is read."""
MAX_CARDS = 104
"""Cards in one column of a JSON board, or rows of a table: two whole decks."""
MAX_WORDS = 2000
"""Words in a text board: its cards, and any remarks beside them."""
MAX_TITLE_LINES = 1000
"""Lines of other text in a row that are remembered. Any more are skipped."""
MAX_CARD_LENGTH = 20
"""Characters in the name of one card."""
MAX_JSON_DEPTH = 100
MAX_TAG_LENGTH = 1000
"""Characters from one "<" of a KPatience save to the next."""

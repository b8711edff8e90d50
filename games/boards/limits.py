"""The size limits of the readers, each checked before the text that it covers is examined."""

MAX_CARDS = 104
"""In one column: two whole decks."""
MAX_CARD_LENGTH = 20
"""Characters in the name of one card."""

"""Replaces the many ways to type a letter, a space or a dash with the plain ASCII one."""

import re
import unicodedata

# What JavaScript's trim() removes, so that both readers agree. Python's own set differs a little.
_WHITESPACE = (
    " \t\n\v\f\r\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
_ZERO_WIDTH = re.compile("[\u200b\ufeff]")
_VARIATION_SELECTOR = re.compile("[\ufe0e\ufe0f]")
"""It makes the suit symbol before it an emoji, or plain text."""
_FOLDABLE = re.compile("[\v\f\u0080-\U0010ffff]")
# Each ASCII sign, with the look-alikes that Unicode normalisation does not turn into it.
_LOOK_ALIKES = {
    " ": re.compile("[\v\f\u1680\u2028\u2029]"),
    "-": re.compile("[\u2010-\u2015\u2212\u2e3a\u2e3b\u30fc\ufe58]"),
    '"': re.compile("[“”„]"),
    ",": re.compile("、"),
    "|": re.compile("[│┃║]"),
    "+": re.compile("[\u2500-\u257f]"),  # the other lines and corners of a drawn table
}


def trim(text: str) -> str:
    return text.strip(_WHITESPACE)


def without_zero_width(text: str) -> str:
    return _ZERO_WIDTH.sub("", text)


def without_variation_selectors(text: str) -> str:
    return _VARIATION_SELECTOR.sub("", text)


def normalize_text(text: str) -> str:
    """Turns wide letters and unusual spaces into ASCII, and drops invisible marks."""
    if not text.isascii():
        # One character at a time: on whole text, NFKC sorts combining marks in quadratic time.
        characters = (unicodedata.normalize("NFKC", character) for character in text)
        text = without_variation_selectors(without_zero_width("".join(characters)))
    return trim(text)


def in_capitals(text: str) -> str:
    """Changes only Latin and Russian letters, since `upper` turns some others into Latin ones."""
    return re.sub("[a-z\u0430-\u044f]+", lambda letters: letters[0].upper(), text)


def fold_characters(text: str) -> str:
    """Turns look-alikes of ASCII into ASCII, and letters into capitals.

    Each character keeps its place, so a word that is found in the result can be quoted as typed.
    """
    return in_capitals(_FOLDABLE.sub(lambda found: _fold(found[0]), text))


def _fold(character: str) -> str:
    for sign, look_alikes in _LOOK_ALIKES.items():
        if look_alikes.match(character):
            return sign
    normal = unicodedata.normalize("NFKC", character)
    folded = normal if len(normal) == 1 else character
    # JavaScript counts a character past U+FFFF as two, so the two readers would measure it apart.
    return folded if folded <= "\uffff" else "\ufffd"

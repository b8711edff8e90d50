"""The variants of the game. Each is a row of variants.json, which the page reads too."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

from games.engine.cards import KINGS, Card, is_red, rank_of, suit_of

CARDS = range(52)


@dataclass(frozen=True)
class Variant:
    key: str
    title: str
    decks: int
    face_down: tuple[int, ...]
    """How many cards each column hides when dealt."""
    face_up_passes: tuple[int, ...]
    """Face-up cards are dealt in passes from left to right. This is each pass's first column."""
    parent_suit: Literal["same", "other colour", "any other"]
    parent_ranks: tuple[int, ...]
    """How many ranks higher than a card its parent may be."""
    gap_takes: Literal["king", "any"]
    allows_take_back: bool
    has_daily: bool

    @classmethod
    def from_row(cls, key: str, row: dict[str, Any]) -> Self:
        lists = {name: tuple(value) for name, value in row.items() if isinstance(value, list)}
        return cls(key, **(row | lists))

    @property
    def width(self) -> int:
        return len(self.face_down)

    @cached_property
    def without_take_backs(self) -> Self:
        """The same game, but no card may leave a foundation, as in KPatience and PySolFC.

        It keeps its key. Games here are never played by this rule: it is for the solver's advice on
        positions that come from other programs.
        """
        if not self.allows_take_back:
            return self
        return replace(self, allows_take_back=False, title=f"{self.title} without take-backs")

    def children(self, parent: Card) -> tuple[Card, ...]:
        """The cards that may land on `parent`."""
        return self._children[parent]

    def fits(self, card: Card, parent: Card) -> bool:
        return card in self._children[parent]

    @cached_property
    def gap_fillers(self) -> tuple[Card, ...]:
        """The cards that may move to an empty column."""
        return KINGS if self.gap_takes == "king" else tuple(CARDS)

    @cached_property
    def safe_heights(self) -> tuple[tuple[int, ...], ...]:
        """By card and suit: how high that suit's foundations must be before the card is safe.

        A card is safe if sending it home cannot cost a win. docs/solver.md ("Safe cards") says why.
        """
        return tuple(self._safe_heights(card) for card in CARDS)

    @cached_property
    def _children(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(tuple(card for card in CARDS if self._takes(parent, card)) for parent in CARDS)

    def _takes(self, parent: Card, card: Card) -> bool:
        suits_fit = {
            "same": suit_of(card) == suit_of(parent),
            "other colour": is_red(card) != is_red(parent),
            "any other": suit_of(card) != suit_of(parent),
        }
        return suits_fit[self.parent_suit] and rank_of(parent) - rank_of(card) in self.parent_ranks

    def _safe_heights(self, card: Card) -> tuple[int, ...]:
        # These must be home first: the lower cards of its suit, and any that could land on it.
        dependents = [*range(suit_of(card), card, 4), *self.children(card)]
        if self.allows_take_back:
            for parent in dependents:  # the list grows as it is read
                dependents += [child for child in self.children(parent) if child not in dependents]
        heights = [0] * 4
        for other in sorted(set(dependents) - {card}):
            heights[suit_of(other)] = rank_of(other)
        return tuple(heights)


_ROWS = json.loads(Path(__file__).with_name("variants.json").read_text(encoding="utf-8"))
VARIANTS = {key: Variant.from_row(key, row) for key, row in _ROWS.items()}
DAILY_VARIANTS = {key: variant for key, variant in VARIANTS.items() if variant.has_daily}

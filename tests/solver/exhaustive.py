"""A search that tries every legal move and shares no code with the solver.

A state is the columns, as bytes with 64 added to a face-down card, and the foundations' heights.
It has its own moves only because the engine's are too slow for thousands of searches.
"""

from collections import deque

from games.engine.cards import KINGS

DOWN = 64


def state_of(position):
    piles = [
        bytes(card + DOWN * (index < down) for index, card in enumerate(cards))
        for cards, down in position.columns
    ]
    return tuple(sorted(piles)), position.foundations


def exhaustive_verdict(position, limit):
    """None if the verdict takes more than `limit` states."""
    waiting = deque([state_of(position)])
    seen = set(waiting)
    for _ in range(limit):
        if not waiting:
            return "unwinnable"
        state = waiting.pop()
        if not any(state[0]):
            return "winnable"
        for after, is_take_back in successors(position.variant, state):
            if after not in seen:
                seen.add(after)
                (waiting.appendleft if is_take_back else waiting.append)(after)
    return None


def successors(variant, state):
    piles, heights = state
    for target, landing in enumerate(piles):
        for card in variant.children(landing[-1]) if landing else KINGS:
            for source, pile in enumerate(piles):
                at = pile.find(card) if source != target else -1
                while at >= 0:
                    changes = {source: _turned(pile[:at]), target: landing + pile[at:]}
                    yield (_changed(piles, changes), heights), False
                    at = pile.find(card, at + 1)
            if variant.allows_take_back and heights[card % 4] == card // 4 + 1:
                changes = {target: landing + bytes([card])}
                yield (_changed(piles, changes), _raised(heights, card % 4, -1)), True
    for source, pile in enumerate(piles):
        if pile:
            below, first = pile[-1] // 4, pile[-1] % 4 * variant.decks
            if below in heights[first : first + variant.decks]:
                after = _changed(piles, {source: _turned(pile[:-1])})
                yield (after, _raised(heights, heights.index(below, first), 1)), False


def _turned(pile):
    return pile[:-1] + bytes([pile[-1] - DOWN]) if pile and pile[-1] >= DOWN else pile


def _changed(piles, changes):
    return tuple(sorted(map(changes.get, range(len(piles)), piles)))


def _raised(heights, pile, step):
    return (*heights[:pile], heights[pile] + step, *heights[pile + 1 :])

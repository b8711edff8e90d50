"""A search that tries every legal move and shares no code with the solver.

A state is the columns, as bytes with 64 added to a face-down card, and the foundations' heights.
It has its own moves only because the engine's are too slow for thousands of searches.
"""

import heapq
from functools import lru_cache
from itertools import accumulate

DOWN = 64


def state_of(position):
    piles = [
        bytes(card + DOWN * (index < down) for index, card in enumerate(cards))
        for cards, down in position.columns
    ]
    return tuple(sorted(piles)), position.foundations


def search(position, limit):
    """The verdict, or None if that takes more than `limit` states, and the states taken.

    The most promising state goes first, which finds a win sooner and leaves nothing out.
    """
    start = state_of(position)
    waiting, seen = [(0, 0, start)], {start}
    for taken in range(limit):
        if not waiting:
            return "unwinnable", taken
        *_, state = heapq.heappop(waiting)
        if not any(state[0]):
            return "winnable", taken
        for after in successors(position.variant, state):
            if after not in seen:
                seen.add(after)
                heapq.heappush(waiting, (sum(map(_disorder, after[0])), -len(seen), after))
    return None, limit


@lru_cache(100_000)
def _disorder(pile):
    """Counts the cards, and again those that are face down or lie above a lower one."""
    ranks = [card % DOWN // 4 for card in pile]
    burying = sum(rank > lowest for rank, lowest in zip(ranks, accumulate(ranks, min), strict=True))
    return len(pile) + burying + 3 * sum(card >= DOWN for card in pile)


def successors(variant, state):
    piles, heights = state
    for target, landing in enumerate(piles):
        for card in variant.children(landing[-1]) if landing else variant.gap_fillers:
            for source, pile in enumerate(piles):
                at = pile.find(card) if source != target else -1
                while at >= 0:
                    changes = {source: _turned(pile[:at]), target: landing + pile[at:]}
                    yield _changed(piles, changes), heights
                    at = pile.find(card, at + 1)
            if variant.allows_take_back and heights[card % 4] == card // 4 + 1:
                changes = {target: landing + bytes([card])}
                yield _changed(piles, changes), _raised(heights, card % 4, -1)
    for source, pile in enumerate(piles):
        if pile:
            below, first = pile[-1] // 4, pile[-1] % 4 * variant.decks
            if below in heights[first : first + variant.decks]:
                after = _changed(piles, {source: _turned(pile[:-1])})
                yield after, _raised(heights, heights.index(below, first), 1)


def _turned(pile):
    return pile[:-1] + bytes([pile[-1] - DOWN]) if pile and pile[-1] >= DOWN else pile


def _changed(piles, changes):
    return tuple(sorted(map(changes.get, range(len(piles)), piles)))


def _raised(heights, pile, step):
    return (*heights[:pile], heights[pile] + step, *heights[pile + 1 :])

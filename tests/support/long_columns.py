"""Legal lines that pile cards up, for testing and measuring the table."""

from tests.support.games import KnownGame


def _known(variant, deal, moves):
    return KnownGame(variant, deal, moves.split())


THIRTY = _known(
    "yukon",
    1,
    """t6-t7:5 t6-t3:1 t2-t3:1 t2-t3:1 t7-t3:7 t2-t3:3 t3-t6:18 t5-t6:1 t5-t6:2 t3-t6:1 t4-t5:5
    t7-t2:3 t6-t2:18 t4-t6:1 t6-t2:2 t5-t2:6 t4-t2:1 t6-t2:1 t2-t6:30 t6-t1:33 t1-t4:4""",
)
"""Leaves 30 face-up cards in t1."""

FORTY_FIVE = _known(
    "double",
    3,
    """t4-t3:5 t3-t8:10 t7-t4:2 t8-t7:15 t9-t10:1 t7-t9:18 t9-t10:20 t4-t10:3 t5-t10:4 t5-t6:1
    t10-t6:32 t6-t9:3 t1-t6:4 t3-t6:1 t2-t6:5 t8-t1:1 t3-t8:1 t6-t3:3 t9-t6:5 t6-t3:2 t5-t6:1
    t5-t4:1 t9-t1:1 t6-t5:2 t6-t5:3 t6-t5:35 t5-t6:40 t6-t9:4 t3-t6:6 t2-t3:1 t2-t1:1 t9-t2:5
    t9-t5:1 t9-t4:1 t6-t1:45 t1-t9:4""",
)
"""Leaves 45 face-up cards in t1."""

TWENTY = _known(
    "double",
    1,
    "t3-t6:5 t6-t4:1 t8-t6:5 t3-t8:1 t2-t3:1 t6-t2:14 t6-t2:1 t1-t2:2 t8-t4:2 t10-t1:2",
)
"""Leaves 20 cards that can move together, by t2-t8:20."""

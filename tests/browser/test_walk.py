"""A short random walk. `make walk` takes a long one."""

from contextlib import closing

import pytest

from tests.browser.walk.walker import HINT, MOVABLE, STEADY_PRESSES, Walker

# A guard against double taps that is too eager: it drops every press within 400 ms of the last.
DROP_QUICK_PRESSES = """() => {
    let last = -Infinity, isQuick = false;
    addEventListener("pointerdown", ({ timeStamp }) => {
        isQuick = timeStamp - last < 400;
        last = timeStamp;
    }, true);
    for (const type of ["pointerdown", "click"])
        addEventListener(type, (event) => isQuick && event.stopPropagation(), true);
}"""


@pytest.mark.parametrize("seed", [3, 4])
def test_no_slip_costs_anything_and_the_place_is_never_lost(browser, server, seed):
    Walker(browser, server.url, seed).walk(100)


def test_the_walk_counts_steady_presses_and_notices_when_they_are_dropped(browser, server):
    walker = Walker(browser, server.url, seed=1)
    with closing(walker.page.context):
        # Here, whichever card moves first, another can move next.
        walker.player.resume("yukon", 2, ["t4-f"])
        walker.steady_presses(HINT)
        assert walker.steady_presses_counted == STEADY_PRESSES - 1

        walker.page.evaluate(DROP_QUICK_PRESSES)
        for pressed in (HINT, MOVABLE):
            with pytest.raises(AssertionError, match=r"steady press 2 .* was dropped"):
                walker.steady_presses(pressed)

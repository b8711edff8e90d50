"""A short random walk. `make walk` takes a long one."""

import pytest

from tests.browser.walk.walker import Walker


@pytest.mark.parametrize("seed", [3, 4])
def test_no_slip_costs_anything_and_the_place_is_never_lost(browser, server, seed):
    Walker(browser, server.url, seed).walk(100)

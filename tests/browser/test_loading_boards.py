"""The solver page's Load panel, with boards as people write them."""

from playwright.sync_api import expect

from tests.browser.helpers.panels import wait_until_still
from tests.browser.helpers.player import eventually

NUMBERED = "1: K♠\n2: D♥ K♥\n3:\n4:\n5:\n6:\n7:"


def test_a_board_that_can_be_read_two_ways_is_settled_by_a_question(player):
    player.page.goto("/solver")
    player.dialog("Solver")
    player.button("Load").click()
    panel = player.dialog("Load a position")
    field, solve = panel.get_by_role("textbox"), panel.get_by_role("button", name="Solve")
    field.fill(NUMBERED)
    solve.click()
    expect(panel).to_contain_text("which card lies uncovered at the end of column 2?")
    expect(field).to_have_value(NUMBERED)
    assert player.axe_violations() == []

    # An answer belongs to the text that was read, so it goes when that text changes.
    field.fill(NUMBERED + "\n")
    expect(panel.get_by_role("button", name="Queen of hearts")).to_have_count(0)
    solve.click()
    answer = panel.get_by_role("button", name="Queen of hearts")
    expect(answer).to_be_visible()
    wait_until_still(player)
    # Its middle may be where Solve just was, and a quick second click there is ignored.
    answer.click(position={"x": 20, "y": 20})
    eventually(lambda: player.page.evaluate("location.hash"), "#1/yukon/KS/KHQH//////KKJQ")

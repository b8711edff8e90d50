"""The notice of a dead end offers a way back and the review, and nothing that the toolbar has."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.finger import StampedInput, centre, clock_stopped
from tests.browser.helpers.panels import first_moves, notice, played_by_hints, wait_until_still
from tests.browser.helpers.player import eventually

GO_BACK = re.compile(r"Go back (\d+) moves?")


def at_a_dead_end(player):
    known = played_by_hints("yukon", 101654)
    player.resume(*known)
    return known, notice(player, re.compile("No way forward|No moves left"))


def undos_offered(ending):
    return int(GO_BACK.match(ending.get_by_role("button", name=GO_BACK).inner_text())[1])


def test_the_way_back_says_how_far_it_goes_and_counts_as_a_hint(player):
    known, ending = at_a_dead_end(player)
    expect(ending.locator(".button")).to_have_text(["Find a way back", "Review"])
    assert player.server_logs() == [known.line]
    player.button("Find a way back").click()
    undos = undos_offered(ending)
    eventually(player.server_logs, [[*known.line, "hint"]])
    wait_until_still(player)
    # This is where the last click was, so it must not come soon enough to pass for a double click.
    StampedInput(player.page).click(
        centre(ending.get_by_role("button", name=GO_BACK).bounding_box())
    )
    player.expect_game(*first_moves(known, -undos))
    expect(player.page.locator("main .hinted")).to_have_count(1)
    expect(ending).to_be_hidden()


def test_hint_answers_in_the_notice_even_if_that_was_closed(player):
    _, ending = at_a_dead_end(player)
    ending.get_by_role("button", name="Dismiss").click()
    player.button("Hint").click()
    expect(ending).to_contain_text("There was another way")
    expect(player.page.locator(".message")).to_have_count(0)


def test_enter_stays_on_the_button_and_further_presses_play_no_card(player):
    known, ending = at_a_dead_end(player)
    keys = StampedInput(player.page)
    player.button("Find a way back").focus()
    keys.enter()
    undos = undos_offered(ending)
    expect(ending.get_by_role("button", name=GO_BACK)).to_be_focused()
    keys.enter()
    expect(player.page.locator("main .hinted")).to_be_focused()
    for _ in range(3):
        keys.enter(after=0.33)
    expect(player.page.locator("main .picked")).to_have_count(0)
    player.expect_game(*first_moves(known, -undos))


def test_on_a_short_screen_the_notice_makes_way_for_a_long_toast_until_hint_is_pressed(new_player):
    player = new_player(viewport={"width": 320, "height": 568})
    _, ending = at_a_dead_end(player)
    with clock_stopped(player.page):
        player.page.locator("main [data-card]:not(.movable, [data-pile=f])").first.press("Enter")
        expect(ending).to_be_hidden()
        player.page.keyboard.press("h")
        expect(ending).to_be_visible()

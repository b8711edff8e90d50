"""A refused move says which rule it broke, however it was tried."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import centre, strip
from tests.browser.helpers.panels import first_moves
from tests.browser.helpers.table import card_box, expect_moves, on_phone, slot_box
from tests.support.games import WINS, KnownGame


def message(player):
    return player.page.locator(".message")


def tap(player, finger, card, target):
    finger.tap(strip(card.bounding_box()))


def drag(player, finger, card, target):
    finger.drag(strip(card.bounding_box()), centre(slot_box(player, target)))


def enter(player, finger, card, target):
    card.press("Enter")


@pytest.mark.parametrize("attempt", [tap, drag, enter])
def test_alaska_states_its_own_rule(new_player, attempt):
    player, finger = on_phone(new_player, first_moves(WINS["alaska"], 0))
    card = player.page.locator('[data-pile="t7"]:not(.movable):not([data-card^="A"])').first
    attempt(player, finger, card, "t1")
    expect(message(player)).to_contain_text("or the next lower card of its own suit")
    expect_moves(player)


@pytest.mark.parametrize("attempt", [tap, drag, enter])
def test_double_yukon_says_that_cards_stay_on_the_foundations(new_player, attempt):
    win = WINS["double"]
    first_home = next(at for at, move in enumerate(win.line) if move.endswith("-f"))
    player, finger = on_phone(new_player, first_moves(win, first_home + 1))
    attempt(player, finger, player.page.locator('[data-pile="f"]'), "t1")
    expect(message(player)).to_have_text(
        "In Double Yukon, a card cannot come back from a foundation."
    )
    expect_moves(player)


def test_a_face_down_card_a_foundation_and_a_wrong_place_for_a_held_card(new_player):
    player, finger = on_phone(new_player, KnownGame("yukon", 3, []))
    finger.tap(strip(slot_box(player, "t7")))
    expect(message(player)).to_contain_text("A face-down card cannot move")
    four = strip(card_box(player, "4H"))
    finger.drag(four, centre(slot_box(player, "f")))
    expect(message(player)).to_contain_text("The 4 of hearts cannot go to a foundation yet")
    finger.down(four)
    finger.up(after=0.6)
    finger.tap((centre(slot_box(player, "t1"))[0], 400))
    expect(message(player)).to_contain_text("The 4 of hearts cannot go on the")
    expect_moves(player)


def test_a_practice_board_says_why_too(new_player):
    player, _ = on_phone(new_player, KnownGame("yukon", 3, []))
    player.button("One-minute lesson").click()
    lesson = player.page.get_by_role("dialog")
    lesson.locator("[data-card]:not(.movable):not([data-pile=f])").first.press("Enter")
    expect(lesson.locator(".message")).to_contain_text("has nowhere to go")


def test_an_offer_comes_back_after_the_reason_has_been_read(player):
    player.page.clock.install()
    player.resume(*first_moves(WINS["yukon"], 3)).open("yukon", 3)
    expect(message(player)).to_contain_text("Your other game is kept")
    player.page.locator("main [data-card]:not(.movable)").first.press("Enter")
    expect(message(player)).to_contain_text("has nowhere to go")
    player.page.clock.run_for(20_000)
    expect(message(player)).to_contain_text("Your other game is kept")

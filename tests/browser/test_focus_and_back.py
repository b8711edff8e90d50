"""The focus, the Back button and the win screen keep the player's place."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.panels import (
    ALL_BUT_WON,
    UNDER_WAY,
    YUKON,
    deal_new_game,
    dialogs,
    first_moves,
)
from tests.browser.helpers.player import PHONE

# As a browser's translation does it: each text node gives way to elements of the translator's.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ data }) => data.trim())) {
        const font = document.createElement("font");
        font.append(node.data);
        node.replaceWith(font);
    }
}"""


def focused_card(player):
    return player.page.locator("main [data-card]:focus")


def press(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)


def test_the_keyboard_outlives_a_change_to_a_game_with_fewer_piles(player):
    press(player.open("double", 7), "ArrowLeft", "ArrowLeft")
    deal_new_game(player, "Russian")
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("Russian")
    press(player, "ArrowRight")
    expect(focused_card(player)).to_have_attribute("data-pile", "t2")


def test_a_new_deal_takes_the_focus(player):
    press(player.resume(*UNDER_WAY), "n")
    player.dialog("New game").get_by_label("Deal number or link").fill(f"{YUKON.deal + 1}")
    press(player, "Enter")
    expect(focused_card(player)).to_be_visible()


@pytest.mark.parametrize("where", ["win screen", "table"])
def test_play_another_puts_the_focus_on_the_cards(player, where):
    player.resume(*ALL_BUT_WON).play(YUKON.line[-1:])
    player.dialog("You won")
    if where == "table":
        press(player, "Escape")
        expect(dialogs(player)).to_have_count(0)
    player.button("Play another").press("Enter")
    expect(focused_card(player)).to_have_attribute("data-pile", "t1")


def test_an_arrow_goes_from_the_hint_button_to_the_hinted_card(player):
    player.open("yukon", YUKON.deal).button("Hint").press("Enter")
    hinted = player.page.locator("main .hinted").first
    expect(hinted).to_be_visible()
    press(player, "ArrowDown")
    expect(hinted).to_be_focused()


def test_the_focus_stays_in_a_panel_when_its_button_goes(player):
    player.open("yukon", 1).from_menu("Your data")
    player.dialog("Your data")
    player.button("Delete everything").press("Enter")
    player.button("Cancel").press("Enter")
    expect(player.button("Delete everything")).to_be_focused()


def test_back_closes_one_panel_at_a_time_and_then_leaves(new_player):
    player = new_player(**PHONE)
    player.page.goto("/help")
    player.resume(*UNDER_WAY).from_menu("History")
    player.dialog("History").get_by_role("button", name="Unfinished").click()
    for left in (2, 1):
        expect(dialogs(player)).to_have_count(left)
        player.page.go_back()
    expect(dialogs(player)).to_have_count(0)
    player.expect_table()
    expect(player.button("Menu")).to_be_focused()
    player.page.go_back()
    expect(player.page).to_have_url(re.compile("/help$"))


@pytest.mark.parametrize("way", ["Close", "Deal", "reload", "forward"])
def test_a_panel_that_has_gone_leaves_no_step_for_back_to_take(player, way):
    player.page.goto("/help")
    player.open("yukon", 1).button("New").click()
    player.dialog("New game")
    if way == "reload":
        player.page.reload()
    elif way == "forward":
        player.page.go_back()
        player.page.go_forward()
    else:
        player.button(way).click()
    player.page.wait_for_function("() => navigation.currentEntry.index === 1")
    expect(dialogs(player)).to_have_count(0)
    player.page.go_back()
    expect(player.page).to_have_url(re.compile("/help$"))


def win_and_open(new_player, button):
    """Win, and open a panel before the celebration is over."""
    player = new_player(reduced_motion="no-preference")
    player.page.clock.install()
    player.resume(*ALL_BUT_WON).button(button).click()
    player.button("Close").click()
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 10)
    player.drag(YUKON.line[-1])
    player.button(button).click()
    player.page.clock.run_for(3000)
    player.page.clock.resume()
    expect(dialogs(player)).to_have_count(1)
    return player


def test_the_win_screen_waits_behind_the_menu_and_comes_once(new_player):
    player = win_and_open(new_player, "Menu")
    player.dialog("Menu").get_by_role("button", name="Settings").click()
    player.dialog("Settings").get_by_role("button", name="Close").click()
    player.dialog("You won").get_by_role("button", name="Close").click()
    player.page.clock.run_for(3000)
    expect(dialogs(player)).to_have_count(0)


def test_a_win_has_its_screen_even_when_the_next_deal_came_first(new_player):
    player = win_and_open(new_player, "New")
    player.dialog("New game").get_by_label("Deal number or link").fill("5")
    player.button("Deal").click()
    expect(player.dialog("You won")).to_contain_text(f"Deal {YUKON.deal}")
    player.button("Play on").click()
    player.expect_game("yukon", 5)


def test_a_win_has_its_screen_even_when_a_link_came_first(new_player):
    player = win_and_open(new_player, "Menu").open("yukon", 5)
    expect(player.dialog("You won")).to_contain_text(f"Deal {YUKON.deal}")
    player.open("yukon", 5).button("Menu").click()
    expect(dialogs(player)).to_have_count(1)


def test_shortcuts_work_under_a_russian_layout(player):
    session = player.page.context.new_cdp_session(player.page)
    player.resume(*UNDER_WAY)
    for key, code, control in (("я", "KeyZ", 2), ("\u0440", "KeyH", 0)):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": control}
        session.send("Input.dispatchKeyEvent", event)
        player.expect_game(*first_moves(YUKON, 2))
    expect(player.page.locator("main .hinted").first).to_be_visible()


def test_a_translated_page_keeps_its_words_and_figures_up_to_date(player):
    player.open("yukon", YUKON.deal).page.evaluate(TRANSLATE)
    player.play(UNDER_WAY.line)
    expect(player.page.locator('[data-counter="moves"]')).to_have_text("3")
    player.button("New").click()
    panel = player.dialog("New game")
    player.page.evaluate(TRANSLATE)
    panel.get_by_role("radio", name="Russian").check()
    panel.get_by_role("radio", name="Hard", exact=True).check()
    expect(panel).to_contain_text("the way is hard to find")
    panel.get_by_label("Deal number or link").fill("2")
    player.button("Deal").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Russian Deal 2")

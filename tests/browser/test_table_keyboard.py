"""The table as a keyboard and a screen reader meet it: by roles and names alone."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import FromFoundation, Shift, ToFoundation, format_card, parse_move
from games.engine.cards import make_card
from tests.browser.helpers.table import expect_moves, on_phone
from tests.support.games import WINS
from tests.support.long_columns import THIRTY

RANK_WORDS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def spoken(card):
    rank, suit = format_card(card)
    return f"{RANK_WORDS.get(rank, rank)} of {SUIT_WORDS[suit]}"


def named(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name},"))


def focus_name(page):
    return page.evaluate("document.activeElement.ariaLabel ?? ''")


def press_until(page, key, pattern):
    for _ in range(60):
        if re.search(pattern, focus_name(page)):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never led to {pattern}")


def play_by_keyboard(player, text):
    page, move, position = player.page, parse_move(text), player.state.position
    match move:
        case FromFoundation(suit):
            name, place = spoken(make_card(position.foundations[suit], suit)), "foundation"
        case Shift(source) | ToFoundation(source):
            name = spoken(position.columns[source].cards[-getattr(move, "count", 1)])
            place = rf"column {source + 1}\b"
    press_until(page, "ArrowRight", f"{name}, .*foundation" if place == "foundation" else place)
    press_until(page, "ArrowUp", f"^{name},")
    page.keyboard.press("Enter")
    if page.get_by_text("Picked up").count():
        goal = "foundation" if isinstance(move, ToFoundation) else rf"column {move.target + 1}\b"
        press_until(page, "ArrowRight", goal)
        page.keyboard.press("Enter")
    player.state = player.state.extend([text])


def test_a_game_is_won_by_keyboard_alone(player):
    variant, deal, line = WINS["yukon"]
    player.open(variant, deal)
    press_until(player.page, "Tab", "column 1")
    for move in line:
        play_by_keyboard(player, move)
    player.dialog("You won")


def test_a_screen_reader_hears_cards_moves_turned_cards_and_hints(player):
    page = player.open("yukon", 1).page
    table = page.get_by_role("group", name="Card table")
    voice = table.locator("[aria-live]")
    column = table.get_by_role("group", name="column 2, 1 card face down")
    ace = named(column, "Ace of spades")
    expect(ace).to_have_accessible_name("Ace of spades, column 2, carrying 4 cards, can move")
    assert "Jack of diamonds" not in table.aria_snapshot()
    ace.focus()
    expect(ace).to_have_accessible_description(re.compile("^Carries Queen of hearts, 10 of diam"))
    page.keyboard.press("Enter")
    expect(voice).to_have_text(
        "Ace of spades with 4 cards to column 6. Turned over Jack of diamonds in column 2."
    )
    expect(named(page, "Jack of diamonds")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(voice).to_contain_text("Undone.")
    assert "Jack of diamonds" not in table.aria_snapshot()
    page.keyboard.press("h")
    expect(voice).to_have_text(re.compile(r"^Move \w+ of \w+ in column \d to "))


def test_escape_puts_down_a_card_that_enter_picked_up(player):
    page = player.open("yukon", 3).page
    four = named(page, "4 of hearts")
    four.focus()
    page.keyboard.press("Enter")
    expect(named(page, "5 of spades")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(named(page, "5 of clubs")).to_be_focused()
    page.keyboard.press("Escape")
    expect(four).to_be_focused()
    expect_moves(player)


def test_a_buried_card_is_pressed_by_space_or_by_assistive_technology(player):
    page = player.open("yukon", 2).page
    named(page, "7 of clubs").press("Space")
    expect_moves(player, "t2-t1:4")
    named(page, "10 of clubs").dispatch_event("click")
    expect_moves(player, "t3-t7:3")


def test_a_screen_readers_pointer_presses_a_buried_card_at_its_centre(player):
    card = named(player.open("yukon", 2).page, "7 of clubs")
    box = card.bounding_box()
    centre = {"clientX": box["x"] + box["width"] / 2, "clientY": box["y"] + box["height"] / 2}
    for kind in ("pointerdown", "pointerup"):
        card.dispatch_event(kind, centre | {"isPrimary": True})
    expect_moves(player, "t2-t1:4")


def test_axe_finds_nothing_on_a_table_that_scrolls_with_a_card_picked_up(new_player):
    player, _ = on_phone(new_player, THIRTY, (320, 568))
    name = spoken(player.state.position.columns[0].cards[0])
    named(player.page, name).press("Enter")
    expect(player.page.get_by_text("Picked up")).to_be_attached()
    assert player.axe_violations() == []


def test_a_stray_space_does_not_scroll_the_article_over_the_game(player):
    page = player.page
    page.goto("/")
    expect(page.locator("#article")).to_be_visible()
    expect(page.locator("main [data-card]").first).to_be_visible()
    page.evaluate("addEventListener('keydown', (event) => { window.lastKey = event })")
    page.keyboard.press("Space")
    assert page.evaluate("lastKey.defaultPrevented")

"""Playing the table with a mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import StampedInput, strip
from tests.browser.helpers.panels import YUKON, first_moves
from tests.browser.helpers.player import eventually
from tests.browser.helpers.table import card_box, expect_moves, highlighted

INTERRUPTIONS = {
    "right click": lambda page: (page.mouse.down(button="right"), page.mouse.up(button="right")),
    "lost focus": lambda page: page.evaluate("dispatchEvent(new Event('blur'))"),
    "Escape": lambda page: page.keyboard.press("Escape"),
    "release outside": lambda page: page.mouse.move(80, -20),
}


def test_an_interrupted_drag_puts_the_cards_back(player):
    page = player.open("yukon", 2).page
    before = player.cards()
    start, end = player.route("t2-t1:4")
    for name, interrupt in INTERRUPTIONS.items():
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        eventually(lambda: highlighted(player, "aimed"), ["8D"])
        interrupt(page)
        page.mouse.up()
        assert player.cards() == before, name


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_click_on_a_cards_strip_plays_it_without_waiting_for_any_animation(new_player, motion):
    player = new_player(reduced_motion=motion)
    # With the frames' clock stopped, no card ever lands.
    player.page.add_init_script("""{
        const nextFrame = requestAnimationFrame.bind(window);
        requestAnimationFrame = (run) => nextFrame(() => run(0));
    }""")
    player.page.goto("/play/yukon/2")
    for name, pile in [("AS", "f"), ("AD", "f"), ("7C", "t1")]:
        card = player.page.locator(f'[data-card="{name}"]')
        card.click(position={"x": 20, "y": 6})
        expect(card).to_have_attribute("data-pile", pile)
    moving = player.page.locator("main").evaluate("(main) => main.getAnimations({subtree: true})")
    assert bool(moving) == (motion == "no-preference")


@pytest.mark.parametrize(("seconds", "cards"), [(0.1, 1), (0.2, 1), (0.3, 2), (0.4, 2)])
def test_a_double_click_moves_one_card_and_steady_clicks_all_count(player, seconds, cards):
    player.open("yukon", 2)
    mouse, point = StampedInput(player.page), strip(card_box(player, "AS"))
    mouse.click(point)
    mouse.click(point, after=seconds)
    expect_moves(player, *["t4-f"] * cards)


def test_a_card_is_dragged_back_from_a_foundation(player):
    player.resume("yukon", 2, ["t4-f", "t4-f"]).play(["fD-t4"])
    assert [card["card"] for card in player.cards() if card["pile"] == "f"] == ["AS"]


def test_hovering_over_a_top_card_shows_the_cards_that_fit_it(player):
    player.open("yukon", 3)
    player.page.mouse.move(*strip(card_box(player, "4S")))
    eventually(lambda: highlighted(player, "fits"), ["3D", "3H"])
    player.page.mouse.move(*strip(card_box(player, "9H")))
    eventually(lambda: highlighted(player, "fits"), [])


def test_a_press_that_beats_the_last_moves_frame_takes_the_card_on_top(new_player):
    player = new_player(reduced_motion="reduce").resume(*first_moves(YUKON, 7))
    covers, takes = YUKON.line[7:9]
    covered = card_box(player, "5H")
    player.page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    player.drag(covers)
    _, end = player.route(takes)
    mouse = player.page.mouse
    mouse.move(covered["x"] + covered["width"] / 2, covered["y"] + covered["height"] / 2)
    mouse.down()
    mouse.move(*end)
    mouse.up()
    player.expect_game(*first_moves(YUKON, 9))

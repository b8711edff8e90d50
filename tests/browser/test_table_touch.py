"""Playing the table with a finger."""

import random

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS, replay
from tests.browser.helpers.finger import centre, strip
from tests.browser.helpers.paint import painted
from tests.browser.helpers.panels import overlap
from tests.browser.helpers.player import eventually
from tests.browser.helpers.table import (
    card_box,
    choose_setting,
    expect_moves,
    highlighted,
    on_phone,
    slot_box,
)
from tests.support.games import KnownGame
from tests.support.long_columns import FORTY_FIVE, THIRTY, TWENTY

ACES = KnownGame("yukon", 2, [])
"""t4 ends with AD and AS, and 7C in t2 fits on the 8D in t1."""
TWINS = KnownGame("yukon", 3, [])
"""4H in t5 fits on the 5S in t6 and on the 5C in t7."""

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

BRING_INTO_VIEW = """(card) => {
    card.scrollIntoView({block: "nearest"});
    const box = card.getBoundingClientRect();
    return {card: box.toJSON(), clear: document.elementFromPoint(box.x + 9, box.y + 6) === card};
}"""


def ranks_of(player, selector):
    """How each rank is painted, over the whole height of a table that scrolls."""
    scroller, ranks = player.page.locator("main .scroller"), []
    height, whole = scroller.evaluate("(view) => [view.clientHeight, view.scrollHeight]")
    for top in range(0, whole - height + height // 2, height // 2):
        scroller.evaluate("(view, top) => view.scrollTo({top})", top)
        ranks += [(paint["card"], paint["rank"]) for paint in painted(player, selector)]
    names = player.page.locator(selector).evaluate_all("(all) => all.map((e) => e.dataset.card)")
    assert {name for name, _ in ranks} == set(names)
    return ranks


def too_small(ranks, least):
    """`least` leaves out the thickness of the stroke, which adds a sixth or more."""
    return [(name, r) for name, r in ranks if r["height"] < least * 1.1 or not r["isWhole"]]


@pytest.mark.parametrize(("known", "length"), [(THIRTY, 30), (FORTY_FIVE, 45)], ids=["30", "45"])
def test_every_card_of_a_long_column_can_be_read_and_picked(new_player, known, length):
    player, finger = on_phone(new_player, known, device_scale_factor=2)
    page = player.page
    if length == 30:
        table = page.locator("main").bounding_box()
        assert max(card["bottom"] for card in player.cards()) <= table["y"] + table["height"]
    cards = page.locator('[data-pile="t1"]').element_handles()
    assert len(cards) == length
    for width, height in [(390, 844), (320, 568), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("(width) => innerWidth === width", arg=width)
        page.evaluate(TWO_FRAMES)
        assert too_small(ranks_of(player, '[data-pile="t1"]'), 8.5) == []
        for card in cards:
            seen = card.evaluate(BRING_INTO_VIEW)
            assert seen["clear"]
            finger.down(strip(seen["card"]))
            page.wait_for_function("(card) => card.matches('.pressed')", arg=card)
            finger.cancel()


def test_with_the_large_index_no_rank_is_under_14_px(new_player):
    player, _ = on_phone(new_player, FORTY_FIVE, device_scale_factor=2)
    choose_setting(player, "Large numbers")
    for width, height in [(390, 844), (320, 568), (844, 390), (568, 320)]:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.wait_for_function("(width) => innerWidth === width", arg=width)
        player.page.evaluate(TWO_FRAMES)
        assert too_small(ranks_of(player, "main [data-card]"), 14) == []


def test_a_scrolled_table_takes_drags_and_shows_hints(new_player):
    known = FORTY_FIVE._replace(line=FORTY_FIVE.line[:-1])
    player, finger = on_phone(new_player, known, (844, 390))
    page, move = player.page, FORTY_FIVE.line[-1]
    choose_setting(player, "Large numbers")
    scroller = page.locator("main .scroller")
    scroller.evaluate("(view) => view.scrollTo({top: view.scrollHeight})")
    start, (x, y) = player.route(move)
    assert y < 0
    finger.drag(start, (x, 200))
    expect_moves(player, move)
    player.button("Hint").tap()
    expect(page.locator("main .hinted").first).to_be_in_viewport()
    expect(page.locator(".hint-target")).to_be_in_viewport()
    finger.tap(strip(page.locator("main .hinted").first.bounding_box()))
    expect(page.locator('[data-counter="moves"]')).to_have_text(str(len(FORTY_FIVE.line) + 1))


@pytest.mark.parametrize("start", ["card", "felt"])
def test_a_tap_soon_after_a_quick_drag_is_not_lost(new_player, start):
    player, finger = on_phone(new_player, ACES._replace(line=["t4-f"]))
    x, y = strip(card_box(player, "7C")) if start == "card" else (40, 450)
    undo = player.button("Undo").bounding_box()
    finger.down((x, y))
    finger.move((x, y + 240), steps=10)
    finger.up(after=0.004)
    finger.tap((undo["x"] + 20, undo["y"] + 20), after=0.3)
    expect_moves(player, "undo")


@pytest.mark.parametrize("start", ['[data-slot="t8"]', ".more"], ids=["felt", "arrow"])
def test_a_swipe_scrolls_to_the_end_of_a_column_that_cannot_fit(new_player, start):
    player, finger = on_phone(new_player, FORTY_FIVE, (844, 390))
    assert player.cards()[-1]["top"] > 390
    x, _ = strip(player.page.locator(start).bounding_box())
    finger.drag((x, 370), (x, 5), steps=8)
    eventually(lambda: player.cards()[-1]["bottom"] <= 390, True)


def test_the_arrows_scroll_down_and_up_and_cover_no_card(new_player):
    player, finger = on_phone(new_player, FORTY_FIVE, (844, 390))
    down, up = player.page.locator("main .more"), player.page.locator("main .more-above")
    expect(up).to_be_hidden()
    for arrow, other in [(down, up), (up, down)]:
        box = arrow.bounding_box()
        assert [card["card"] for card in player.cards() if overlap(card, box)] == []
        finger.tap(centre(box))
        expect(other).to_be_visible()
    expect(up).to_be_hidden()
    expect_moves(player)


@pytest.mark.parametrize(
    ("known", "move"),
    [(THIRTY, "t1-t7:1"), (TWENTY, "t2-t4:10"), (THIRTY, "t1-t6:25")],
    ids=["1", "10", "25"],
)
def test_a_group_lands_anywhere_along_a_legal_column(new_player, known, move):
    player, finger = on_phone(new_player, known)
    slot = slot_box(player, move.split("-")[1].split(":")[0])
    for across, y in [(0.1, slot["y"] + 5), (0.9, 420), (0.1, 760)]:
        finger.drag(player.route(move)[0], (strip(slot, across)[0], y))
        expect_moves(player, move)
        player.page.keyboard.press("Control+z")
        expect_moves(player, "undo")


def test_the_places_for_a_group_are_lit_while_it_is_held(new_player):
    player, finger = on_phone(new_player, TWINS)
    finger.down(strip(card_box(player, "4H")))
    finger.move(strip(slot_box(player, "t2")))
    eventually(lambda: highlighted(player, "target"), ["5S", "5C"])
    finger.up()
    expect_moves(player)
    assert highlighted(player, "target") == []


def test_a_double_tap_moves_one_card(new_player):
    player, finger = on_phone(new_player, ACES)
    x, y = strip(card_box(player, "AS"))
    finger.tap((x, y))
    finger.tap((x + 5, y + 9), after=0.15)
    expect_moves(player, "t4-f")
    finger.tap((x, y))
    expect_moves(player, "t4-f")


# Runs straight after the table's own listener, and so before any frame could show the move.
READ_JOURNAL_ON_RELEASE = """() => addEventListener("pointerup", () => {
    const drafts = Object.keys(localStorage).filter((key) => key.startsWith("northlight.draft."));
    window.journalOnRelease = drafts.map((key) => localStorage[key]).join();
})"""


def test_a_tapped_move_is_in_the_journal_before_it_is_painted(new_player):
    player, finger = on_phone(new_player, ACES, reduced_motion="no-preference")
    player.page.evaluate(READ_JOURNAL_ON_RELEASE)
    finger.tap(strip(card_box(player, "AS")))
    expect_moves(player, "t4-f")
    assert "t4-f" in player.page.evaluate("journalOnRelease")


def test_a_tap_that_wobbles_is_still_a_tap(new_player):
    player, finger = on_phone(new_player, ACES)
    x, y = strip(card_box(player, "7C"))
    finger.drag((x, y), (x + 8, y + 8))
    expect_moves(player, "t2-t1:4")


def test_the_other_column_is_chosen_by_a_second_tap_or_after_a_long_press(new_player):
    player, finger = on_phone(new_player, TWINS)
    finger.down(strip(card_box(player, "4H")))
    finger.up(after=0.6)
    eventually(lambda: highlighted(player, "target"), ["5S", "5C"])
    finger.tap(strip(card_box(player, "5C")))
    expect_moves(player, "t5-t7:5")
    finger.tap(strip(card_box(player, "4H")))
    expect_moves(player, "t7-t6:5")


def test_holding_a_top_card_shows_the_cards_that_fit_it_and_plays_nothing(new_player):
    player, finger = on_phone(new_player, TWINS)
    finger.down(strip(card_box(player, "4S")))
    eventually(lambda: highlighted(player, "fits"), ["3D", "3H"])
    finger.up(after=0.6)
    expect_moves(player)
    assert highlighted(player, "fits") == []


def test_a_cancelled_touch_or_a_second_finger_puts_the_cards_back(new_player):
    player, finger = on_phone(new_player, ACES)
    before = player.cards()
    for interrupt in (finger.cancel, lambda: (finger.add_second((300, 500)), finger.up())):
        finger.down(strip(card_box(player, "7C")))
        finger.move(strip(card_box(player, "8D")))
        eventually(lambda: highlighted(player, "aimed"), ["8D"])
        interrupt()
        eventually(player.cards, before)


def test_fast_taps_and_long_drags_leave_the_page_alone_but_a_pinch_zooms(new_player):
    player, finger = on_phone(new_player, THIRTY)
    page = player.page
    undo = strip(player.button("Undo").bounding_box())
    finger.tap(undo)
    for _ in range(3):
        finger.tap(undo, after=0.08)
    expect_moves(player, *["undo"] * 4)
    page.evaluate("addEventListener('pointercancel', () => { window.browserTookOver = true })")
    finger.drag((30, 70), (30, 760), steps=10)
    assert page.evaluate("[visualViewport.scale, scrollY, window.browserTookOver]") == [1, 0, None]
    assert page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY") == "none"
    finger.spread(strip(player.cards()[25]))
    eventually(lambda: page.evaluate("visualViewport.scale") > 1.2, True)


COUNT_MISPLACED_CARDS = """() => [...document.querySelectorAll(".card")].filter((card) => {
    const place = card.getBoundingClientRect();
    const below = card.previousElementSibling.getBoundingClientRect();
    return card.matches(".held") || place.x !== below.x || place.y < below.y;
}).length"""

PICTURE = """async () => {
    document.activeElement.blur();
    await new Promise(requestAnimationFrame);
    const shown = [...document.querySelectorAll("main canvas:not([hidden])")];
    return shown.map((canvas) => canvas.toDataURL()).join();
}"""

POINTS_ON_CARDS = """(selector) => [...document.querySelectorAll(selector)].map((card) =>
    card.getBoundingClientRect()).map(({x, y}) => [x + 15, y + 6]).filter(([, y]) => y < 560)"""


def test_after_500_rapid_inputs_the_screen_and_the_game_agree(new_player):
    player, finger = on_phone(new_player, TWENTY, reduced_motion="no-preference")
    page, chance = player.page, random.Random(1949)

    def anywhere():
        return chance.uniform(5, 385), chance.uniform(60, 560)

    def a_card():
        return chance.choice(page.evaluate(POINTS_ON_CARDS, ".movable") or [anywhere()])

    inputs = [
        lambda: finger.tap(a_card()),
        lambda: finger.tap(a_card(), after=0.05),
        lambda: finger.tap(anywhere()),
        lambda: finger.drag(a_card(), anywhere(), steps=1),
        lambda: (finger.down(a_card()), page.keyboard.press("Control+z"), finger.up()),
        lambda: (finger.down(a_card()), finger.move(anywhere(), steps=1), finger.cancel()),
        lambda: page.mouse.click(*a_card()),
        lambda: page.keyboard.press("Control+z"),
        lambda: page.keyboard.press("Control+z"),
        lambda: page.keyboard.press("Control+Shift+z"),
        lambda: page.keyboard.press(chance.choice(["ArrowRight", "ArrowUp"])),
        lambda: page.keyboard.press("Enter"),
    ]
    for _ in range(500):
        chance.choice(inputs)()
    # A move ends the last refusal's toast, for which the columns may have closed up.
    for key in ("Escape", "Control+z", "Control+Shift+z"):
        page.keyboard.press(key)

    def disagreement():
        (game,) = player.server_games()
        columns = {f"t{n}": c["up"] for n, c in enumerate(game["columns"], start=1) if c["up"]}
        home = sum(card["pile"] == "f" for card in player.cards())
        saved = (columns, sum(map(sum, game["foundations"].values())))
        return None if saved == (player.columns(), home) else game["log"]

    eventually(disagreement, None)
    eventually(lambda: page.evaluate(COUNT_MISPLACED_CARDS), 0)
    (log,) = player.server_logs()
    assert len(log) > 100
    hidden = replay(VARIANTS["double"], TWENTY.deal, log).position.hidden
    assert page.locator(".card").count() == 104 - hidden

    # Thousands of partial repaints must add up to the picture that is painted afresh.
    page.mouse.move(0, 0)
    player.cards()
    patched = page.evaluate(PICTURE)
    page.reload()
    eventually(lambda: page.evaluate(PICTURE) == patched, True)

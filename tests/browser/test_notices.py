"""A notice can be closed, hides no card that it speaks of, and advises only what can be done."""

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS
from games.solver.catalogue import difficulty_of
from tests.browser.helpers.history import open_with_games, past_game, player_at_time
from tests.browser.helpers.panels import (
    FRAME,
    UNDER_WAY,
    first_moves,
    notice,
    overlap,
    played_by_hints,
    wait_until_still,
)
from tests.browser.helpers.player import PHONE, eventually
from tests.support.games import LOST, WINS
from tests.support.long_columns import THIRTY

SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}
LOW = PHONE | {"viewport": {"width": 667, "height": 375}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}

# Every hint is asked for and played within the page, which is many times quicker.
HIDDEN_BY_HINTS = """async (count) => {
    FRAME
    const find = (selector) => [...document.querySelectorAll(selector)];
    const press = (key) =>
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const moves = () => Number(find("[data-counter=moves]")[0].textContent);
    const hidden = [];
    press("ArrowLeft");
    for (let move = 0; move < count; move++) {
        press("h");
        do await frame(); while (find(".hinted").length === 0 || find(".message").length === 0);
        const words = find(".message")[0].getBoundingClientRect();
        const isUnder = ({ left, right, top, bottom }) =>
            left < words.right && words.left < right && top < words.bottom && words.top < bottom;
        if (find(".hinted, .hint-target").some((card) => isUnder(card.getBoundingClientRect()))) {
            hidden.push(move);
        }
        while (moves() === move) {
            press("Enter");
            await frame();
        }
    }
    return hidden;
}""".replace("FRAME", FRAME)


def places(player):
    player.page.locator("main .scroller").evaluate("(table) => table.scrollTo(0, 0)")
    return [slot.bounding_box() for slot in player.page.locator("main [data-slot]").all()]


@pytest.mark.parametrize(("variant", "deal"), [("russian", 6), ("yukon", 2323)])
def test_a_dead_deal_says_so_and_offers_a_winnable_one(new_player, variant, deal):
    player = new_player(**PHONE).open(variant, deal)
    ending = notice(player, "No way forward")
    expect(ending).to_contain_text("This deal cannot be won")
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []
    player.button("Dismiss").click()
    player.button("Hint").click()
    expect(player.page.locator(".message")).to_contain_text("this deal cannot be won")
    ending.get_by_role("button", name="Deal a winnable one").click()
    heading = player.page.get_by_role("heading", level=1)
    expect(heading).not_to_contain_text("Deal")
    assert difficulty_of(VARIANTS[variant], int(heading.inner_text().split()[-1]))


def test_the_ending_can_be_closed_and_comes_back(player):
    ending = notice(player.resume(*LOST), "No moves left")
    ending.get_by_role("button", name="Dismiss").click()
    expect(ending).to_be_hidden()
    player.button("Undo").click()
    player.button("Redo").click()
    expect(ending).to_be_visible()


@pytest.mark.parametrize("screen", [{}, PHONE, SIDEWAYS], ids=["desktop", "upright", "sideways"])
def test_the_ending_hides_no_card_and_review_leaves_the_piles_in_place(new_player, screen):
    player = new_player(**screen).open("yukon", 1)
    before = places(player)
    player.resume(*played_by_hints("yukon", 21))
    ending = notice(player, "No way forward")
    if screen is SIDEWAYS:
        # The long column does not fit this screen even with no notice.
        wait_until_still(player)
        player.page.locator("main .scroller").evaluate("(table) => table.scrollTo(0, 1000)")
    eventually(lambda: [c["card"] for c in player.cards() if overlap(c, ending.bounding_box())], [])
    player.button("Review").click()
    player.dialog("Review")
    wait_until_still(player)
    assert places(player) == before


@pytest.mark.parametrize("screen", [SIDEWAYS, SMALL], ids=["sideways", "small"])
def test_a_hints_words_never_cover_the_cards_that_it_marks(new_player, screen):
    player = new_player(**screen).open("double", 7)
    assert player.page.evaluate(HIDDEN_BY_HINTS, 71) == []


COVERED = """(selector) => {
    const boxOf = (element) => element.getBoundingClientRect();
    const notices = [...document.querySelectorAll(".notices > * > *")].map(boxOf);
    const isUnder = ({ left, right, top, bottom }) => notices.some((notice) =>
        left < notice.right && notice.left < right && top < notice.bottom && notice.top < bottom);
    return [...document.querySelectorAll(selector)]
        .filter((element) => isUnder(boxOf(element)))
        .map((element) => element.dataset.card ?? element.className);
}"""


def covered(player, selector="main :is([data-card], .more, .more-above), nav, header"):
    """The cards, scroll arrows and bars that lie under any kind of notice."""
    wait_until_still(player)
    return player.page.evaluate(COVERED, selector)


def scroll_to_end(player):
    player.page.locator("main .scroller").evaluate("(table) => table.scrollTo(0, 5000)")


def test_the_table_makes_room_for_a_toast_and_keeps_it_until_the_next_move(new_player):
    player = new_player(**PHONE)
    player.page.clock.install()
    player.resume(*THIRTY)
    before = player.cards()
    player.page.locator("main [data-card]:not(.movable)").first.press("Enter")
    expect(player.page.locator(".message")).to_be_visible()
    eventually(lambda: covered(player), [])
    with_room = player.cards()
    assert with_room != before
    player.page.clock.run_for(20_000)
    expect(player.page.locator(".message")).to_have_count(0)
    assert player.cards() == with_room
    player.button("Undo").click()
    player.button("Redo").click()
    eventually(player.cards, before)


def test_on_a_short_screen_a_refusal_or_a_hint_takes_the_tips_place_and_no_card_shifts(new_player):
    player = new_player(**SMALL)
    player.page.clock.install()
    player.open("russian", WINS["russian"].deal)
    tip = player.page.locator(".first-game-tip .notice")
    expect(tip).to_be_visible()
    player.page.locator("main [data-card]:not(.movable)").first.press("Enter")
    expect(tip).to_be_hidden()
    wait_until_still(player)
    during_toast = player.cards()
    player.page.clock.run_for(20_000)
    expect(tip).to_be_visible()
    assert covered(player) == []
    assert player.cards() == during_toast
    player.button("Hint").click()
    expect(player.page.locator("main .hinted")).to_have_count(1)
    expect(tip).to_be_hidden()
    assert player.cards() == during_toast


@pytest.mark.parametrize("screen", [PHONE, SMALL, LOW], ids=["upright", "small", "low"])
def test_a_hints_words_cover_no_arrow_and_no_card_that_cannot_be_scrolled_clear(new_player, screen):
    player = new_player(**screen).resume(*THIRTY)
    player.button("Hint").tap()
    expect(player.page.locator(".message")).to_be_visible()
    wait_until_still(player)
    scroll_to_end(player)
    eventually(lambda: covered(player), [])


def test_finish_game_covers_no_card(new_player):
    player = new_player(**LOW).resume(*first_moves(WINS["moosehide"], 55))
    expect(player.button("Finish game")).to_be_visible()
    eventually(lambda: covered(player), [])


def test_an_error_in_new_is_in_sight_and_goes_with_any_change(new_player):
    player = new_player(**SMALL).resume(*UNDER_WAY)
    player.button("New").click()
    panel = player.dialog("New game")
    panel.get_by_role("radio", name="Russian").check()
    panel.get_by_label("Deal number or link").fill("265")
    panel.locator(".dialog-body").evaluate("(body) => body.scrollTo(0, 0)")
    player.button("Deal").tap()
    error = panel.get_by_role("alert")
    expect(error).to_contain_text("has no first move")
    expect(error).to_be_in_viewport(ratio=1)
    assert error.evaluate("""(error) => {
        const { x, y, height } = error.getBoundingClientRect();
        return document.elementFromPoint(x + 5, y + height - 5) === error;
    }""")
    panel.get_by_role("radio", name="Double Yukon").check()
    expect(error).to_be_empty()


def test_notices_that_could_not_be_fetched_come_once_the_network_is_back(player):
    player.page.route("**/assets/screens-*.js", lambda route: route.abort(), times=1)
    with player.page.expect_event("requestfailed"):
        player.open("russian", 6)
    player.page.context.set_offline(True)
    player.page.context.set_offline(False)
    notice(player, "No way forward")


def test_a_fault_of_the_page_is_not_shown_raw(player):
    player.open("yukon", 1).button("New").click()
    panel = player.dialog("New game")
    player.page.evaluate("() => { Math.random = () => undefined.length; }")
    player.button("Deal").click()
    expect(panel.get_by_role("alert")).to_contain_text("Something went wrong")
    eventually(lambda: len(player.errors), 1)
    player.errors.clear()


@pytest.mark.parametrize("path", ["/help", "/nowhere/at/all"])
def test_the_plain_pages_follow_the_dark_setting(new_player, path):
    def background(player):
        player.page.goto(path)
        return player.page.evaluate("getComputedStyle(document.body).backgroundColor")

    player = new_player(color_scheme="light").open("yukon", 1)
    player.from_menu("Settings")
    player.dialog("Settings").get_by_role("radio", name="Dark").check()
    assert background(player) == background(new_player(color_scheme="dark"))


def test_how_to_play_shows_the_opening_and_always_has_a_way_back(new_player):
    reader = new_player(viewport={"width": 768, "height": 1024})
    reader.page.goto("/help")
    expect(reader.page.get_by_role("img", name="7 columns")).to_be_visible()
    # The night sky has stars, so no words may stand on it.
    assert (
        reader.page.evaluate("getComputedStyle(document.querySelector('header')).backgroundImage")
        == "none"
    )
    reader.page.get_by_role("link", name="Odds").click()
    expect(reader.page.get_by_role("link", name="Play", exact=True)).to_be_in_viewport()
    reader.page.get_by_role("link", name="Back to the game").click()
    expect(reader.page.locator("[data-card]")).to_have_count(31)


def test_historys_pager_fits_a_small_phone(new_player):
    games = [past_game(first_moves(LOST, 1), days) for days in range(60, 106)]
    player = open_with_games(player_at_time(new_player, **SMALL), games)
    player.from_menu("History")
    count = player.dialog("History").get_by_role("navigation").get_by_role("status")
    expect(count).to_contain_text("of 46")
    height_in_ems = "(text) => text.offsetHeight / parseFloat(getComputedStyle(text).fontSize)"
    assert count.evaluate(height_in_ems) < 2, "The count takes more than one line."


def test_the_statistics_filters_stay_apart_in_large_text(new_player):
    player = new_player(**SMALL).open("yukon", 1)
    player.from_menu("Statistics")
    filters = player.dialog("Statistics").get_by_role("combobox")
    player.page.evaluate("document.documentElement.style.fontSize = '150%'")
    boxes = filters.evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().toJSON())")
    assert not overlap(*boxes)
    assert max(box["right"] for box in boxes) <= 320

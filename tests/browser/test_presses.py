"""No double tap, held key or stray press does what the player did not mean."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import Finger, StampedInput, centre, clock_stopped
from tests.browser.helpers.panels import (
    ALL_BUT_WON,
    UNDER_WAY,
    YUKON,
    dialogs,
    first_moves,
    notice,
    server_statuses_by_deal,
    wait_until_still,
)
from tests.browser.helpers.player import PHONE, SETTLED, eventually
from tests.browser.helpers.table import on_phone
from tests.support.games import LOST

NOTE_CLICKS = """() => {
    window.clicked = [];
    document.addEventListener("click", ({ target }) => clicked.push(target.textContent), true);
}"""


def double_tap(player, finger, button, shows, seconds=0.2, at=(0.5, 0.5)):
    """Taps a button, and the same spot again. Only the first tap may press anything.

    `shows` is a text that the first tap brings. The second tap waits for it, so that it lands on
    the new screen, but its timestamp says that it came only `seconds` later.
    """
    button.scroll_into_view_if_needed()
    wait_until_still(player)
    box, name = button.bounding_box(), button.text_content()
    x, y = box["x"] + box["width"] * at[0], box["y"] + box["height"] * at[1]
    player.page.evaluate(NOTE_CLICKS)
    finger.tap((x, y))
    expect(player.page.get_by_text(shows).last).to_be_visible()
    wait_until_still(player)
    finger.tap((x + 4, y + 3), after=seconds)
    finger.wait_until_handled()
    assert [text for text in player.page.evaluate("clicked") if text not in name] == []


@pytest.mark.parametrize("seconds", [0.1, 0.3])
def test_a_double_tap_on_new_does_not_deal(new_player, seconds):
    player, finger = on_phone(new_player, UNDER_WAY)
    double_tap(player, finger, player.button("New"), "Deal number or link", seconds)
    player.dialog("New game")
    assert server_statuses_by_deal(player) == {YUKON.deal: "playing"}


def test_a_third_tap_is_ignored_too_and_a_tap_after_a_pause_counts(new_player):
    player, finger = on_phone(new_player, UNDER_WAY)
    double_tap(player, finger, player.button("New"), "Deal number or link")
    finger.tap(finger.at, after=0.3)
    player.dialog("New game")
    finger.tap(finger.at, after=0.7)
    eventually(lambda: server_statuses_by_deal(player), {YUKON.deal: "resigned"})


@pytest.mark.parametrize("size", [(390, 720), (412, 915)])
def test_a_double_tap_does_not_delete_everything(new_player, size):
    player, finger = on_phone(new_player, UNDER_WAY, size)
    player.from_menu("Your data")
    player.dialog("Your data")
    double_tap(player, finger, player.button("Delete everything"), "Delete for good")
    expect(player.button("Delete for good")).to_be_in_viewport()
    assert server_statuses_by_deal(player) == {YUKON.deal: "playing"}


def test_a_double_tap_does_not_replace_the_key(new_player):
    player, finger = on_phone(new_player, UNDER_WAY, (390, 720))
    key = player.api("POST", "player/key/", {})
    player.from_menu("Your data")
    player.dialog("Your data")
    double_tap(player, finger, player.button("Replace my key"), "Replace key", at=(0.7, 0.5))
    expect(player.button("Replace key")).to_be_visible()
    assert player.api("POST", "player/lookup/", key)["same_player"]


def ask_the_solver(new_player):
    player, finger = on_phone(new_player, UNDER_WAY)
    player.from_menu("Can I still win?")
    notice(player, "Yes, you can still win")
    return player, finger


def test_a_double_tap_on_show_next_move_does_not_play_it_out(new_player):
    player, finger = ask_the_solver(new_player)
    double_tap(player, finger, player.button("Show next move"), "Next:")
    expect(notice(player, "Yes, you can still win")).to_contain_text("Next:")
    player.expect_table()


@pytest.mark.parametrize("button", ["Menu", "Undo"])
def test_playing_it_out_stops_when_the_player_takes_over(new_player, button):
    player, _ = ask_the_solver(new_player)
    moves = player.page.locator('[data-counter="moves"]')

    def moves_after_a_second():
        player.page.clock.run_for(1000)
        return moves.inner_text()

    wait_until_still(player)
    with clock_stopped(player.page):
        player.button("Play it for me").click()
        eventually(lambda: int(moves_after_a_second()) > 4, True)
        player.button(button).click()
        stopped_at = moves.inner_text()
        assert [moves_after_a_second() for _ in range(5)] == [stopped_at] * 5
    expect(player.page.locator(".notice")).to_contain_text("Play it for me")


def test_a_double_tap_on_menu_stays_on_the_page(new_player):
    player, finger = on_phone(new_player, UNDER_WAY)
    double_tap(player, finger, player.button("Menu"), "Statistics", at=(0.7, 0.3))
    player.dialog("Menu")


def test_a_double_tap_on_review_does_not_go_back(new_player):
    player, finger = on_phone(new_player, LOST)
    notice(player, "No moves left")
    double_tap(player, finger, player.button("Review"), "Where was it lost?")
    player.dialog("Review")
    eventually(player.server_logs, [[*LOST.line, "hint"]])


def test_a_double_tap_on_play_another_spends_no_hint(new_player):
    player, finger = on_phone(new_player, ALL_BUT_WON)
    player.play(YUKON.line[-1:])
    player.dialog("You won")
    double_tap(player, finger, player.button("Play another"), "0:00", at=(0.2, 0.6))
    eventually(player.server_logs, [[], YUKON.line])


def test_a_double_click_does_not_close_the_panel_that_it_opened(player):
    player.open("yukon", 1).button("Menu").click()
    player.dialog("Menu")
    player.page.keyboard.press("Escape")
    with clock_stopped(player.page):
        player.button("Menu").dblclick(delay=60)
    player.dialog("Menu")


def test_quick_taps_on_one_button_or_on_its_neighbour_all_count(new_player):
    player, finger = on_phone(new_player, UNDER_WAY)
    undo = player.button("Undo").bounding_box()
    edge, y = undo["x"] + undo["width"], undo["y"] + 20
    for x in (edge - 8, edge - 8, edge - 8, edge + 8):
        finger.tap((x, y), after=0.1)
    player.expect_game(*first_moves(YUKON, 1))


@pytest.mark.parametrize("seconds", [0.25, 0.5])
def test_steady_taps_on_undo_at_a_dead_end_all_count(new_player, seconds):
    player, finger = on_phone(new_player, LOST)
    notice(player, "No moves left")
    undo = centre(player.button("Undo").bounding_box())
    finger.tap(undo)
    for _ in range(4):
        finger.tap(undo, after=seconds - 0.05)
    player.expect_game(*first_moves(LOST, -5))


# Adds a button among the notices that counts its clicks, and that each click shifts or draws anew.
RESTLESS_BUTTON = """(change) => {
    window.clicks = 0;
    const draw = () => Object.assign(document.createElement("button"), {
        className: "button",
        textContent: "Again",
        onclick({ currentTarget: button }) {
            clicks++;
            button.style.marginLeft = `${16 * clicks}px`;
            if (change === "redrawn") button.replaceWith(draw());
            else button.after(document.createComment(""));
        },
    });
    document.querySelector(".offers").append(draw());
}"""


@pytest.mark.parametrize("change", ["shifted", "redrawn"])
def test_steady_taps_all_count_on_a_button_that_changes_under_the_finger(new_player, change):
    player, finger = on_phone(new_player, UNDER_WAY)
    player.page.evaluate(RESTLESS_BUTTON, change)
    wait_until_still(player)
    for clicks in range(1, 6):
        # The finger follows the button's edge, so the last tap's spot is no longer on the button.
        box = player.button("Again").bounding_box()
        finger.tap((box["x"] + 4, centre(box)[1]), after=0.28 if clicks > 1 else None)
        player.page.wait_for_function("(wanted) => clicks === wanted", arg=clicks)
        player.page.evaluate(SETTLED)


def test_a_click_counts_if_keys_were_typed_since_the_last_one(player):
    player.open("yukon", 1)
    mouse, menu = StampedInput(player.page), centre(player.button("Menu").bounding_box())
    mouse.click(menu)
    player.dialog("Menu")
    player.page.keyboard.press("Escape")
    expect(dialogs(player)).to_have_count(0)
    player.page.keyboard.press("n")
    player.dialog("New game")
    # The same spot is now the panel's backdrop, where a click closes it.
    mouse.click(menu, after=0.4)
    expect(dialogs(player)).to_have_count(0)


def test_a_held_or_doubled_enter_goes_no_further_than_its_first_press(player):
    player.resume(*UNDER_WAY).from_menu("Your data")
    player.dialog("Your data")
    player.button("Close").focus()
    for _ in range(4):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    expect(player.button("Menu")).to_be_focused()
    expect(dialogs(player)).to_have_count(0)


def test_the_win_screen_does_not_open_under_a_finger(new_player):
    player, finger = on_phone(new_player, ALL_BUT_WON, reduced_motion="no-preference")
    wait_until_still(player)
    with clock_stopped(player.page):
        player.drag(YUKON.line[-1])
        finger.down((300, 700))
        player.page.clock.run_for(3000)
        expect(dialogs(player)).to_have_count(0)
    finger.up()
    player.dialog("You won")


def test_a_notice_that_has_only_just_appeared_takes_no_press(new_player):
    player, finger = on_phone(new_player, first_moves(LOST, -1))
    with clock_stopped(player.page):
        player.drag(LOST.line[-1])
        box = notice(player, "No moves left").get_by_role("button", name="Review").bounding_box()
        finger.tap((box["x"] + 20, box["y"] + 20))
        finger.wait_until_handled()
        player.page.clock.run_for(1000)
    wait_until_still(player)
    expect(dialogs(player)).to_have_count(0)
    finger.tap(finger.at)
    player.dialog("Review")


def test_a_button_that_has_only_just_appeared_takes_no_press(new_player):
    player = new_player(**PHONE).open("yukon", YUKON.deal)
    notice(player, "Any face-up card can move")
    player.from_menu("Can I still win?")
    card = notice(player, "Yes, you can still win")
    wait_until_still(player)
    with clock_stopped(player.page):
        card.get_by_role("button", name="Dismiss").press("Enter")
        box = player.page.get_by_role("button", name="Rules").bounding_box()
        player.page.evaluate(NOTE_CLICKS)
        finger = Finger(player.page)
        finger.tap((box["x"] + 20, box["y"] + 20))
        finger.wait_until_handled()
    assert "Rules" not in player.page.evaluate("clicked")


def test_a_deal_that_was_slow_to_come_gives_nothing_up_once_new_is_closed(player):
    held = []
    player.page.route("**/winnable/", lambda route: held.append(route))
    player.resume(*UNDER_WAY).button("New").click()
    player.dialog("New game").get_by_role("radio", name="Easy").check()
    player.button("Deal").click()
    player.button("Close").click()
    with player.page.expect_response("**/winnable/"):
        for route in held:
            route.continue_()
    eventually(
        lambda: "northlight.winnable" in player.page.evaluate("Object.keys(localStorage)"), True
    )
    player.play(YUKON.line[3:4])
    assert server_statuses_by_deal(player) == {YUKON.deal: "playing"}

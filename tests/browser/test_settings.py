from playwright.sync_api import expect

from games.engine import VARIANTS, ToFoundation, format_card, legal_moves, parse_move, replay
from tests.browser.helpers.player import PHONE, eventually
from tests.support.games import WINS

YUKON = WINS["yukon"]


def switch(player, *labels):
    player.from_menu("Settings")
    for label in labels:
        player.dialog("Settings").get_by_label(label).click()
    player.button("Close").click()


def test_settings_are_remembered(new_player):
    player = new_player(**PHONE).open("yukon", 1)
    assert player.button("Undo").bounding_box()["x"] > player.button("New").bounding_box()["x"]
    switch(
        player, "Left-handed", "Hide clock and score", "Fireweed", "Four colours", "Large numbers"
    )
    player.open("yukon", 1, path="/")
    assert player.button("Undo").bounding_box()["x"] < player.button("New").bounding_box()["x"]
    expect(player.page.locator("[data-counter]")).to_have_count(1)
    expect(player.page.locator("html")).to_have_attribute("data-felt", "fireweed")
    player.button("Menu").click()
    player.dialog("Menu")
    assert player.axe_violations() == []
    player.button("Settings").click()
    expect(player.dialog("Settings").get_by_label("Large numbers")).to_be_checked()
    assert player.axe_violations() == []


def test_settings_of_the_first_format_open_and_nonsense_in_them_is_ignored(player):
    player.page.add_init_script("""localStorage.setItem("northlight.settings",
        '{"version":1,"theme":"dark","felt":"tartan","leftHanded":"yes"}')""")
    root = player.open("yukon", 1).page.locator("html")
    for name, value in {"theme": "dark", "felt": "spruce", "hand": "right"}.items():
        expect(root).to_have_attribute(f"data-{name}", value)


def test_letter_keys_can_be_turned_off_and_space_presses_a_focused_button(player):
    log = YUKON.line[: YUKON.face_up_at]
    player.resume("yukon", YUKON.deal, log)
    player.page.keyboard.press("?")
    player.dialog("Keyboard shortcuts")
    assert player.axe_violations() == []
    player.page.keyboard.press("Escape")
    switch(player, "Single-letter keys")
    for key in "hn?":
        player.page.keyboard.press(key)
    expect(player.button("Finish game")).to_be_visible()
    player.button("Undo").press("Space")
    eventually(player.server_logs, [[*log, "undo"]])
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def frees_an_ace(count):
    def aces(log):
        position = replay(VARIANTS["yukon"], YUKON.deal, log).position
        homes = [move for move in legal_moves(position) if isinstance(move, ToFoundation)]
        return [m for m in homes if format_card(position.columns[m.source].cards[-1])[0] == "A"]

    shifts = not isinstance(parse_move(YUKON.line[count]), ToFoundation)
    return shifts and not aces(YUKON.line[:count]) and aces(YUKON.line[: count + 1])


def test_safe_cards_go_home_and_come_back_with_the_move_that_sent_them(player):
    count = next(filter(frees_an_ace, range(1, len(YUKON.line))))
    player.resume("yukon", YUKON.deal, YUKON.line[:count])
    switch(player, "Send safe cards home")
    player.drag(YUKON.line[count])
    eventually(lambda: len(player.server_logs()[0]) > count + 1, True)
    player.expect_game("yukon", YUKON.deal, player.server_logs()[0])
    player.button("Undo").click()
    player.expect_game("yukon", YUKON.deal, YUKON.line[:count])


def test_turning_the_setting_on_in_mid_game_leaves_the_players_own_moves_apart(player):
    player.resume("yukon", 2, ["t4-f", "t4-f"])
    switch(player, "Send safe cards home")
    player.button("Undo").click()
    player.expect_game("yukon", 2, ["t4-f"])

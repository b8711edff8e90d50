"""The puzzles: their links, the player's level, and the player's own mistakes among them."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers.panels import put_on_server, wait_until_still
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.review import RIGHT_KING, WRONG_KING, drag_on_board

LINK = (
    "/puzzles#1/3/1/yukon/9C8DJDTC9D8C/TS-5H4SQH5CKDQS7S6D/6S-KC/7C/"
    "6H6CQC8H-5DJS4HKS4D3C2HASAH2SAD4C8S3S2D/TD5SAC-JC/3DJH2CQD7H9H-9STHKH7D3H/0000"
)
ANSWER = ["t2-t4:1", "t2-t4:4", "t6-t2:1"]
WRONG = "t7-t1:2"
SLOW = 90_000


def stored(player, name):
    text = player.page.evaluate("(key) => localStorage.getItem(key)", f"northlight.{name}")
    return json.loads(text or "{}")


def press(player, name):
    expect(player.button(name)).to_be_visible()
    wait_until_still(player)
    player.button(name).click()


def opened(player, path, text="Turn a card over in"):
    player.page.goto(path)
    puzzles = player.dialog("Puzzles")
    expect(puzzles).to_contain_text(text, timeout=SLOW)
    return puzzles


def start_with(player, **progress):
    """Gives the player this progress, as if LINK were the puzzle that they had been set."""
    record = json.dumps({"version": 1, "current": LINK.partition("#")[2], **progress})
    player.page.add_init_script(f"localStorage['northlight.puzzles'] ??= {json.dumps(record)}")


def solve(player, puzzles):
    for made, move in enumerate(ANSWER):
        expect(puzzles.locator(".moves-left .made")).to_have_count(made)
        drag_on_board(player, puzzles, move)
    expect(puzzles).to_contain_text("Solved in 3 moves")


def test_a_link_is_played_without_the_api_and_a_wrong_move_is_explained(new_player):
    player = new_player(**PHONE)
    player.page.context.route("**/api/**", lambda route: route.abort())
    puzzles = opened(player, LINK, "Turn a card over in 3 moves")
    drag_on_board(player, puzzles, WRONG)
    expect(puzzles).to_contain_text(
        "That uncovers the King of hearts, but brings you no nearer to the card under the Jack of "
        "clubs. That way would take 4 moves in all."
    )
    wait_until_still(player)
    assert player.axe_violations() == []
    press(player, "Undo")
    solve(player, puzzles)
    assert stored(player, "puzzles") == {}


def test_success_makes_the_next_puzzle_longer_and_its_link_opens_it_for_a_friend(new_player):
    player = new_player()
    start_with(player, level=3)
    player.open("yukon", 1).from_menu("Puzzles")
    puzzles = player.dialog("Puzzles")
    expect(puzzles).to_contain_text("3 moves left", timeout=SLOW)
    solve(player, puzzles)
    press(player, "Next puzzle")
    expect(puzzles).to_contain_text("Turn a card over in 4 moves", timeout=SLOW)
    expect(puzzles).to_contain_text("1 puzzle solved")
    expect(player.page).to_have_url(re.compile("/puzzles#1/4/1/yukon/"))
    opened(friend := new_player(), player.page.url, "Turn a card over in 4 moves")
    assert friend.page.url == player.page.url
    press(player, "Close")
    player.expect_game("yukon", 1)


def test_asking_for_the_answer_shows_each_step_and_eases_the_next_puzzle(player):
    start_with(player)
    puzzles = opened(player, "/puzzles")
    press(player, "Show me")
    expect(puzzles.get_by_role("heading", name="6 of diamonds onto the 7 of clubs")).to_be_visible()
    expect(puzzles.locator(".better-move")).to_have_count(1)
    player.page.keyboard.press("End")
    expect(puzzles).to_contain_text("A card is turned over")
    press(player, "Next puzzle")
    expect(puzzles).to_contain_text("Turn a card over in 2 moves", timeout=SLOW)
    puzzles.get_by_role("combobox", name="Game").select_option("alaska")
    expect(player.page).to_have_url(re.compile("/puzzles#1/2/1/alaska/"), timeout=SLOW)


def test_a_link_with_a_shorter_answer_than_it_states_gives_another_puzzle(player):
    puzzles = opened(player, LINK.replace("#1/3/", "#1/4/"), "That link could not be read")
    expect(puzzles).to_contain_text("Turn a card over in 3 moves")


def test_puzzles_are_made_offline_in_another_language(new_player):
    player = new_player(service_workers="allow", locale="de-DE")
    player.page.goto("/de/")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    player.page.goto("/de/puzzles")
    expect(player.dialog("Rätsel")).to_contain_text("Decke in 3 Zügen", timeout=SLOW)


def test_a_missed_mistake_comes_back_a_solved_one_retires_and_the_help_is_logged(player):
    given_up = [*WRONG_KING.line, "resign"]
    put_on_server(player, WRONG_KING._replace(line=given_up))
    player.open("yukon", 1).from_menu("History")
    expect(player.dialog("History").get_by_role("listitem")).to_have_count(1)
    press(player, "Close")
    player.from_menu("Puzzles")
    puzzles = player.dialog("Puzzles")
    eventually(lambda: len(stored(player, "analysed").get("games", [])), 1, seconds=90)

    def go_on(button, text):
        count = stored(player, "puzzles")["setCount"]
        press(player, button)
        eventually(lambda: stored(player, "puzzles")["setCount"], count + 1, seconds=90)
        expect(puzzles).to_contain_text(text, timeout=SLOW)

    def let_a_day_pass():
        player.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 86400000; }")

    expect(puzzles).to_contain_text("Turn a card over in", timeout=SLOW)
    assert [log for log in player.server_logs() if log] == [given_up]
    go_on("Skip", "Find a better move")
    press(player, "Show me")
    go_on("Next", "Turn a card over in")
    let_a_day_pass()
    go_on("Skip", "Find a better move")
    drag_on_board(player, puzzles, RIGHT_KING)
    expect(puzzles).to_contain_text("Yes, that is better", timeout=SLOW)
    go_on("Next", "Turn a card over in")
    let_a_day_pass()
    go_on("Skip", "Turn a card over in")
    eventually(lambda: [log for log in player.server_logs() if log], [[*given_up, "hint"]])


def test_statistics_opens_a_round_of_the_commonest_mistake_with_a_steady_count(player):
    for _ in range(2):
        put_on_server(player, WRONG_KING._replace(line=[*WRONG_KING.line, "resign"]))
    player.open("yukon", 1).from_menu("History")
    expect(player.dialog("History").get_by_role("listitem")).to_have_count(2)
    press(player, "Close")
    player.from_menu("Statistics")
    expect(player.button("Learn to avoid it")).to_be_enabled(timeout=SLOW)
    press(player, "Learn to avoid it")
    press(player, "Practise this")
    puzzles = player.dialog("Puzzles")
    expect(puzzles).to_contain_text("1 of 2", timeout=SLOW)
    press(player, "Skip")
    expect(puzzles).to_contain_text("2 of 2", timeout=SLOW)
    press(player, "Done")
    expect(puzzles).to_have_count(0)
    player.dialog("Statistics")

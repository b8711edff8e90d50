"""The solver's answer to "Can I still win?"."""

from playwright.sync_api import expect

from tests.browser.helpers.panels import FRAME, YUKON, first_moves, notice
from tests.browser.helpers.player import eventually
from tests.browser.helpers.review import HARD_TO_PIN_DOWN
from tests.support.games import LOST

UNSURE = ("yukon", 1882)
"""A deal that the page's solver cannot decide."""

FOLLOW_THE_GUIDE = f"""async () => {{
    {FRAME}
    const moves = () => Number(document.querySelector("[data-counter=moves]").textContent);
    let taps = 0;
    for (let card; (card = document.querySelector("main .hinted")); taps++) {{
        const before = moves();
        card.click();
        do await frame(); while (moves() === before);
    }}
    return taps;
}}"""


def test_yes_shows_the_next_move_and_plays_the_win_out(player):
    log = YUKON.line[:-6]
    player.resume("yukon", YUKON.deal, log).button("Menu").click()
    expect(player.dialog("Menu")).to_contain_text("sets no record")
    player.dialog("Menu").get_by_role("button", name="Can I still win?").click()
    answer = notice(player, "Yes, you can still win")
    expect(answer).to_contain_text("sees face-down cards")
    assert player.axe_violations() == []
    player.button("Show next move").click()
    expect(answer).to_contain_text("Next:")
    player.button("Play it for me").click()
    expect(player.dialog("You won")).to_contain_text("Help used: face-down cards seen")
    expect(player.dialog("You won")).not_to_contain_text("no record")
    eventually(lambda: player.server_games()[0]["status"], "won")
    assert player.server_logs()[0][len(log)] == "peek"


def test_the_guide_lasts_to_the_end_while_safe_cards_go_home(player):
    player.page.add_init_script("localStorage['northlight.settings'] = '{\"autoHome\":true}'")
    player.open("double", 101493).from_menu("Can I still win?")
    notice(player, "Yes, you can still win").get_by_role("button", name="Show next move").press(
        "Enter"
    )
    expect(player.page.locator("main .hinted")).to_have_count(1)
    taps = player.page.evaluate(FOLLOW_THE_GUIDE)
    player.dialog("You won")
    assert taps < int(player.page.locator('[data-counter="moves"]').inner_text())


def test_no_leads_back_to_the_last_winnable_position(player):
    player.resume(*LOST)
    safe = player.api("POST", "analysis/", LOST._asdict())["last_winnable"]
    player.from_menu("Can I still win?")
    notice(player, "No, not from here").get_by_role("button", name="Go back").click()
    notice(player, "Yes, you can still win")
    undos = ["undo"] * (len(LOST.line) - safe)
    eventually(player.server_logs, [[*LOST.line, "peek", *undos]])
    player.expect_game(*first_moves(LOST, safe))


def test_a_yes_is_withdrawn_by_restart_and_never_offers_the_players_own_moves(player):
    player.resume(*first_moves(YUKON, 10)).from_menu("Can I still win?")
    answer = notice(player, "Yes, you can still win")
    player.restart()
    player.expect_game(*first_moves(YUKON, 0))
    expect(answer).to_be_hidden()


def test_the_server_is_asked_where_a_lost_game_was_last_winnable(player):
    player.resume(*HARD_TO_PIN_DOWN)
    with player.page.expect_request("**/analysis/", timeout=90_000):
        player.from_menu("Can I still win?")
    expect(player.button("Go back to move 11")).to_be_visible(timeout=90_000)


def test_offline_the_page_answers_by_itself_or_says_that_it_is_not_sure(new_player):
    player = new_player(service_workers="allow").open("russian", 1)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    player.from_menu("Can I still win?")
    notice(player, "This deal could never be won")
    player.open(*UNSURE).from_menu("Can I still win?")
    notice(player, "Not sure")
    player.page.context.set_offline(False)
    eventually(player.server_logs, [["peek"], ["peek"]])


def test_the_server_is_not_asked_what_the_page_knows(player):
    asked = []
    player.page.route("**/analysis/", lambda route: asked.append(route))
    player.open("yukon", YUKON.deal).from_menu("Can I still win?")
    notice(player, "Yes, you can still win")
    assert asked == []


def test_a_busy_solver_is_asked_again_unprompted(player):
    busy = {"code": "busy", "detail": "The solver is busy. Try again in a moment."}
    held = []

    def refuse_once(route):
        if held:
            held.append(route)
        else:
            held.append(route.fulfill(status=503, json=busy, headers={"Retry-After": "1"}))

    player.open(*UNSURE)
    player.page.route("**/analysis/", refuse_once)
    player.from_menu("Can I still win?")
    expect(notice(player, "Asking the solver")).to_contain_text("The solver is busy")
    eventually(lambda: player.page.evaluate("1") and len(held), 2)
    lost = {"last_winnable": None, "last_winnable_line": [], "first_lost": 0}
    held[1].fulfill(json={"verdict": "unwinnable", **lost})
    notice(player, "This deal could never be won")
    eventually(player.server_logs, [["peek"]])


def test_closing_the_card_hangs_up_on_the_search(player):
    player.open(*UNSURE)
    with player.page.expect_request("**/analysis/"):
        player.from_menu("Can I still win?")
    with player.page.expect_event("requestfailed", lambda each: "analysis" in each.url) as failed:
        notice(player, "Asking the solver").get_by_role("button", name="Dismiss").click()
    assert "ABORTED" in failed.value.failure

"""Winnable deals, "Can I still win?" and the review."""

from playwright.sync_api import expect

from games.engine import VARIANTS
from games.solver.catalogue import winnable_deals
from tests.browser.player import eventually
from tests.browser.shell import notice
from tests.support.games import LOST, WINS

YUKON = WINS["yukon"]


def test_a_winnable_deal_is_a_remembered_choice_and_is_dealt_offline(player):
    with player.page.expect_response("**/winnable/") as catalogue:
        player.open("yukon", 1)
    catalogue.value.finished()
    player.button("New").click()
    player.dialog("New game").get_by_role("radio", name="Russian").check()
    player.page.get_by_role("radio", name="Hard", exact=True).check()
    player.page.context.set_offline(True)
    player.button("Deal").click()
    heading = player.page.get_by_role("heading", level=1)
    expect(heading).to_contain_text("Russian Winnable")
    assert int(heading.inner_text().split()[-1]) in winnable_deals(VARIANTS["russian"], "hard")

    player.page.context.set_offline(False)
    player.page.reload()
    player.button("New").click()
    expect(player.page.get_by_role("radio", name="Hard", exact=True)).to_be_checked()


def test_yes_shows_the_next_move_and_plays_the_win_out(player):
    log = YUKON.line[:-6]
    player.resume("yukon", YUKON.deal, log).from_menu("Can I still win?")
    answer = notice(player, "Yes, you can still win")
    expect(answer).to_contain_text("sees face-down cards")
    assert player.axe_violations() == []
    player.button("Show next move").click()
    expect(answer).to_contain_text("Next:")
    player.button("Play it out").click()
    expect(player.dialog("You won")).to_contain_text("sets no record")
    eventually(lambda: player.server_games()[0]["status"], "won")
    assert player.server_logs()[0][len(log)] == "peek"


def test_no_leads_to_a_review_and_back_to_the_last_winnable_position(player):
    player.resume(LOST.variant, LOST.deal, LOST.line)
    safe = player.api("POST", "analysis/", LOST._asdict())["last_winnable"]
    player.from_menu("Can I still win?")
    notice(player, "No, not from here").get_by_role("button", name="Review").click()
    review = notice(player, f"Move {safe + 1} threw it away")
    player.expect_game(LOST.variant, LOST.deal, LOST.line[:safe])
    played = review.locator("p").inner_text()
    review.get_by_label("A better move").check()
    expect(review.locator("p")).not_to_have_text(played)
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []

    player.button("Dismiss").click()
    player.expect_game(LOST.variant, LOST.deal, LOST.line)
    player.button("Review").click()
    player.page.get_by_role("button", name="Go back").click()
    notice(player, "Yes, you can still win")
    undos = ["undo"] * (len(LOST.line) - safe)
    eventually(player.server_logs, [[*LOST.line, "peek", "peek", *undos]])
    player.expect_game(LOST.variant, LOST.deal, LOST.line[:safe])


def test_offline_the_solver_explains_itself_and_later_tells_of_a_hopeless_deal(player):
    with player.page.expect_response("**/solver-*.js") as code:
        player.open("russian", 1)
    code.value.finished()
    player.button("Menu").click()
    player.dialog("Menu")
    player.page.context.set_offline(True)
    player.page.get_by_role("button", name="Can I still win?").click()
    expect(notice(player, "The solver could not answer")).to_contain_text("out of reach")
    player.page.context.set_offline(False)
    player.button("Try again").click()
    notice(player, "This deal could never be won")
    eventually(player.server_logs, [["peek"]])


def test_a_busy_solver_is_asked_again_unprompted(player):
    busy = {"code": "busy", "detail": "The solver is busy. Try again in a moment."}
    held = []

    def refuse_once(route):
        if held:
            held.append(route)
        else:
            held.append(route.fulfill(status=503, json=busy, headers={"Retry-After": "1"}))

    player.open("russian", 1)
    player.page.route("**/analysis/", refuse_once)
    player.from_menu("Can I still win?")
    expect(notice(player, "Asking the solver")).to_contain_text("The solver is busy")
    eventually(lambda: player.page.evaluate("1") and len(held), 2)
    held[1].continue_()
    notice(player, "This deal could never be won")
    eventually(player.server_logs, [["peek"]])


def test_closing_the_card_hangs_up_on_the_search(player):
    player.open("yukon", 1882)
    with player.page.expect_request("**/analysis/"):
        player.from_menu("Can I still win?")
    with player.page.expect_event("requestfailed", lambda each: "analysis" in each.url) as failed:
        notice(player, "Asking the solver").get_by_role("button", name="Dismiss").click()
    assert "ABORTED" in failed.value.failure

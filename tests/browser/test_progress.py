"""The part of Statistics that answers "Am I getting better?"."""

from playwright.sync_api import expect

from tests.browser.helpers.history import (
    open_statistics,
    open_with_games,
    past_game,
    player_at_time,
)
from tests.browser.helpers.panels import played_by_hints
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.review import MISTAKE, WRONG_KING
from tests.browser.helpers.saving import expect_sync, open_data, stored_logs
from tests.support.games import WINS

CARELESS = WRONG_KING._replace(line=[*WRONG_KING.line, "resign"])

COUNT_REVIEWS = """
    window.reviews = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
        if (request.kind === "reviewGame") window.reviews += 1;
        post.call(this, request);
    };
"""

HOLD_REVIEWS = """() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (request) {
        if (request.kind === "reviewGame") held.push(() => post.call(this, request));
        else post.call(this, request);
    };
    window.releaseReviews = () => {
        Worker.prototype.postMessage = post;
        for (const send of held) send();
    };
}"""

OVERVIEW_TOP = "document.querySelector('.stats-overview').offsetTop"


def player_with(new_player, games):
    player = player_at_time(new_player, **PHONE)
    player.page.add_init_script(COUNT_REVIEWS)
    open_with_games(player, games)
    eventually(lambda: len(stored_logs(player)), len(games), seconds=60)
    expect_sync(player, "saved")
    return player


def test_a_player_who_has_improved_is_told_so_and_no_game_changes(new_player):
    careful = played_by_hints("yukon", 1)
    careful = careful._replace(line=[*careful.line[:40], "resign"])
    games = [past_game(CARELESS if days > 30 else careful, days) for days in range(2, 62)]
    player = player_with(new_player, [*games, past_game(WINS["russian"], 1)])
    logs = stored_logs(player)

    dialog = open_statistics(player)
    expect(dialog.get_by_role("combobox", name="Kind of game")).to_have_value("yukon")
    expect(dialog.get_by_text("Yes, you are getting better.")).to_be_in_viewport()
    expect(dialog.get_by_role("row", name="30 games before Last 30 games")).to_be_visible()
    for row in ("Accuracy Better", "Mistakes per game Better", "Wins without help No clear change"):
        expect(dialog.get_by_role("row", name=row)).to_be_visible()
    assert player.axe_violations() == []
    assert player.page.evaluate("reviews") > 0

    player.page.reload()
    expect(open_statistics(player)).to_contain_text("Yes, you are getting better.")
    assert player.page.evaluate("reviews") == 0
    expect_sync(player, "saved")
    assert stored_logs(player) == logs


def test_the_commonest_mistake_has_an_example_and_can_be_practised(new_player):
    left_unfinished = past_game(WRONG_KING, 2)
    player = player_with(new_player, [left_unfinished, past_game(CARELESS)])
    player.page.evaluate(HOLD_REVIEWS)
    player.from_menu("Statistics")
    dialog = player.dialog("Statistics")
    expect(dialog).to_contain_text("Finish 18 more games to find out.")
    top_while_waiting = player.page.evaluate(OVERVIEW_TOP)
    player.page.evaluate("releaseReviews()")
    expect(player.button("Learn to avoid it")).to_be_enabled(timeout=90_000)
    assert player.page.evaluate(OVERVIEW_TOP) == top_while_waiting

    player.button("Learn to avoid it").click()
    card = dialog.get_by_role("region", name="Your commonest mistake")
    expect(card).to_contain_text("Once in your last finished game")
    expect(card).to_contain_text(f"move {MISTAKE + 1} of your game on 10 Mar 2026")
    assert player.axe_violations() == []

    card.get_by_role("button", name="Practise this").click()
    expect(player.dialog("Puzzles")).to_contain_text("Find a better move", timeout=90_000)
    expect(player.dialog("Puzzles")).to_contain_text("looking at this counts as a hint")
    player.page.keyboard.press("Escape")
    card.get_by_role("button", name="See the example").click()
    mistake = player.dialog("Review").get_by_role("heading", name=f"Mistake at move {MISTAKE + 1}")
    expect(mistake).to_be_visible(timeout=90_000)


def test_deleting_everything_deletes_the_analysed_games(new_player):
    player = player_with(new_player, [past_game(CARELESS)])
    is_cached = "'northlight.analysed' in localStorage"
    open_statistics(player)
    expect(player.button("Learn to avoid it")).to_be_enabled()
    assert player.page.evaluate(is_cached)
    player.button("Close").click()
    open_data(player)
    player.button("Delete everything").click()
    player.button("Delete for good").click()
    eventually(lambda: player.page.evaluate(is_cached), False)

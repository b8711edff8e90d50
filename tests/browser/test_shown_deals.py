"""A game of a deal that the solver has already shown to the player counts as helped."""

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS, deal_position
from tests.boards.formats import as_text
from tests.browser.helpers.history import (
    NOON,
    expect_figures,
    open_statistics,
    open_with_games,
    past_game,
    player_at_time,
)
from tests.browser.helpers.panels import (
    ALL_BUT_WON,
    UNDER_WAY,
    YUKON,
    deal_new_game,
    notice,
    put_on_server,
)
from tests.browser.helpers.player import eventually
from tests.browser.helpers.review import finished_review
from tests.support.dailies import daily_win
from tests.support.games import LOST

WARNING = (
    "You have already been shown this deal\u2019s face-down cards, so a win will set no record."
)


def after(entry, known):
    return known._replace(line=[entry, *known.line])


def open_logs(player, deal=YUKON.deal):
    """The server's logs of the unfinished games of one deal."""
    games = player.server_games()
    return sorted(g["log"] for g in games if g["deal"] == deal and g["status"] == "playing")


def expect_helped_start(player, known=YUKON):
    player.expect_game(known.variant, known.deal)
    expect(player.page.get_by_text(WARNING)).to_be_visible()
    eventually(lambda: open_logs(player, known.deal), [["peek"]])


def play_afresh(player):
    player.from_menu("History")
    player.dialog("History").get_by_role("listitem").get_by_role("button").first.click()
    player.button("Play afresh").click()


def test_a_win_after_the_solver_played_the_deal_out_sets_no_record(player):
    player.resume("yukon", YUKON.deal, YUKON.line[:-6]).from_menu("Can I still win?")
    notice(player, "Yes, you can still win").get_by_role("button", name="Play it for me").click()
    player.dialog("You won").get_by_role("button", name="Close").click()
    play_afresh(player)
    expect_helped_start(player)

    game = next(game for game in player.server_games() if game["status"] == "playing")
    player.api("POST", f"games/{game['id']}/moves/", {"base": 1, "entries": ALL_BUT_WON.line})
    player.expect_game(*ALL_BUT_WON)
    player.play(YUKON.line[-1:])
    win_screen = player.dialog("You won")
    expect(win_screen).to_contain_text("Help used: face-down cards seen")
    expect(win_screen.get_by_role("list", name="New records")).to_have_count(0)
    win_screen.get_by_role("button", name="Close").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.from_menu("Statistics")
    expect_figures(player.dialog("Statistics"), {"Won": "2", "Total wins without help": "0"})
    expect(player.dialog("Statistics")).to_contain_text("None of your wins has a time that counts")
    eventually(lambda: player.api("GET", "stats/")["overall"]["won"], 2)
    overall = player.api("GET", "stats/")["overall"]
    assert (overall["clean_wins"], overall["best_score"], overall["fewest_moves"]) == (
        0,
        None,
        None,
    )


@pytest.mark.parametrize(
    "begin",
    [
        lambda player: player.page.goto(f"/play/yukon/{YUKON.deal}"),
        lambda player: deal_new_game(player, typed=str(YUKON.deal)),
    ],
    ids=["link", "number"],
)
def test_every_way_to_begin_the_deal_is_helped(new_player, begin):
    player = open_with_games(player_at_time(new_player), [past_game(after("peek", YUKON))])
    begin(player)
    expect_helped_start(player)


def test_a_daily_is_helped_if_its_deal_was_shown_under_its_number(new_player):
    daily = daily_win("russian", NOON.date())
    player = open_with_games(player_at_time(new_player), [past_game(after("peek", daily))])
    player.button("Daily").click()
    player.dialog("Daily deal").get_by_role("button", name="Play Russian").click()
    expect_helped_start(player, daily)


def test_the_help_outlasts_a_reset_and_the_new_game_still_counts(new_player):
    player = open_with_games(player_at_time(new_player), [past_game(after("peek", YUKON))])
    play_afresh(player)
    expect_helped_start(player)
    open_statistics(player)
    player.button("Reset statistics").click()
    player.dialog("Reset statistics?").get_by_role("button", name="Reset", exact=True).click()
    expect(player.dialog("Statistics")).to_contain_text("Counted since")
    player.button("Close").click()
    player.play(YUKON.line[:1])
    eventually(lambda: ["peek", YUKON.line[0]] in open_logs(player), True)
    eventually(lambda: player.api("GET", "stats/")["overall"]["played"], 1)


def test_a_game_under_way_is_helped_from_its_next_move(player):
    put_on_server(player, after("peek", YUKON))
    player.resume(*UNDER_WAY).play(YUKON.line[3:5])
    expect(player.page.get_by_text(WARNING)).to_be_visible()
    eventually(lambda: open_logs(player), [[*UNDER_WAY.line, "peek", *YUKON.line[3:5]]])


def test_asking_a_review_where_the_game_was_lost_shows_the_deal(player):
    player.resume(*LOST)
    notice(player, "No moves left").get_by_role("button", name="Review").click()
    finished_review(player).get_by_role("button", name="Where was it lost?").click()
    eventually(player.server_logs, [[*LOST.line, "hint", "peek"]])
    player.button("Close").click()
    expect(player.page.get_by_role("dialog", name="Where was it lost?")).to_be_hidden()
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    play_afresh(player)
    expect_helped_start(player, LOST)


@pytest.mark.parametrize(
    "text",
    [str(YUKON.deal), as_text(deal_position(VARIANTS["yukon"], YUKON.deal))],
    ids=["number", "cards"],
)
def test_solving_the_deal_on_the_solver_page_shows_it(player, text):
    player.page.goto("/solver")
    player.dialog("Solver").get_by_role("button", name="Load").click()
    player.dialog("Load a position").get_by_role("textbox").fill(text)
    player.button("Solve").click()
    expect(player.dialog("Solver")).to_contain_text("This can be won")
    player.open("yukon", YUKON.deal)
    expect_helped_start(player)


def test_hints_and_the_solver_in_other_deals_do_not_carry_over(new_player):
    games = [past_game(after("hint", YUKON)), past_game(after("peek", LOST), days_ago=2)]
    player = open_with_games(player_at_time(new_player), games)
    play_afresh(player)
    player.expect_game("yukon", YUKON.deal)
    player.play(YUKON.line[:1])
    eventually(lambda: open_logs(player), [YUKON.line[:1]])

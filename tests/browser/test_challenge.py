"""A win is shared as a challenge, and a friend opens it in another browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.challenge import CODE, DAILY, DATE
from tests.browser.helpers.history import open_with_games, past_game, player_at_time
from tests.browser.helpers.panels import deal_new_game, dialogs, notice
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import expect_sync, open_data
from tests.support.dailies import daily_win

LOSS = [
    "t3-t4:5",
    "t6-t2:2",
    "t5-t6:5",
    "t5-f",
    "t7-t5:3",
    "t6-t3:2",
    "t4-t7:9",
    "t6-t3:2",
    "t7-t1:10",
    "t1-t4:11",
    "t4-t7:12",
    "t4-f",
    "t3-t6:1",
    "t7-t1:6",
    "t7-f",
    "t3-t6:4",
    "t7-t5:6",
    "t2-t1:7",
    "t5-t4:7",
    "t1-t7:8",
    "t6-f",
    "t6-t2:7",
    "t4-t3:5",
    "t4-t6:3",
    "fS-t2",
    "t7-t1:1",
    "t2-f",
    "t1-t3:3",
    "fS-t2",
    "t3-t6:8",
    "t2-t1:9",
    "t6-t2:12",
    "t1-t7:7",
    "t7-t2:9",
    "fD-t1",
    "t2-t4:13",
    "t7-t6:6",
]
"""A line of that deal whose last move leads to a dead end."""
RESULT = "Won in 88 moves, 5:12, 1 hint"
DAILY_PATH = f"/daily/{DATE}/yukon"
DEAL_PATH = f"/play/yukon/{DAILY.deal}"
TITLE = "A challenge from a friend"


@pytest.fixture
def new_phone(new_player):
    def make():
        player = player_at_time(new_player, **PHONE)
        player.page.add_init_script("navigator.share = async ({ text }) => { window.sent = text }")
        return player

    return make


def share(player, button):
    player.button(button).click()
    return player.page.wait_for_function("() => window.sent").json_value()


def expect_row(dialog, name, own, friend):
    row = dialog.get_by_role("row").filter(has_text=name)
    expect(row.get_by_role("cell")).to_have_text([own, friend])


def close_panel(player):
    left = dialogs(player).count() - 1
    player.button("Close").click()
    expect(dialogs(player)).to_have_count(left)


def test_a_challenge_goes_to_a_friend_and_comes_back(new_phone):
    almost = DAILY.line[:-1]
    sender = new_phone().resume("yukon", DAILY.deal, ["hint", "hint", *almost])
    sender.play(DAILY.line[-1:])
    sender.dialog("You won")
    message = share(sender, "Share")
    assert "Help used: 2 hints" in message
    link = message.split()[-1]
    assert len(link) < 300

    friend = new_phone().resume("yukon", DAILY.deal, almost)
    # Only the part after "#" differs from the address of this tab, which is already running.
    friend.page.evaluate("(link) => { location.href = link }", f"{link}.")
    expect(notice(friend, TITLE)).to_contain_text("Won in 88 moves")
    friend.page.reload()
    expect(notice(friend, TITLE)).to_contain_text("2 hints")
    friend.expect_table()
    friend.play(DAILY.line[-1:])
    expect_row(friend.dialog("You won"), "Hints", "0", "2")
    assert friend.axe_violations() == []
    friend.button("Watch your friend\u2019s game").click()
    expect(friend.dialog("Your friend\u2019s game")).to_contain_text("Move 1 of 88")
    close_panel(friend)
    answer = share(friend, "Share")
    eventually(friend.server_logs, [DAILY.line])

    close_panel(sender)
    deal_new_game(sender, typed=link)
    notice(sender, "This is your own link")
    deal_new_game(sender, typed=answer)
    expect_row(sender.dialog(TITLE), "Hints", "2", "0")


def test_a_damaged_link_opens_the_deal_and_says_so_and_an_escaped_one_is_read(new_phone):
    player = new_phone().open("yukon", DAILY.deal, path=f"{DAILY_PATH}#{CODE[:-9]}")
    damaged = notice(player, "The result in this link could not be read")
    player.play(DAILY.line[:1])
    expect(damaged).to_be_hidden()

    player.page.goto(f"{DAILY_PATH}%23{CODE}")
    expect(notice(player, TITLE)).to_contain_text(RESULT)


def test_watching_before_the_end_asks_once_and_counts_as_seeing_the_cards(new_phone):
    player = new_phone().open("yukon", DAILY.deal, path=f"{DAILY_PATH}#{CODE}")
    expect(notice(player, TITLE)).to_contain_text(RESULT)
    player.play(DAILY.line[:1])
    player.from_menu("Your friend\u2019s result")
    panel = player.dialog(TITLE)
    player.button("Watch your friend\u2019s game").click()
    expect(panel).to_contain_text("sets no record")
    eventually(player.server_logs, [DAILY.line[:1]])
    player.button("Watch").click()
    player.dialog("Your friend\u2019s game")
    eventually(player.server_logs, [[DAILY.line[0], "peek"]])

    close_panel(player)
    expect_row(panel, "Face-down cards seen", "Yes", "No")
    player.button("Watch your friend\u2019s game").click()
    player.dialog("Your friend\u2019s game")
    close_panel(player)
    close_panel(player)
    player.button("Menu").click()
    expect(player.dialog("Menu")).not_to_contain_text("no record")


def test_both_results_are_shown_at_a_dead_end_and_on_giving_up(new_phone):
    player = new_phone().resume("yukon", DAILY.deal, LOSS[:-1])
    player.button("New").click()
    new_game = player.dialog("New game")
    new_game.get_by_label("Deal number or link").fill(f"{DEAL_PATH}#{CODE}")
    expect(new_game).to_contain_text("Your Yukon game is kept")
    player.button("Deal").click()
    notice(player, TITLE)
    player.play(LOSS[-1:])
    expect_row(player.dialog(TITLE), "Result", "Stuck", "Won")
    assert f"I stopped after {len(LOSS)} moves" in share(player, "Share your result")
    close_panel(player)

    player.button("Undo").click()
    player.expect_game("yukon", DAILY.deal, LOSS[:-1])
    deal_new_game(player, typed="7")
    expect_row(player.dialog(TITLE), "Result", "Given up", "Won")


def test_delete_everything_removes_the_challenges(new_phone):
    player = new_phone().open("yukon", DAILY.deal, path=f"{DEAL_PATH}#{CODE}")
    notice(player, TITLE)
    player.play(DAILY.line[:1])
    expect_sync(player, "saved")
    stored = "localStorage.getItem('northlight.challenges')"
    assert CODE in player.page.evaluate(stored)
    open_data(player)
    player.button("Delete everything").click()
    player.button("Delete for good").click()
    eventually(lambda: player.page.evaluate(f"[{stored}, location.hash]"), [None, ""])


def test_each_daily_leads_to_the_next_and_all_three_are_shared_as_one(new_phone):
    wins = [daily_win(variant, DATE) for variant in ("yukon", "russian", "double")]
    played = [wins[0], *(win._replace(line=win.line[:-1]) for win in wins[1:])]
    # Double Yukon is played last, so the page opens on it. Russian would be finished on leaving.
    games = [
        past_game(known, 0, minutes, kind="daily", date=str(DATE))
        for minutes, known in enumerate(played, start=1)
    ]
    player = open_with_games(new_phone(), games)
    expect_sync(player, "saved")
    player.open(*played[2], path=f"/daily/{DATE}/double").play(wins[2].line[-1:])
    expect(player.dialog("You won")).not_to_contain_text("Back to the daily")
    player.dialog("You won").get_by_role("button", name="Next daily: Russian").click()
    player.expect_game(*played[1])
    player.play(wins[1].line[-1:])

    par = player.dialog("You won").locator("dl > div").filter(has_text="Par").locator("dd")
    expect(par).not_to_have_text("…", timeout=90_000)
    assert 52 < int(par.inner_text()) <= len(wins[1].line)
    lines = share(player, "Share all three wins").split("\n")
    assert [line.split(" won")[0] for line in lines[1:5]] == [
        "⭐ All three",
        "Yukon (Classic)",
        "Russian",
        "Double Yukon",
    ]
    assert f"{DAILY_PATH}#1" in lines[-1]
    eventually(lambda: sorted(player.server_logs()), sorted(win.line for win in wins))

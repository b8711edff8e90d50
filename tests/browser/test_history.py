"""The History screen, and the replay of a game."""

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS
from tests.browser.helpers.history import open_with_games, past_game, player_at_time
from tests.browser.helpers.panels import expect_board, first_moves, played_by_hints
from tests.browser.helpers.player import PHONE
from tests.support.games import WINS

WIN, RUSSIAN = WINS["yukon"], WINS["russian"]
GIVEN_UP = RUSSIAN._replace(line=[*RUSSIAN.line[:3], "resign"])


def history(player):
    player.from_menu("History")
    return player.dialog("History")


def expect_replay(dialog, moves):
    expect_board(dialog, first_moves(WIN, moves))


def test_a_game_is_replayed_move_by_move_without_its_undone_moves(new_player):
    detour = WIN._replace(line=[WIN.line[0], "undo", "hint", *WIN.line])
    player = open_with_games(player_at_time(new_player, **PHONE), [past_game(detour)])
    history(player).get_by_role("button", name=f"Yukon Deal {WIN.deal} Won").click()
    dialog = player.dialog("Yukon (Classic)")
    expect(dialog).to_contain_text("1 hint · 1 undo")
    expect(dialog.get_by_role("button", name="Resume")).to_have_count(0)
    expect_replay(dialog, 0)

    dialog.get_by_role("slider").fill("20")
    expect_replay(dialog, 20)
    player.button("Previous move").click()
    expect_replay(dialog, 19)
    player.page.keyboard.press("ArrowLeft")
    expect_replay(dialog, 18)
    expect(dialog).to_contain_text(f"Move 19 of {len(WIN.line)}")
    assert player.axe_violations() == []

    dialog.get_by_role("slider").fill(str(len(WIN.line) - 2))
    player.button("Watch").click()
    expect(dialog).to_contain_text(f"After {len(WIN.line)} moves")
    expect(player.button("Watch")).to_be_visible()
    assert detour.line in player.server_logs()


@pytest.mark.parametrize("variant", ["alaska", "moosehide", "relaxed", "double-russian"])
def test_a_game_with_no_daily_is_won_and_then_replayed(player, variant):
    _, deal, line = won = WINS[variant]
    player.resume(variant, deal, line[:-1]).play(line[-1:])
    expect(player.dialog("You won")).to_contain_text("A win without help")
    player.button("Play another").click()
    title = VARIANTS[variant].title
    history(player).get_by_role("button", name=f"{title} Deal {deal} Won").click()
    expect_board(player.dialog(title), first_moves(won, 0))


def test_a_game_given_up_can_be_resumed_or_played_afresh(new_player):
    player = open_with_games(player_at_time(new_player), [past_game(GIVEN_UP)])
    history(player).get_by_role("button", name="Given up").click()
    player.button("Resume").click()
    player.expect_game("russian", RUSSIAN.deal, GIVEN_UP.line)
    player.play(RUSSIAN.line[3:4])

    history(player).get_by_role("button", name="Unfinished").click()
    player.button("Play afresh").click()
    player.expect_game("russian", RUSSIAN.deal)
    expect(history(player).get_by_role("listitem")).to_have_count(1)


def test_a_game_left_at_a_dead_end_is_lost_and_not_unfinished(new_player):
    games = [past_game(played_by_hints("russian", 1), 2), past_game(first_moves(WIN, 1))]
    dialog = history(open_with_games(player_at_time(new_player), games))
    rows = dialog.get_by_role("listitem")
    expect(rows).to_contain_text(["Unfinished", "No way forward"])
    for result, outcome in (("Unfinished", "Unfinished"), ("Lost", "No way forward")):
        dialog.get_by_role("combobox", name="Result").select_option(label=result)
        expect(rows).to_have_count(1)
        expect(rows).to_contain_text([outcome])


def test_a_long_history_comes_in_pages_and_leaves_out_untouched_deals(new_player):
    untouched = past_game(WIN._replace(line=[]))
    games = [past_game(GIVEN_UP, days) for days in range(1, 46)]
    player = open_with_games(player_at_time(new_player), [*games, untouched, past_game(WIN, 50)])
    dialog = history(player)
    rows = dialog.get_by_role("listitem")
    expect(dialog).to_contain_text("40 of 46")
    expect(rows).to_have_count(40)
    expect(dialog.get_by_role("heading", level=3).first).to_have_text("Yesterday")

    player.button("Older games").click()
    expect(rows).to_have_count(6)
    assert player.axe_violations() == []
    dialog.get_by_label("Go to month").select_option(label="February 2026")
    expect(dialog.get_by_role("heading", level=3).first).to_have_text("Saturday 28 February 2026")

    dialog.get_by_role("combobox", name="Result").select_option(label="Won")
    expect(rows).to_have_count(1)
    dialog.get_by_role("combobox", name="Kind of game").select_option(label="Double Yukon")
    expect(dialog).to_contain_text("No games match your choice")

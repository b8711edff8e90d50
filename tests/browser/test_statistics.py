from playwright.sync_api import expect

from tests.browser.helpers.history import (
    expect_figures,
    open_statistics,
    open_with_games,
    past_game,
    player_at_time,
    server_count,
)
from tests.browser.helpers.panels import deal_new_game
from tests.browser.helpers.player import PHONE, eventually
from tests.support.games import LOST, WINS

WIN = WINS["yukon"]


def deal_another(player):
    player.button("New").click()
    player.dialog("New game").get_by_role("button", name="Deal", exact=True).click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_a_game_counts_from_its_first_move_and_swapping_an_untouched_deal_changes_nothing(
    new_player,
):
    player = open_with_games(player_at_time(new_player), [past_game(WIN)])
    deal_another(player)
    deal_another(player)
    eventually(lambda: len(player.server_games()), 4)
    expect_figures(open_statistics(player), {"Played": "1", "Won": "1", "Wins in a row": "1"})
    assert server_count(player) == (1, 1)

    player.open("yukon", WIN.deal).play(WIN.line[:2])
    player.button("Undo").click()
    player.button("Undo").click()
    expect_figures(open_statistics(player), {"Played": "2", "Won": "1", "Wins in a row": "1"})
    eventually(lambda: server_count(player), (2, 1))

    player.button("Close").click()
    deal_another(player)
    expect_figures(open_statistics(player), {"Played": "2", "Wins in a row": "0"})


def test_a_win_reloaded_and_uploaded_twice_is_one_win(new_player):
    player = player_at_time(new_player).resume("yukon", WIN.deal, WIN.line[:-1])
    delivered = []

    def lose_the_first_answer(route):
        if WIN.line[-1] not in (route.request.post_data or "") or delivered:
            return route.fallback()
        delivered.append(route.fetch())
        return route.abort()

    player.page.route("**/api/v1/**", lose_the_first_answer)
    player.play(WIN.line[-1:])
    expect(player.dialog("You won")).to_contain_text("First win")
    eventually(lambda: player.page.evaluate("1") and len(delivered), 1)

    player.page.reload()
    won = next(game for game in player.server_games() if game["status"] == "won")
    player.api("POST", f"games/{won['id']}/moves/", {"base": 0, "entries": WIN.line})
    expect_figures(open_statistics(player), {"Played": "1", "Won": "1"})
    assert server_count(player) == (1, 1)


def test_leaving_while_finish_game_is_offered_is_a_win(new_player):
    player = player_at_time(new_player).resume("yukon", WIN.deal, WIN.line[:-6])
    expect(player.button("Finish game")).to_be_visible()
    deal_new_game(player)
    player.dialog("You won").get_by_role("button", name="Close").click()
    expect_figures(open_statistics(player), {"Played": "1", "Won": "1", "Wins in a row": "1"})
    eventually(lambda: server_count(player), (1, 1))


def test_offline_the_figures_include_a_game_not_yet_uploaded(new_player):
    player = player_at_time(new_player).resume("yukon", WIN.deal, WIN.line[:-1])
    open_statistics(player).get_by_role("button", name="Close").click()
    player.page.context.set_offline(True)
    player.play(WIN.line[-1:])
    player.dialog("You won").get_by_role("button", name="Close").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.from_menu("Statistics")
    expect_figures(
        player.dialog("Statistics"), {"Played": "1", "Won": "1", "Total wins without help": "1"}
    )
    assert server_count(player) == (1, 0)


def test_figures_and_pictures_follow_the_chosen_variant_and_deals(new_player):
    games = [
        past_game(WIN, 6, minutes=4),
        past_game(LOST, 5),
        past_game(WINS["russian"], 4, minutes=8, kind="winnable"),
        past_game(WIN._replace(line=["peek", *WIN.line]), 3, minutes=1),
        past_game(WIN, 3.1, elapsed_ms=7),
    ]
    player = open_with_games(player_at_time(new_player, **PHONE), games)
    dialog = open_statistics(player)
    variant = dialog.get_by_role("combobox", name="Kind of game")
    expect_figures(dialog, {"Played": "4"})
    expect(variant).to_have_value("yukon")
    variant.select_option(label="All games")
    expect_figures(
        dialog,
        {
            "Played": "5",
            "Win rate": "80%",
            "Most in a row": "3",
            "Best time": "4:00",
            "Average time": "6:00",
        },
    )
    for alternative in [
        "4 to 5 minutes: 1 win. 8 to 9 minutes: 1 win.",
        "5 games on 4 days in the last 22 weeks. The busiest was 8 March 2026: 2 games, 2 won.",
    ]:
        expect(dialog.get_by_role("img", name=alternative)).to_be_visible()
    expect(dialog.get_by_role("row", name="Yukon (Classic) 4 3 75%")).to_be_visible()
    assert player.axe_violations() == []

    dialog.get_by_role("combobox", name="Deals").select_option(label="Winnable")
    expect_figures(dialog, {"Played": "1", "Best time": "8:00"})
    variant.select_option(label="Yukon")
    expect_figures(dialog, {"Played": "0", "Won": "0"})
    expect(dialog.get_by_role("figure")).to_have_count(0)


def test_a_game_beyond_the_first_three_is_listed_once_it_has_a_move(new_player):
    untouched = past_game(WIN._replace(variant="moosehide", line=[]))
    games = [past_game(WIN), past_game(WINS["alaska"], 2), untouched]
    player = open_with_games(
        player_at_time(new_player, viewport={"width": 320, "height": 568}), games
    )
    dialog = open_statistics(player)
    variant = dialog.get_by_role("combobox", name="Kind of game")
    listed = ["All games", "Yukon", "Russian", "Double Yukon", "Alaska"]
    expect(variant.locator("option")).to_have_text(listed)
    rows = dialog.get_by_role("table").filter(has_text="By kind of game").get_by_role("rowheader")
    expect(rows).to_have_text(["Yukon (Classic)", "Russian", "Double Yukon", "Alaska"])
    variant.select_option(label="All games")
    expect_figures(dialog, {"Played": "2"})
    variant.select_option(label="Alaska")
    expect_figures(dialog, {"Played": "1"})

    player.button("History").click()
    history = player.dialog("History")
    expect(history.get_by_role("combobox", name="Kind of game").locator("option")).to_have_text(
        listed
    )


def test_a_reset_asks_first_and_reaches_the_server(new_player):
    player = open_with_games(player_at_time(new_player), [past_game(WIN)])
    dialog = open_statistics(player)
    player.button("Reset statistics").click()
    player.dialog("Reset statistics?")
    assert player.axe_violations() == []
    player.page.keyboard.press("Escape")
    expect_figures(dialog, {"Played": "1"})

    player.button("Reset statistics").click()
    player.dialog("Reset statistics?").get_by_role("button", name="Reset", exact=True).click()
    expect(dialog).to_contain_text("Counted since 11 March 2026.")
    eventually(lambda: server_count(player), (0, 0))
    player.page.reload()
    expect_figures(open_statistics(player), {"Played": "0"})
    player.button("History").click()
    expect(player.dialog("History").get_by_role("listitem")).to_have_count(1)


def test_the_untouched_deal_on_the_table_counts_after_a_reset(player):
    player.resume(LOST.variant, LOST.deal, LOST.line[:1]).open(WIN.variant, WIN.deal)
    open_statistics(player)
    player.button("Reset statistics").click()
    player.dialog("Reset statistics?").get_by_role("button", name="Reset", exact=True).click()
    eventually(lambda: server_count(player), (0, 0))
    player.button("Close").click()
    player.play(WIN.line[:1])
    eventually(lambda: server_count(player), (1, 0))

"""Hints and their plans, on the table."""

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS, replay
from tests.browser.helpers.language_checker import LanguageChecker
from tests.browser.helpers.panels import first_moves, notice, overlap, played_by_hints
from tests.browser.helpers.player import eventually
from tests.browser.helpers.table import highlighted, on_phone
from tests.support.games import WINS
from tests.support.languages import LANGUAGES


def tap_hints(player, line):
    """Ask for a hint and tap the card that it marks, once for each move of `line`."""
    for move in line:
        player.page.keyboard.press("h")
        expect(player.page.locator("main .hinted")).to_have_count(1)
        player.page.mouse.click(*player.route(move)[0])
        player.state = player.state.extend([move])
        player.expect_table()


def test_the_worker_gives_the_hints_that_autoplay_plays(player):
    player.open("double", 3)
    tap_hints(player, played_by_hints("double", 3).line[:8])
    assert len(player.page.workers) == 1


def test_hints_go_on_when_the_worker_cannot_load(player):
    refused = []

    def refuse(route):
        refused.append(route.request.url)
        route.abort()

    player.page.context.route("**/assets/worker-*.js", refuse)
    player.open("yukon", 3)
    tap_hints(player, played_by_hints("yukon", 3).line[:3])
    assert refused
    assert not player.page.workers


def test_a_worker_that_missed_one_download_is_replaced(player):
    player.page.add_init_script("""{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (request) {
            this.addEventListener("message", ({ data }) => {
                if (data.output?.kind === "plans") window.hintedByWorker = true;
            });
            post.call(this, request);
        };
    }""")
    refused = []

    def refuse_once(route):
        if refused:
            route.continue_()
        else:
            refused.append(route.request.url)
            route.abort()

    player.page.context.route("**/assets/worker-*.js", refuse_once)
    player.open("yukon", 3)
    tap_hints(player, played_by_hints("yukon", 3).line[:3])
    assert refused
    assert len(player.page.workers) == 1
    assert player.page.evaluate("window.hintedByWorker")


def test_a_hint_draws_its_move_names_cards_and_shows_its_plan(player):
    known = played_by_hints("yukon", 2)
    player.resume(*first_moves(known, 3)).button("Hint").click()
    expect(player.page.locator(".message")).to_contain_text(
        "Empties a column for the King of spades"
    )
    expect(player.page.locator(".message-detail")).to_have_text(
        "The 8 of hearts could go there instead. But no good plan was found that starts that way."
    )
    expect(player.page.locator("main .hinted-move")).to_have_count(1)
    assert (
        highlighted(player, "hinted") + highlighted(player, "hint-group") == player.columns()["t1"]
    )
    player.button("Plan").click()
    steps = notice(player, "The plan").get_by_role("listitem")
    expect(steps.locator(".plan-move")).to_have_text(
        ["8 of diamonds onto the 9 of clubs", "King of spades to an empty column"]
    )
    purposes = [
        "Empties a column for the King of spades",
        "Turns over the card under the King of spades",
    ]
    expect(steps.locator(".plan-purpose")).to_have_text(purposes)
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []

    # A tap on a card of the hinted group that has no move of its own makes the hinted move.
    player.page.locator('[data-card="AC"]').click(position={"x": 20, "y": 8})
    player.expect_game(*first_moves(known, 4))
    expect(steps.locator(".plan-purpose")).to_have_text(purposes[1:])
    assert highlighted(player, "hinted") == ["KS"]
    player.play(known.line[4:5])
    expect(steps).to_have_count(0)


def expect_hinted_cards_clear_of(player, cover):
    box, view = cover.bounding_box(), player.page.viewport_size
    assert 0 <= box["y"] <= view["height"] - box["height"]
    hinted = player.page.locator("main :is(.hinted, .hint-target)").all()
    assert len(hinted) == 2
    assert [card for card in hinted if overlap(card.bounding_box(), box)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_hint_and_its_plan_leave_the_hinted_cards_in_sight(new_player, language):
    # Both of this hint's sentences must say which copy of a card they mean.
    known = first_moves(played_by_hints("double", 2), 43)
    player, _ = on_phone(new_player, known, size=(320, 568), locale=language)
    checker = LanguageChecker(player, language)
    checker.press("Hint")
    expect(player.page.locator(".message-detail")).to_be_visible()
    checker.check_screen("long hint")
    expect_hinted_cards_clear_of(player, player.page.locator(".message"))
    checker.press("Plan")
    plan = notice(player, checker.name("The plan"))
    checker.check_screen("plan")
    expect_hinted_cards_clear_of(player, plan)
    assert checker.faults == []


def test_another_press_offers_the_next_best_and_costs_no_more(player):
    player.open("yukon", 1).button("Hint").click()
    arrow = player.page.locator("main .hinted-move")
    best = arrow.get_attribute("d")
    player.button("Hint").click()
    expect(player.page.locator(".message")).to_contain_text("Next best")
    assert arrow.get_attribute("d") != best
    eventually(player.server_logs, [["hint"]])
    player.play(played_by_hints("yukon", 1).line[:1])
    player.button("Undo").click()
    player.button("Hint").click()
    expect(arrow).to_have_count(1)
    expect(player.page.locator(".message")).not_to_contain_text("Next best")


def test_a_game_ends_when_the_moves_left_lead_nowhere(player):
    games = ((deal, played_by_hints("russian", deal).line) for deal in range(1, 20))
    deal, line = next(g for g in games if replay(VARIANTS["russian"], *g).status == "playing")
    player.resume("russian", deal, line)
    expect(player.page.get_by_role("region", name="No way forward")).to_be_visible()


def test_an_idle_page_asks_for_no_search(player):
    player.page.add_init_script("""{
        const post = Worker.prototype.postMessage;
        window.searches = 0;
        Worker.prototype.postMessage = function (...all) { searches++; post.apply(this, all) };
    }""")
    player.page.clock.install()
    variant, deal, line = WINS["yukon"]
    player.open(variant, deal).play(line[:1])
    player.page.wait_for_function("() => searches === 1")
    player.page.clock.run_for(120_000)
    assert player.page.evaluate("searches") == 1

from playwright.sync_api import expect

from games.engine import VARIANTS, replay
from tests.browser.shell import by_hints
from tests.support.games import WINS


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
    tap_hints(player, by_hints("double", 3).line[:8])
    assert len(player.page.workers) == 1


def test_hints_go_on_when_the_worker_cannot_load(player):
    refused = []

    def refuse(route):
        refused.append(route.request.url)
        route.abort()

    player.page.context.route("**/assets/worker-*.js", refuse)
    player.open("yukon", 3)
    tap_hints(player, by_hints("yukon", 3).line[:3])
    assert len(refused) == 1


def test_a_game_ends_when_the_moves_left_lead_nowhere(player):
    games = ((deal, by_hints("russian", deal).line) for deal in range(1, 20))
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

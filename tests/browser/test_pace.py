"""The real page, under answers that set a pace."""

from tests.browser.helpers.player import eventually
from tests.support.games import WINS

YUKON = WINS["yukon"]
# Added in the page, since a request that the test intercepts would not outlive the page.
PACED = """{
    const plain = fetch;
    window.fetch = async (...request) => {
        const answer = await plain(...request);
        const headers = { ...Object.fromEntries(answer.headers), "X-Pace": "14" };
        return new Response(answer.body, { status: answer.status, headers });
    };
    const later = setTimeout;
    window.setTimeout = (call, ms, ...rest) => later(call, ms === 14_000 ? 3_600_000 : ms, ...rest);
}"""


def test_a_first_move_goes_at_once_and_the_rest_when_the_page_is_left(player):
    player.page.add_init_script(PACED)
    player.open("yukon", YUKON.deal)
    player.play(YUKON.line[:1])
    eventually(player.server_logs, [YUKON.line[:1]])
    eventually(lambda: player.page.locator("[data-sync]").get_attribute("data-sync"), "saved")
    player.play(YUKON.line[1:4])
    assert player.server_logs() == [YUKON.line[:1]]
    player.page.goto("/healthz")
    eventually(player.server_logs, [YUKON.line[:4]])

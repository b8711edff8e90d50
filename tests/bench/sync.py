"""What a long history costs the page: starting, saving a move, and converting old storage."""

import json
import statistics
import tempfile
import time
from uuid import uuid4

from playwright.sync_api import expect, sync_playwright

from tests.browser.helpers.player import Player
from tests.browser.helpers.releases import FILL_BROWSER_STORAGE
from tests.support.chromium import launch_options
from tests.support.games import WINS
from tests.support.server import Server

GAMES, STARTS, MOVES = 10_000, 7, 40
WIN = WINS["yukon"]
LOG = [WIN.line[0], "undo"] * 56 + WIN.line

TIME_THE_START = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-card]")) return;
    window.dealtAt = performance.now();
    observer.disconnect();
}).observe(document, { subtree: true, childList: true, attributes: true })"""

TIME_A_MOVE = """async (name) => {
    const button = [...document.querySelectorAll("button")].find((b) => b.innerText === name);
    const start = performance.now();
    button.click();
    const played = performance.now() - start;
    while (Object.keys(localStorage).some((key) => key.includes(".draft."))) {
        await scheduler.postTask(() => {}, { priority: "background" });
    }
    return [played, performance.now() - start];
}"""

# Rewrites the database as release 1.1 stored it.
DOWNGRADE = """async () => {
    const result = (request) => new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
    });
    const database = await result(indexedDB.open("northlight"));
    const all = (name) => result(database.transaction(name).objectStore(name).getAll());
    const games = (await all("games")).map((game) => ({ ...game, rivals: [], format: 1 }));
    const meta = { ...(await all("meta"))[0], statsSince: null, format: 1 };
    database.close();
    await result(indexedDB.deleteDatabase("northlight"));
    await (FILL_BROWSER_STORAGE)({ games, meta, localStorage: {} });
}""".replace("FILL_BROWSER_STORAGE", FILL_BROWSER_STORAGE)


def export():
    times = {"started_at": "2026-01-01T09:00:00Z", "played_at": "2026-01-01T09:05:00Z"}
    game = {"variant": "yukon", "deal": WIN.deal, "kind": "numbered", "log": LOG, **times}
    games = [{"id": str(uuid4()), "elapsed_ms": 300_000, **game} for _ in range(GAMES)]
    return json.dumps({"format": "northlight-export", "version": 1, "games": games}).encode()


def measure(player, title):
    page, starts = player.page, []
    for _ in range(STARTS):
        page.reload()
        player.expect_table()
        starts.append(page.evaluate("window.dealtAt"))
    moves = [page.evaluate(TIME_A_MOVE, name) for name in ["Undo", "Redo"] * (MOVES // 2)]
    played, saved = (statistics.median(column) for column in zip(*moves, strict=True))
    print(
        f"{title}: cards on the table after {statistics.median(starts):.0f} ms (target 1,000); "
        f"a move takes {played:.1f} ms (target 16) and is in the database after {saved:.0f} ms"
    )


def import_history(player):
    player.from_menu("Your data")
    file = {"name": "history.json", "mimeType": "application/json", "buffer": export()}
    start = time.monotonic()
    player.page.locator("input[type=file]").set_input_files(file)
    expect(player.page.get_by_text(f"Imported {GAMES:,} games")).to_be_visible(timeout=600_000)
    print(f"Importing {GAMES:,} games of {len(LOG)} entries: {time.monotonic() - start:.1f} s")


def measure_upgrade(player):
    player.page.goto("/help")
    player.page.evaluate(DOWNGRADE)
    player.page.goto("/")
    player.page.wait_for_function("() => window.dealtAt", timeout=600_000)
    player.expect_table()
    seconds = player.page.evaluate("window.dealtAt") / 1000
    print(f"The start that converts {GAMES:,} games from release 1.1: {seconds:.1f} s")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/data") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            f"{folder}/profile", base_url=server.url, reduced_motion="reduce", **launch_options()
        ) as context,
    ):
        context.add_init_script(TIME_THE_START)
        player = Player(context.new_page())
        player.open("yukon", WIN.deal).play(WIN.line[:1])
        player.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        server.stop()
        measure(player, "1 game")
        import_history(player)
        measure(player, f"{GAMES:,} games")
        measure_upgrade(player)


if __name__ == "__main__":
    main()

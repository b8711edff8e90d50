"""What the tests of saving, syncing and the player's data share."""

from playwright.sync_api import expect

from tests.support.games import WINS

YUKON = WINS["yukon"]
FIRST, SECOND, THIRD = YUKON.line[:3]
OTHER = "t3-t7:3"
"""A first move that leaves the winning line."""

STORED = """(name) => new Promise((resolve) => {
    indexedDB.open("northlight").onsuccess = ({ target: { result: database } }) => {
        database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => {
            database.close();
            resolve(target.result);
        };
    };
})"""


def expect_sync(player, state):
    expect(player.page.locator("[data-sync]")).to_have_attribute("data-sync", state)


def stored(player, name="games"):
    """The values in one of the page's IndexedDB stores."""
    return player.page.evaluate(STORED, name)


def stored_logs(player):
    """The logs in IndexedDB, in order, without those of untouched deals."""
    return sorted(game["log"].split() for game in stored(player) if game["log"])


def played_logs(player):
    """The server's logs, in order, without those of untouched deals."""
    return sorted(log for log in player.server_logs() if log)


def upload_log(player, variant, deal, log, **fields):
    """Put a game on the server, as another device would."""
    player.api("POST", "session/")
    game = player.api("POST", "games/", {"variant": variant, "deal": deal})
    player.api("POST", f"games/{game['id']}/moves/", {"base": 0, "entries": log, **fields})


def start_known_game(player, moves=(FIRST,)):
    """Open the known deal, play, and wait until the server has it all."""
    player.open("yukon", YUKON.deal).play(moves)
    expect_sync(player, "saved")
    return player


def expect_statistics(player, played, won):
    """Both the page and the server count so many games."""
    expect_page_statistics(player, played, won)
    counts = player.api("GET", "stats/")["variants"].values()
    assert [sum(each[name] for each in counts) for name in ("played", "won")] == [played, won]


def expect_page_statistics(player, played, won):
    player.from_menu("Statistics")
    panel = player.dialog("Statistics")
    panel.get_by_role("combobox", name="Kind of game").select_option(label="All games")
    for name, count in (("Played", played), ("Won", won)):
        expect(panel.locator(f'dt:text-is("{name}") + dd').first).to_have_text(str(count))
    player.button("Close").click()


def finish_game(player):
    """From a position with no card face down."""
    player.button("Finish game").click()
    return player.dialog("You won")


def open_data(player):
    player.from_menu("Your data")
    return player.dialog("Your data")


def join_second_browser(owner, guest, log=(FIRST,)):
    """Join a second browser to the owner's player, and wait until it shows the known deal."""
    guest.api("POST", "session/")
    guest.api("POST", "player/join/", owner.api("POST", "player/key/", {}))
    return guest.open("yukon", YUKON.deal, log, path="/")


def choose_file(player, name, content):
    with player.page.expect_file_chooser() as chooser:
        player.button("Import").click()
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})

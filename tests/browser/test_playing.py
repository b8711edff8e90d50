"""The game from a player's side: winning, losing, the toolbar, New and links."""

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS, replay
from tests.browser.helpers.history import set_hidden
from tests.browser.helpers.player import PHONE, eventually
from tests.support.games import WINS

YUKON = WINS["yukon"]


def counter(player, name):
    return player.page.locator(f'[data-counter="{name}"]')


def server_statuses(player):
    return [game["status"] for game in player.server_games()]


def start_new(player, typed):
    player.button("New").click()
    player.dialog("New game").get_by_label("Deal number or link").fill(typed)
    player.button("Deal").click()


@pytest.mark.parametrize("variant", ["russian", "double"])
def test_a_game_is_won_by_dragging_and_the_servers_log_replays_to_it(player, variant):
    _, deal, line = WINS[variant]
    player.open(variant, deal).play(line)
    expect(player.dialog("You won")).to_contain_text("A win without help")
    eventually(player.server_logs, [line])
    assert replay(VARIANTS[variant], deal, player.server_logs()[0]).status == "won"
    counts = player.api("GET", "stats/")["variants"][variant]
    assert (counts["played"], counts["won"]) == (1, 1)


def test_finish_game_is_played_out_by_the_server_and_pushed_to_every_tab(new_player):
    player = new_player()
    player.open("yukon", YUKON.deal).play(YUKON.line[: YUKON.face_up_at - 1])
    expect(player.button("Finish game")).to_be_hidden()
    player.play([YUKON.line[YUKON.face_up_at - 1]])

    frames = []
    watcher = player.new_tab()
    watcher.page.emulate_media(reduced_motion="no-preference")
    watcher.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    watcher.open("yukon", YUKON.deal, YUKON.line[: YUKON.face_up_at], path="/")
    eventually(lambda: watcher.page.title() and any('"ready"' in frame for frame in frames), True)
    counter(watcher, "moves").evaluate("""(moves) => {
        window.seen = new Set();
        new MutationObserver(() => seen.add(moves.textContent))
            .observe(moves, { subtree: true, characterData: true, childList: true });
    }""")

    player.button("Finish game").click()
    player.dialog("You won")
    watcher.dialog("You won")
    (log,) = player.server_logs()
    assert replay(VARIANTS["yukon"], YUKON.deal, log).status == "won"
    assert any('"finish"' in frame for frame in frames)
    assert watcher.page.evaluate("seen.size") == len(log) - YUKON.face_up_at
    assert player.axe_violations() == []


@pytest.mark.parametrize("interruption", ["reload", "rotate", "hide"])
def test_an_interrupted_finish_gives_one_win_screen_and_one_win(new_player, interruption):
    player = new_player(**PHONE, reduced_motion="no-preference")
    player.resume("yukon", YUKON.deal, YUKON.line[: YUKON.face_up_at])
    expect(player.button("Finish game")).to_be_visible()
    player.page.keyboard.press("Space")
    expect(counter(player, "moves")).not_to_have_text(str(YUKON.face_up_at))
    if interruption == "reload":
        player.page.reload()
    elif interruption == "rotate":
        player.page.set_viewport_size({"width": 844, "height": 390})
    else:
        set_hidden(player, True)
        expect(counter(player, "score")).to_have_text("625")
        set_hidden(player, False)
    player.dialog("You won").get_by_role("button", name="Close").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.page.reload()
    expect(counter(player, "moves")).to_have_text("0")
    expect(player.page.locator("[data-card]")).to_have_count(31)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    counts = player.api("GET", "stats/")["variants"]["yukon"]
    assert (counts["played"], counts["won"]) == (1, 1)


def test_a_first_visit_is_a_dealt_table_with_one_tip(new_player):
    player = new_player(**PHONE)
    player.page.goto("/")
    expect(player.page.locator("[data-card]")).to_have_count(31)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []
    dealt = player.columns()
    player.button("Dismiss").click()
    player.page.reload()
    eventually(player.columns, dealt)
    expect(player.page.get_by_role("region", name="Any face-up card can move")).to_be_hidden()


def test_undo_redo_and_restart_outlive_the_tab(player):
    line = YUKON.line[:4]
    player.open("yukon", YUKON.deal).play(line)
    player.page.keyboard.press("Control+z")
    player.expect_game("yukon", YUKON.deal, line[:3])
    reopened = player.new_tab()
    player.page.close()

    reopened.open("yukon", YUKON.deal, line[:3], path="/")
    reopened.button("Redo").click()
    reopened.expect_game("yukon", YUKON.deal, line)
    expect(counter(reopened, "score")).to_have_text(str(reopened.state.position.score))
    reopened.restart()
    reopened.expect_game("yukon", YUKON.deal)
    expect(reopened.button("Undo")).to_be_disabled()
    reopened.button("Undo the restart").click()
    reopened.expect_game("yukon", YUKON.deal, line)
    eventually(reopened.server_logs, [[*line, "undo", line[3], *["undo"] * 4, *line]])


def test_a_second_tab_follows_moves_and_new_games(player):
    player.open("yukon", YUKON.deal)
    other = player.new_tab().open("yukon", YUKON.deal, path="/")
    player.play(YUKON.line[:2])
    other.expect_game("yukon", YUKON.deal, YUKON.line[:2])
    start_new(player, "5")
    other.expect_game("yukon", 5)


def test_a_hint_gives_a_reason_and_is_logged_once(player):
    player.open("yukon", YUKON.deal)
    player.page.keyboard.press("h")
    expect(player.page.locator(".message")).to_be_visible()
    player.button("Hint").click()
    player.play(YUKON.line[:1])
    eventually(player.server_logs, [["hint", YUKON.line[0]]])


def test_new_refuses_a_bad_deal_and_gives_the_game_up_only_for_a_good_one(player):
    player.open("yukon", YUKON.deal).play(YUKON.line[:1])
    player.page.keyboard.press("n")
    panel = player.dialog("New game")
    panel.get_by_role("radio", name="Russian").check()
    for typed, cause in [("nh?", "Enter a number"), ("265", "has no first move")]:
        panel.get_by_label("Deal number or link").clear()
        panel.get_by_label("Deal number or link").press_sequentially(typed)
        player.page.keyboard.press("Enter")
        expect(panel.get_by_role("alert")).to_contain_text(cause)
    assert player.axe_violations() == []
    eventually(player.server_logs, [YUKON.line[:1]])

    panel.get_by_label("Deal number or link").fill("Try https://example.org/play/yukon/3")
    player.button("Deal").click()
    player.expect_game("yukon", 3)
    eventually(lambda: sorted(server_statuses(player)), ["playing", "resigned"])


def test_a_link_resumes_its_deal_and_leaves_the_other_game_open(player):
    player.open("yukon", YUKON.deal).play(YUKON.line[:2])
    player.open("russian", 1).button("Go back").click()
    player.expect_game("yukon", YUKON.deal, YUKON.line[:2])
    player.open("russian", 1).open("yukon", YUKON.deal, YUKON.line[:2])
    eventually(lambda: server_statuses(player), ["playing", "playing"])


def test_a_bad_link_gets_a_friendly_page(player):
    assert player.page.goto("/play/spider/1").status == 404
    expect(player.page.get_by_role("link", name="Play Yukon")).to_be_visible()
    assert player.axe_violations() == []


def test_how_to_play_needs_no_script(new_player):
    reader = new_player(**PHONE, java_script_enabled=False)
    reader.page.goto("/help")
    for heading in ("Rules", "Scoring", "Controls", "Strategy", "Questions"):
        expect(reader.page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
    checker = new_player(viewport={"width": 320, "height": 568})
    checker.page.goto("/help")
    assert checker.page.evaluate("document.documentElement.scrollWidth") == 320
    assert checker.axe_violations() == []


def test_a_nearly_full_log_is_carried_over_and_counted_once(player):
    player.api("POST", "session/")
    game = player.api("POST", "games/", {"variant": "yukon", "deal": YUKON.deal})
    log = [YUKON.line[0], "undo"] * 9600 + YUKON.line[:2]
    for base in range(0, len(log), 2000):
        body = {"base": base, "entries": log[base : base + 2000]}
        player.api("POST", f"games/{game['id']}/moves/", body)
    player.open("yukon", YUKON.deal, YUKON.line[:2])
    player.button("Carry on").click()
    player.play(YUKON.line[2:3])
    eventually(lambda: sorted(g["moves"] for g in player.server_games()), [2, 3])
    assert player.api("GET", "stats/")["variants"]["yukon"]["played"] == 1


@pytest.mark.parametrize("way", ["new", "link"])
def test_leaving_while_finish_game_is_offered_is_a_win(player, way):
    player.resume("yukon", YUKON.deal, YUKON.line[: YUKON.face_up_at])
    expect(player.button("Finish game")).to_be_visible()
    if way == "new":
        start_new(player, "5")
    else:
        player.page.goto("/play/yukon/5")
    player.expect_game("yukon", 5)
    expect(player.page.locator(".message")).to_contain_text("counts as a win")
    expect(player.dialog("You won")).to_contain_text(f"Deal {YUKON.deal}")
    eventually(lambda: sorted(server_statuses(player)), ["playing", "won"])


def test_a_link_finds_the_game_that_another_device_began(player):
    player.open("russian", 1)
    eventually(lambda: server_statuses(player), ["playing"])
    player.page.goto("/help")
    player.resume("yukon", YUKON.deal, YUKON.line[:2]).play(YUKON.line[2:3])
    eventually(lambda: player.server_logs()[0], YUKON.line[:3])


def test_a_blocked_deal_served_from_the_offline_copy_is_explained(player):
    shell = player.page.request.get("/").text()
    player.page.route(
        "**/play/**", lambda route: route.fulfill(body=shell, content_type="text/html")
    )
    player.page.goto("/play/russian/265")
    expect(player.page.locator("[data-card]")).to_have_count(31)
    expect(player.page.locator(".message")).to_contain_text("has no first move")

import datetime as dt
import json
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.history import (
    NOON,
    date_text,
    expect_figures,
    open_with_games,
    past_game,
    player_at_time,
    set_hidden,
)
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import expect_statistics, expect_sync, finish_game
from tests.support.dailies import daily_win
from tests.support.games import WINS

WIN = WINS["yukon"]
TODAY = NOON.date()
DAY = dt.timedelta(days=1)
STORE = "northlight.dailies"


def daily_panel(player):
    player.button("Daily").click()
    return player.dialog("Daily deal")


def calendar_day(player, name):
    return player.button(date_text(name))


def choose(player, button, known, moves=0):
    daily_panel(player).get_by_role("button", name=button).click()
    player.expect_game(known.variant, known.deal, known.line[:moves])


def wait_for_week(player, last_day):
    stored = f"localStorage.getItem('{STORE}') ?? ''"
    eventually(lambda: str(last_day) in player.page.evaluate(stored), True)


def sleep_until(player, moment):
    set_hidden(player, True)
    player.page.clock.set_system_time(moment)
    set_hidden(player, False)


def dailies_on_server(player):
    games = [game for game in player.server_games() if game["date"]]
    return sorted((game["date"], game["kind"], game["status"]) for game in games)


def past_daily(days_ago, variant="russian", moves=None, kind="daily"):
    date = TODAY - days_ago * DAY
    known = daily_win(variant, date)
    return past_game(known._replace(line=known.line[:moves]), days_ago, kind=kind, date=str(date))


@pytest.mark.parametrize(
    ("zone", "date"),
    [
        ("Pacific/Kiritimati", dt.date(2026, 3, 11)),  # UTC+14
        ("Pacific/Pago_Pago", dt.date(2026, 3, 11)),  # UTC-11
        ("Europe/London", dt.date(2026, 3, 29)),  # 23 hours long
        ("America/Santiago", dt.date(2026, 4, 4)),  # 25 hours long, with its last hour twice
    ],
)
def test_a_date_has_one_deal_from_its_first_minute_to_its_last(new_player, zone, date):
    def midnight(day):
        return dt.datetime.combine(day, dt.time(), ZoneInfo(zone)).astimezone(dt.UTC)

    player = player_at_time(new_player, midnight(date), zone).open("yukon", WIN.deal)
    choose(player, "Play Yukon (Classic)", daily_win("yukon", date))
    sleep_until(player, midnight(date + DAY) - dt.timedelta(minutes=2))
    choose(player, "Play Russian", daily_win("russian", date))

    dialog = daily_panel(player)
    player.page.clock.fast_forward("02:00")
    expect(dialog).to_contain_text(f"Today, {date + DAY:%A} {(date + DAY).day}")
    player.button("Play Russian").click()
    player.expect_game("russian", daily_win("russian", date + DAY).deal)
    expected = [(str(day), "daily", "playing") for day in (date, date, date + DAY)]
    # No move was made in the deal that was on the table at midnight, so it became a late one.
    expected.insert(0, (str(date), "archive", "playing"))
    eventually(lambda: dailies_on_server(player), expected)


def test_started_at_23_59_won_at_00_01_and_uploaded_two_days_later_belongs_to_its_date(new_player):
    late = dt.datetime.combine(TODAY, dt.time(23, 59), ZoneInfo("Pacific/Pago_Pago"))
    known = daily_win("russian", TODAY)
    player = player_at_time(new_player, late - dt.timedelta(hours=1), "Pacific/Pago_Pago")
    open_with_games(player, [past_daily(1)])
    wait_for_week(player, TODAY)
    daily_panel(player).get_by_role("button", name="Close").click()
    player.page.route("**/api/v1/**", lambda route: route.abort())

    player.page.clock.set_system_time(late)
    choose(player, "Play Russian", known)
    player.play(known.line[:1])
    player.page.clock.fast_forward("02:00")
    last_shift = max(index for index, move in enumerate(known.line) if not move.endswith("-f"))
    player.play(known.line[1 : max(last_shift + 1, known.face_up_at)])
    player.button("Finish game").click()
    expect(player.dialog("You won")).to_contain_text("Won: the daily of 11 Mar")
    expect(player.dialog("You won")).to_contain_text("2-day streak")
    assert len(dailies_on_server(player)) == 1

    player.page.clock.set_system_time(late + 2 * DAY)
    player.page.unroute_all()
    player.page.reload()
    eventually(lambda: dailies_on_server(player)[1:], [(str(TODAY), "daily", "won")])
    streak = player.api("GET", "stats/")["daily"]
    assert (streak["last_won"], streak["best_streak"]) == (str(TODAY), 2)
    dialog = daily_panel(player)
    expect_figures(dialog, {"Days in a row": "0", "Best": "2"})
    expect(calendar_day(player, "Wednesday 11 March 2026: Won")).to_be_visible()
    expect(calendar_day(player, "Thursday 12 March 2026: Not played")).to_be_visible()


def test_a_tab_resumed_next_morning_offers_today_s_deal_and_keeps_the_other_games(new_player):
    evening, morning = daily_win("yukon", TODAY), daily_win("yukon", TODAY + DAY)
    player = player_at_time(new_player).open("yukon", WIN.deal)
    player.play(WIN.line[:2])
    choose(player, "Play Yukon (Classic)", evening)
    player.play(evening.line[:2])

    sleep_until(player, NOON + dt.timedelta(hours=20))
    player.expect_table()
    player.button("Play it").click()
    player.expect_game("yukon", morning.deal)

    daily_panel(player)
    calendar_day(player, "Wednesday 11 March 2026: Started").click()
    player.button("Resume Yukon (Classic)").click()
    player.expect_game("yukon", evening.deal, evening.line[:2])

    player.button("New").click()
    player.dialog("New game").get_by_role("button", name="Back to your game").click()
    player.expect_game("yukon", WIN.deal, WIN.line[:2])
    eventually(lambda: [game["status"] for game in player.server_games()], ["playing"] * 3)


def test_the_coming_week_can_be_played_offline_and_a_later_day_explains_itself(new_player):
    player = player_at_time(new_player).open("yukon", WIN.deal)
    wait_for_week(player, TODAY + 7 * DAY)
    player.page.route("**/api/v1/**", lambda route: route.abort())
    player.page.clock.set_system_time(NOON + 7 * DAY)
    player.page.reload()
    choose(player, "Play Double Yukon", daily_win("double", TODAY + 7 * DAY))

    sleep_until(player, NOON + 8 * DAY)
    dialog = daily_panel(player)
    player.button("Play Russian").click()
    expect(dialog).to_contain_text("The daily deal for 19 March 2026 is not on this device")


def test_the_calendar_marks_each_day_and_a_past_one_is_played_late(new_player):
    games = [
        past_daily(1),
        past_daily(2, "yukon"),
        past_daily(3, kind="archive"),
        past_daily(4, moves=1),
    ]
    player = open_with_games(player_at_time(new_player, **PHONE), games)
    dialog = daily_panel(player)
    expect_figures(dialog, {"Days in a row": "2", "Best": "2"})
    for name in [
        "Monday 9 March 2026: Won",
        "Sunday 8 March 2026: Won late",
        "Saturday 7 March 2026: Started",
    ]:
        expect(calendar_day(player, name)).to_be_enabled()
    expect(calendar_day(player, "Thursday 12 March 2026: Still to come")).to_be_disabled()
    assert player.axe_violations() == []

    calendar_day(player, "Wednesday 11 March 2026: Not played").focus()
    for key in ["ArrowDown", "ArrowUp", "ArrowUp", "ArrowLeft"]:
        player.page.keyboard.press(key)
    expect(player.button("Tuesday 24 February 2026: Not played")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(dialog.get_by_role("heading", name="Tuesday 24 February 2026")).to_be_visible()
    player.button("Play Russian").click()
    eventually(lambda: dailies_on_server(player)[0], ("2026-02-24", "archive", "playing"))


def test_in_the_united_states_the_calendar_and_the_activity_chart_start_on_sunday(new_player):
    player = open_with_games(player_at_time(new_player, locale="en-US"), [past_daily(1)])
    dialog = daily_panel(player)
    expect(dialog.get_by_role("columnheader").first).to_have_text("Sun")
    player.button("Wednesday, March 11, 2026: Not played").focus()
    player.page.keyboard.press("Home")
    sunday = dialog.get_by_role("row").nth(2).get_by_role("button").first
    expect(sunday).to_have_accessible_name("Sunday, March 8, 2026: Not played")
    expect(sunday).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(dialog.get_by_role("listitem").first).to_contain_text("Hard")

    player.button("Close").click()
    player.from_menu("Statistics")
    chart = player.dialog("Statistics").locator(".activity")
    expect(chart.locator("svg > text")).to_have_text(["Sun", "Tue", "Thu", "Sat"])
    expect(chart.locator("rect")).to_have_count(51 * 7 + 4)


def test_a_win_is_copied_with_its_dated_link_and_the_share_who_won(new_player, server):
    date = dt.date(2026, 2, 2)  # no other test plays it, and they share the server
    known = daily_win("russian", date)
    others = new_player()
    for moves in [None] * 4 + [1] * 5:
        others.page.context.clear_cookies()
        others.api("POST", "session/")
        game = past_game(known._replace(line=known.line[:moves]), kind="daily", date=str(date))
        others.api("POST", "sync/games/", {"games": [game]})

    player = player_at_time(new_player, permissions=["clipboard-read", "clipboard-write"])
    mine = past_game(known._replace(line=known.line[:-1]), kind="archive", date=str(date))
    open_with_games(player, [mine])
    player.open("russian", known.deal, known.line[:-1], path=f"/daily/{date}/russian")
    player.play(known.line[-1:])
    expect(player.dialog("You won")).to_contain_text("50% of 10 players won this deal.")
    player.button("Share").click()
    expect(player.dialog("You won")).to_contain_text("Copied")
    assert player.axe_violations() == []
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Northlight daily, 2 February 2026\nRussian won late: 5:")
    assert f"\n{server.url}/daily/{date}/russian#1" in copied

    others.page.context.clear_cookies()
    others.open("yukon", WIN.deal).button("New").click()
    others.dialog("New game").get_by_label("Deal number or link").fill(copied)
    others.button("Deal").click()
    others.expect_game("russian", known.deal)


def test_a_phone_shares_by_its_sheet_and_can_copy_even_on_plain_http(new_player):
    player = open_with_games(player_at_time(new_player, **PHONE), [past_daily(0)])
    dialog = daily_panel(player)
    player.page.evaluate("() => { navigator.share = async ({ text }) => { window.sent = text; }; }")
    player.button("Share Russian").click()
    sent = player.page.wait_for_function("() => window.sent").json_value()
    assert f"/daily/{TODAY}/russian#1" in sent

    player.page.evaluate("""() => {
        delete navigator.share;
        delete Navigator.prototype.share;
        delete Navigator.prototype.clipboard;
        addEventListener("copy", (e) => { window.copied = e.clipboardData.getData("text"); });
    }""")
    player.button("Share Russian").click()
    expect(dialog).to_contain_text("Copied")
    assert player.page.evaluate("window.copied") == sent

    # Where nothing can be copied, each Share shows the link with its challenge instead.
    link = sent.split()[-1]
    player.page.evaluate("() => { document.execCommand = () => false; }")
    player.button("Share Russian").click()
    expect(dialog).to_contain_text(link)
    player.button("Close").click()
    player.from_menu("History")
    player.dialog("History").get_by_role("button", name="Won").click()
    player.button("Share this deal").click()
    expect(player.dialog("Russian")).to_contain_text(link)
    player.button("Play afresh").click()
    player.expect_game("russian", daily_win("russian", TODAY).deal)
    player.from_menu("Share this deal")
    expect(player.dialog("Menu").get_by_text(link)).to_be_in_viewport(ratio=0.9)


def test_a_daily_with_the_wrong_deal_is_kept_as_a_numbered_game(new_player):
    wrong = {"deal": WIN.deal, "difficulty": "easy"}
    stored = json.dumps({"version": 1, "days": {str(TODAY): dict.fromkeys(WINS, wrong)}})
    player = player_at_time(new_player)
    player.page.add_init_script(f"localStorage.setItem('{STORE}', '{stored}')")
    player.open("yukon", WIN.deal, path=f"/daily/{TODAY}/yukon").play(WIN.line[:2])
    eventually(
        lambda: [(game["kind"], game["date"], game["log"]) for game in player.server_games()],
        [("numbered", None, WIN.line[:2])],
    )
    expect(player.page.get_by_role("heading", level=1)).to_contain_text(f"Deal {WIN.deal}")


def test_a_daily_counts_once_however_often_it_is_opened_begun_or_won(new_player):
    known = daily_win("russian", TODAY)
    link = f"/daily/{TODAY}/russian"
    late = max(index for index, move in enumerate(known.line) if not move.endswith("-f")) + 1
    on_two_devices = [past_daily(0, moves=moves) for moves in (1, max(late, known.face_up_at))]
    on_two_devices[0]["played_at"] = NOON.isoformat()
    player = open_with_games(
        player_at_time(new_player, NOON + dt.timedelta(hours=1)), on_two_devices
    )
    expect_statistics(player, played=1, won=0)

    player.from_menu("History")
    player.dialog("History").locator(".game").first.click()
    player.button("Play afresh").click()
    player.expect_game("russian", known.deal)
    player.button("Undo the restart").click()
    result = finish_game(player)
    expect(result).to_contain_text("Won: the daily of 11 Mar")
    expect_sync(player, "saved")
    first = player.api("GET", "stats/")["overall"]

    player.open("russian", known.deal, path=link)
    expect(player.page.get_by_text("that result stands").first).to_be_visible()
    expect_sync(player, "saved")
    again = next(game for game in player.server_games() if not game["log"])
    almost = {"base": 0, "entries": on_two_devices[1]["entries"], "elapsed_ms": 20_000}
    player.api("POST", f"games/{again['id']}/moves/", almost)
    result = finish_game(player)
    expect(result).to_contain_text("this win is not counted")
    expect(result).to_contain_text("Your earlier result still counts: 5:0")
    expect(result.get_by_role("list", name="New records")).to_be_hidden()
    expect_sync(player, "saved")
    assert player.api("GET", "stats/")["overall"] == first


def test_a_daily_that_was_only_opened_is_late_next_day_and_the_page_says_so_first(new_player):
    known = daily_win("yukon", TODAY)
    helped = past_daily(1)
    player = open_with_games(
        player_at_time(new_player), [helped | {"entries": ["peek", *helped["entries"]]}]
    )
    choose(player, "Play Yukon (Classic)", known)
    sleep_until(player, NOON + DAY)
    expect(player.page.get_by_text("a win will not count for your streak").first).to_be_visible()

    dialog = daily_panel(player)
    expect(calendar_day(player, "Tuesday 10 March 2026: Won, face-down cards seen")).to_be_visible()
    calendar_day(player, "Wednesday 11 March 2026: Not played").click()
    expect(dialog).to_contain_text("does not count for your streak")
    player.button("Play Yukon (Classic)").click()
    player.expect_game("yukon", known.deal)
    player.play(known.line[:1])
    eventually(lambda: [g["kind"] for g in player.server_games() if g["moves"] == 1], ["archive"])


def test_the_panel_says_which_unfinished_daily_can_still_mend_the_streak(new_player):
    games = [
        past_daily(1, moves=-1),
        past_daily(1, "yukon", moves=2, kind="archive"),
        past_daily(2),
    ]
    player = open_with_games(player_at_time(new_player), games)
    dialog = daily_panel(player)
    expect_figures(dialog, {"Days in a row": "0"})
    calendar_day(player, "Tuesday 10 March 2026: Started").click()
    promised = dialog.get_by_role("listitem").filter(has_text="a win still counts for your streak")
    expect(promised).to_have_count(1)

    promised.get_by_role("button", name="Resume Russian").click()
    known = daily_win("russian", TODAY - DAY)
    player.expect_game("russian", known.deal, known.line[:-1])
    player.play(known.line[-1:])
    expect(player.dialog("You won")).to_contain_text("2-day streak")

    player.dialog("You won").get_by_role("button", name="Back to the daily of 10 Mar").click()
    waiting = daily_win("yukon", TODAY - DAY)
    player.expect_game("yukon", waiting.deal, waiting.line[:2])

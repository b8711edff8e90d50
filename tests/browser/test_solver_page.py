"""The solver for anyone's cards."""

import re

from playwright.sync_api import expect

from games.engine import VARIANTS, deal_position
from tests.boards.formats import as_link, as_save, as_text, down_and_up, only_position
from tests.browser.helpers.panels import UNDER_WAY, dialogs, wait_until_still
from tests.browser.helpers.player import eventually

START = deal_position(VARIANTS["yukon"], 2)
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
ENDING = "/solver#1/russian/xxxx-QC/QD/////KH/JJQK"
"""The Kings of clubs and diamonds are unknown."""
DEAL_2 = (
    "/solver#1/yukon/8D/xx-4S7C9S2HKH/xxxx-5D6STC3H7D/xxxxxx-QH4H2SADAS/xxxxxxxx-7SAC3S7H5S"
    "/xxxxxxxxxx-9D8HTS3DTH/xxxxxxxxxxxx-KSAH9H5HJH/0000"
)
"""`START`, with its face-down cards unknown."""
NEEDS_TAKE_BACK = (
    "/solver#1/yukon/KDQS/QD/QCJHTC3H/KC5C6H-QH4H3S7H5S4D3C2HKH/KSAH9H5H/4CJD6DTD8C-9D8HTS3DTH9C"
    "/2CJS2DJC6C-8S7D6S5D4S7C9S8D7S/AA02"
)


def opened(player, path="/solver"):
    player.page.goto(path)
    return player.dialog("Solver")


def linked(player):
    return player.page.evaluate("location.hash")


def tap(player, *names):
    for name in names:
        wait_until_still(player)
        player.button(name).tap(force=True)


def column(solver, number):
    spots = solver.get_by_role("group", name=f"Column {number}", exact=True).get_by_role("button")
    return spots.evaluate_all("(all) => all.map((spot) => spot.ariaLabel)")[:-1]


def load(player, text):
    player.button("Load").click()
    panel = player.dialog("Load a position")
    panel.get_by_role("textbox").fill(text)
    player.button("Solve").click()
    return panel


def follow_the_plan(player, solver):
    """Steps to the end of the plan, and returns the question about the card that turns over."""
    expect(solver).to_contain_text("The best plan turns a card over")
    player.page.keyboard.press("End")
    question = solver.get_by_text("Which card turns over in column")
    expect(question).to_be_visible()
    return question


def paste(player, text):
    player.page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        text,
    )


def face_up(solver):
    """The face-up cards on the analysis board, as "t1 8D"."""
    return sorted(
        solver.locator("[data-card]").evaluate_all(
            "(all) => all.map(({ dataset }) => `${dataset.pile} ${dataset.card}`)"
        )
    )


def test_cards_are_tapped_into_place_and_mended_on_a_small_phone(new_player):
    player = new_player(**SMALL_PHONE)
    solver = opened(player)
    expect(solver).to_contain_text("PySolFC cannot export a Yukon position.")
    tap(player, "8", "diamonds", "Next pile", "4", "spades", "clubs", "7", "9", "spades")
    tap(player, "8", "diamonds")
    expect(solver).to_contain_text("The 8 of diamonds is already in column 1.")
    tap(player, "Take it from column 1")
    expect(solver).to_contain_text("Which card belongs in column 1 instead?")
    tap(player, "8", "hearts", "K", "clubs")
    eventually(lambda: column(solver, 2)[-2:], ["8 of diamonds", "King of clubs"])
    tap(player, "Erase", "8 of diamonds", "8", "hearts", "Swap with column 1", "Erase")
    tap(player, "7 of clubs", "Erase", "10", "clubs", "One face-down card fewer")
    eventually(lambda: column(solver, 2), ["4 of spades", "10 of clubs", "9 of spades"])
    tap(player, "Empty hearts foundation", "2", "Solve")
    expect(solver).to_contain_text("Column 3 has a face-down card on top.")
    eventually(lambda: linked(player)[-4:], "0020")
    assert linked(player).startswith("#1/yukon/8D/4STC9S/xxxx-/")
    assert player.axe_violations() == []


def test_the_card_just_entered_is_in_view_beside_a_long_column(new_player):
    player = new_player(**SMALL_PHONE)
    solver = opened(player)
    expect(solver).to_contain_text("Tap a rank")
    player.page.keyboard.press("ArrowRight")
    player.page.keyboard.type("".join(f"{rank}s" for rank in "a23456789tjqk"))
    player.page.keyboard.press("ArrowLeft")
    player.page.keyboard.type("8d")
    entered = player.button("8 of diamonds")
    is_uncovered = """(card) => {
        const { x, y, width } = card.getBoundingClientRect();
        return card.contains(document.elementFromPoint(x + width / 2, y + 2));
    }"""
    eventually(lambda: entered.evaluate(is_uncovered), True)


def test_a_typed_deal_gets_its_chance_and_the_card_that_turns_is_asked_for(player):
    solver = opened(player)
    for _, up in down_and_up(START):
        player.page.keyboard.type("".join(up).lower().replace("t", "10"))
        player.page.keyboard.press("ArrowRight")
    player.button("Solve").press("Enter")
    expect(solver.get_by_role("heading", level=3)).to_have_text(re.compile(r"winning: \d+%"))
    expect(follow_the_plan(player, solver)).to_be_focused()
    assert player.axe_violations() == []
    player.page.keyboard.type("8d")
    expect(solver).to_contain_text("The 8 of diamonds is already in column")
    player.page.keyboard.type("qd")
    expect(solver.locator('[data-card="QD"]')).to_be_visible()
    expect(player.button("Move")).to_be_focused()
    eventually(lambda: linked(player).count("xx"), 20)


def test_naming_the_last_unknown_cards_leads_to_a_verdict_and_a_win(player):
    solver = opened(player, ENDING)
    follow_the_plan(player, solver)
    player.page.keyboard.type("kd")
    expect(solver).to_contain_text("This can be won in")
    moves = int(re.search(r"\d+", solver.get_by_role("heading", level=3).inner_text())[0])
    # A script types so fast that a click here could be taken for the double of the last one.
    for left in range(moves, 0, -1):
        expect(solver).to_contain_text(f"This can be won in {left} move")
        player.button("Move").press("Enter")
    expect(solver.get_by_role("heading", level=3)).to_have_text("Every card is home.")
    player.button("Undo").press("Enter")
    expect(solver).to_contain_text("This can be won in 1 move")
    assert not any(player.server_logs())


def test_a_pasted_board_or_a_file_is_solved_and_a_fault_is_named(player):
    solver = opened(player)
    panel = load(player, as_text(START).replace("6S", "6X"))
    expect(panel).to_contain_text("Line 4: “6X” in column 3 is not a card.")
    assert player.axe_violations() == []
    save = {
        "name": "a.kpat",
        "mimeType": "text/xml",
        "buffer": as_save([START], 0).encode("utf-16"),
    }
    panel.locator("[type=file]").set_input_files(save)
    expect(solver).to_contain_text("This can be won in")
    eventually(lambda: linked(player), "#2/yukon/kpatience/" + as_link(START).split("1/yukon/")[1])
    assert only_position(START.variant, player.page.url) == START
    assert player.axe_violations() == []

    paste(player, "Try this!\nhttps://example.org/play/russian/1")
    expect(solver).to_contain_text("This cannot be won")
    expect(solver).to_contain_text("By the rules of Russian.")
    expect(dialogs(player)).to_have_count(1)
    player.button("Load").press("Enter")
    expect(panel.get_by_role("textbox")).to_have_value(re.compile("6X"))
    player.page.keyboard.press("Escape")
    expect(dialogs(player)).to_have_count(1)
    eventually(lambda: player.page.evaluate("history.state.depth"), 1)
    player.page.go_back()
    expect(dialogs(player)).to_have_count(0)


def test_a_half_entered_position_outlasts_whatever_replaces_it(player):
    solver = opened(player)
    player.page.keyboard.type("8d7c")
    entered = ["8 of diamonds", "7 of clubs"]
    player.page.reload()
    eventually(lambda: column(solver, 1), entered)
    player.page.keyboard.press("Escape")
    player.from_menu("Solve any position")
    player.button("Clear the cards").click()
    player.button("Undo").click()
    eventually(lambda: column(solver, 1), entered)

    other = player.new_tab()
    solver = opened(other, ENDING)
    other.button("Undo").click()
    eventually(lambda: column(solver, 1), entered)


def test_moves_and_named_cards_outlast_edit_undo_redo_and_a_reload(player):
    solver, keyboard = opened(player, DEAL_2), player.page.keyboard
    follow_the_plan(player, solver)
    keyboard.type("qd")
    expect(solver.locator('[data-card="QD"]')).to_be_visible()
    expect(solver).to_contain_text("Chance of winning")
    reached = face_up(solver)

    player.button("Edit").press("Enter")
    expect(solver).to_contain_text("Every card has its place.")
    keyboard.press("Control+z")
    eventually(lambda: face_up(solver), reached)
    keyboard.press("Control+z")
    expect(solver.locator('[data-card="QD"]')).to_have_count(0)
    eventually(lambda: linked(player).count("xx"), 21)
    player.page.reload()
    expect(solver).to_contain_text("Chance of winning")
    keyboard.press("Control+Shift+Z")
    eventually(lambda: face_up(solver), reached)
    player.button("Redo").press("Enter")
    expect(solver).to_contain_text("Every card has its place.")


def test_a_turned_card_that_was_entered_elsewhere_can_be_taken_from_there(player):
    solver, keyboard = opened(player, DEAL_2), player.page.keyboard
    follow_the_plan(player, solver)
    keyboard.type("jh")
    expect(player.button("Take it from column 7")).to_be_focused()
    keyboard.press("Enter")
    expect(solver).to_contain_text("Which card belongs in column 7 instead?")
    keyboard.type("jd")
    expect(solver).to_contain_text("Every card has its place.")
    # The move has been made, as it has on the player's own table.
    eventually(lambda: "-JH/" in linked(player) and "5HJD/" in linked(player), True)


def test_another_move_can_be_tried_and_share_sends_the_position_that_was_solved(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    link = "/solver#" + as_link(START).partition("#")[2]
    solver = opened(player, link)
    best_moves = solver.get_by_role("region", name="Best moves here").get_by_role("button")
    expect(best_moves).to_have_count(3)
    start = face_up(solver)
    best_moves.nth(1).press("Enter")
    expect(solver.locator(".variation [aria-current]")).to_be_visible()
    expect(solver).to_contain_text("This can be won in")
    player.page.keyboard.press("End")
    expect(solver).to_contain_text("Every card is home.")

    player.button("Share this position").click()
    expect(solver).to_contain_text("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith(link)
    player.button("Back to the start").press("Enter")
    eventually(lambda: face_up(solver), start)
    numbers = solver.locator('[data-slot^="t"]').evaluate_all(
        "(all) => all.map((slot) => getComputedStyle(slot, '::before').content)"
    )
    assert numbers == [f'"{number}"' for number in range(1, 8)]


def test_a_kpatience_save_is_judged_by_its_rules_and_the_switch_travels_in_the_link(new_player):
    player = new_player()
    solver = opened(player)
    expect(solver).to_contain_text("Tap a rank")
    paste(player, as_save([only_position(START.variant, NEEDS_TAKE_BACK)], 0))
    expect(solver).to_contain_text("This cannot be won")
    expect(solver).to_contain_text("By the rules of Yukon in KPatience")
    expect(solver).to_contain_text("It could be won if cards could come back from the foundations.")
    eventually(lambda: linked(player).startswith("#2/yukon/kpatience/"), True)

    switch = solver.get_by_role("checkbox", name="Let cards come back")
    switch.press("Space")
    expect(solver).to_contain_text("There is no win without taking a card back")
    expect(solver).to_contain_text("By the rules of Yukon.")
    eventually(lambda: f"/solver{linked(player)}", NEEDS_TAKE_BACK)
    switch.press("Space")
    eventually(lambda: linked(player).startswith("#2/yukon/no-take-backs/"), True)

    received = opened(new_player(), player.page.url)
    expect(received).to_contain_text("This cannot be won")
    expect(received).to_contain_text(
        "By the rules of Yukon, except that no card comes back from a foundation."
    )
    expect(received.get_by_role("checkbox")).not_to_be_checked()


def test_a_bad_link_is_said_to_be_one(player):
    solver = opened(player, "/solver#1/yukon/8D/0000")
    expect(solver).to_contain_text("That link does not lead to a position.")


def test_the_server_is_asked_when_the_page_has_no_answer(player):
    player.page.route(re.compile(r"/assets/(worker|dispatcher)"), lambda route: route.abort())
    with player.page.expect_response("**/analysis/") as asked:
        solver = opened(player, "/solver#" + as_link(START).partition("#")[2])
    # The question is asked again, because the browser may not keep the body of its answer.
    line = player.api("POST", "analysis/", asked.value.request.post_data_json)["line"]
    expect(solver).to_contain_text(f"can be won in {len(line)} moves")


def test_the_game_on_the_table_can_be_solved_and_that_is_a_peek(player):
    player.resume(*UNDER_WAY[:3])
    player.from_menu("Solve any position")
    solver = player.dialog("Solver")
    player.button("Load").click()
    player.dialog("Load a position")
    player.button("Use the game on the table").click()
    expect(solver).to_contain_text("This can be won in")
    player.button("Move").click()
    player.button("Close").click()
    player.expect_table()
    eventually(player.server_logs, [[*UNDER_WAY.line, "peek"]])
    assert "/solver" not in player.page.url


def test_typing_the_number_of_the_deal_on_the_table_is_a_peek_only_once_agreed_to(player):
    player.resume(*UNDER_WAY[:3])
    player.from_menu("Solve any position")
    player.dialog("Solver")
    player.button("Load").click()
    player.dialog("Load a position").get_by_role("textbox").fill(str(UNDER_WAY.deal))
    player.button("Solve").click()
    expect(player.dialog("Load a position")).to_contain_text("That is your current game.")
    player.button("Use the game on the table").click()
    dealt = deal_position(VARIANTS["yukon"], UNDER_WAY.deal)
    eventually(lambda: linked(player), "#" + as_link(dealt).partition("#")[2])
    eventually(player.server_logs, [[*UNDER_WAY.line, "peek"]])


def test_cards_can_be_typed_under_a_russian_layout(player):
    solver, session = opened(player), player.page.context.new_cdp_session(player.page)

    def press(key, code, modifiers=0):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", event)

    press("й", "KeyQ")
    press("ы", "KeyS")
    eventually(lambda: column(solver, 1), ["Queen of spades"])
    press("я", "KeyZ", modifiers=2)
    eventually(lambda: column(solver, 1), [])


def test_the_solver_opens_offline(new_player):
    player = new_player(service_workers="allow").open("yukon", 2)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    expect(opened(player, ENDING)).to_contain_text("Chance of winning")


def test_oversized_input_is_refused_with_its_limit_and_the_typed_text_stays(player):
    marks = "a" + "\u0301" * 64_000 + "\u0316" * 64_000
    solver = opened(player, "/solver#1/yukon/" + "8D" * 100_000)
    expect(solver).to_contain_text("That link does not lead to a position.")
    player.button("Load").click()
    panel = player.dialog("Load a position")
    field = panel.get_by_role("textbox")
    field.fill("8D")
    player.page.keyboard.insert_text(marks)
    expect(panel).to_contain_text("a line takes 10,000 characters at most")
    expect(field).to_have_value("8D")

    yukon = '<kpat-game game-type="yukon">'
    for text, message in [
        ("x\n" * 60_000, "a position takes 50,000 lines at most"),
        (yukon + "<state>" * 100_000, "This is not a whole KPatience save"),
        ("♥" * 5_000_000, "a position takes 1,000,000 characters at most"),
        (as_save([START], 0)[:-30], "This is not a whole KPatience save"),
        (f'<!DOCTYPE a [<!ENTITY b "c">]>{yukon}&b;</kpat-game>', "entities is not read"),
    ]:
        file = {"name": "board", "mimeType": "text/plain", "buffer": text.encode()}
        panel.locator("[type=file]").set_input_files(file)
        expect(panel).to_contain_text(message)


def test_a_save_is_refused_even_if_its_xml_goes_wrong_only_after_the_last_card(player):
    opened(player)
    panel = load(player, as_save([START], 0).replace("</state>", ""))
    expect(panel).to_contain_text("This is not a whole KPatience save")
    # Chromium's DOMParser styles its own error element, which our security policy reports.
    player.errors[:] = [error for error in player.errors if "inline style" not in error]

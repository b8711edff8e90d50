"""Games to review, and ways to drive the review and its analysis board."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.panels import wait_until_still
from tests.support.games import KnownGame

WRONG_KING = KnownGame(
    "yukon",
    6,
    [
        "t2-t4:5", "t3-t6:5", "t7-f", "t4-t3:6", "t5-t4:1", "t6-t4:3", "t4-t6:8", "t6-t7:4",
        "t6-t4:10", "t7-t4:4", "t5-t2:1", "t2-f", "t7-t5:1", "t5-t6:2", "t3-t1:5", "t4-t6:12",
        "t1-t3:5", "t7-t5:2", "t3-t1:5", "t1-t5:6", "t7-t1:1", "t7-t3:1", "t5-t3:4", "t2-f",
        "t7-t2:1", "t4-t7:3", "t4-f", "t3-t5:4", "t6-t1:8", "t4-t1:1", "t5-t4:1", "t1-t6:9",
        "t5-t6:8", "t6-t3:3", "t7-t5:1", "t3-t6:3", "t6-t7:22", "t7-t3:3", "t7-t1:14", "t1-t6:11",
        "t3-t6:3", "t6-t1:7", "t1-t7:10", "t7-t6:7", "t6-t3:3",
    ],
)  # fmt: skip
"""Move 31 gives an empty column to the King of clubs, and loses."""
MISTAKE = 30
RIGHT_KING = "t6-t4:1"
IDLE_KING = "t1-t4:10"
"""In the same position, this only takes a King from one column to an empty one."""

HARD_TO_PIN_DOWN = KnownGame(
    "alaska",
    5,
    [
        "t5-f", "t1-t6:1", "t3-t7:1", "t5-t2:3", "t7-t5:6", "t7-t1:1", "t7-t3:1", "t5-t4:2",
        "t2-t5:8", "t2-f", "t5-t3:10", "t3-t5:15", "t4-t5:6", "t6-t4:5", "t5-t6:21", "t4-t1:4",
        "t6-t5:21", "t1-t7:3", "t7-t4:3", "t5-t2:8", "t5-t1:15", "t2-t1:4", "t4-t2:5", "t2-t5:6",
        "t5-t7:3", "t1-t6:17", "t6-t2:8", "t7-t5:3", "t6-t1:9", "t2-t4:8", "t5-t7:3", "t4-t2:8",
    ],
)  # fmt: skip
"""Move 12 loses, and it takes the server's solver to prove that."""


def review_from_history(player):
    player.from_menu("History")
    player.dialog("History").get_by_role("listitem").first.get_by_role("button").click()
    player.button("Review").click()
    return finished_review(player)


def finished_review(player):
    review = player.dialog("Review")
    expect(review.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
    return review


def select_mistake(review):
    review.get_by_role("button", name=f"Mistake at move {MISTAKE + 1}").click()


def drag_on_board(player, dialog, move):
    source, target, count = re.fullmatch(r"(t\d+)-(t\d+):(\d+)", move).groups()
    wait_until_still(player)
    cards = [card.bounding_box() for card in dialog.locator(f'[data-pile="{source}"]').all()]
    card = sorted(cards, key=lambda box: box["y"])[-int(count)]
    slot = dialog.locator(f'[data-slot="{target}"]').bounding_box()
    player.page.mouse.move(card["x"] + 20, card["y"] + 5)
    player.page.mouse.down()
    player.page.mouse.move(slot["x"] + 20, slot["y"] + 5)
    player.page.mouse.up()

"""Helpers for the tests of the card table."""

from tests.browser.helpers.finger import Finger
from tests.browser.helpers.player import PHONE


def on_phone(new_player, known, size=(390, 844), **options):
    """A player at the end of a known line, and their finger."""
    viewport = {"width": size[0], "height": size[1]}
    player = new_player(**PHONE | {"viewport": viewport} | options).resume(*known)
    return player, Finger(player.page)


def card_box(player, name):
    return next(card for card in player.cards() if card["card"] == name)


def slot_box(player, pile):
    return player.page.locator(f'[data-slot="{pile}"]').first.bounding_box()


def highlighted(player, highlight):
    """The names of the cards and empty slots that have this highlight."""
    return player.page.locator(f".{highlight}:is(.card, .slot)").evaluate_all(
        "(all) => all.map(({dataset}) => dataset.card ?? dataset.slot)"
    )


def expect_moves(player, *entries):
    """Wait until the screen shows that just these entries were added."""
    player.state = player.state.extend(entries)
    player.expect_table()


def choose_setting(player, name):
    player.from_menu("Settings")
    player.dialog("Settings").get_by_label(name).check()
    player.page.keyboard.press("Escape")

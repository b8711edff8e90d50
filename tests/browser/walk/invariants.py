"""What must hold after every step of the walk. Each check returns what is wrong, if anything."""

import re
from dataclasses import dataclass

DEALS = {"Deal", "Deal a winnable one"}
CHANGES_THE_GAME = re.compile(
    r"Deal$|Deal a |Play another|Play afresh|Play it$|(Play|Resume) (Yukon|Russian|Double)|Resume$"
    r"|Back to (your .*game|the daily)|Go back$|Bring it back|Delete for good|Reset$|a link"
    r"|Next daily|Today.s daily:|Play on from here"
)
RAW_ERROR = re.compile(r"undefined|\bnull\b|NaN|Error\b|\[object|Something went wrong")


@dataclass
class Step:
    before: dict
    after: dict
    pressed: list[str]
    """The names of what the player pressed on purpose."""
    has_focused: bool
    """Whether anything has had the focus since the page loaded."""
    wins_owed: int
    """The win screens that should have been shown by now."""

    def status(self, when, game):
        return getattr(self, when)["games"].get(game, {}).get("status")

    @property
    def left(self):
        """The game in progress that this step took off the table."""
        game = self.before["current"]
        played = self.before["games"].get(game, {}).get("played")
        under_way = played and self.status("before", game) == "playing"
        return game if under_way and game != self.after["current"] else None


def nothing_is_given_up_unasked(step):
    for game in step.before["games"]:
        if step.status("before", game) == step.status("after", game):
            continue
        if step.status("after", game) is None and "Delete for good" not in step.pressed:
            return "a game has gone"
        if step.status("after", game) == "resigned":
            if not DEALS & set(step.pressed) or game != step.before["current"]:
                return "a game was given up unasked"
            if "Bring it back" not in step.after["offered"]:
                return "a game was given up with no way back"
    return None


def the_game_is_on_the_table_or_a_tap_away(step):
    if not step.left:
        return None
    if not any(map(CHANGES_THE_GAME.match, step.pressed)):
        return "the game in progress left the table unasked"
    if step.status("after", step.left) == "playing" and "Go back" not in step.after["offered"]:
        return "nothing leads back to the game in progress"
    return None


def the_focus_is_somewhere_useful(step):
    focus = step.after["focus"]
    if focus == "fine" or (focus == "nothing" and not step.has_focused):
        return None
    return f"the focus is: {focus}"


def back_has_one_step_for_each_panel(step):
    return None if step.after["steps"] == len(step.after["dialogs"]) else "the history is astray"


def every_win_gets_one_screen(step):
    shown, is_covered = step.after["winScreens"], step.after["dialogs"]
    if shown > step.wins_owed or (shown < step.wins_owed and not is_covered):
        return f"{shown} win screens for {step.wins_owed} wins"
    return None


def what_is_said_can_be_used(step):
    after = step.after
    if found := RAW_ERROR.search(after["text"]):
        return f"a raw error: {found.string[max(0, found.start() - 40) : found.end() + 40]!r}"
    if after["unclosable"]:
        return "a notice cannot be closed"
    if after["hidesHint"]:
        return "a message hides the hinted cards"
    return "the page scrolls sideways" if after["sideways"] else None


def the_cards_are_in_sight_unless_paused(step):
    if step.after["scrolled"]:
        return "the article covers the game"
    is_paused = "Paused" in step.after["dialogs"]
    return "Pause and the cards disagree" if is_paused == step.after["showsCards"] else None


def no_notice_covers_a_card_or_a_control(step):
    return f"a notice covers {step.after['covered']}" if step.after["covered"] else None


INVARIANTS = [
    the_cards_are_in_sight_unless_paused,
    no_notice_covers_a_card_or_a_control,
    nothing_is_given_up_unasked,
    the_game_is_on_the_table_or_a_tap_away,
    the_focus_is_somewhere_useful,
    back_has_one_step_for_each_panel,
    every_win_gets_one_screen,
    what_is_said_can_be_used,
]

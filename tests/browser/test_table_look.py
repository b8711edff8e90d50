"""How the cards look and sound, and the settings for that."""

import base64

import pytest

from tests.browser.helpers.finger import strip
from tests.browser.helpers.paint import contrast, painted
from tests.browser.helpers.player import eventually
from tests.browser.helpers.table import (
    card_box,
    choose_setting,
    expect_moves,
    highlighted,
    on_phone,
    slot_box,
)
from tests.support.games import KnownGame

SUITS = ["8C", "3D", "2H", "6S"]


def inks(player):
    """Clubs, diamonds, hearts and spades in deal 1, having checked that each is clear to read."""
    paints = [paint for name in SUITS for paint in painted(player, f'[data-card="{name}"]')]
    assert min(min(paint["paper"]) for paint in paints) > 190
    assert min(contrast(paint["ink"], paint["paper"]) for paint in paints) >= 4.5
    return [tuple(paint["ink"]) for paint in paints]


def tone(ink):
    red, green, blue = ink
    return "warm" if red > 150 and red > 1.8 * max(green, blue) else max(ink) < 110 and "dark"


@pytest.mark.parametrize("forcing", ["colours", "dark"])
def test_suits_stay_two_warm_and_two_dark_whatever_the_browser_forces(new_player, forcing):
    player = new_player(
        color_scheme="dark", forced_colors="active" if forcing == "colours" else None
    )
    if forcing == "dark":
        session = player.page.context.new_cdp_session(player.page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    player.open("yukon", 1)
    two = inks(player)
    choose_setting(player, "Four colours")
    four = inks(player)
    assert (len(set(two)), len(set(four))) == (2, 4)
    assert [*map(tone, two)] == [*map(tone, four)] == ["dark", "warm", "warm", "dark"]


COLOURS_OF_A_SLOT = """async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const colourAt = (down) =>
        [...context.getImageData(image.width / 2, image.height * down, 1, 1).data].slice(0, 3);
    return [colourAt(0.5), colourAt(0.1)];
}"""


@pytest.mark.parametrize("forced", ["active", "none"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_empty_foundations_suit_stands_out(new_player, scheme, forced):
    player = new_player(color_scheme=scheme, forced_colors=forced).open("yukon", 1)
    diamonds = player.page.locator('[data-slot="f"]').nth(1)

    def suit_against_ground():
        picture = base64.b64encode(player.page.screenshot(clip=diamonds.bounding_box())).decode()
        return contrast(*player.page.evaluate(COLOURS_OF_A_SLOT, picture))

    eventually(lambda: suit_against_ground() >= 3, True)


def test_the_document_and_the_picture_tell_nothing_of_face_down_cards(player):
    def backs():
        slot, first = slot_box(player, "t7"), player.columns()["t7"][0]
        clip = slot | {"height": card_box(player, first)["y"] - slot["y"] - 2}
        assert player.page.locator(".card").count() == 52 - 21
        return player.page.screenshot(clip=clip)

    player.open("yukon", 2)
    other_deal = backs()
    player.open("yukon", 1).play(["t2-t6:5"])
    player.button("Undo").click()
    expect_moves(player, "undo")
    assert backs() == other_deal


def test_movable_cards_are_marked_on_request(player):
    def tinted():
        papers = {paint["card"]: paint["paper"] for paint in painted(player)}
        return sorted(name for name, colour in papers.items() if colour != papers["3D"])

    player.open("yukon", 1)
    assert tinted() == []
    choose_setting(player, "Mark movable cards")
    eventually(tinted, ["2C", "5C", "AC", "AS"])


def test_a_large_index_is_larger(player):
    def rank():
        return painted(player, '[data-card="3D"]')[0]["rank"]["height"]

    player.open("yukon", 1)
    usual = rank()
    choose_setting(player, "Large numbers")
    eventually(lambda: rank() > usual * 1.25, True)


def test_the_focus_and_a_card_picked_up_by_enter_each_show(player):
    def around(name):
        box = card_box(player, name)
        clip = {"x": box["x"] - 20, "y": box["y"], "width": 18, "height": 60}
        return player.page.screenshot(clip=clip)

    page = player.open("yukon", 3).page
    page.keyboard.press("ArrowRight")
    plain = around("4H")
    page.locator('[data-card="4H"]').focus()
    focused = around("4H")
    page.keyboard.press("Enter")
    assert (highlighted(player, "focused"), highlighted(player, "picked")[0]) == (["5S"], "4H")
    assert len({plain, focused, around("4H")}) == 3
    page.keyboard.press("Escape")
    assert around("4H") == focused
    page.keyboard.press("Tab")
    assert around("4H") == plain


def test_the_cards_are_painted_for_the_screen_and_again_for_a_pinch(new_player):
    player, finger = on_phone(new_player, KnownGame("yukon", 1, []), device_scale_factor=2.625)
    canvas = player.page.locator("main canvas").first

    def density():
        return canvas.evaluate("(canvas) => canvas.width / canvas.getBoundingClientRect().width")

    eventually(density, pytest.approx(2.625, abs=0.001))
    finger.spread((200, 400))
    eventually(lambda: density() > 5, True)


def test_the_cards_are_painted_again_when_only_the_pixel_ratio_changes(player):
    page = player.page
    canvas = player.open("yukon", 1).page.locator("main canvas").first
    session = page.context.new_cdp_session(page)
    screen = {"width": 1280, "height": 800, "mobile": False}
    for ratio, motion in [(2, "no-preference"), (3, "reduce")]:
        session.send("Emulation.setDeviceMetricsOverride", screen | {"deviceScaleFactor": ratio})
        # Under emulation, Chromium checks its media queries only when some other feature changes.
        page.emulate_media(reduced_motion=motion)
        eventually(lambda: canvas.evaluate("(canvas) => canvas.width"), 1280 * ratio)


@pytest.mark.parametrize(
    ("size", "choice", "on_top"), [((390, 844), "At the side", False), ((844, 390), "On top", True)]
)
def test_the_foundations_go_where_the_player_wants_them(new_player, size, choice, on_top):
    def are_on_top():
        return slot_box(player, "f")["y"] < slot_box(player, "t1")["y"]

    player, finger = on_phone(new_player, KnownGame("yukon", 2, []), size)
    assert are_on_top() != on_top
    choose_setting(player, choice)
    eventually(are_on_top, on_top)
    finger.tap(strip(card_box(player, "7C")))
    expect_moves(player, "t2-t1:4")


# Frames come 16 ms apart by this clock however slow the machine is, so they can be counted.
COUNT_FRAMES = """window.frames_run = 0;
    const nextFrame = requestAnimationFrame.bind(window);
    requestAnimationFrame = (run) => nextFrame(() => run(16 * ++frames_run));"""


def test_the_animation_speed_sets_how_long_a_move_takes(new_player):
    player = new_player(reduced_motion="no-preference")
    player.page.add_init_script(COUNT_FRAMES)
    player.open("yukon", 2).play(["t4-f"])
    frames = []
    for speed, key in [("Slow", "z"), ("Normal", "Shift+z"), ("Fast", "z"), ("Off", "Shift+z")]:
        choose_setting(player, speed)
        player.cards()
        before = player.page.evaluate("frames_run")
        player.page.keyboard.press(f"Control+{key}")
        expect_moves(player, "undo" if key == "z" else "t4-f")
        frames.append(player.page.evaluate("frames_run") - before)
    assert frames[0] > frames[1] > frames[2] > frames[3]


def test_the_table_is_silent_until_sound_is_turned_on(player):
    player.page.add_init_script("""window.tones = 0;
        OscillatorNode.prototype.start = () => tones++;
        OscillatorNode.prototype.stop = () => {};""")
    player.open("yukon", 2).play(["t4-f"])
    assert player.page.evaluate("tones") == 0
    choose_setting(player, "Sound")
    player.play(["t4-f"])
    assert player.page.evaluate("tones") > 0


def test_an_idle_table_runs_no_animation(new_player):
    player = new_player(reduced_motion="no-preference")
    player.page.add_init_script("""window.frames_asked = 0;
        window.nextFrame = requestAnimationFrame.bind(window);
        requestAnimationFrame = (run) => (frames_asked++, nextFrame(run));""")
    player.open("yukon", 1)
    player.page.mouse.click(*strip(card_box(player, "AS")))
    expect_moves(player, "t2-t6:5")
    half_a_second = """async () => {
        const before = frames_asked;
        for (let frame = 0; frame < 30; frame++) await new Promise(nextFrame);
        return [frames_asked - before, document.getAnimations().length];
    }"""
    eventually(lambda: player.page.evaluate(half_a_second), [0, 0])

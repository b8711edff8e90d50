import base64
import re

import pytest

from tests.browser.finger import strip
from tests.browser.player import eventually
from tests.browser.table import card_box, choose_setting, expect_moves

# The colour of a card's paper, and of the middle of the suit in its index, as painted.
PAINT = """async ([picture, names]) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const at = (x, y) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)];
    return names.map((name) => {
        const card = document.querySelector(`[data-card="${name}"]`);
        const pip = card.querySelector("svg > :last-child > g > path").getBoundingClientRect();
        const y = pip.y + pip.height / 2;
        return {ink: at(pip.x + pip.width / 2, y), paper: at(pip.right + 12, y)};
    });
}"""


def inks(player):
    """Clubs, diamonds, hearts and spades in deal 1, having checked that their paper is light."""
    picture = base64.b64encode(player.page.screenshot()).decode()
    paints = player.page.evaluate(PAINT, [picture, ["8C", "3D", "2H", "6S"]])
    assert min(min(paint["paper"]) for paint in paints) > 190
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


def test_the_document_tells_nothing_of_face_down_cards(player):
    def face_down():
        markup = player.page.locator(".card:not([data-card])").evaluate_all(
            "(cards) => cards.map((card) => card.outerHTML)"
        )
        assert len(markup) == 21
        return markup

    player.open("yukon", 2)
    other_deal = face_down()
    player.open("yukon", 1).play(["t2-t6:5"])
    player.button("Undo").click()
    expect_moves(player, "undo")
    assert face_down() == other_deal
    assert len({re.sub(r"translate\(.*?px\)|z-index: \d+", "", card) for card in other_deal}) == 1


def test_movable_cards_are_marked_on_request(player):
    def tinted():
        papers = player.page.locator("[data-card]").evaluate_all(
            """(cards) => cards.map((card) =>
                [card.dataset.card, getComputedStyle(card.firstChild).backgroundColor])"""
        )
        return sorted(name for name, colour in papers if colour != dict(papers)["3D"])

    player.open("yukon", 1)
    assert tinted() == []
    choose_setting(player, "Mark movable cards")
    eventually(tinted, ["2C", "5C", "AC", "AS"])


def test_a_large_index_is_larger(player):
    index = player.open("yukon", 1).page.locator('[data-card="3D"] svg > :last-child')
    usual = index.bounding_box()["height"]
    choose_setting(player, "Large index")
    eventually(lambda: index.bounding_box()["height"] > usual * 1.25, True)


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

"""Remakes every PNG in the project from the running product: `make screenshots`."""

import base64
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.helpers.player import PHONE, Player
from tests.support.chromium import launch_options
from tests.support.games import WINS
from tests.support.server import Server
from yukon_site.pictures.drawing import SHEET

ROOT = Path(__file__).parents[1]
PUBLIC = ROOT / "frontend/public"
SOURCE = ROOT / "frontend/src"
DOCS = ROOT / "docs/pictures"

# It has no words, since the host names the site and every language shares it.
SHARE_CARD = """
<body style="margin:0;height:630px;overflow:hidden;background:url({ridge}) center bottom/cover">
<img src="{icon}" style="position:absolute;left:150px;top:165px;width:300px;border-radius:66px;
  box-shadow:0 20px 60px #000a">
<img src="{table}" style="position:absolute;right:50px;top:70px;width:520px;rotate:4deg;
  border-radius:28px;box-shadow:0 20px 60px #000a">
"""


def data_url(kind, content):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def draw(browser, html, path, width, height):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(html)
    page.screenshot(path=path, omit_background=True)


def draw_icons(browser):
    rounded = (PUBLIC / "icon.svg").read_text()
    square = rounded.replace(' rx="112"', "")  # phones cut these to a shape of their own
    for name, svg, size in (
        ("icon-192", rounded, 192),
        ("icon-512", rounded, 512),
        ("icon-maskable", square, 512),
        ("apple-touch-icon", square, 180),
    ):
        html = f'<body style="margin:0;line-height:0">{svg}'
        draw(browser, html, PUBLIC / f"{name}.png", size, size)


def card_sheet(browser):
    """Every card as the page draws it now."""
    bundle = ["node_modules/.bin/rolldown", "scripts/card-sheet.ts", "--format=iife", "--name=art"]
    page = browser.new_page()
    script = subprocess.check_output([*bundle, "--log-level=silent"], cwd=SOURCE.parent, text=True)
    page.add_script_tag(content=script)
    encoded = page.evaluate("art.drawSheet()").partition(",")[2]
    page.close()
    return Image.open(BytesIO(base64.b64decode(encoded)))


def photograph(browser, url):
    def seated(variant, moves, **options):
        context = browser.new_context(
            base_url=url, locale="en-GB", reduced_motion="reduce", **options
        )
        _, deal, line = WINS[variant]
        player = Player(context.new_page()).resume(variant, deal, line[:moves])
        player.page.locator('[data-sync="saved"]').wait_for()
        return player

    desktop = seated("yukon", 12, viewport={"width": 1280, "height": 800})
    desktop.page.screenshot(path=DOCS / "desktop.png")
    phone = seated("double", 12, **PHONE, device_scale_factor=2, color_scheme="dark")
    phone.button("Hint").tap()
    phone.page.locator(".message").wait_for()
    phone.page.screenshot(path=DOCS / "phone.png")

    german = seated("alaska", 9, **PHONE, device_scale_factor=2)
    german.page.goto("/de/")
    german.button("Tipp").tap()
    german.page.locator(".message").wait_for()
    german.page.screenshot(path=DOCS / "german.png")

    table = seated("yukon", 0, **PHONE, device_scale_factor=2)
    picture = table.page.screenshot(clip={"x": 0, "y": 0, "width": 390, "height": 470})
    ridge = data_url("svg+xml", (SOURCE / "ui/styles/ridge.svg").read_bytes())
    icon = data_url("svg+xml", (PUBLIC / "icon.svg").read_bytes())
    html = SHARE_CARD.format(ridge=ridge, icon=icon, table=data_url("png", picture))
    draw(browser, html, PUBLIC / "share.png", 1200, 630)


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as pw:
        browser = pw.chromium.launch(**launch_options())
        draw_icons(browser)
        card_sheet(browser).save(SHEET, optimize=True)
        photograph(browser, server.url)


if __name__ == "__main__":
    main()

"""Draws the app's PNG icons from icon.svg: python -m tests.support.pictures"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_options

PUBLIC = Path(__file__).parents[2] / "frontend/public"


def main():
    rounded = (PUBLIC / "icon.svg").read_text()
    # Phones cut these to their own shape, so they fill the square.
    square = rounded.replace(' rx="112"', "")
    icons = {
        "icon-192": (rounded, 192),
        "icon-512": (rounded, 512),
        "icon-maskable": (square, 512),
        "apple-touch-icon": (square, 180),
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options()).new_page()
        for name, (svg, size) in icons.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f'<body style="margin:0;line-height:0">{svg}')
            page.screenshot(path=PUBLIC / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()

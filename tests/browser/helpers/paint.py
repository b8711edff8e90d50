"""Reads the cards as they are painted, from a screenshot in any browser."""

import base64
import json
from pathlib import Path

READ_STRIPS = (Path(__file__).parent / "paint.js").read_text().strip().removesuffix(";")


def painted(player, selector="main [data-card]"):
    """For each of these cards in view: its `card`, its `paper` and `ink`, and its `rank`'s box."""
    player.cards()
    picture = base64.b64encode(player.page.screenshot()).decode()
    return json.loads(player.page.evaluate(READ_STRIPS, [picture, selector]))


def contrast(one, other):
    """WCAG's ratio between two colours."""

    def luminance(colour):
        shares = [value / 255 for value in colour]
        red, green, blue = (
            share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
            for share in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)

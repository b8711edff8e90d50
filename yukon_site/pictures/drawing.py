"""Draws a position as a PNG, with cards cut from a sprite sheet of the page's own art."""

from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from games.engine import Column, Position

WIDTH, HEIGHT = 1200, 630
MARGIN = 30
FELT = "#17594c"

SHEET = Path(__file__).with_name("cards.png")
"""Made by `make screenshots`: the 52 faces in the order of their numbers, and then the back."""
SHEET_COLUMNS, SHEET_ROWS = 9, 6
BACK = 52
"""The number of the sprite that shows the back of a card."""

# As fractions of a card's width: the gap between columns, and what shows of a covered card.
COLUMN_GAP = 0.09
FACE_STRIP = 0.29
BACK_STRIP = 0.2


def draw(position: Position, *, face_down: bool = False) -> bytes:
    """A PNG. With `face_down`, it shows how many cards each column has and nothing else."""
    columns = [_sprites_of(column, face_down) for column in position.columns]
    # Both totals are in card widths.
    total_width = len(columns) + COLUMN_GAP * (len(columns) - 1)
    total_height = max(_card_offsets(column)[-1] for column in columns) + _card_height_in_widths()
    # The width of a card in pixels: the largest at which the whole position fits.
    width = int(min((WIDTH - 2 * MARGIN) / total_width, (HEIGHT - 2 * MARGIN) / total_height))
    left, top = (WIDTH - total_width * width) / 2, (HEIGHT - total_height * width) / 2

    picture = Image.new("RGB", (WIDTH, HEIGHT), FELT)
    for index, column in enumerate(columns):
        x = round(left + index * (1 + COLUMN_GAP) * width)
        for card, y in zip(column, _card_offsets(column), strict=True):
            art = _cards(width)[card]
            picture.paste(art, (x, round(top + y * width)), art)
    # A palette makes the file smaller, and quicker to compress.
    file = BytesIO()
    picture.quantize(palette=_palette(), dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()


def _sprites_of(column: Column, face_down: bool) -> list[int]:
    return [BACK] * column.down + [BACK if face_down else card for card in column.up]


def _card_offsets(column: list[int]) -> list[float]:
    """How far each card's top edge is below the top of the column, in card widths."""
    tops = [0.0]
    for card in column[:-1]:
        tops.append(tops[-1] + (BACK_STRIP if card == BACK else FACE_STRIP))
    return tops


@cache
def _sheet() -> Image.Image:
    with Image.open(SHEET) as sheet:
        return sheet.convert("RGBA")


def _card_height_in_widths() -> float:
    return (_sheet().height / SHEET_ROWS) / (_sheet().width / SHEET_COLUMNS)


@cache
def _cards(width: int) -> list[Image.Image]:
    height = round(width * _card_height_in_widths())
    sheet = _sheet().resize((width * SHEET_COLUMNS, height * SHEET_ROWS), Image.Resampling.LANCZOS)
    corners = [(x * width, y * height) for y in range(SHEET_ROWS) for x in range(SHEET_COLUMNS)]
    return [sheet.crop((x, y, x + width, y + height)) for x, y in corners]


@cache
def _palette() -> Image.Image:
    on_felt = Image.alpha_composite(Image.new("RGBA", _sheet().size, FELT), _sheet())
    # Pillow takes a palette in the form of an image, of which one pixel is enough.
    return on_felt.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE).resize((1, 1))

from PIL import Image, ImageChops

from tests.pictures import card_sheet
from yukon_site.pictures.drawing import SHEET


def test_the_cards_of_a_deals_picture_are_the_pages_own(browser):
    with Image.open(SHEET) as kept:
        # Browsers smooth edges differently, which averaging takes out.
        then, now = (sheet.convert("RGBa").reduce(6) for sheet in (kept, card_sheet(browser)))
    assert then.size == now.size
    worst = max(high for _, high in ImageChops.difference(then, now).getextrema())
    assert worst < 32, "The cards have been redrawn. Run `make screenshots`."

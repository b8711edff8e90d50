"""The site's languages, as its translation files give them."""

from pathlib import Path

LOCALES = Path(__file__).parents[2] / "frontend/locales"
LANGUAGES = ["en", *sorted(file.stem for file in LOCALES.glob("*.po"))]


def path_in(language, page):
    return page if language == "en" else f"/{language}{page}"

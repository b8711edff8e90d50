"""The site's languages, as its translation files give them."""

import json
import re
from pathlib import Path

LOCALES = Path(__file__).parents[2] / "frontend/locales"
LANGUAGES = ["en", *sorted(file.stem for file in LOCALES.glob("*.po"))]


def path_in(language, page):
    return page if language == "en" else f"/{language}{page}"


def catalogue(language):
    """Each English message with its translations, of which a context can give it several."""
    text = (LOCALES / f"{LANGUAGES[1] if language == 'en' else language}.po").read_text()
    found = {}
    for pair in re.findall(r'^msgid (".+")\nmsgstr (".*")$', text, re.MULTILINE):
        english, translation = map(json.loads, pair)
        found.setdefault(english, []).append(english if language == "en" else translation)
    return found

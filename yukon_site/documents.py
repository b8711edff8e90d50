"""Renders the HTML pages.

The frontend's build writes the title, description and body of every page to site.json. This module
adds what only the server knows, such as the site's name and address, through templates/page.html.
"""

import datetime as dt
import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template import Context, Template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html

from games.engine import DAILY_VARIANTS, VARIANTS
from games.services.daily import is_offered
from games.solver import catalogue

FIRST_DEALS = 20
"""How many winnable deals are written into the HTML of a variant's page."""
DAILY_DAYS = range(-1, 8)
"""The days, counted from today in UTC, whose deals are written into the HTML of /daily.

A visitor's own date may be a day either side, and a search engine may run a page days after it
fetched it.
"""
SITE_PLACEHOLDER = "{{site}}"


@dataclass(frozen=True)
class Document:
    """One page in one language, as frontend/src/site/render.tsx wrote it."""

    page: str
    """The path without a language, such as /russian."""
    language: str
    title: str
    description: str
    body: str
    """The <body> element, as a Django template with the variables `site` and `contact`."""
    plays: bool
    """Whether the page runs the game. If not, it is only text."""
    indexed: bool
    """Whether search engines may list the page."""
    picture: str = "/share.png"


@cache
def _site_json() -> dict[str, Any]:
    data: dict[str, Any] = json.loads((settings.PAGE_DIR / "site.json").read_bytes())
    return data


@cache
def by_path() -> dict[str, Document]:
    return {path: Document(**fields) for path, fields in _site_json()["documents"].items()}


def languages() -> list[str]:
    return list(_site_json()["languages"])


def redirects() -> dict[str, str]:
    """Other addresses that people expect a page to have, each with the page's real address."""
    paths: dict[str, str] = _site_json()["redirects"]
    return paths


def localized_path(page: str, language: str) -> str:
    return page if language == "en" else f"/{language}{page}"


def alternates(document: Document) -> dict[str, str]:
    """The page's path for each `hreflang`."""
    paths = {language: localized_path(document.page, language) for language in languages()}
    return paths | {"x-default": document.page}


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def manifest(language: str) -> dict[str, Any]:
    fields = _site_json()["languages"][language]["manifest"]
    return {
        key: _with_site_name(value) if isinstance(value, str) else value
        for key, value in fields.items()
    }


def render(document: Document, origin: str, path: str) -> str:
    url = origin + path
    host_details = {"site": settings.SITE_NAME, "contact": _contact()}
    context = {
        "document": document,
        "site": settings.SITE_NAME,
        "title": _with_site_name(document.title),
        "title_has_site_name": SITE_PLACEHOLDER in document.title,
        "description": _with_site_name(document.description),
        "origin": origin,
        "url": url,
        "alternates": alternates(document),
        "structured_data": _structured_data(document, url),
        "manifest_path": localized_path("/manifest.webmanifest", document.language),
        "game_head": _site_json()["game_head"],
        "article_styles": _site_json()["article_styles"],
        "body": _compiled(document.body).render(Context(host_details)),
    }
    if variant := VARIANTS.get(document.page.removeprefix("/")):
        # With these, a first visit that wants a winnable deal need not wait for the catalogue.
        deals = catalogue.winnable_deals(variant, "easy")[:FIRST_DEALS]
        context |= {"variant": variant.key, "first_deals": [str(deal) for deal in deals]}
    if document.page == "/daily":
        context["daily_deals"] = _daily_deals()
    return render_to_string("page.html", context)


def _daily_deals() -> str:
    """JSON with the deals of each date in `DAILY_DAYS`, since crawlers may not ask the API."""
    today = timezone.now().date()
    dates = filter(is_offered, (today + dt.timedelta(days=offset) for offset in DAILY_DAYS))
    return json.dumps({str(date): _deals_of_day(date) for date in dates}, separators=(",", ":"))


def _deals_of_day(date: dt.date) -> dict[str, dict[str, object]]:
    proven = {key: catalogue.daily_deal(variant, date) for key, variant in DAILY_VARIANTS.items()}
    return {key: {"deal": each.deal, "difficulty": each.difficulty} for key, each in proven.items()}


@cache
def _compiled(body: str) -> Template:
    return Template(body)


def _with_site_name(text: str) -> str:
    return text.replace(SITE_PLACEHOLDER, settings.SITE_NAME)


def _contact() -> str:
    """A link if YUKON_CONTACT is a URL or an e-mail address, and otherwise plain text."""
    contact: str = settings.CONTACT
    if re.fullmatch(r"(https?://|mailto:)\S+", contact):
        return format_html('<a href="{}">{}</a>', contact, contact.removeprefix("mailto:"))
    if re.fullmatch(r"[\w.+-]+@[\w.-]+", contact):
        return format_html('<a href="mailto:{0}">{0}</a>', contact)
    return contact


def _structured_data(document: Document, url: str) -> str:
    """JSON-LD for search engines, escaped so that it cannot close its <script> element."""
    data: dict[str, object] = {
        "@context": "https://schema.org",
        "@type": "WebPage",
        "inLanguage": document.language,
        "name": _with_site_name(document.title),
        "description": _with_site_name(document.description),
        "url": url,
    }
    if document.plays:
        data |= {
            "@type": "WebApplication",
            "applicationCategory": "GameApplication",
            "operatingSystem": "Any",
            "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
        }
    return json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")

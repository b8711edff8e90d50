"""The built pages, completed with what only the server knows: its name, contact and address."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.html import escape, format_html, format_html_join

from games.engine import VARIANTS
from games.solver import catalogue

FIRST_DEALS = 20
SITE = "{{site}}"
BLANKS = re.compile(r"<!-- head -->|\{\{site\}\}|\{\{contact\}\}")


@dataclass(frozen=True)
class Document:
    """One page in one language, as frontend/src/site/render.tsx wrote it."""

    page: str
    language: str
    title: str
    description: str
    html: str
    plays: bool
    indexed: bool
    picture: str = "/share.png"


@cache
def _built() -> dict[str, Any]:
    built: dict[str, Any] = json.loads((settings.PAGE_DIR / "site.json").read_bytes())
    return built


@cache
def documents() -> dict[str, Document]:
    """By address."""
    return {address: Document(**fields) for address, fields in _built()["documents"].items()}


def languages() -> list[str]:
    return list(_built()["languages"])


def address_of(page: str, language: str) -> str:
    return page if language == "en" else f"/{language}{page}"


def alternates(document: Document) -> dict[str, str]:
    """The page's address for each `hreflang`."""
    addresses = {language: address_of(document.page, language) for language in languages()}
    return addresses | {"x-default": document.page}


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def manifest(language: str) -> dict[str, Any]:
    fields = _built()["languages"][language]["manifest"]
    return {
        key: _named(value) if isinstance(value, str) else value for key, value in fields.items()
    }


def completed(document: Document, origin: str, address: str) -> str:
    fillings = {
        "<!-- head -->": _head(document, origin, address),
        SITE: escape(settings.SITE_NAME),
        "{{contact}}": _contact(document.language),
    }
    # In one pass, so that nothing in a filling is taken for a blank.
    return BLANKS.sub(lambda blank: fillings[blank[0]], document.html)


def _named(text: str) -> str:
    return text.replace(SITE, settings.SITE_NAME)


def _contact(language: str) -> str:
    contact: str = settings.CONTACT
    if re.fullmatch(r"(https?://|mailto:)\S+", contact):
        return format_html('<a href="{}">{}</a>', contact, contact.removeprefix("mailto:"))
    if re.fullmatch(r"[\w.+-]+@[\w.-]+", contact):
        return format_html('<a href="mailto:{0}">{0}</a>', contact)
    return escape(contact or _built()["languages"][language]["no_contact"])


def _head(document: Document, origin: str, address: str) -> str:
    title, description, url = _named(document.title), _named(document.description), origin + address
    tab = title if SITE in document.title else f"{title} · {settings.SITE_NAME}"
    metas = [
        ("name", "description", description),
        ("name", "application-name", settings.SITE_NAME),
        ("name", "robots", "index" if document.indexed else "noindex"),
        ("property", "og:type", "website"),
        ("property", "og:site_name", settings.SITE_NAME),
        ("property", "og:title", title),
        ("property", "og:description", description),
        ("property", "og:url", url),
        ("property", "og:image", origin + document.picture),
        ("name", "twitter:card", "summary_large_image"),
    ]
    if variant := VARIANTS.get(document.page[1:]):
        # With these, a first visit that wants a winnable deal need not wait for the catalogue.
        deals = catalogue.winnable_deals(variant, "easy")[:FIRST_DEALS]
        metas.append(("name", f"deals-{variant.key}", " ".join(map(str, deals))))
    tags = [
        format_html("<title>{}</title>", tab),
        format_html_join("", '<meta {}="{}" content="{}" />', metas),
    ]
    if document.indexed:
        others = [(language, origin + each) for language, each in alternates(document).items()]
        facts = {"name": title, "description": description, "url": url}
        tags += [
            format_html('<link rel="canonical" href="{}" />', url),
            format_html_join("", '<link rel="alternate" hreflang="{}" href="{}" />', others),
        ]
        return "".join(tags) + _structured_data(document, facts)
    return "".join(tags)


def _structured_data(document: Document, facts: dict[str, str]) -> str:
    data: dict[str, object] = {
        "@context": "https://schema.org",
        "@type": "WebPage",
        "inLanguage": document.language,
        **facts,
    }
    if document.plays:
        data |= {
            "@type": "WebApplication",
            "applicationCategory": "GameApplication",
            "operatingSystem": "Any",
            "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
        }
    text = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/ld+json">{text}</script>'

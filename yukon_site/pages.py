"""The views of the HTML pages, of links to deals, and of errors."""

import re
from dataclasses import replace
from datetime import date

from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponsePermanentRedirect,
    HttpResponseRedirect,
    JsonResponse,
)
from django.urls import is_valid_path
from django.utils.translation.trans_real import parse_accept_lang_header
from django.views.decorators.http import conditional_page, require_safe

from games.engine import MAX_DEAL, VARIANTS, Variant, is_blocked
from games.services.daily import is_offered
from games.solver import catalogue
from yukon_site import documents
from yukon_site.documents import Document
from yukon_site.errors import refusal

TAGLINE = "Free, with no ads and no sign-up. It plays offline too."
REVALIDATE = {"Cache-Control": "no-cache"}
# A deal's link as chat apps pass it on: with the "#" of its challenge escaped, which makes the
# challenge part of the path, or with the punctuation that followed the link in a sentence.
MANGLED_DEAL_LINK = re.compile(
    r"(?P<deal>/(?:play|daily)/[\w-]+/[\w-]++)"
    r"(?:/?(?P<challenge>#[0-9A-Za-z]{0,600}).*|[.,;:!)\]>。]{1,2})",
    re.ASCII | re.DOTALL,
)


class DocumentConverter:
    """Matches the address of a built page, in any language."""

    regex = "[a-z0-9./-]*"

    def to_python(self, value: str) -> Document:
        if document := documents.by_path().get(f"/{value}"):
            return document
        raise ValueError  # This tells Django that the route does not match.

    def to_url(self, value: Document) -> str:
        return documents.localized_path(value.page, value.language)[1:]


@require_safe
@conditional_page
def page(request: HttpRequest, document: Document) -> HttpResponse:
    html = documents.render(document, documents.origin_of(request), request.path)
    return HttpResponse(html, headers=REVALIDATE)


@require_safe
@conditional_page
def manifest(request: HttpRequest, language: str = "en") -> HttpResponse:
    if language not in documents.languages():
        raise Http404
    fields = documents.manifest(language)
    return JsonResponse(fields, content_type="application/manifest+json", headers=REVALIDATE)


@require_safe
def play(request: HttpRequest, variant: str, deal: int) -> HttpResponse:
    rules = _variant(variant)
    if not 1 <= deal <= MAX_DEAL or is_blocked(rules, deal):
        raise Http404
    title = f"{rules.title} solitaire, deal {deal}"
    if difficulty := catalogue.difficulty_of(rules, deal):
        title += f" ({difficulty})"
    return _deal_page(request, title, f"Can you win this deal? {TAGLINE}")


@require_safe
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    rules = _variant(variant)
    try:
        when = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    if not (rules.has_daily and is_offered(when)):
        raise Http404
    title = f"{rules.title} solitaire, the daily deal for {when.day} {when:%B %Y}"
    return _deal_page(request, title, f"One winnable deal for everybody. {TAGLINE}")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "The request is malformed, or its Host header is not the host in YUKON_URL."
    return refusal(400, "malformed", detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refusal(404, "not_found", "The API has no such route. It is under /api/v1/.")
    if real_path := documents.redirects().get(request.path.removesuffix("/")):
        return HttpResponsePermanentRedirect(real_path)
    if (link := MANGLED_DEAL_LINK.fullmatch(request.path)) and is_valid_path(link["deal"]):
        return HttpResponseRedirect(link["deal"] + (link["challenge"] or ""))
    # Redirect a link that has gained or lost a trailing slash.
    other = request.path[:-1] if request.path.endswith("/") else f"{request.path}/"
    if other and is_valid_path(other) and not is_valid_path(request.path):
        return HttpResponseRedirect(other)
    address = documents.localized_path("/404.html", _language_of(request))
    html = documents.render(documents.by_path()[address], documents.origin_of(request), address)
    return HttpResponse(html, status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(500, "server_error", "The server failed. Its log has the cause.")


def _variant(key: str) -> Variant:
    if key not in VARIANTS:
        raise Http404
    return VARIANTS[key]


def _deal_page(request: HttpRequest, title: str, description: str) -> HttpResponse:
    """The game, with the deal's own title and picture for the preview in a chat app."""
    # /join runs the game, has no article and is not indexed, which suits a deal too.
    game, picture = documents.by_path()["/join"], f"{request.path}/picture.png"
    return page(request, replace(game, title=title, description=description, picture=picture))


def _language_of(request: HttpRequest) -> str:
    """The language that the path begins with, or else the browser's first one that the site has."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    wanted = [request.path.split("/")[1], *(tag.partition("-")[0] for tag, _ in accepted)]
    return next((each for each in wanted if each in documents.languages()), "en")

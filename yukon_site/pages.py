"""The HTML pages: the game under each of its links, the help, and the error pages."""

from datetime import date
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.html import format_html_join
from django.views.decorators.http import conditional_page, require_safe

from games.engine import MAX_DEAL, VARIANTS, Variant, is_blocked
from games.services.daily import is_offered
from games.solver import catalogue
from yukon_site.errors import refusal

SHARE_TAGS = "<!-- share-tags -->"
PITCH = "Free, with no ads and no sign-up. It plays offline too."


@require_safe
@conditional_page
def home(request: HttpRequest) -> HttpResponse:
    title = "Northlight: Yukon solitaire"
    return _shared(request, "index.html", title, f"Yukon, Russian and Double Yukon. {PITCH}")


@require_safe
@conditional_page
def play(request: HttpRequest, variant: str, deal: int) -> HttpResponse:
    rules = _variant(variant)
    if not 1 <= deal <= MAX_DEAL or is_blocked(rules, deal):
        raise Http404
    title = f"{rules.title} solitaire, deal {deal}"
    if difficulty := catalogue.difficulty_of(rules, deal):
        title += f" ({difficulty})"
    return _shared(request, "index.html", title, f"Can you win this deal? {PITCH}")


@require_safe
@conditional_page
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    rules = _variant(variant)
    try:
        when = date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    if not (rules.has_daily and is_offered(when)):
        raise Http404
    title = f"{rules.title} solitaire, the daily deal for {when.day} {when:%B %Y}"
    return _shared(request, "index.html", title, f"One winnable deal for everybody. {PITCH}")


@require_safe
@conditional_page
def how_to_play(request: HttpRequest) -> HttpResponse:
    description = "The rules of Yukon, Russian and Double Yukon, with scoring and strategy."
    return _shared(request, "help.html", "How to play Yukon solitaire", description)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "The request is malformed, or its Host header is not the host in YUKON_URL."
    return refusal(400, "malformed", detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refusal(404, "not_found", "The API has no such route. It is under /api/v1/.")
    # Links get typed, and pasted, with a slash on the end.
    if request.path.endswith("/") and is_valid_path(request.path[:-1]):
        return HttpResponseRedirect(request.path[:-1])
    return HttpResponse(_built("404.html"), status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal(500, "server_error", "The server failed. Its log has the cause.")


def _variant(key: str) -> Variant:
    if key not in VARIANTS:
        raise Http404
    return VARIANTS[key]


def _shared(request: HttpRequest, name: str, title: str, description: str) -> HttpResponse:
    """A page with the tags that chat apps read to show a link as a card."""
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    tags = [
        ("property", "og:type", "website"),
        ("property", "og:site_name", "Northlight"),
        ("property", "og:title", title),
        ("property", "og:description", description),
        ("property", "og:url", origin + request.path),
        ("property", "og:image", f"{origin}/share.png"),
        ("name", "twitter:card", "summary_large_image"),
    ]
    markup = format_html_join("\n    ", '<meta {}="{}" content="{}" />', tags)
    page = _built(name).replace(SHARE_TAGS, markup)
    return HttpResponse(page, headers={"Cache-Control": "no-cache"})


@cache
def _built(name: str) -> str:
    return (settings.PAGE_DIR / name).read_text(encoding="utf-8")

"""The views and routes of the pictures. Each address is a deal's link plus /picture.png."""

import datetime as dt
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import conditional_page, require_safe

from games.api.slow import SlowWork, slow
from games.engine import DAILY_VARIANTS, MAX_DEAL, VARIANTS, deal_position, is_blocked
from games.services.daily import is_offered
from games.solver.catalogue import daily_deal
from yukon_site.pictures.drawing import draw

EARLIEST_UTC_OFFSET = dt.timedelta(hours=14)
"""A date begins in the first time zone this long before it begins in UTC."""
# A deal never changes, though a release may redraw the cards.
CACHE_SECONDS = 30 * 24 * 3600
FACE_DOWN_CACHE_SECONDS = 600


@slow(SlowWork.PICTURE)
@require_safe
@conditional_page
def play(request: HttpRequest, variant: str, deal: int) -> HttpResponse:
    if variant not in VARIANTS or not 1 <= deal <= MAX_DEAL or is_blocked(VARIANTS[variant], deal):
        raise Http404
    return _picture_response(variant, deal, face_down=False)


@slow(SlowWork.PICTURE)
@require_safe
@conditional_page
def daily(request: HttpRequest, day: str, variant: str) -> HttpResponse:
    try:
        date = dt.date.fromisoformat(day)
    except ValueError:
        raise Http404 from None
    if date.isoformat() != day or variant not in DAILY_VARIANTS or not is_offered(date):
        raise Http404
    # The cards stay hidden until the date has begun somewhere in the world.
    has_begun = date <= (timezone.now() + EARLIEST_UTC_OFFSET).date()
    return _picture_response(
        variant, daily_deal(VARIANTS[variant], date).deal, face_down=not has_begun
    )


def _picture_response(variant: str, deal: int, *, face_down: bool) -> HttpResponse:
    seconds = FACE_DOWN_CACHE_SECONDS if face_down else CACHE_SECONDS
    headers = {"Content-Type": "image/png", "Cache-Control": f"public, max-age={seconds}"}
    return HttpResponse(_picture(variant, deal, face_down), headers=headers)


@lru_cache(maxsize=32)
def _picture(variant: str, deal: int, face_down: bool) -> bytes:
    return draw(deal_position(VARIANTS[variant], deal), face_down=face_down)


urlpatterns = [
    path("play/<variant>/<int:deal>/picture.png", play),
    path("daily/<day>/<variant>/picture.png", daily),
]

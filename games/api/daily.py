"""The daily deals, which need no session."""

import datetime as dt

from django.urls import path
from drf_spectacular.utils import OpenApiParameter, extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import common
from games.api.base import PublicView
from games.api.schema import errors
from games.engine import DAILY_VARIANTS, Variant
from games.services import daily
from games.services.errors import Refusal
from games.solver.catalogue import DIFFICULTIES, daily_deal


class TurnoutSerializer(common.ResponseSerializer):
    players = serializers.IntegerField()
    won_percent = serializers.IntegerField()


class DailyDealSerializer(common.ResponseSerializer):
    deal = serializers.IntegerField()
    difficulty = serializers.ChoiceField(DIFFICULTIES)
    turnout = TurnoutSerializer(allow_null=True, help_text="Null until ten have played it.")


class DailySerializer(common.ResponseSerializer):
    date = serializers.DateField()
    deals = inline_serializer("DailyDeals", {key: DailyDealSerializer() for key in DAILY_VARIANTS})


class DailyView(PublicView):
    @extend_schema(
        summary="Read a date's daily deals",
        parameters=[OpenApiParameter("date", dt.date, OpenApiParameter.PATH)],
        responses={200: DailySerializer, **errors(404)},
    )
    def get(self, request: Request, date: str) -> Response:
        day = _parse_daily_date(date)
        deals = {key: _describe(variant, day) for key, variant in DAILY_VARIANTS.items()}
        return Response({"date": date, "deals": deals})


def _parse_daily_date(text: str) -> dt.date:
    try:
        day = dt.date.fromisoformat(text)
    except ValueError:
        day = None
    # fromisoformat also takes other spellings, such as 20260101 and 2026-W01-4.
    if day is None or day.isoformat() != text:
        raise Refusal(404, "not_found", "There is no such date. Write one as YYYY-MM-DD.")
    if not daily.is_offered(day):
        span = f"from {daily.FIRST_DAY} to {daily.last_day()}"
        raise Refusal(404, "not_found", f"There is no daily deal for {day}: they run {span}.")
    return day


def _describe(variant: Variant, day: dt.date) -> dict[str, object]:
    proven = daily_deal(variant, day)
    turnout = daily.turnout(day, variant.key)
    return {
        "deal": proven.deal,
        "difficulty": proven.difficulty,
        "turnout": turnout and turnout._asdict(),
    }


urlpatterns = [path("daily/<str:date>/", DailyView.as_view())]

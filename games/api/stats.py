"""A player's own statistics."""

import datetime as dt
from uuid import UUID

from django.urls import path
from django.utils import timezone
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import common
from games.api.base import PlayerView, validated
from games.api.fields import LimitedList, StrictDate, StrictDateTime
from games.api.schema import errors
from games.api.slow import SlowWork, slow
from games.engine import VARIANTS
from games.services import players, stats
from games.services.describe import format_instant
from games.services.stats_reset import MAX_RESETS, add_resets, reset_statistics
from games.stats import ALL, DEAL_KINDS, TallyScope, Totals

# The last time zone is twelve hours behind UTC. Using its date ends nobody's daily streak early.
_LAST_TIME_ZONE_OFFSET = dt.timedelta(hours=12)
_MAX_CLOCK_ERROR = dt.timedelta(days=2)


class FiguresSerializer(common.ResponseSerializer):
    played = serializers.IntegerField(help_text="A game is played from its first move.")
    won = serializers.IntegerField()
    win_rate = serializers.FloatField(allow_null=True, help_text="From 0 to 1.")
    current_streak = serializers.IntegerField()
    best_streak = serializers.IntegerField()
    best_score = serializers.IntegerField(allow_null=True)
    best_time_ms = serializers.IntegerField(allow_null=True)
    average_time_ms = serializers.IntegerField(allow_null=True)
    fewest_moves = serializers.IntegerField(allow_null=True)
    clean_wins = serializers.IntegerField(help_text="Wins with no undo, hint or peek.")


class BreakdownSerializer(FiguresSerializer):
    deals = inline_serializer("FiguresByDeals", {name: FiguresSerializer() for name in DEAL_KINDS})


class DailyStreakSerializer(common.ResponseSerializer):
    current_streak = serializers.IntegerField()
    best_streak = serializers.IntegerField()
    last_won = serializers.DateField(allow_null=True)


class StatisticsSerializer(common.ResponseSerializer):
    variants = inline_serializer(
        "FiguresByVariant", {key: BreakdownSerializer() for key in VARIANTS}
    )
    overall = BreakdownSerializer()
    daily = DailyStreakSerializer()
    since = StrictDateTime(allow_null=True, help_text="Games started before this are left out.")


class TodaySerializer(common.RequestSerializer):
    today = StrictDate(
        required=False,
        help_text="The player's date, for the current daily streak. By default that in UTC-12.",
    )


class ResetSerializer(common.RequestSerializer):
    since = StrictDateTime(
        required=False, help_text="By default, now. The later of two resets stands."
    )

    def validate_since(self, since: dt.datetime) -> dt.datetime:
        if since > timezone.now() + _MAX_CLOCK_ERROR:
            raise serializers.ValidationError("This is in the future; check the device's clock.")
        return since


class ResetsSerializer(common.RequestSerializer):
    resets = LimitedList(child=common.KnownResetSerializer(), max_length=MAX_RESETS)


class StatisticsView(PlayerView):
    @extend_schema(
        summary="Read the player's statistics",
        parameters=[TodaySerializer],
        responses={200: StatisticsSerializer, **errors(400)},
    )
    def get(self, request: Request) -> Response:
        query = validated(TodaySerializer, request.query_params)
        return _statistics_response(self.player_id, query.get("today"))


class ResetView(PlayerView):
    @extend_schema(
        summary="Count the statistics from a moment on",
        request=ResetSerializer,
        responses={200: StatisticsSerializer, **errors(409)},
    )
    @slow(SlowWork.HISTORY)
    def post(self, request: Request) -> Response:
        reset_statistics(self.player_id, validated(ResetSerializer, request.data).get("since"))
        return _statistics_response(self.player_id)


class ResetsView(PlayerView):
    @extend_schema(
        summary="Add resets to those known, or undo them",
        request=ResetsSerializer,
        responses=StatisticsSerializer,
    )
    @slow(SlowWork.HISTORY)
    def post(self, request: Request) -> Response:
        resets = validated(ResetsSerializer, request.data)["resets"]
        add_resets(self.player_id, {reset["since"]: reset["undone"] for reset in resets})
        return _statistics_response(self.player_id)


def _statistics_response(player_id: UUID, today: dt.date | None = None) -> Response:
    player = players.get(player_id)
    totals = stats.read(player)
    daily, since = totals.daily, player.stats_since
    today = today or (timezone.now() - _LAST_TIME_ZONE_OFFSET).date()
    return Response(
        {
            "variants": {key: _breakdown(totals, key) for key in VARIANTS},
            "overall": _breakdown(totals, ALL),
            "daily": {
                "current_streak": daily.current(today),
                "best_streak": daily.best,
                "last_won": daily.last_day and daily.last_day.isoformat(),
            },
            "since": since and format_instant(since),
        }
    )


def _breakdown(totals: Totals, variant: str) -> dict[str, object]:
    by_kind = {kind: totals.of(TallyScope(variant, kind)).figures() for kind in DEAL_KINDS}
    return {**totals.of(TallyScope(variant, ALL)).figures(), "deals": by_kind}


urlpatterns = [
    path("stats/", StatisticsView.as_view()),
    path("stats/reset/", ResetView.as_view()),
    path("stats/resets/", ResetsView.as_view()),
]

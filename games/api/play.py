"""A player's games, and the moves made in them."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games import limits
from games.api import common, fields
from games.api.base import PlayerView, validated
from games.api.paging import paged_response
from games.api.schema import errors
from games.models import Game
from games.services import logs, new_games
from games.services.describe import describe, describe_with_log, format_instant

PAGE_SIZE = 50


@extend_schema_field({"type": "string", "pattern": f"^[0-9TZ:.-]+_{fields.UUID_PATTERN}$"})
class HistoryCursor(serializers.Field[tuple[datetime, UUID], str, str, Any]):
    """The last game of the previous page. Unlike an offset, it costs the same on every page."""

    def to_internal_value(self, data: str) -> tuple[datetime, UUID]:
        played_at, _, game_id = data.partition("_")
        return (
            fields.StrictDateTime().to_internal_value(played_at),
            fields.StrictUuid().to_internal_value(game_id),
        )


class HistoryQuerySerializer(common.RequestSerializer):
    before = HistoryCursor(required=False, help_text="As given in `next`.")


class HistorySerializer(common.ResponseSerializer):
    results = common.GameSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class GamesView(PlayerView):
    @extend_schema(
        operation_id="games_list",
        summary="List the games, last played first",
        parameters=[HistoryQuerySerializer],
        responses={200: HistorySerializer, **errors(400)},
    )
    def get(self, request: Request) -> Response:
        games = Game.objects.filter(player=self.player_id).defer("log")
        if cursor := validated(HistoryQuerySerializer, request.query_params.dict()).get("before"):
            # Keep the games that sort after the cursor: older, or as old and with a lower id.
            played_at, game_id = cursor
            games = games.filter(played_at__lte=played_at)
            games = games.exclude(played_at=played_at, uuid__gte=game_id)
        ordered = games.order_by("-played_at", "-uuid")
        return paged_response(request, ordered, PAGE_SIZE, describe, _cursor_after)

    @extend_schema(
        summary="Start a game",
        request=common.NewGameSerializer,
        responses={200: common.GameSerializer, 201: common.GameSerializer, **errors(409, 422)},
    )
    def post(self, request: Request) -> Response:
        new = new_games.NewGame(**validated(common.NewGameSerializer, request.data))
        limits.charge_storage(request, self.player_id, games=1)
        game, created = new_games.create(self.player_id, new, logs.Addition())
        return Response(describe(game), status=201 if created else 200)


class GameView(PlayerView):
    @extend_schema(
        summary="Read a game", responses={200: common.GameWithLogSerializer, **errors(404)}
    )
    def get(self, request: Request, id: UUID) -> Response:
        return Response(describe_with_log(logs.get_game(self.player_id, id)))


class MovesView(PlayerView):
    @extend_schema(
        summary="Append entries to a game's log, all or none",
        request=common.MovesSerializer,
        responses={200: common.GameSerializer, **errors(404, 409, 422)},
    )
    def post(self, request: Request, id: UUID) -> Response:
        addition = logs.Addition(**validated(common.MovesSerializer, request.data))
        limits.charge_storage(request, self.player_id, appends=[addition.span])
        return Response(describe(logs.append(self.player_id, id, addition)))


def _cursor_after(game: Game) -> dict[str, str]:
    return {"before": f"{format_instant(game.played_at)}_{game.uuid}"}


urlpatterns = [
    path("games/<game_id:id>/moves/", MovesView.as_view()),
    path("games/<game_id:id>/", GameView.as_view()),
    path("games/", GamesView.as_view()),
]

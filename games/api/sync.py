"""Comparing a device's games with the server's, and copying them either way in batches."""

from dataclasses import fields as fields_of
from typing import Any, TypeAlias
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import (
    OpenApiParameter,
    PolymorphicProxySerializer,
    extend_schema,
    extend_schema_field,
)
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games import limits
from games.api import common, fields
from games.api.base import PlayerView, validated
from games.api.errors import malformed
from games.api.paging import paged_response
from games.api.schema import errors
from games.api.slow import SlowWork, slow
from games.engine import MAX_DEAL
from games.models import Game
from games.services import logs, new_games, players
from games.services.describe import describe, describe_with_log, format_instant
from games.services.errors import Refusal
from games.services.stats_reset import resets_of

INDEX_PAGE_SIZE = 2_000
MAX_FETCHED = 50
MAX_UPLOADED = 100


class SummarySerializer(common.PlayerIdSerializer):
    games = fields.StrictInteger()
    checksum = fields.Digest(help_text='The sum, modulo 2^32, of each CRC-32 of "{id}:{digest}".')
    stats_since = fields.StrictDateTime(allow_null=True)
    resets = common.KnownResetSerializer(
        many=True, required=False, help_text="Oldest first, if there are any."
    )


class SummaryView(PlayerView):
    @extend_schema(
        summary="Tell cheaply whether two copies differ", responses={200: SummarySerializer}
    )
    def get(self, request: Request) -> Response:
        player = players.get(self.player_id)
        summary: dict[str, object] = {
            "player": str(player.id),
            "games": player.game_count,
            "checksum": player.checksum,
            "stats_since": player.stats_since and format_instant(player.stats_since),
        }
        if resets := resets_of(player):
            summary["resets"] = [
                {"since": format_instant(since), "undone": undone}
                for since, undone in resets.items()
            ]
        return Response(summary)


class IndexQuerySerializer(common.RequestSerializer):
    after = fields.StrictUuid(required=False)
    limit = fields.QueryInteger(1, INDEX_PAGE_SIZE, required=False)


class IndexLineSerializer(common.ResponseSerializer):
    id = fields.StrictUuid()
    revision = fields.StrictInteger()
    digest = fields.Digest()


class IndexSerializer(common.ResponseSerializer):
    results = IndexLineSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class IndexView(PlayerView):
    @extend_schema(
        summary="List every game's revision and digest, by id",
        parameters=[IndexQuerySerializer],
        responses={200: IndexSerializer, **errors(400)},
    )
    @slow(SlowWork.BATCH)
    def get(self, request: Request) -> Response:
        games = Game.objects.filter(player=self.player_id).only("uuid", "revision", "digest")
        query = validated(IndexQuerySerializer, request.query_params.dict())
        if after := query.get("after"):
            games = games.filter(uuid__gt=after)
        return paged_response(
            request,
            games.order_by("uuid"),
            query.get("limit", INDEX_PAGE_SIZE),
            lambda game: {"id": str(game.uuid), "revision": game.revision, "digest": game.digest},
            lambda game: query | {"after": str(game.uuid)},
        )


class FetchQuerySerializer(common.RequestSerializer):
    ids = fields.LimitedList(child=fields.StrictUuid(), max_length=MAX_FETCHED)


class FetchedSerializer(common.ResponseSerializer):
    results = common.GameWithLogSerializer(
        many=True, help_text="Ids that the player lacks are left out."
    )


class UploadSerializer(common.NewGameSerializer, common.MovesSerializer):
    id = fields.StrictUuid()
    deal = fields.StrictInteger(1, MAX_DEAL)


@extend_schema_field(UploadSerializer)
class UnvalidatedUpload(serializers.Field[dict[str, Any], Any, Any, Any]):
    """Validates only the id. The view validates the rest, so an error refuses one game alone."""

    def to_internal_value(self, data: object) -> dict[str, Any]:
        if not isinstance(data, dict):
            raise ValidationError("Expected an object.")
        try:
            fields.StrictUuid().to_internal_value(data.get("id"))
        except ValidationError as error:
            raise ValidationError({"id": error.detail}) from None
        return data


class UploadsSerializer(common.RequestSerializer):
    games = fields.LimitedList(child=UnvalidatedUpload(), max_length=MAX_UPLOADED)

    def validate_games(self, games: list[dict[str, Any]]) -> list[dict[str, Any]]:
        lists = (game.get("entries") for game in games)
        count = sum(len(entries) for entries in lists if isinstance(entries, list))
        if count > fields.MAX_ENTRIES:
            detail = f"A request may hold {fields.MAX_ENTRIES:,} entries in all, not {count:,}."
            raise Refusal(413, "too_large", detail)
        return games


class UploadSavedSerializer(common.ResponseSerializer):
    id = fields.StrictUuid()
    game = common.GameSerializer()


class UploadErrorSerializer(common.ErrorSerializer):
    status = fields.StrictInteger(
        400, 499, help_text="What the game would have been answered by itself."
    )


class UploadRefusedSerializer(common.ResponseSerializer):
    id = fields.StrictUuid()
    error = UploadErrorSerializer()


@extend_schema_field(
    PolymorphicProxySerializer(
        "UploadResult", [UploadSavedSerializer, UploadRefusedSerializer], None
    )
)
class UploadResult(serializers.Field[Any, Any, Any, Any]):
    pass


class UploadedSerializer(common.ResponseSerializer):
    results = serializers.ListField(child=UploadResult(), help_text="In the request's order.")


class GameBatchView(PlayerView):
    @extend_schema(
        summary="Read several games with their logs",
        parameters=[
            OpenApiParameter(
                "ids",
                {
                    "type": "array",
                    "items": {"type": "string", "format": "uuid"},
                    "maxItems": MAX_FETCHED,
                },
                required=True,
                explode=False,
            )
        ],
        responses={200: FetchedSerializer, **errors(400, 413)},
    )
    @slow(SlowWork.BATCH)
    def get(self, request: Request) -> Response:
        listed = request.query_params.get("ids")
        # A missing parameter is an error, but an empty one is an empty list.
        query = {} if listed is None else {"ids": listed.split(",") if listed else []}
        ids = validated(FetchQuerySerializer, query)["ids"]
        games = Game.objects.filter(player=self.player_id, uuid__in=ids).order_by("uuid")
        return Response({"results": [describe_with_log(game) for game in games]})

    @extend_schema(
        summary="Create and extend several games, each all or nothing",
        request=UploadsSerializer,
        responses={200: UploadedSerializer},
    )
    @slow(SlowWork.BATCH)
    def post(self, request: Request) -> Response:
        sent = validated(UploadsSerializer, request.data)["games"]
        uploads = [_validate_upload(game) for game in sent]
        if any(isinstance(upload, Refusal) for upload in uploads):
            limits.charge_malformed(request)
        spans = [upload[1].span for upload in uploads if not isinstance(upload, Refusal)]
        # An upload that starts at revision 0 is charged as a new game.
        new_game_count = sum(base == 0 for base, _ in spans)
        limits.charge_storage(request, self.player_id, games=new_game_count, appends=spans)
        results = [
            {"id": game["id"], **_save_upload(self.player_id, upload)}
            for game, upload in zip(sent, uploads, strict=True)
        ]
        return Response({"results": results})


ValidatedUpload: TypeAlias = tuple[new_games.NewGame, logs.Addition] | Refusal


def _validate_upload(sent: dict[str, Any]) -> ValidatedUpload:
    try:
        values = validated(UploadSerializer, sent)
    except ValidationError as error:
        return malformed(error)
    # The values that belong to the addition are taken out. The rest describe the new game.
    names = {field.name for field in fields_of(logs.Addition)} & values.keys()
    addition = logs.Addition(**{name: values.pop(name) for name in names})
    return new_games.NewGame(**values), addition


def _save_upload(player_id: UUID, upload: ValidatedUpload) -> dict[str, object]:
    try:
        if isinstance(upload, Refusal):
            raise upload
        return {"game": describe(new_games.upload(player_id, *upload))}
    except Refusal as refusal:
        return {"error": {"status": refusal.status, **refusal.body}}


urlpatterns = [
    path("sync/", SummaryView.as_view()),
    path("sync/index/", IndexView.as_view()),
    path("sync/games/", GameBatchView.as_view()),
]

"""The player's key, joining browsers by it, and deleting everything."""

from django.urls import path
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import common, fields
from games.api.base import PlayerView, validated
from games.api.schema import errors
from games.api.slow import SlowWork, slow
from games.services import joining, keys, players
from games.services.describe import format_instant


class HoldingsSerializer(common.PlayerIdSerializer):
    games = fields.StrictInteger()
    browsers = fields.StrictInteger(help_text="How many have a session, this one included.")
    has_key = fields.StrictBoolean()


class PlayerDataView(PlayerView):
    @extend_schema(
        summary="Read what the server holds for the player", responses={200: HoldingsSerializer}
    )
    def get(self, request: Request) -> Response:
        player = players.get(self.player_id)
        return Response(
            {
                "player": str(player.id),
                "games": player.game_count,
                "browsers": player.sessions.filter(expires_at__gt=timezone.now()).count(),
                "has_key": player.key_hash is not None,
            }
        )

    @extend_schema(summary="Delete the player and all its games", responses={204: None})
    @slow(SlowWork.HISTORY)
    def delete(self, request: Request) -> Response:
        players.delete(self.browser)
        return Response(status=204)


class KeyOptionsSerializer(common.RequestSerializer):
    disconnect = fields.StrictBoolean(
        default=False, help_text="Also end the other browsers' sessions."
    )


class KeySerializer(common.RequestSerializer):
    key = fields.LimitedString(
        min_length=1, max_length=200, help_text="Case, spaces and dashes are ignored."
    )


class KeyView(PlayerView):
    @extend_schema(
        summary="Make a player key, replacing any earlier one",
        request=KeyOptionsSerializer,
        responses={201: KeySerializer},
    )
    def post(self, request: Request) -> Response:
        key = keys.replace(self.browser, **validated(KeyOptionsSerializer, request.data))
        return Response({"key": key}, status=201)


class KeyOwnerSerializer(common.ResponseSerializer):
    games = fields.StrictInteger()
    same_player = fields.StrictBoolean(
        help_text="Whether this browser already belongs to that player."
    )
    stats_since = fields.StrictDateTime(
        required=False, help_text="If its statistics are reset: when."
    )


class LookupView(PlayerView):
    @extend_schema(
        summary="See what a key would join this browser to",
        request=KeySerializer,
        responses={200: KeyOwnerSerializer, **errors(404)},
    )
    def post(self, request: Request) -> Response:
        owner = keys.owner(validated(KeySerializer, request.data)["key"])
        found: dict[str, object] = {
            "games": owner.game_count,
            "same_player": owner.id == self.player_id,
        }
        if owner.stats_since:
            found["stats_since"] = format_instant(owner.stats_since)
        return Response(found)


class JoinView(PlayerView):
    @extend_schema(
        summary="Merge this player's games and browsers into the key's player",
        request=KeySerializer,
        responses={200: common.PlayerIdSerializer, **errors(404)},
    )
    @slow(SlowWork.HISTORY)
    def post(self, request: Request) -> Response:
        player_id = joining.join(self.browser, validated(KeySerializer, request.data)["key"])
        return Response({"player": str(player_id)})


urlpatterns = [
    path("player/", PlayerDataView.as_view()),
    path("player/key/", KeyView.as_view()),
    path("player/lookup/", LookupView.as_view()),
    path("player/join/", JoinView.as_view()),
]

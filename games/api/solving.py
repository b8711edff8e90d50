"""The routes that the solver answers."""

from functools import cache
from typing import Any, Literal
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games import limits
from games.api import common, fields
from games.api.base import PlayerView, PublicView, validated
from games.api.schema import errors
from games.boards import MAX_CARD_LENGTH, MAX_CARDS
from games.engine import MAX_DEAL, VARIANTS, format_entry
from games.services import logs, solving
from games.services.describe import describe
from games.solver import Watch
from games.solver.catalogue import DIFFICULTIES, winnable_deals


class SearchView(PlayerView):
    def admit(self, kind: Literal["analysis", "finish"]) -> Watch | None:
        """Charge for a search, and give the means by which the server can stop it.

        The server runs a dear question more than once (`yukon_site.server.traffic`).
        """
        scope = getattr(self.request, "scope", {})
        if not scope.get("is_repeat"):
            limits.charge_search(self.request, self.player_id, kind)
        return scope.get("watch")


class FinishedGame(common.Game):
    entries = serializers.ListField(child=fields.Move(), help_text="The moves after `base`.")


class FinishView(SearchView):
    @extend_schema(
        summary="Play a game out, once no card is face down",
        request=common.Finish,
        responses={200: FinishedGame, **errors(404, 409, 422)},
    )
    def post(self, request: Request, id: UUID) -> Response:
        watch = self.admit("finish")  # first, so that a malformed request is charged too
        addition = logs.Addition(**validated(common.Finish, request.data))
        game, entries = solving.finish(self.player_id, id, addition, watch)
        return Response({**describe(game), "entries": entries})


class LaidColumn(common.RequestSerializer):
    down = fields.LimitedList(
        child=fields.LimitedString(max_length=MAX_CARD_LENGTH),
        max_length=MAX_CARDS,
        help_text="From the bottom of the pile.",
    )
    up = fields.LimitedList(
        child=fields.LimitedString(max_length=MAX_CARD_LENGTH), max_length=MAX_CARDS
    )


class Question(common.RequestSerializer):
    variant = fields.StrictChoice(list(VARIANTS))
    deal = fields.StrictInteger(1, MAX_DEAL, required=False)
    columns = fields.LimitedList(
        child=LaidColumn(),
        max_length=max(variant.width for variant in VARIANTS.values()),
        required=False,
        help_text="A position, in place of `deal`. Cards that are in no column are home.",
    )
    line = fields.LimitedList(
        child=fields.Move(), max_length=fields.MAX_ENTRIES, help_text="The moves so far."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("deal" in attrs) == ("columns" in attrs):
            raise ValidationError({"deal": "Give either this or `columns`."})
        return attrs


class Analysis(common.ResponseSerializer):
    verdict = fields.StrictChoice(["winnable", "unwinnable", "unknown"])
    line = serializers.ListField(child=fields.Move(), help_text="A win from here, or empty.")
    last_winnable = fields.StrictInteger(
        allow_null=True, help_text="The most moves after which a win is proven."
    )
    last_winnable_line = serializers.ListField(child=fields.Move(), help_text="A win from there.")
    first_lost = fields.StrictInteger(
        allow_null=True, help_text="The fewest moves after which a loss is proven."
    )


class AnalysisView(SearchView):
    @extend_schema(
        summary="Ask whether a game can still be won, looking at the face-down cards",
        request=Question,
        responses={200: Analysis, **errors(422)},
    )
    def post(self, request: Request) -> Response:
        watch = self.admit("analysis")  # first, so that a malformed question is charged too
        question = validated(Question, request.data)
        variant, line = question["variant"], question["line"]
        if "deal" in question:
            found = solving.analyse(variant, question["deal"], line, watch)
        else:
            found = solving.analyse_columns(variant, question["columns"], line, watch)
        return Response(
            {
                "verdict": found.verdict,
                "line": [format_entry(move) for move in found.line],
                "last_winnable": found.last_winnable,
                "last_winnable_line": [format_entry(move) for move in found.last_winnable_line],
                "first_lost": found.first_lost,
            }
        )


_DEALS = inline_serializer(
    "DealsByDifficulty",
    {name: serializers.ListField(child=fields.StrictInteger(1, MAX_DEAL)) for name in DIFFICULTIES},
)


class Winnable(common.ResponseSerializer):
    variants = inline_serializer("DealsByVariant", {key: type(_DEALS)() for key in VARIANTS})


class WinnableView(PublicView):
    @extend_schema(summary="List the deals proven winnable", responses={200: Winnable})
    def get(self, request: Request) -> Response:
        return Response(_catalogue(), headers={"Cache-Control": "public, max-age=86400"})


@cache
def _catalogue() -> dict[str, object]:
    deals = {
        key: {difficulty: winnable_deals(variant, difficulty) for difficulty in DIFFICULTIES}
        for key, variant in VARIANTS.items()
    }
    return {"variants": deals}


urlpatterns = [
    path("games/<game_id:id>/finish/", FinishView.as_view()),
    path("analysis/", AnalysisView.as_view()),
    path("winnable/", WinnableView.as_view()),
]

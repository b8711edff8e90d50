"""The routes that the solver answers."""

from concurrent.futures import Future
from functools import cache
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponseBase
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
from games.api.slow import SlowWork, requester_of, slow
from games.boards import MAX_CARD_LENGTH, MAX_CARDS
from games.engine import MAX_DEAL, VARIANTS, format_entry
from games.services import logs, solving
from games.services.describe import describe
from games.services.solver_queue import QueuedSearch, SearchKind
from games.solver.catalogue import DIFFICULTIES, winnable_deals


class SearchView(PlayerView):
    # A view that runs the solver. Its `post` must be marked as `SlowWork.SEARCH`, since it blocks
    # its thread until its turn. This is a comment, because the OpenAPI schema would publish a
    # docstring as the description of every route that inherits it.
    kind: SearchKind

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        # Only yukon_site.server's requests have `disconnected`. Under Django's own handlers, as in
        # the test client, the search gets a future that never completes.
        disconnected: Future[None] = getattr(request, "disconnected", Future())
        self.search = QueuedSearch(self.kind, requester_of(request), disconnected)
        try:
            return super().dispatch(request, *args, **kwargs)
        finally:
            self.search.release()

    def perform_authentication(self, request: Request) -> None:
        # Authentication is the first use of the database, so the request waits for its turn before
        # that, and holds no connection while it waits.
        self.search.wait_for_turn()
        super().perform_authentication(request)
        # The rate limit is charged before validation, so that a malformed request counts too.
        limits.charge_search(request, self.player_id, self.kind)


class FinishedGameSerializer(common.GameSerializer):
    entries = serializers.ListField(child=fields.Move(), help_text="The moves after `base`.")


class FinishView(SearchView):
    kind = "finish"

    @extend_schema(
        summary="Play a game out, once no card is face down",
        request=common.FinishSerializer,
        responses={200: FinishedGameSerializer, **errors(404, 409, 422)},
    )
    @slow(SlowWork.SEARCH)
    def post(self, request: Request, id: UUID) -> Response:
        addition = logs.Addition(**validated(common.FinishSerializer, request.data))
        game, entries = solving.finish(self.player_id, id, addition, self.search)
        return Response({**describe(game), "entries": entries})


class LaidColumnSerializer(common.RequestSerializer):
    down = fields.LimitedList(
        child=fields.LimitedString(max_length=MAX_CARD_LENGTH),
        max_length=MAX_CARDS,
        help_text="From the bottom of the pile.",
    )
    up = fields.LimitedList(
        child=fields.LimitedString(max_length=MAX_CARD_LENGTH), max_length=MAX_CARDS
    )


class QuestionSerializer(common.RequestSerializer):
    variant = fields.StrictChoice(list(VARIANTS))
    deal = fields.StrictInteger(1, MAX_DEAL, required=False)
    columns = fields.LimitedList(
        child=LaidColumnSerializer(),
        max_length=max(variant.width for variant in VARIANTS.values()),
        required=False,
        help_text="A position, in place of `deal`. Cards that are in no column are home.",
    )
    line = fields.LimitedList(
        child=fields.Move(), max_length=fields.MAX_ENTRIES, help_text="The moves so far."
    )
    take_backs = fields.StrictBoolean(
        default=True,
        help_text="If false, no card may leave a foundation. If true, the game's own rule holds.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("deal" in attrs) == ("columns" in attrs):
            raise ValidationError({"deal": "Give either this or `columns`."})
        return attrs


class AnalysisSerializer(common.ResponseSerializer):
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
    kind = "analysis"

    @extend_schema(
        summary="Ask whether a game can still be won, looking at the face-down cards",
        request=QuestionSerializer,
        responses={200: AnalysisSerializer, **errors(422)},
    )
    @slow(SlowWork.SEARCH)
    def post(self, request: Request) -> Response:
        question = validated(QuestionSerializer, request.data)
        variant, line = VARIANTS[question["variant"]], question["line"]
        if not question["take_backs"]:
            variant = variant.without_take_backs
        if "deal" in question:
            found = solving.analyse(variant, question["deal"], line, self.search)
        else:
            found = solving.analyse_columns(variant, question["columns"], line, self.search)
        return Response(
            {
                "verdict": found.verdict,
                "line": [format_entry(move) for move in found.line],
                "last_winnable": found.last_winnable,
                "last_winnable_line": [format_entry(move) for move in found.last_winnable_line],
                "first_lost": found.first_lost,
            }
        )


_DEALS_BY_DIFFICULTY = inline_serializer(
    "DealsByDifficulty",
    {name: serializers.ListField(child=fields.StrictInteger(1, MAX_DEAL)) for name in DIFFICULTIES},
)


class WinnableSerializer(common.ResponseSerializer):
    # `inline_serializer` returns an instance, and each field needs an instance of its own.
    variants = inline_serializer(
        "DealsByVariant", {key: type(_DEALS_BY_DIFFICULTY)() for key in VARIANTS}
    )


class WinnableView(PublicView):
    @extend_schema(summary="List the deals proven winnable", responses={200: WinnableSerializer})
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

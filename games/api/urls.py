"""Every route under /api/v1/. The routes for moves come first, since Django tries them in order."""

from functools import cache
from typing import Any

from django.urls import path, re_path
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import daily, play, player, session, solving, stats, sync
from games.api.base import PublicView
from games.services.errors import Refusal


class SchemaView(PublicView):
    @extend_schema(summary="Read this OpenAPI schema", responses={200: OpenApiTypes.OBJECT})
    def get(self, request: Request) -> Response:
        return Response(_schema())


@cache
def _schema() -> object:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]


class UnknownRoute(PublicView):
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        raise Refusal(404, "not_found", "The API has no such route. Every route ends in a slash.")


urlpatterns = [
    *play.urlpatterns,
    *sync.urlpatterns,
    *session.urlpatterns,
    *solving.urlpatterns,
    *player.urlpatterns,
    *stats.urlpatterns,
    *daily.urlpatterns,
    path("schema/", SchemaView.as_view()),
    re_path("", UnknownRoute.as_view()),
]

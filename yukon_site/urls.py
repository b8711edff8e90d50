from django.urls import include, path, re_path

from yukon_site import pages

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("", pages.home),
    path("join", pages.home),
    path("help", pages.how_to_play),
    path("play/<variant>/<int:deal>", pages.play),
    re_path(r"^daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/(?P<variant>\w+)$", pages.daily),
]

handler400 = pages.bad_request
handler404 = pages.not_found
handler500 = pages.server_error

from django.urls import include, path, re_path, register_converter

from yukon_site import crawlers, pages

register_converter(pages.DocumentConverter, "document")

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("", include("yukon_site.pictures.urls")),
    path("play/<variant>/<int:deal>", pages.play),
    re_path(r"^daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/(?P<variant>[\w-]+)$", pages.daily),
    path("manifest.webmanifest", pages.manifest),
    path("<slug:language>/manifest.webmanifest", pages.manifest),
    path("robots.txt", crawlers.robots),
    path("sitemap.xml", crawlers.sitemap),
    path("<document:document>", pages.page),
]

handler400 = pages.bad_request
handler404 = pages.not_found
handler500 = pages.server_error

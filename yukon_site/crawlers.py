"""/robots.txt and /sitemap.xml."""

from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html, format_html_join
from django.views.decorators.http import require_safe

from yukon_site.documents import Document, alternates, by_path, origin_of

SITEMAP = """<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{}
</urlset>
"""


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Deal links stay open to crawlers, which could not otherwise read their `noindex`.
    text = f"User-agent: *\nDisallow: /api/\n\nSitemap: {origin_of(request)}/sitemap.xml\n"
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    origin = origin_of(request)

    def links(document: Document) -> str:
        others = [(language, origin + each) for language, each in alternates(document).items()]
        return format_html_join("", '<xhtml:link rel="alternate" hreflang="{}" href="{}"/>', others)

    pages = [
        (origin + path, links(document)) for path, document in by_path().items() if document.indexed
    ]
    urls = format_html_join("\n", "<url><loc>{}</loc>{}</url>", pages)
    return HttpResponse(format_html(SITEMAP, urls), content_type="application/xml")

"""How long a browser may keep each of the built page's files."""

from wsgiref.headers import Headers


def add_cache_headers(headers: Headers, path: str, url: str) -> None:
    hashed = url.startswith("/assets/")
    headers["Cache-Control"] = "public, max-age=31536000, immutable" if hashed else "no-cache"

"""Protection against cross-site request forgery: an Origin check and a token for writes."""

from hmac import compare_digest

from rest_framework.request import Request

from games.services import origins
from games.services.errors import Refusal
from games.services.sessions import BrowserSession, hash_secret

COOKIE = "csrftoken"


def token_for(browser: BrowserSession) -> str:
    """The CSRF token. It is derived from the session's token, so it needs no storage.

    Writes are checked against this value and not against the CSRF cookie, so an attacker gains
    nothing by planting that cookie.
    """
    return hash_secret(f"csrf:{browser.token}")


def check_origin(request: Request) -> None:
    scheme = "https" if request.is_secure() else "http"
    if origins.is_foreign(
        request.META.get("HTTP_ORIGIN"), scheme, request.META.get("HTTP_HOST", "")
    ):
        raise Refusal(403, "bad_csrf", "The request's Origin is not this site.")


def check_write(request: Request, browser: BrowserSession) -> None:
    check_origin(request)
    sent = request.META.get("HTTP_X_CSRFTOKEN", "")
    if not (sent.isascii() and compare_digest(sent, token_for(browser))):
        detail = f"A write must send the value of the {COOKIE} cookie as X-CSRFToken."
        raise Refusal(403, "bad_csrf", detail)

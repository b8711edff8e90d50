"""Finds the player behind a request from its session cookie."""

from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from games.api import csrf
from games.services import sessions
from games.services.errors import Refusal


class SessionCookieAuthentication(BaseAuthentication):
    """There are no users, so the browser's session is `request.auth`."""

    def authenticate(self, request: Request) -> tuple[None, sessions.BrowserSession]:
        browser = sessions.identify(request.COOKIES.get(sessions.COOKIE))
        if request.method not in SAFE_METHODS:
            csrf.check_write(request, browser)
        # A tab that missed a deletion sends the new player's cookie, but still holds the old
        # player's games. X-Player keeps it from uploading them.
        expected = request.META.get("HTTP_X_PLAYER")
        if expected and expected != str(browser.player_id):
            raise Refusal(403, "other_player", "The session is not that of the player in X-Player.")
        return None, browser

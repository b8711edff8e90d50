"""Sessions, which tie a browser to a player.

A session has a random token, kept in a cookie, and a secret, kept in the browser's storage. The
secret restores the cookie if that is lost.

Only their hashes are stored; SECRET_KEY plays no part.
"""

import hashlib
import secrets
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games.models import SESSION_LIFETIME, Player, Session, SessionEndReason, raw_queries
from games.services import transactions
from games.services.errors import Refusal

COOKIE = "yukon_session"

_END_MESSAGES: dict[str, str] = {
    SessionEndReason.PLAYER_DELETED: "This player's data has been deleted.",
    SessionEndReason.DISCONNECTED: "This browser has been disconnected from its player.",
}


class BrowserSession(NamedTuple):
    """A session that was valid when it was read."""

    token: str
    player_id: UUID

    @property
    def token_hash(self) -> str:
        return hash_secret(self.token)


def hash_secret(secret: str) -> str:
    # Tokens and keys are long and random, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def identify(token: str | None) -> BrowserSession:
    """Look up a cookie's token. Refuses with 403 if unknown or expired, and 410 if ended."""
    found = raw_queries.read_session(hash_secret(token)) if token else None
    if not token or not found:
        raise Refusal(403, "no_session", "There is no session; start one with POST session/.")
    if found.player_id is None:
        raise Refusal(410, found.ending, _END_MESSAGES[found.ending])
    return BrowserSession(token, found.player_id)


def renew(token: str | None, secret: str | None = None, *, fresh: bool) -> BrowserSession | None:
    """Extend a session. Returns None if the caller should start a new one.

    A session that was ended on purpose is refused with 410, unless the browser asks for a `fresh`
    one.
    """
    if secret and _should_restore_from_secret(token, secret):
        token = _restore_token(secret)
    try:
        browser = identify(token)
    except Refusal as refusal:
        if refusal.status == 410 and not fresh:
            raise
        return None
    session = Session.objects.filter(pk=browser.token_hash)
    with transactions.write_transaction():
        session.update(expires_at=timezone.now() + SESSION_LIFETIME)
    return browser


def _should_restore_from_secret(token: str | None, secret: str) -> bool:
    """True if the cookie is lost, or leads to an empty player while the secret leads to another.

    The second case arises when the cookie was lost, and a tab without the secret then started a
    new session.
    """
    found = token and raw_queries.read_session(hash_secret(token))
    if not found:
        return True
    if found.player_id is None:
        return False
    others = Session.objects.exclude(player=found.player_id).exclude(player=None)
    secret_session = others.filter(secret_hash=hash_secret(secret), expires_at__gt=timezone.now())
    empty_player = Player.objects.filter(pk=found.player_id, game_count=0, key_hash=None)
    return secret_session.exists() and empty_player.exists()


def _restore_token(secret: str) -> str:
    """Give the secret's session, if there is one, a new token in place of the lost one.

    The token is derived from the secret, so a retry or a second tab gets the same one.
    """
    token = hash_secret(f"token:{secret}")
    with transactions.write_transaction():
        Session.objects.filter(secret_hash=hash_secret(secret)).update(
            token_hash=hash_secret(token)
        )
    return token


def ending_of_secret(secret: str) -> str | None:
    """Why the secret's session was ended, if it was."""
    ended = Session.objects.filter(secret_hash=hash_secret(secret), player=None)
    return ended.values_list("ending", flat=True).first()


def secret_for(browser: BrowserSession, held: str | None) -> str:
    """This session's secret. The one that the browser sent, `held`, is kept if it is valid."""
    session = Session.objects.filter(pk=browser.token_hash)
    if held and session.filter(secret_hash=hash_secret(held)).exists():
        return held
    secret = hash_secret(f"secret:{browser.token}")
    with transactions.write_transaction():
        session.update(secret_hash=hash_secret(secret))
    return secret


@transactions.write_transaction()
def start() -> BrowserSession:
    """Create a player and its first session."""
    browser = BrowserSession(secrets.token_urlsafe(32), Player.objects.create().id)
    Session.objects.create(
        token_hash=browser.token_hash,
        player_id=browser.player_id,
        expires_at=timezone.now() + SESSION_LIFETIME,
    )
    return browser

"""A session is a random token in a cookie, and a secret in the browser's storage that restores it.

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

_ENDINGS: dict[str, str] = {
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
    """Whose cookie this is. Refuses with 403 if it is unknown or expired, 410 if ended."""
    found = raw_queries.read_session(hash_secret(token)) if token else None
    if not token or not found:
        raise Refusal(403, "no_session", "There is no session; start one with POST session/.")
    if found.player_id is None:
        raise Refusal(410, found.ending, _ENDINGS[found.ending])
    return BrowserSession(token, found.player_id)


def renew(token: str | None, secret: str | None = None, *, fresh: bool) -> BrowserSession | None:
    """Extend a session, or give None if a new one is due. An ended one yields only to `fresh`."""
    if secret and _yields_to(token, secret):
        token = _replace_token(secret)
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


def _yields_to(token: str | None, secret: str) -> bool:
    """A cookie does if it is lost, or if a tab without the secret got it a player by mistake."""
    found = token and raw_queries.read_session(hash_secret(token))
    if not found:
        return True
    if found.player_id is None:
        return False
    others = Session.objects.exclude(player=found.player_id).exclude(player=None)
    return (
        others.filter(secret_hash=hash_secret(secret), expires_at__gt=timezone.now()).exists()
        and Player.objects.filter(pk=found.player_id, game_count=0, key_hash=None).exists()
    )


def _replace_token(secret: str) -> str:
    """A token for the secret's session, if it has one, in place of the token that was lost.

    Always the same one, so that a lost answer or a second tab undoes nothing.
    """
    token = hash_secret(f"token:{secret}")
    with transactions.write_transaction():
        Session.objects.filter(secret_hash=hash_secret(secret)).update(
            token_hash=hash_secret(token)
        )
    return token


def secret_for(browser: BrowserSession, held: str | None) -> str:
    """The secret that brings back this session's cookie: the one `held`, if that does already."""
    session = Session.objects.filter(pk=browser.token_hash)
    if held and session.filter(secret_hash=hash_secret(held)).exists():
        return held
    secret = hash_secret(f"secret:{browser.token}")
    with transactions.write_transaction():
        session.update(secret_hash=hash_secret(secret))
    return secret


@transactions.write_transaction()
def start() -> BrowserSession:
    """A new player, and its first session."""
    browser = BrowserSession(secrets.token_urlsafe(32), Player.objects.create().id)
    Session.objects.create(
        token_hash=browser.token_hash,
        player_id=browser.player_id,
        expires_at=timezone.now() + SESSION_LIFETIME,
    )
    return browser

"""The player key: a secret that joins another browser to a player, or recovers a lost player."""

import secrets

from games.models import Player, SessionEndReason
from games.services import players, push
from games.services.errors import Refusal
from games.services.sessions import BrowserSession, hash_secret

# Crockford's base-32 alphabet, which leaves out the letters that are easily misread.
_CROCKFORD = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_GROUPS, _GROUP_LENGTH = 6, 4  # 24 symbols of five bits
_LOOK_ALIKES = str.maketrans("OIL", "011")


def replace(browser: BrowserSession, *, disconnect: bool) -> str:
    """Make a key in place of any earlier one. `disconnect` also ends all other sessions."""
    key = "-".join(
        "".join(secrets.choice(_CROCKFORD) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )
    with players.locked_for_session(browser) as player:
        player.key_hash = _hash(key)
        player.save(update_fields=["key_hash"])
        if disconnect:
            others = player.sessions.exclude(pk=browser.token_hash)
            others.update(player=None, ending=SessionEndReason.DISCONNECTED)
            push.changed(player.id)
    return key


def owner(key: str) -> Player:
    try:
        return Player.objects.get(key_hash=_hash(key))
    except Player.DoesNotExist:
        detail = "No player has this key. It may be mistyped, or have been replaced."
        raise Refusal(404, "unknown_key", detail) from None


def _hash(typed: str) -> str:
    """Ignores case, spaces and dashes, and reads the letters O, I and L as digits."""
    return hash_secret("".join(filter(str.isalnum, typed)).upper().translate(_LOOK_ALIKES))

from channels.layers import InMemoryChannelLayer


class LocalLayer(InMemoryChannelLayer):
    """The channel layer of a server with one worker and no Redis."""

    def _clean_expired(self) -> None:
        """Sockets leave their groups as they close, so nothing needs to expire.

        The inherited sweep visits every socket on every send, and deafens those open for a day.
        """

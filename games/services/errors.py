"""How a service says no."""


class Refusal(Exception):
    """A request that changed nothing. `detail` is a sentence that names the cause."""

    def __init__(
        self, status: int, code: str, detail: str, *, retry_after: int | None = None, **more: object
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.retry_after = retry_after
        self.body = {"code": code, "detail": detail, **more}


class PlayerGone(Exception):
    """The player was merged or deleted after the session was read. Reading it again tells which."""

"""The exceptions that services raise."""


class Refusal(Exception):
    """A request was refused and changed nothing. The API sends `body` as the error response."""

    def __init__(
        self, status: int, code: str, detail: str, *, retry_after: int | None = None, **more: object
    ) -> None:
        super().__init__(detail)
        self.status = status
        self.retry_after = retry_after
        self.body = {"code": code, "detail": detail, **more}


class PlayerGone(Exception):
    """The player was merged or deleted during the request. Its session tells which happened."""

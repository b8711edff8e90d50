"""Error responses in the API's JSON format, for code outside the API's views."""

from django.http import JsonResponse


class RefusalResponse(JsonResponse):
    def __init__(self, data: dict[str, str], status: int, headers: dict[str, str]) -> None:
        super().__init__(data, status=status, headers=headers)
        self.data = data  # DRF's responses have this too. The metrics read the code from it.


def refusal(status: int, code: str, detail: str, *, retry_after: int = 0) -> JsonResponse:
    headers = {"Retry-After": str(retry_after)} if retry_after else {}
    return RefusalResponse({"code": code, "detail": detail}, status, headers)


def database_unavailable() -> JsonResponse:
    detail = "The database is not answering, or cannot save. Try again shortly."
    return refusal(503, "database_unavailable", detail, retry_after=2)

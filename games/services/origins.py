"""Detects requests from other sites' pages, to which a browser may also attach our cookies."""

from django.conf import settings

_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def is_foreign(origin: str | None, scheme: str, host: str) -> bool:
    """Whether an `Origin` header names another scheme, host or port. Only browsers send one."""
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return False
    port = _DEFAULT_PORTS[scheme]
    return origin.lower().removesuffix(port) != f"{scheme}://{host}".lower().removesuffix(port)

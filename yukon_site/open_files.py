import resource
from contextlib import suppress

WANTED = 65_536


def raise_limit() -> None:
    """Raises the limit on open files, which is usually 1,024. Each player holds two connections."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
    if 0 <= soft < wanted:  # On Linux, an unlimited `soft` is -1.
        with suppress(ValueError):  # macOS has a lower ceiling than the one that it reports.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

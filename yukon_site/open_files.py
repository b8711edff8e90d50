import resource
from contextlib import suppress

WANTED = 65_536


def raise_limit() -> None:
    """Each player holds two connections, and the usual soft limit is 1,024 open files."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError):  # macOS has a lower ceiling than the one that it reports.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

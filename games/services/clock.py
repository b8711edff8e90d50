"""Times are kept to the millisecond, so that the page orders games exactly as the server does."""

from datetime import datetime

from django.utils import timezone


def now() -> datetime:
    return to_millisecond(timezone.now())


def to_millisecond(moment: datetime) -> datetime:
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)

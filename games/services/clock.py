"""Times are kept to the millisecond, so that the page orders games exactly as the server does."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone


def now() -> datetime:
    return to_millisecond(timezone.now())


def after(*moments: datetime | None) -> datetime:
    """The current time, or one millisecond after the latest of `moments` if that is later."""
    step = timedelta(milliseconds=1)
    # A device may send the last millisecond of the year 9999, to which no step can be added.
    latest_allowed = to_millisecond(datetime.max.replace(tzinfo=UTC)) - step
    return max([now(), *(min(moment, latest_allowed) + step for moment in moments if moment)])


def to_millisecond(moment: datetime) -> datetime:
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)

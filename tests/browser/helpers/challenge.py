"""A friend's challenge, for the tests that follow its link."""

from tests.browser.helpers.history import NOON
from tests.support.dailies import daily_win

DATE = NOON.date()
DAILY = daily_win("yukon", DATE)
CODE = "10G12cy41JCC1100021Q01jfUL6bHU3KF7AJFdQalqlpEos3ZvRPQA8ZTlnY8KY6x2GOqmBUdNdm"
"""What release 1.2 wrote for a win of that daily. It is as good for the deal by its number."""

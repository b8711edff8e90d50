import pytest

from tests.api.client import new_browser


@pytest.fixture
def browser(db):
    return new_browser()


@pytest.fixture
def stranger(db):
    return new_browser()

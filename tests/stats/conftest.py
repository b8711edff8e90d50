import pytest

from games.services import sessions
from tests.api.client import new_browser


@pytest.fixture
def player_id(db):
    return sessions.start().player_id


@pytest.fixture
def browser(db):
    return new_browser()

import pytest

from games.services import sessions


@pytest.fixture
def player_id(db):
    return sessions.start().player_id

import pytest

from tests.services.racing import together


@pytest.fixture
def overtake(monkeypatch):
    """Lets a rival run to its end just as a request first returns from `module.name`."""

    def arrange(module, name, rival):
        original = getattr(module, name)

        def interrupted(*arguments):
            monkeypatch.setattr(module, name, original)
            result = original(*arguments)
            assert together(rival)[0].status_code < 300
            return result

        monkeypatch.setattr(module, name, interrupted)

    return arrange

import pytest

from tests.services.racing import run_concurrently


@pytest.fixture
def interleave(monkeypatch):
    """Runs a `rival` request to its end, right after the first call of `module.name` returns."""

    def arrange(module, name, rival):
        original = getattr(module, name)

        def interrupted(*arguments):
            monkeypatch.setattr(module, name, original)
            result = original(*arguments)
            assert run_concurrently(rival)[0].status_code < 300
            return result

        monkeypatch.setattr(module, name, interrupted)

    return arrange

import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def game(monkeypatch):
    """The whole game at its title screen, with the same dice every time."""
    monkeypatch.setattr("secrets.randbelow", lambda limit: 7)
    driver = Driver()
    yield driver
    driver.stack.clear()

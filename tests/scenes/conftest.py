import pytest

from game.art import lettering
from tests.scenes.driver import Driver


@pytest.fixture
def game(monkeypatch):
    """The whole game at its title screen, with the same dice every time."""
    monkeypatch.setattr("secrets.randbelow", lambda limit: 7)
    driver = Driver()
    yield driver
    driver.stack.clear()


@pytest.fixture
def words(game, monkeypatch):
    """Draws a frame, and returns all the text in it, in lower case."""
    seen, render = [], lettering._render

    def spy(text, *arguments):
        seen.append(text)
        return render(text, *arguments)

    monkeypatch.setattr(lettering, "_render", spy)

    def read():
        seen.clear()
        game.frames()
        return " ".join(seen).lower()

    return read

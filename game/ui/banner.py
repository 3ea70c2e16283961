"""News from the window itself, shown for a while over any scene."""

from pygame import Surface

from game.art.lettering import Face
from game.art.palette import CREAM, GOLD
from game.ui.panels import Line, Note

_SECONDS, _SECONDS_A_LETTER = 2.0, 0.05


class Banner:
    def __init__(self) -> None:
        self._showing: dict[str, float] = {}  # each with the seconds that it has left

    @property
    def text(self) -> str:
        return " ".join(self._showing)

    def update(self, dt: float, *news: str) -> None:
        self._showing = {text: left - dt for text, left in self._showing.items() if left > dt}
        self._showing |= {text: _SECONDS + _SECONDS_A_LETTER * len(text) for text in news if text}

    def draw(self, canvas: Surface) -> None:
        if self._showing:
            note = Note([Line(text, CREAM, Face.BODY) for text in self._showing], 600)
            note.box.midtop = canvas.width // 2, 26
            note.draw(canvas, GOLD)

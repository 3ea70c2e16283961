"""The last reel of a career tour."""

from pygame import Rect, Surface

from game.art.lettering import Face, wrapped, write
from game.art.palette import CREAM, DIM, GOLD, INK
from game.art.showcase import draw_showcase
from game.rules.rulebook import Rulebook, Sheet
from game.scenes.stack import Scene, SceneStack
from game.storage.careers import tour_of
from game.ui.intents import Clicked, Command, Intent

_SCREEN = Rect(0, 20, 640, 220)
_LETTERS_A_SECOND = 45
_ROAR_EVERY = 4.0


class EndingScene(Scene):
    def __init__(self, stack: SceneStack, book: Rulebook, sheet: Sheet) -> None:
        super().__init__(stack)
        self._appearance, self._seconds = book.appearance(sheet), 0.0
        self.text = tour_of(book.id).ending.replace("{name}", sheet.name)
        self._told_at = len(self.text) / _LETTERS_A_SECOND

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Clicked) or intent in (Command.CONFIRM, Command.PASS, Command.BACK):
            if self._seconds >= self._told_at:
                self.close()
            self._seconds = max(self._seconds, self._told_at)

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        roar = self._seconds % _ROAR_EVERY
        draw_showcase(canvas, _SCREEN, self._appearance, self._seconds, roar if roar < 1 else None)
        letters = int(self._seconds * _LETTERS_A_SECOND)
        for row, line in enumerate(wrapped(self.text, 520)):
            write(canvas, line[: max(0, letters)], (60, _SCREEN.bottom + 16 + 16 * row))
            letters -= len(line)
        if self._seconds >= self._told_at:
            for word, x in (("THE", 130), ("END", 510)):
                write(canvas, word, (x, 100), GOLD, Face.LARGE, align="centre", outline=INK)
            write(canvas, "...or is it?", (320, 318), CREAM, align="centre")
            again = "THE TOUR BEGINS AGAIN, AND YOUR RIVALS HAVE BEEN TRAINING"
            write(canvas, again, (320, 338), DIM, Face.SMALL, align="centre")

"""This game's lines, on the shared log screen and beside the board."""

from collections.abc import Sequence
from itertools import dropwhile

from pygame import Rect, Surface

from game.art.dice import SMALL_DIE, draw_small_die
from game.art.lettering import Face, wrapped, write, write_to_fit
from game.art.level.teams import TEAMS, emblem
from game.art.palette import CREAM, DIM, GOLD, PANEL
from game.engine.requests import Event
from game.engine.world import World
from game.scenes.battle.log import _LIST, _ROW, _ROWS, LogScene
from game.scenes.level.words import log_lines
from game.scenes.stack import SceneStack
from game.ui.panels import WARM, draw_panel

_LOOK_BACK = 90  # events, which is plenty to fill the panel


class LatestLines:
    """The end of the log, which is put into words only when it changes."""

    def __init__(self) -> None:
        self._events: Sequence[Event] = ()
        self._rows: list[
            tuple[int | None, str, bool]
        ] = []  # a seat, its words, and whether they begin a line

    def draw(self, canvas: Surface, box: Rect, world: World, log: Sequence[Event]) -> None:
        if log[-_LOOK_BACK:] != self._events:
            self._events = log[-_LOOK_BACK:]
            self._rows = [
                (line.seat, text, n == 0)
                for line in log_lines(world, self._events)
                if not (line.routine or line.heading)
                for n, text in enumerate(wrapped(line.text.upper(), box.width - 16, Face.SMALL))
            ]
        draw_panel(canvas, box)
        shown = self._rows[-((box.height - 4) // 8) :]
        for n, (seat, text, begins) in enumerate(dropwhile(lambda row: not row[2], shown)):
            y = box.y + 5 + n * 8
            if seat is not None and begins:
                canvas.blit(emblem(seat), (box.x + 4, y))
            write(canvas, text, (box.x + 12, y), CREAM if seat is None else TEAMS[seat].colour, Face.SMALL)


class LevelLogScene(LogScene):
    """The shared screen scrolls and shows the rule; this writes the lines, in the game's own words."""

    def __init__(self, stack: SceneStack, world: World, log: Sequence[Event], title: str) -> None:
        super().__init__(stack, world, (), title)
        self.lines = list(log_lines(world, log))
        self.events = [*self.lines]
        self._choose(len(self.lines) - 1)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        for n, line in enumerate(self.lines[self._first : self._first + _ROWS]):
            row = Rect(_LIST.x + 14, _LIST.y + 3 + n * _ROW, _LIST.width - 42, _ROW)
            behind = WARM if self._first + n == self.chosen else PANEL
            canvas.fill(behind, (_LIST.x + 2, row.y, _LIST.width - 10, _ROW))
            if line.seat is not None:
                canvas.blit(emblem(line.seat), (row.x - 9, row.y + 5))
            write_to_fit(canvas, line.text, row, GOLD if line.heading else DIM if line.routine else CREAM)
            for place, face in enumerate(line.faces):
                draw_small_die(canvas, (row.right + 2 + place * (SMALL_DIE + 1), row.y + 3), face, None)

"""This game's lines, on the shared log screen and beside the board."""

from collections.abc import Sequence
from itertools import dropwhile
from operator import attrgetter

from pygame import Rect, Surface

from game.art.dice import SMALL_DIE, draw_small_die
from game.art.lettering import Face, wrapped, write, write_to_fit
from game.art.level.teams import TEAMS, emblem
from game.art.palette import CREAM, DIM, GOLD
from game.engine.requests import Event
from game.engine.world import World
from game.scenes.level.words import LogLine, log_lines
from game.scenes.log import LogScene
from game.scenes.stack import SceneStack
from game.ui.panels import draw_panel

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


def log_scene(stack: SceneStack, world: World, log: Sequence[Event], title: str) -> LogScene:
    return LogScene(stack, title, list(log_lines(world, log)), attrgetter("text"), _draw_line)


def _draw_line(canvas: Surface, row: Rect, line: Event) -> None:
    assert isinstance(line, LogLine)
    text = Rect(row.x + 12, row.y, row.width - 32, row.height)
    if line.seat is not None:
        canvas.blit(emblem(line.seat), (row.x + 3, row.y + 5))
    write_to_fit(canvas, line.text, text, GOLD if line.heading else DIM if line.routine else CREAM)
    for place, face in enumerate(line.faces):
        draw_small_die(canvas, (text.right + 2 + place * (SMALL_DIE + 1), row.y + 3), face, None)

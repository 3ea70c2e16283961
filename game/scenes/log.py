"""Everything that has happened, with its dice, and the rule behind each line."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, EDGE, GOLD, INK
from game.engine.requests import Event
from game.rules import events as ev
from game.rules.codex import look_up
from game.scenes.stack import Scene, SceneStack
from game.ui.intents import Clicked, Command, Intent, Pointed, Scrolled
from game.ui.panels import WARM, draw_heading, draw_panel

ROW = 14
_LIST = Rect(4, 28, 424, 328)
_RULE = Rect(432, 28, 204, 328)
_CLOSE = Rect(560, 0, 80, 23)
_ROWS = (_LIST.height - 4) // ROW


class LogScene(Scene):
    def __init__(
        self,
        stack: SceneStack,
        title: str,
        events: Sequence[Event],
        describe: Callable[[Event], str],
        draw_row: Callable[[Surface, Rect, Event], None],
    ) -> None:
        super().__init__(stack)
        self._title, self._describe, self._draw_row = title, describe, draw_row
        self.events = [event for event in events if describe(event)]
        self.chosen = len(self.events) - 1
        self._first = max(0, len(self.events) - _ROWS)

    def handle(self, intent: Intent) -> None:
        steps = {Command.UP: -1, Command.DOWN: 1, Command.PAGE_UP: -_ROWS, Command.PAGE_DOWN: _ROWS}
        match intent:
            case Command.BACK | Command.LOG | Command.CONFIRM:
                self.close()
            case Clicked(at) if _CLOSE.collidepoint(at):
                self.close()
            case Clicked(at) if _LIST.collidepoint(at) and at[0] > _LIST.right - 10:
                self._choose(len(self.events) * (at[1] - _LIST.y) // _LIST.height)
            case Pointed(at) if _LIST.collidepoint(at):
                self._choose(self._first + min(_ROWS - 1, max(0, at[1] - _LIST.y - 3) // ROW))
            case Scrolled((_, down)):
                self._first = max(0, min(self._first + 3 * down, len(self.events) - _ROWS))
                self._choose(min(max(self.chosen, self._first), self._first + _ROWS - 1))
            case Command() if intent in steps:
                self._choose(self.chosen + steps[intent])

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, self._title, "Point at a line to read its rule")
        write(canvas, "CLOSE (ESC)", (_CLOSE.right - 6, 10), DIM, Face.SMALL, align="right")
        draw_panel(canvas, _LIST)
        draw_panel(canvas, _RULE)
        if not self.events:
            return
        for n, event in enumerate(self.events[self._first : self._first + _ROWS]):
            row = Rect(_LIST.x + 2, _LIST.y + 3 + n * ROW, _LIST.width - 10, ROW)
            if self._first + n == self.chosen:
                canvas.fill(WARM, row)
            self._draw_row(canvas, row, event)
        track, count = _LIST.height - 4, max(_ROWS, len(self.events))
        thumb = (
            _LIST.right - 6,
            _LIST.y + 2 + track * self._first // count,
            4,
            max(3, track * _ROWS // count),
        )
        canvas.fill(EDGE, thumb)
        self._draw_rule(canvas, self.events[self.chosen])

    def _choose(self, line: int) -> None:
        self.chosen = max(0, min(line, len(self.events) - 1))
        self._first = min(max(self._first, self.chosen - _ROWS + 1), self.chosen)

    def _draw_rule(self, canvas: Surface, event: Event) -> None:
        entry, text = look_up(event.rule), _RULE.inflate(-12, -12)
        y = write_paragraph(canvas, self._describe(event), text, DIM, Face.SMALL) + 3
        for modifier in event.modifiers if isinstance(event, ev.Modified) else ():
            write(canvas, modifier.label, (text.x, y), CREAM, Face.SMALL, width=text.width - 20)
            write(canvas, f"{modifier.amount:+}", (text.right, y), CREAM, Face.SMALL, align="right")
            y += Face.SMALL.line
        for words, colour in ((entry.title, GOLD), (entry.text, CREAM), (entry.ruling, DIM)):
            if words and y + 16 < text.bottom:
                y = write_paragraph(
                    canvas, words, Rect(text.x, y + 6, text.width, text.bottom - y - 6), colour
                )

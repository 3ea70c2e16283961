"""Everything that has happened, with its dice, and the rule behind each line."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, INK
from game.engine.requests import Event
from game.rules import events as ev
from game.rules.codex import look_up
from game.scenes.codex.scene import open_codex
from game.scenes.stack import Scene, SceneStack
from game.ui.bindings import with_keys
from game.ui.intents import Clicked, Command, Intent
from game.ui.panels import CLOSE, draw_close, draw_heading, draw_panel
from game.ui.scrolling import ROW as ROW
from game.ui.scrolling import ScrollingList

_LIST = Rect(4, 28, 424, 328)
_RULE = Rect(432, 28, 204, 328)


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
        self._list = ScrollingList(_LIST, len(self.events))
        self._list.choose(len(self.events) - 1)

    @property
    def chosen(self) -> int:
        return self._list.chosen

    def rule_at_hand(self) -> str:
        return self.events[self.chosen].rule if self.events else ""

    def handle(self, intent: Intent) -> None:
        match intent:
            case Command.BACK | Command.LOG:
                self.close()
            case Clicked(at) if CLOSE.collidepoint(at):
                self.close()
            case Command.CONFIRM:
                open_codex(self.stack)
            case Clicked(at) if self._list.place_at(at) is not None or _RULE.collidepoint(at):
                open_codex(self.stack)
            case _:
                self._list.handle(intent)

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(
            canvas, self._title, with_keys("Point at a line for its rule. Click or {CONFIRM}: the codex")
        )
        draw_close(canvas)
        self._list.draw(canvas, lambda canvas, row, place: self._draw_row(canvas, row, self.events[place]))
        draw_panel(canvas, _RULE)
        if self.events:
            self._draw_rule(canvas, self.events[self.chosen])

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

"""The drawing board, where a character is made pixel by pixel."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.level.teams import inks
from game.art.level.vignette import draw_parade
from game.art.palette import CREAM, DIM, EDGE, EMPTY, GOLD, GREEN, INK, PANEL, RED, WHITE, Colour
from game.art.projection import Pixel
from game.errors import InputError
from game.scenes.level.sketch import Sketch
from game.scenes.menu import QuestionScene
from game.scenes.naming import NameScene
from game.scenes.stack import Scene, SceneStack
from game.storage.characters import CLEAR, INKS, LONGEST_NAME, SIDE, Character, save_character
from game.ui.bindings import with_keys
from game.ui.form import Form
from game.ui.intents import DIRECTIONS, Clicked, Command, Intent, Numbered, Pointed
from game.ui.panels import draw_heading, draw_panel
from game.ui.widgets import Button, Widget

ZOOM = 21
EASEL = Rect(146, 30, SIDE * ZOOM, SIDE * ZOOM)
_PARADE = Rect(448, 30, 188, 150)
_ADVICE = Rect(448, 184, 188, 140)
_PALETTE = INKS + CLEAR
_TOOLS = {
    "Pen": "Click or drag to draw.",
    "Fill": "Floods a patch of one colour.",
    "Pick": "Takes its ink from the drawing.",
}
_EASEL_HELP = (
    "{ARROWS}: move. {CONFIRM} draws, {PASS} holds the pen down and {ERASE} rubs out. "
    "{PAGE_UP} and {PAGE_DOWN} change ink. {NEXT} leaves the picture."
)


@dataclass
class Swatch(Button):
    colour: Colour | None
    chosen: bool

    def draw(self, canvas: Surface, focused: bool) -> None:
        draw_panel(canvas, self.box, INK, GOLD if focused else WHITE if self.chosen else EDGE)
        well = self.box.inflate(*((-4, -4) if self.chosen else (-8, -8)))
        canvas.fill(self.colour or EMPTY, well)
        if self.colour is None:
            pygame.draw.line(canvas, RED, (well.left, well.bottom - 1), (well.right - 1, well.top))


@dataclass
class Switch(Button):
    on: bool

    def draw(self, canvas: Surface, focused: bool) -> None:
        super().draw(canvas, focused)
        canvas.fill(GREEN if self.on else EMPTY, (self.box.x + 5, self.box.centery - 3, 6, 6))


class EditorScene(Scene):
    def __init__(
        self, stack: SceneStack, character: Character, path: Path | None, saved: Callable[[Path], None]
    ) -> None:
        super().__init__(stack)
        self.name, self.sketch = character.name, Sketch(character.rows)
        self.ink, self.tool, self.cursor = INKS[1], "Pen", (SIDE // 2, SIDE // 2)
        self._path, self._opened, self._saved = path, character, saved
        self._pen_down = self._dragging = False
        self._seconds = 0.0
        self.form = Form(
            lambda: [Widget("easel", EASEL, hint=with_keys(_EASEL_HELP)), *self._kit(), *self._footer()]
        )

    @property
    def character(self) -> Character:
        return Character(self.name, self.sketch.rows)

    @property
    def unsaved(self) -> bool:
        return self.character != self._opened and not self.character.blank

    def handle(self, intent: Intent) -> None:
        match intent:
            case Command.BACK:
                self._leave()
            case Command.UNDO:
                self.sketch.undo()
            case Numbered(number) if number <= len(actions := list(self._actions().values())):
                actions[number - 1]()
            case Command.PAGE_UP | Command.PAGE_DOWN:
                step = 1 if intent is Command.PAGE_DOWN else -1
                self._dip(_PALETTE[(_PALETTE.index(self.ink) + step) % len(_PALETTE)])
            case Pointed(at, pressing) if EASEL.collidepoint(at):
                self._dragging, self._pen_down = self._dragging and pressing, False
                self._move_to(((at[0] - EASEL.x) // ZOOM, (at[1] - EASEL.y) // ZOOM))
                self.form.focus = "easel"
            case Clicked(at) if EASEL.collidepoint(at):
                self._dragging = self.tool == "Pen"
                self._use_tool()
            case Command() if self.form.focus == "easel" and self._draw_by_key(intent):
                pass
            case _:
                self._pen_down = self._dragging = False
                self.form.handle(intent)
        self.form.refresh()

    def update(self, dt: float) -> None:
        self._seconds += dt

    def resume(self) -> None:
        self.form.refresh()

    def may_close(self, close: Callable[[], None]) -> bool:
        if self.unsaved:
            answers: dict[str, Callable[[], None]] = {
                "Save it": partial(self._save, close),
                "Throw it away": close,
            }
            self.stack.push(QuestionScene(self.stack, "KEEP IT?", f"{self.name} is not saved.", answers))
        return not self.unsaved

    def rescue(self) -> str:
        return f"The drawing is saved in {save_character(self.character)}" if self.unsaved else ""

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "THE DRAWING BOARD", self.name + (" (not saved)" if self.unsaved else ""))
        write(canvas, "THE FIRST 3 ARE TEAM INKS", (6, 30), DIM, Face.SMALL)
        self.form.draw(canvas)
        self._draw_easel(canvas)
        draw_parade(canvas, _PARADE, self.character, self._seconds)
        draw_panel(canvas, _ADVICE)
        focused = self.form.focused
        advice = focused.refusal or focused.hint
        write_paragraph(canvas, advice, _ADVICE.inflate(-14, -14), RED if focused.refusal else CREAM)

    def _draw_easel(self, canvas: Surface) -> None:
        def box(x: int, y: int) -> Rect:
            return Rect(EASEL.x + x * ZOOM, EASEL.y + y * ZOOM, ZOOM, ZOOM)

        for y, row in enumerate(self.sketch.rows):
            for x, ink in enumerate(row):
                canvas.fill(inks(0).get(ink) or (EMPTY if (x + y) % 2 else PANEL), box(x, y))
        if self.sketch.mirrored:
            for y in range(EASEL.top, EASEL.bottom, 6):
                canvas.fill(WHITE, (EASEL.centerx, y, 1, 3))
        at_work = self.form.focus == "easel"
        pygame.draw.rect(canvas, GOLD if at_work else EDGE, EASEL.inflate(2, 2), 1)
        if at_work:
            pygame.draw.rect(canvas, INK, box(*self.cursor), 4 if self._pen_down else 2)
            pygame.draw.rect(canvas, WHITE, box(*self.cursor), 3 if self._pen_down else 1)

    def _actions(self) -> dict[str, Callable[[], None]]:
        """In the order of their number keys."""
        sketch = self.sketch
        return {
            **{tool: partial(setattr, self, "tool", tool) for tool in _TOOLS},
            "Mirror": lambda: setattr(sketch, "mirrored", not sketch.mirrored),
            "Flip": sketch.flip,
            "Undo": sketch.undo,
            "Redo": sketch.redo,
        }

    def _kit(self) -> Iterator[Widget]:
        for n, ink in enumerate(_PALETTE):
            box = Rect(4 + n % 5 * 27, 39 + n // 5 * 27, 26, 26)
            hint = (
                "Rubs out."
                if ink == CLEAR
                else "Takes the colour of the team."
                if n < 3
                else "Never changes."
            )
            dip = partial(self._dip, ink)
            yield Swatch(f"ink {ink}", box, "", dip, inks(0).get(ink), ink == self.ink, hint=hint)
        hints = _TOOLS | {"Mirror": "Draws on both halves at once.", "Flip": "Characters should face right."}
        lit = {tool: tool == self.tool for tool in _TOOLS} | {"Mirror": self.sketch.mirrored}
        idle = {"Undo": not self.sketch.past, "Redo": not self.sketch.future}
        for n, (name, action) in enumerate(self._actions().items()):
            box, label = Rect(4, 128 + n * 28, 134, 26), f"{name} ({n + 1})"
            if name in lit:
                yield Switch(name, box, label, action, lit[name], hint=hints[name])
            else:
                refusal = f"There is nothing to {name.lower()}." if idle.get(name) else ""
                yield Button(name, box, label, action, hint=hints.get(name, ""), refusal=refusal)

    def _footer(self) -> Iterator[Widget]:
        save = partial(self._save, self.close)
        empty = "Draw something first." if self.character.blank else ""
        yield Button("back", Rect(4, 332, 134, 24), "Back", self._leave)
        yield Button("name", Rect(145, 332, 296, 24), f"Name: {self.name}", self._rename, hint="Rename it.")
        yield Button("save", Rect(448, 332, 188, 24), "Save", save, hint="Keep it.", refusal=empty)

    def _draw_by_key(self, key: Command) -> bool:
        if key in DIRECTIONS:
            across, down = DIRECTIONS[key]
            x, y = (max(0, min(SIDE - 1, n)) for n in (self.cursor[0] + across, self.cursor[1] + down))
            self._dragging = False
            self._move_to((x, y))
        elif key is Command.PASS and self._pen_down:
            self._pen_down = False
        elif key in (Command.CONFIRM, Command.PASS):
            self._pen_down = key is Command.PASS and self.tool == "Pen"
            self._use_tool()
        elif key is Command.ERASE:
            self.sketch.lift_pen()
            self.sketch.line(self.cursor, self.cursor, CLEAR)
        else:
            return False
        return True

    def _move_to(self, pixel: Pixel) -> None:
        if self._pen_down or self._dragging:
            self.sketch.line(self.cursor, pixel, self.ink)
        self.cursor = pixel

    def _use_tool(self) -> None:
        self.sketch.lift_pen()
        if self.tool == "Pick":
            self._dip(self.sketch.ink_at(self.cursor))
        elif self.tool == "Fill":
            self.sketch.fill(self.cursor, self.ink)
        else:
            self.sketch.line(self.cursor, self.cursor, self.ink)

    def _dip(self, ink: str) -> None:
        self.ink, self.tool = ink, "Pen" if self.tool == "Pick" else self.tool

    def _rename(self) -> None:
        done = partial(setattr, self, "name")
        self.stack.push(NameScene(self.stack, "WHAT IS IT CALLED?", self.name, LONGEST_NAME, done))

    def _save(self, then: Callable[[], None]) -> None:
        try:
            path = save_character(self.character, self._path, self._opened)
        except InputError as error:
            self.stack.push(QuestionScene(self.stack, "NOT SAVED", str(error), {}))
            return
        self._opened = self.character
        self._saved(path)
        then()

    def _leave(self) -> None:
        if self.may_close(self.close):
            self.close()

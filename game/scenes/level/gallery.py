"""Every character, ready-made or the user's own: choosing, copying and deleting them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.level.teams import TEAMS, dressed
from game.art.level.vignette import draw_parade
from game.art.palette import CREAM, DIM, EDGE, GOLD, INK, PANEL, RED, shade
from game.errors import InputError
from game.scenes.forms import FormScene
from game.scenes.level.editor import EditorScene
from game.scenes.menu import QuestionScene
from game.scenes.stack import SceneStack
from game.storage.characters import (
    Character,
    CharacterFile,
    delete_character,
    stock_characters,
    user_characters,
)
from game.ui.form import Form
from game.ui.panels import draw_heading, draw_panel
from game.ui.widgets import Button, Chooser, Widget

_ACROSS, _PAGE = 6, 24
_PARADE = Rect(448, 30, 188, 150)
_ADVICE = Rect(448, 268, 188, 56)


def _frame(place: int) -> Rect:
    return Rect(4 + place % _ACROSS * 73, 30 + place // _ACROSS * 74, 71, 72)


@dataclass
class Portrait(Button):
    character: Character | None
    seat: int
    chosen: bool

    def draw(self, canvas: Surface, focused: bool) -> None:
        box, team = self.box, TEAMS[self.seat].colour
        edge = GOLD if focused else team if self.chosen else EDGE
        draw_panel(canvas, box, shade(team, 0.4) if self.chosen else PANEL, edge)
        if self.character is None:
            write(canvas, "?", (box.centerx, box.y + 20), RED, Face.LARGE, align="centre")
        else:
            sprite = pygame.transform.scale_by(dressed(self.character, self.seat), 3)
            canvas.blit(sprite, sprite.get_rect(midtop=(box.centerx, box.y + 6)))
        foot, colour = (box.centerx, box.bottom - 11), CREAM if self.chosen else DIM
        write(canvas, self.label.upper(), foot, colour, Face.SMALL, align="centre", width=box.width - 4)


class GalleryScene(FormScene):
    def __init__(
        self, stack: SceneStack, seat: int, current: Character, choose: Callable[[Character], None]
    ) -> None:
        super().__init__(stack)
        self._seat, self._choose, self._seconds = seat, choose, 0.0
        self._list(lambda file: file.character == current)
        self.form = Form(lambda: [*self._portraits(), *self._buttons()], f"portrait {self._place}")

    @property
    def selected(self) -> CharacterFile:
        return self.files[self._place]

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, f"WHO PLAYS FOR {TEAMS[self._seat].name.upper()}?", "Pick one, or draw your own")
        for n in range(_PAGE):
            draw_panel(canvas, _frame(n), INK, PANEL)
        self.form.draw(canvas)
        draw_parade(canvas, _PARADE, self.selected.character or Character(""), self._seconds)
        focused = self.form.focused
        if fault := self.selected.fault:
            draw_panel(canvas, _PARADE)
            write_paragraph(canvas, fault, _PARADE.inflate(-12, -12), RED)
        write_paragraph(canvas, focused.refusal or focused.hint, _ADVICE, RED if focused.refusal else DIM)

    def _list(self, wanted: Callable[[CharacterFile], bool]) -> None:
        self.files = [CharacterFile(None, each) for each in stock_characters().values()] + user_characters()
        self._place = next((n for n, file in enumerate(self.files) if wanted(file)), 0)

    def _portraits(self) -> Iterator[Widget]:
        first = self._place // _PAGE * _PAGE
        for n, (path, character, _) in enumerate(self.files[first : first + _PAGE]):
            box, place = _frame(n), first + n
            label, chosen = character.name if character else path.name if path else "", place == self._place
            press = self._take if chosen else partial(setattr, self, "_place", place)
            hint = "Press again to play as this one." if chosen and character else ""
            yield Portrait(f"portrait {place}", box, label, press, character, self._seat, chosen, hint=hint)

    def _buttons(self) -> Iterator[Widget]:
        path, character, _ = self.selected
        unread = "" if character else "That file cannot be read."
        stock = "" if path else "A ready-made character stays as it is. Copy it instead."
        base = character or Character("")
        actions: dict[str, tuple[Callable[[], None], str]] = {
            "Edit": (partial(self._edit, base, path), unread or stock),
            "Copy": (partial(self._edit, Character(f"{base.name[:10].strip()} 2", base.rows), None), unread),
            "Delete": (self._ask_to_delete, stock),
        }
        new = partial(self._edit, Character("Doodle"), None)
        yield Button("New", Rect(448, 184, 188, 24), "Draw a new one", new)
        for n, (label, (action, refusal)) in enumerate(actions.items()):
            yield Button(label, Rect(448 + n * 64, 212, 60, 24), label, action, refusal=refusal)
        if len(pages := range(0, len(self.files), _PAGE)) > 1:
            first, turn = self._place // _PAGE * _PAGE, partial(setattr, self, "_place")
            yield Chooser(
                "page", Rect(448, 240, 188, 24), pages, first, turn, lambda n: f"Page {n // _PAGE + 1}"
            )
        yield Button("back", Rect(4, 332, 100, 24), "Back", self.close)
        yield Button(
            "take", Rect(448, 332, 188, 24), f"Play as {base.name or '?'}", self._take, refusal=unread
        )

    def _take(self) -> None:
        if character := self.selected.character:
            self._choose(character)
            self.close()

    def _edit(self, character: Character, path: Path | None) -> None:
        self.stack.push(EditorScene(self.stack, character, path, self._show_saved))

    def _show_saved(self, path: Path) -> None:
        self._list(lambda file: file.path == path)
        self.form.focus = "take"

    def _ask_to_delete(self) -> None:
        path = self.selected.path
        assert path is not None
        text = f'{path.name} will move to the folder "old" beside it.'
        self.stack.push(
            QuestionScene(self.stack, "DELETE IT?", text, {"Delete": partial(self._delete, path)})
        )

    def _delete(self, path: Path) -> None:
        try:
            delete_character(path)
        except InputError as error:
            self.stack.push(QuestionScene(self.stack, "NOT DELETED", str(error), {}))
        self._list(lambda file: file.path == path)
        self.form.refresh()

"""The list of saved games."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, FAINT, GOLD, GREEN, INK, RED
from game.errors import InputError
from game.rules.catalogue import GAMES
from game.scenes.launch import Feature, scene_for
from game.scenes.menu import QuestionScene
from game.scenes.stack import Scene, SceneStack
from game.storage.records.files import THUMBNAIL_SIZE
from game.storage.records.replay import load_replay
from game.storage.records.shelf import Shelved, delete_save, saved_games
from game.storage.records.showing import load_showing
from game.ui.form import Form
from game.ui.intents import Command, Intent, page_step
from game.ui.panels import draw_heading
from game.ui.widgets import Button, Widget

_COLUMNS, _A_PAGE = 2, 8


def open_record(stack: SceneStack, path: Path, load: Callable[[Path], Feature] = load_showing) -> None:
    try:
        stack.push(scene_for(stack, load(path), path))
    except InputError as error:
        stack.push(QuestionScene(stack, "THIS REEL WILL NOT RUN", str(error), {}))


@dataclass
class _Card(Button):
    save: Shelved

    def draw(self, canvas: Surface, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        label, picture = self.save.label, Rect((self.box.x + 2, self.box.y + 2), THUMBNAIL_SIZE)
        if label is None:
            text = self.box.inflate(-12, -12)
            write(canvas, self.save.path.name, text.topleft, CREAM, width=text.width)
            write_paragraph(canvas, self.save.fault, text.move(0, 16).clip(text), RED)
            return
        if len(label.thumbnail) == 3 * picture.width * picture.height:
            canvas.blit(pygame.image.frombytes(label.thumbnail, picture.size, "RGB"), picture)
        else:
            canvas.fill(INK, picture)
            write(canvas, "NO PICTURE", picture.center, FAINT, Face.SMALL, align="centre")
        kind = "FINISHED" if label.finished else "AUTOSAVE" if self.save.automatic else ""
        write(canvas, kind, (picture.x + 3, picture.y + 3), GREEN, Face.SMALL, outline=INK)
        x, y, width = picture.right + 5, self.box.y, self.box.right - picture.right - 8
        write(canvas, GAMES[label.game].title, (x, y + 5), GOLD if focused else CREAM, width=width)
        write(canvas, f"Round {label.round}", (x, y + 19), CREAM, width=width)
        when = f"{label.saved.astimezone():%d %b %Y, %H:%M}, version {label.release}"
        for row, line in enumerate((", ".join(label.names), label.scenario, label.place, when)):
            write(canvas, line.upper(), (x, y + 35 + 9 * row), DIM, Face.SMALL, width=width)


class ShelfScene(Scene):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        self.saves, self._page = saved_games(), 0
        self.form = Form(lambda: list(self._widgets()))

    def handle(self, intent: Intent) -> None:
        if intent is Command.BACK:
            self.close()
        elif step := page_step(intent):
            self._turn(step)
        else:
            self.form.handle(intent)

    def resume(self) -> None:
        self.saves = saved_games()
        self._turn(0)

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "SAVED GAMES", "Play on, or watch it again")
        self.form.draw(canvas)
        if not self.saves:
            write(
                canvas,
                "Nothing yet. Every game that you play is saved each turn.",
                (320, 160),
                DIM,
                align="centre",
            )

    @property
    def _pages(self) -> int:
        return -(-len(self.saves) // _A_PAGE) or 1

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self.form.refresh()

    def _widgets(self) -> Iterator[Widget]:
        for n, save in enumerate(self.saves[self._page * _A_PAGE :][:_A_PAGE]):
            row, column = divmod(n, _COLUMNS)
            yield _Card(
                f"save-{n}",
                Rect(4 + 317 * column, 27 + 76 * row, 315, 74),
                "",
                partial(self._offer, save),
                save,
            )
        yield Button("back", Rect(4, 332, 100, 24), "Back", self.close)
        if self._pages > 1:
            label = f"Page {self._page + 1} of {self._pages}"
            yield Button("page", Rect(486, 332, 150, 24), label, partial(self._turn, 1))

    def _offer(self, save: Shelved) -> None:
        answers: dict[str, Callable[[], None]] = {}
        if save.label is not None:
            if not save.label.finished:
                answers["Play on"] = partial(open_record, self.stack, save.path)
            answers["Watch the replay"] = partial(open_record, self.stack, save.path, load_replay)
        answers["Delete"] = partial(
            self._ask, "DELETE IT FOR GOOD?", save, {"Delete it": partial(self._delete, save)}
        )
        self._ask("THIS SAVED GAME", save, answers)

    def _ask(self, title: str, save: Shelved, answers: dict[str, Callable[[], None]]) -> None:
        self.stack.push(QuestionScene(self.stack, title, f"{save.fault} {save.path}", answers))

    def _delete(self, save: Shelved) -> None:
        try:
            delete_save(save.path)
        except InputError as error:
            self.stack.push(QuestionScene(self.stack, "NOT DELETED", str(error), {}))
        self.resume()

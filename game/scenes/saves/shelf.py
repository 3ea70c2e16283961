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
from game.scenes.forms import PagedScene
from game.scenes.launch import Feature, open_feature
from game.scenes.menu import QuestionScene
from game.scenes.stack import SceneStack
from game.storage.home import remove_file
from game.storage.records.files import THUMBNAIL_SIZE
from game.storage.records.replay import load_replay
from game.storage.records.shelf import Shelved, saved_games
from game.storage.records.showing import load_showing
from game.ui.form import Form
from game.ui.panels import draw_heading
from game.ui.widgets import Button, Widget

_COLUMNS = 2


def open_record(stack: SceneStack, path: Path, load: Callable[[Path], Feature] = load_showing) -> None:
    try:
        open_feature(stack, load(path), path)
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


class ShelfScene(PagedScene[Shelved]):
    page_size = 8

    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        self.entries = self.read()
        self.form = Form(lambda: list(self._widgets()))

    def read(self) -> list[Shelved]:
        return saved_games()

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "SAVED GAMES", "Play on, or watch it again")
        self.form.draw(canvas)
        if not self.entries:
            write(
                canvas,
                "Nothing yet. Every game that you play is saved each turn.",
                (320, 160),
                DIM,
                align="centre",
            )

    def _widgets(self) -> Iterator[Widget]:
        for n, save in enumerate(self.on_page):
            row, column = divmod(n, _COLUMNS)
            yield _Card(
                f"save-{n}",
                Rect(4 + 317 * column, 27 + 76 * row, 315, 74),
                "",
                partial(self._offer, save),
                save,
            )
        yield from self.footer()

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
            remove_file(save.path)
        except InputError as error:
            self.stack.push(QuestionScene(self.stack, "NOT DELETED", str(error), {}))
        self.resume()

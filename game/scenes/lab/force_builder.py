"""The force builder."""

from collections.abc import Iterator

from pygame import Surface

from game.engine.dice import Dice
from game.rules.looks import Look
from game.rules.rulebook import USUAL, Rulebook, Sheet
from game.scenes.lab.names import invent_force_name
from game.scenes.lab.parade import Parade
from game.scenes.lab.workshop import WorkshopScene
from game.scenes.stack import SceneStack
from game.storage.lineup import fresh_seed
from game.storage.sheets import Filed
from game.ui.form import Form
from game.ui.intents import Command, Intent
from game.ui.widgets import Widget


def blank_force(book: Rulebook) -> Sheet:
    assert book.blank_force is not None
    return Sheet(invent_force_name(Dice(fresh_seed())), Look(), {book.id: book.blank_force()})


class ForceBuilderScene(WorkshopScene):
    def __init__(self, stack: SceneStack, book: Rulebook, filed: Filed) -> None:
        super().__init__(stack, book, filed, filed.sheet)
        self.parade = Parade(self)
        self.form = Form(self.widgets, focus="name")

    @property
    def title(self) -> str:
        return "WAR ROOM"

    def invent(self) -> Sheet:
        assert self.book.random_force is not None
        dice = Dice(fresh_seed())
        return Sheet(invent_force_name(dice), Look(), {self.book.id: self.book.random_force(dice, USUAL)})

    def handle(self, intent: Intent) -> None:
        if intent is not Command.BACK or not self.parade.back_out():
            super().handle(intent)

    def own_widgets(self) -> Iterator[Widget]:
        return self.parade.widgets()

    def draw_design(self, canvas: Surface) -> None:
        self.parade.draw(canvas, self.form.focus, self.seconds, legal=not self.faults)

"""Screens that are one form, which Esc closes."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.scenes.stack import Scene
from game.ui.form import Form
from game.ui.intents import Command, Intent, page_step
from game.ui.widgets import Button, Widget

Entry = TypeVar("Entry")


class FormScene(Scene):
    form: Form

    def handle(self, intent: Intent) -> None:
        if intent is Command.BACK:
            self.close()
        else:
            self.form.handle(intent)

    def rule_at_hand(self) -> str:
        return self.form.focused.rule

    def resume(self) -> None:
        self.form.refresh()


class PagedScene(FormScene, Generic[Entry]):
    """A list that is shown a page at a time, and read again whenever the screen is come back to."""

    entries: Sequence[Entry]
    page_size: int
    page = 0

    def read(self) -> Sequence[Entry]:
        raise NotImplementedError

    @property
    def on_page(self) -> Sequence[Entry]:
        return self.entries[self.page * self.page_size : (self.page + 1) * self.page_size]

    def footer(self) -> Iterator[Widget]:
        yield Button("back", Rect(4, 332, 100, 24), "Back", self.close)
        if self._pages > 1:
            label = f"Page {self.page + 1} of {self._pages}"
            yield Button("page", Rect(486, 332, 150, 24), label, partial(self._turn, 1))

    def handle(self, intent: Intent) -> None:
        if step := page_step(intent):
            self._turn(step)
        else:
            super().handle(intent)

    def resume(self) -> None:
        self.entries = self.read()
        self._turn(0)

    @property
    def _pages(self) -> int:
        return -(-len(self.entries) // self.page_size) or 1

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
        self.form.refresh()

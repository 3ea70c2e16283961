"""Asks for a name, from the keyboard or from letters on the screen."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from game.art.lettering import write
from game.art.palette import CREAM, GOLD
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.bindings import BINDINGS, with_keys
from game.ui.intents import Command, Intent, Typed
from game.ui.panels import WARM, draw_panel
from game.ui.widgets import Button, Widget

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-'!"
_ACROSS = 13
_ON_A_PAD = {"Space": " ({PASS})", "Erase": " ({INSPECT})", "Cancel": " ({BACK})"}


class NameScene(MenuScene):
    typing = True

    def __init__(
        self, stack: SceneStack, title: str, name: str, longest: int, done: Callable[[str], None]
    ) -> None:
        self.name, self._longest, self._done = name, longest, done
        self._untouched = True  # the first letter typed replaces the old name
        super().__init__(stack, title, 5, width=354)
        self.form.focus = "A" if BINDINGS.on_pad else "Done"

    def widgets(self) -> Sequence[Widget]:
        keys: list[Widget] = []
        for n, letter in enumerate(_LETTERS):
            row = self.slot(1 + n // _ACROSS)
            keys.append(
                Button(
                    letter,
                    Rect(row.x + n % _ACROSS * 26, row.y, 25, row.height),
                    letter,
                    partial(self._key, letter),
                )
            )
        row = self.slot(4)
        actions: dict[str, Callable[[], None]] = {
            "Space": partial(self._add, " "),
            "Erase": self._erase,
            "Cancel": self.close,
            "Done": self._finish,
        }
        for n, (label, action) in enumerate(actions.items()):
            refusal = "It needs a name" if label == "Done" and not self.name.strip() else ""
            words = with_keys(label + _ON_A_PAD.get(label, "") * BINDINGS.on_pad)
            box = Rect(row.x + n * 85, row.y, 82, row.height)
            keys.append(Button(label, box, words, action, refusal=refusal))
        return keys

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._add(intent.text)
            self.form.focus = "Done"
        elif intent in (Command.ERASE, Command.INSPECT):
            self._erase()
        elif intent is Command.PASS:
            self._add(" ")
        else:
            super().handle(intent)
        self.form.refresh()

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        field = self.slot(0)
        draw_panel(canvas, field, WARM, GOLD)
        colour = GOLD if self._untouched else CREAM
        end = write(
            canvas, self.name, (field.centerx, field.y + 4), colour, align="centre", width=field.width - 12
        )
        canvas.fill(GOLD, (end.right + 1, field.y + 3, 1, 13))

    def _key(self, letter: str) -> None:
        self._add(letter if self._untouched or self.name[-1:] in ("", " ") else letter.lower())

    def _add(self, text: str) -> None:
        typed = "".join(letter for letter in text if letter.isprintable())
        self.name = unicodedata.normalize("NFC", ("" if self._untouched else self.name) + typed)[
            : self._longest
        ]
        self._untouched = False

    def _erase(self) -> None:
        self.name, self._untouched = self.name[:-1], False

    def _finish(self) -> None:
        self.close()
        self._done(" ".join(self.name.split()))

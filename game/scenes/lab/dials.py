"""The lab's own widgets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, GREEN, INK, PANEL, Colour, shade
from game.art.projection import Pixel
from game.rules.blueprints import Dial, Edit, Shelf
from game.rules.codex import look_up
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.intents import Intent, Pointed
from game.ui.panels import WARM, draw_meter, draw_panel
from game.ui.widgets import Button, Chooser, Widget

_OWNED: Colour = (44, 70, 62)
_MOST_PIPS = 7


@dataclass
class Stepper(Widget):
    dial: Dial
    apply: Callable[[Edit], None]

    def press(self, at: Pixel | None) -> None:
        self.adjust(-1 if at is not None and self._minus.left - 4 <= at[0] < self._pips.centerx else 1)

    def adjust(self, step: int) -> bool:
        self.apply(self.dial.up if step > 0 else self.dial.down)
        return True

    def roll(self, step: int) -> None:
        self.adjust(-step)

    @property
    def _pips(self) -> Rect:
        return Rect(self.box.right - 82, self.box.centery - 4, 60, 8)

    @property
    def _minus(self) -> Rect:
        return Rect(self._pips.left - 18, self.box.centery - 6, 13, 12)

    def draw(self, canvas: Surface, focused: bool) -> None:
        super().draw(canvas, focused)
        dial, pips = self.dial, self._pips
        name = Rect(self.box.x + 5, self.box.y, self._minus.left - self.box.x - 7, self.box.height)
        write_to_fit(canvas, dial.label, name, GOLD if focused else CREAM)
        write(canvas, dial.gist.upper(), (name.right, name.centery - 2), DIM, Face.SMALL, align="right")
        if dial.level is None or dial.most > _MOST_PIPS:
            write_to_fit(canvas, "N/A" if dial.level is None else str(dial.level), pips, CREAM, "centre")
        else:
            draw_meter(canvas, pips, dial.level, dial.most, GOLD)
        for key, edit in ((self._minus, dial.down), (self._minus.move(pips.width + 23, 0), dial.up)):
            colour = FAINT if edit.refusal else CREAM
            draw_panel(canvas, key, INK)
            canvas.fill(colour, (key.x + 3, key.centery - 1, 7, 2))
            if edit is dial.up:
                canvas.fill(colour, (key.centerx - 1, key.y + 2, 3, 8))


@dataclass
class PowerButton(Widget):
    """Each press buys a level; a press that cannot gives them all back."""

    shelf: Shelf
    apply: Callable[[Edit], None]
    sell: Callable[[], None]
    open_kinds: Callable[[], None]

    def press(self, at: Pixel | None) -> None:
        dial = self.shelf.dials[0]
        if len(self.shelf.dials) > 1:
            self.open_kinds()
        elif dial.up.refusal and not dial.down.refusal:
            self.sell()
        else:
            self.apply(dial.up)

    def roll(self, step: int) -> None:
        if len(self.shelf.dials) == 1:
            self.apply(self.shelf.dials[0].down if step > 0 else self.shelf.dials[0].up)

    def draw(self, canvas: Surface, focused: bool) -> None:
        dials = self.shelf.dials
        level = sum(dial.level or 0 for dial in dials)
        draw_panel(
            canvas, self.box, _OWNED if level else WARM if focused else PANEL, GOLD if focused else EDGE
        )
        affordable = any(not dial.up.refusal for dial in dials)
        colour = CREAM if level or affordable else DIM
        write_to_fit(canvas, self.shelf.label, self.box.inflate(-2, 0).move(0, -1), colour, "centre")
        if level:
            most = max(level, dials[0].most)
            draw_meter(
                canvas,
                Rect(self.box.centerx - 6 * most, self.box.bottom - 2, 12 * most, 2),
                level,
                most,
                GREEN,
            )


@dataclass
class Swatch(Chooser[str]):
    def draw(self, canvas: Surface, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        red, green, blue, _ = pygame.Color(self.value)
        for band, tone in enumerate((1.25, 1.0, 0.7)):
            canvas.fill(
                shade((red, green, blue), tone),
                (self.box.x + 3, self.box.y + 3 + 4 * band, self.box.width - 6, 4),
            )
        write(
            canvas,
            self.id.upper(),
            (self.box.centerx + 1, self.box.bottom - 8),
            DIM,
            Face.SMALL,
            align="centre",
        )


class KindsScene(MenuScene):
    """The dials of a power that comes in several kinds."""

    def __init__(
        self,
        stack: SceneStack,
        shelf: Callable[[], Shelf],
        budget: Callable[[], str],
        apply: Callable[[Edit], None],
    ) -> None:
        self._shelf, self._budget, self._apply, self._refusal = shelf, budget, apply, ""
        count = len(shelf().dials) + 1
        columns = 1 if count <= 9 else 2
        width = 300 if columns == 1 else 560
        super().__init__(
            stack,
            shelf().label,
            -(-count // columns),
            width=width,
            columns=columns,
            hint_lines=7 - 2 * columns,
        )

    def widgets(self) -> Sequence[Widget]:
        dials = self._shelf().dials
        steppers = [
            Stepper(dial.label, self.slot(n), dial, self._edit, rule=dial.rule)
            for n, dial in enumerate(dials)
        ]
        return [*steppers, Button("done", self.slot(len(dials)), f"Done ({self._budget()})", self.close)]

    def hint(self) -> str:
        return self._refusal or look_up(self._shelf().rule).text

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointed):
            self._refusal = ""
        super().handle(intent)

    def _edit(self, edit: Edit) -> None:
        self._refusal = edit.refusal
        if not edit.refusal:
            self._apply(edit)

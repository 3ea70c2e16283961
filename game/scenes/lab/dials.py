"""The lab's own widgets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, measure, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, GREEN, INK, PANEL, Colour, shade
from game.art.projection import Pixel
from game.rules.blueprints import Dial, Edit, Shelf, Trait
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
        if measure(dial.label) + measure(dial.gist.upper(), Face.SMALL) < name.width:
            write(canvas, dial.gist.upper(), (name.right, name.centery - 2), DIM, Face.SMALL, align="right")
        if dial.level is None or dial.reads or dial.most > _MOST_PIPS:
            write_to_fit(
                canvas, "N/A" if dial.level is None else dial.reads or str(dial.level), pips, CREAM, "centre"
            )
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


@dataclass
class Owned(Button):
    def draw(self, canvas: Surface, focused: bool) -> None:
        draw_panel(canvas, self.box, _OWNED, GOLD if focused else EDGE)
        write_to_fit(canvas, self.label, self.box.inflate(-2, 0), CREAM, "centre")


def trait_chooser(
    trait: Trait, box: Rect, apply: Callable[[Edit], None], *, sideways: bool = False
) -> Widget:
    """It steps over the choices that are refused. If that is all of them, it says why."""
    allowed = [tag for tag, edit in trait.choices.items() if tag == trait.value or not edit.refusal]
    return Chooser(
        trait.label,
        box,
        allowed if len(allowed) > 1 else list(trait.choices),
        trait.value,
        lambda tag: apply(trait.choices[tag]),
        lambda tag: tag.label,
        trait.label if sideways or measure(trait.value.label) < box.width // 2 - 16 else "",
        sideways=sideways,
        hint=f"{trait.label}. {look_up(trait.value.rule).text}",
        rule=trait.value.rule,
    )


class EditingScene(MenuScene):
    """A menu whose foot says why an edit was refused."""

    def __init__(
        self, stack: SceneStack, apply: Callable[[Edit], None], title: str, rows: int, **shape: int
    ) -> None:
        self._apply, self._refusal = apply, ""
        super().__init__(stack, title, rows, **shape)

    def hint(self) -> str:
        return self._refusal or super().hint()

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pointed):
            self._refusal = ""
        super().handle(intent)

    def edit(self, edit: Edit) -> None:
        self._refusal = edit.refusal
        if not edit.refusal:
            self._apply(edit)


class KindsScene(EditingScene):
    """The dials of a power that comes in several kinds."""

    def __init__(
        self,
        stack: SceneStack,
        shelf: Callable[[], Shelf],
        budget: Callable[[], str],
        apply: Callable[[Edit], None],
    ) -> None:
        self._shelf, self._budget = shelf, budget
        count = len(shelf().dials) + 1
        columns, width = (1, 300) if count <= 9 else (2, 560)
        rows = -(-count // columns)
        super().__init__(
            stack, apply, shelf().label, rows, width=width, columns=columns, hint_lines=7 - 2 * columns
        )

    def widgets(self) -> Sequence[Widget]:
        dials, hint = self._shelf().dials, look_up(self._shelf().rule).text
        steppers = [
            Stepper(dial.label, self.slot(n), dial, self.edit, hint=hint, rule=dial.rule)
            for n, dial in enumerate(dials)
        ]
        return [
            *steppers,
            Button("done", self.slot(len(dials)), f"Done ({self._budget()})", self.close, hint=hint),
        ]

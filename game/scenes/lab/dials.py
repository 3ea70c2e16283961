"""The lab's own widgets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, EMPTY, GOLD, INK
from game.art.projection import Pixel
from game.rules.blueprints import Dial, Edit, Shelf, Trait
from game.rules.cards import Tag
from game.rules.codex import look_up
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.scenes.wording import without_rule_ids
from game.ui.intents import Intent, Pointed
from game.ui.panels import draw_meter, draw_panel
from game.ui.widgets import Button, Chooser, Widget

_TWO_LINES = 21  # a row this tall has its gist under its name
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
        return Rect(self._pips.left - 18, self.box.centery - 5, 13, 11)

    def draw(self, canvas: Surface, focused: bool) -> None:
        if focused:
            super().draw(canvas, focused)
        dial, pips, tall = self.dial, self._pips, self.box.height >= _TWO_LINES
        name = Rect(self.box.x + 3, self.box.y - 4 * tall, self._minus.left - self.box.x - 5, self.box.height)
        write_to_fit(canvas, dial.label, name, GOLD if focused else CREAM)
        if tall:
            write(canvas, dial.gist.upper(), (name.x, name.centery + 8), DIM, Face.SMALL, width=name.width)
        if dial.level is None or dial.reads or dial.most > _MOST_PIPS:
            write_to_fit(
                canvas, "N/A" if dial.level is None else dial.reads or str(dial.level), pips, CREAM, "centre"
            )
        else:
            draw_meter(canvas, pips, dial.level, dial.most, GOLD)
        for key, edit in ((self._minus, dial.down), (self._minus.move(pips.width + 23, 0), dial.up)):
            colour = EDGE if edit.refusal else CREAM
            draw_panel(canvas, key, INK, EMPTY if edit.refusal else EDGE)
            canvas.fill(colour, (key.x + 4, key.centery, 5, 1))
            if edit is dial.up:
                canvas.fill(colour, (key.centerx, key.y + 3, 1, 5))


def trait_chooser(
    trait: Trait,
    box: Rect,
    apply: Callable[[Edit], None],
    kind: type[Chooser[Tag]] = Chooser,
    *,
    sideways: bool = False,
) -> Widget:
    """It steps over the choices that are refused. If that is all of them, it says why."""
    allowed = [tag for tag, edit in trait.choices.items() if tag == trait.value or not edit.refusal]
    return kind(
        trait.label,
        box,
        allowed if len(allowed) > 1 else list(trait.choices),
        trait.value,
        lambda tag: apply(trait.choices[tag]),
        lambda tag: tag.label,
        trait.label,
        sideways=sideways,
        hint=look_up(trait.value.rule).text,
        topic=f"{trait.label}: {trait.value.label}",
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
        self._refusal = without_rule_ids(edit.refusal)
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

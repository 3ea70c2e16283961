"""What goes on the lab's shelves: powers, weapons and the buttons among them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.art.lettering import Face, measure, write
from game.art.palette import CREAM, CYAN, DIM, EDGE, EMPTY, FAINT, GOLD, GREEN, INK, PANEL, Colour
from game.art.projection import Pixel
from game.rules.blueprints import Edit, Shelf
from game.scenes.lab.layout import cells, listed
from game.ui.panels import WARM, draw_arrow, draw_panel
from game.ui.widgets import Widget

TAKEN: Colour = (44, 70, 62)
_PRICED = re.compile(r"(.*?)(?: \((\d+)\))?")
_INDENT = 15
_ROOMY = 17  # a row this tall has space for a frame


@dataclass
class Chip(Widget):
    """A price in brackets at the end of its label is set small, against the right edge."""

    label: str
    face: Face = field(default=Face.BODY, kw_only=True)

    def need(self) -> int:
        name, price = self._name_and_price
        return _INDENT + measure(name) + measure(price, Face.SMALL) + 3 + 3 * bool(price)

    @property
    def _name_and_price(self) -> tuple[str, str]:
        found = _PRICED.fullmatch(self.label)
        assert found is not None
        return found[1], found[2] or ""

    def _draw(self, canvas: Surface, focused: bool, colour: Colour, *, taken: bool = False) -> Rect:
        """Returns the place for its mark."""
        box, (name, price) = self.box, self._name_and_price
        fill = TAKEN if taken else WARM if focused else PANEL
        frame = fill if box.height < _ROOMY else GREEN if taken else EMPTY
        draw_panel(canvas, box, fill, GOLD if focused else frame)
        if taken and not focused and box.height < _ROOMY:
            canvas.fill(PANEL, (box.x, box.top, box.width, 1))  # parts it from the one above
        cost = write(
            canvas,
            price,
            (box.right - 2, box.centery - 2),
            GREEN if taken else FAINT,
            Face.SMALL,
            align="right",
        )
        at = box.x + _INDENT, box.centery - self.face.capitals // 2
        write(canvas, name, at, colour, self.face, width=cost.left - at[0])
        return Rect(box.x + 4, box.centery - 3, 7, 7)


@dataclass
class PowerChip(Chip):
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
        affordable = any(not dial.up.refusal for dial in dials)
        colour = CREAM if level or focused else DIM if affordable else FAINT
        mark = self._draw(canvas, focused, colour, taken=level > 0)
        if not level:
            draw_panel(canvas, mark, INK, DIM if affordable else EDGE)
            return
        canvas.fill(GREEN, mark)
        if level > 1 or dials[0].most > 1:
            write(canvas, str(level), (mark.centerx + 1, mark.y + 1), INK, Face.SMALL, align="centre")


@dataclass
class ActionChip(Chip):
    action: Callable[[], None]
    taken: bool = False  # it opens something that has been bought

    def press(self, at: Pixel | None) -> None:
        self.action()

    def draw(self, canvas: Surface, focused: bool) -> None:
        colour = FAINT if self.refusal else CREAM if self.taken else CYAN
        mark = self._draw(canvas, focused, colour, taken=self.taken)
        draw_arrow(canvas, mark.center, (1, 0), GREEN if self.taken else colour)


def shelve(chips: Sequence[Chip]) -> Sequence[Chip]:
    """Give each its place. They share one face, which is the small one only if nothing else fits."""
    boxes = listed([chip.need() for chip in chips])
    for chip, box in zip(chips, boxes or cells(len(chips), 4), strict=True):
        chip.box, chip.face = box, Face.BODY if boxes else Face.SMALL
    return chips

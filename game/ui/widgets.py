"""Buttons and choosers. They keep no state of their own: a screen makes them afresh from its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Generic, TypeVar

from pygame import Rect, Surface

from game.art.lettering import Face, measure, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, PANEL
from game.art.projection import Pixel
from game.ui.bindings import key_name
from game.ui.intents import Command
from game.ui.panels import WARM, draw_arrow, draw_meter, draw_panel
from game.ui.window import CANVAS

T = TypeVar("T")


@dataclass
class Widget:
    id: str  # keeps the focus on it when the screen makes its widgets again
    box: Rect
    _: KW_ONLY
    hint: str = ""
    topic: str = ""  # heads the hint, on a screen that has room
    refusal: str = ""
    rule: str = ""  # where the codex opens while it has the focus

    def press(self, at: Pixel | None) -> None:
        """Clicked at a spot, or confirmed with a key."""

    def adjust(self, step: int) -> bool:
        """Left or right. Returns whether it was used; if not, the focus moves."""
        return False

    def roll(self, step: int) -> None:
        """The mouse wheel."""

    def draw(self, canvas: Surface, focused: bool) -> None:
        draw_panel(canvas, self.box, *((WARM, GOLD) if focused else (PANEL, EDGE)))


@dataclass
class Button(Widget):
    label: str
    action: Callable[[], None]
    command: Command | None = field(default=None, kw_only=True)  # does the same, so its key is named

    def press(self, at: Pixel | None) -> None:
        self.action()

    def draw(self, canvas: Surface, focused: bool) -> None:
        super().draw(canvas, focused)
        colour = FAINT if self.refusal else GOLD if focused else CREAM
        words = f"{self.label} ({key_name(self.command)})" if self.command else self.label
        write_to_fit(canvas, words, self.box.inflate(-4, 0), colour, "centre")


def button_row(
    actions: Mapping[str, Callable[[], None]], shortcuts: Mapping[Command, Callable[[], None]], width: int
) -> list[Button]:
    """Along the foot of the screen."""
    commands = {action: command for command, action in shortcuts.items()}
    left = CANVAS.centerx + 2 - (width + 4) * len(actions) // 2
    return [
        Button(
            label, Rect(left + n * (width + 4), 334, width, 21), label, action, command=commands.get(action)
        )
        for n, (label, action) in enumerate(actions.items())
    ]


@dataclass
class Shortcut(Button):
    """A button that names a key."""

    key: str

    def draw(self, canvas: Surface, focused: bool) -> None:
        Widget.draw(self, canvas, focused)
        inside = self.box.inflate(-10, 0)
        write_to_fit(canvas, self.key, inside, GOLD if focused else DIM, "right")
        inside.width -= measure(self.key) + 4
        write_to_fit(canvas, self.label, inside, GOLD if focused else CREAM)


@dataclass
class Slider(Widget):
    """From 0 to 100, in tens."""

    label: str
    value: int
    choose: Callable[[int], None]

    def press(self, at: Pixel | None) -> None:
        if at is None:
            self.choose(0 if self.value == 100 else min(100, self.value + 10))
        elif at[0] >= self._track.x - 16:
            self.choose(max(0, min(100, -(-(at[0] - self._track.x) * 10 // self._track.width) * 10)))

    def adjust(self, step: int) -> bool:
        self.choose(max(0, min(100, self.value + 10 * step)))
        return True

    def roll(self, step: int) -> None:
        self.adjust(-step)

    @property
    def _track(self) -> Rect:
        return Rect(self.box.right - 135, self.box.centery - 4, 129, 8)

    def draw(self, canvas: Surface, focused: bool) -> None:
        super().draw(canvas, focused)
        top, colour = self.box.centery - Face.BODY.capitals // 2, GOLD if focused else CREAM
        write(canvas, self.label, (self.box.x + 6, top), DIM)
        write(canvas, str(self.value or "Off"), (self._track.x - 5, top), colour, align="right")
        draw_meter(canvas, self._track, -(-self.value // 10), 10, colour)


@dataclass
class Chooser(Widget, Generic[T]):
    """Steps through values. Its left end goes back, and the rest of it goes on."""

    values: Sequence[T]
    value: T
    choose: Callable[[T], None]
    name: Callable[[T], str] = str
    label: str = ""
    sideways: bool = True  # false in a row of widgets, where left and right must move the focus
    browse: Callable[[], None] | None = None  # shows all the values; then only the right end goes on

    def press(self, at: Pixel | None) -> None:
        well = self._well
        if at is not None and well.left <= at[0] < well.left + 16:
            self.roll(-1)
        elif self.browse is None or (at is not None and at[0] >= well.right - 16):
            self.roll(1)
        else:
            self.browse()

    def adjust(self, step: int) -> bool:
        if self.sideways:
            self.roll(step)
        return self.sideways and len(self.values) > 1

    def roll(self, step: int) -> None:
        place = self.values.index(self.value) if self.value in self.values else -1
        self.choose(self.values[(place + step) % len(self.values)])

    @property
    def _well(self) -> Rect:
        inset = max(measure(self.label) + 9, self.box.width * 45 // 100) if self.label else 0
        return Rect(self.box.x + inset, self.box.y, self.box.width - inset, self.box.height)

    def draw(self, canvas: Surface, focused: bool) -> None:
        super().draw(canvas, focused)
        well, top = self._well, self.box.centery - Face.BODY.capitals // 2
        write(canvas, self.label, (self.box.x + 6, top), DIM, width=max(0, well.x - self.box.x - 6))
        colour = FAINT if self.refusal else GOLD if focused else CREAM
        write_to_fit(canvas, self.name(self.value), well.inflate(-22, 0), colour, "centre")
        if len(self.values) > 1 and not self.refusal:
            for x, way in ((well.left + 6, -1), (well.right - 7, 1)):
                draw_arrow(canvas, (x, well.centery), (way, 0), GOLD if focused else FAINT)

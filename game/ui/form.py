"""One focus over a screen's widgets, moved by the mouse or the keys."""

from collections.abc import Callable, Sequence

from pygame import Surface

from game.art.projection import Pixel
from game.ui.intents import DIRECTIONS, Clicked, Command, Intent, Pointed, Scrolled
from game.ui.widgets import Widget


class Form:
    def __init__(self, make: Callable[[], Sequence[Widget]], focus: str = "") -> None:
        self._make, self.focus = make, focus
        self.widgets: Sequence[Widget] = ()
        self.refresh()

    @property
    def focused(self) -> Widget:
        return next(widget for widget in self.widgets if widget.id == self.focus)

    def refresh(self) -> None:
        before = next((widget.box for widget in self.widgets if widget.id == self.focus), None)
        self.widgets = self._make()
        if all(widget.id != self.focus for widget in self.widgets):
            # The focused widget has gone, so the one nearest its place takes over.
            x, y = before.center if before else self.widgets[0].box.center
            self.focus = min(self.widgets, key=lambda w: abs(w.box.centerx - x) + abs(w.box.centery - y)).id

    def handle(self, intent: Intent) -> None:
        widget = self.focused
        match intent:
            case Pointed(at):
                self.focus = next((each.id for each in self.widgets if each.box.collidepoint(at)), self.focus)
                return
            case Clicked(at) if widget.box.collidepoint(at) and not widget.refusal:
                widget.press(at)
            case Command.CONFIRM | Command.PASS if not widget.refusal:
                widget.press(None)
            case Scrolled((_, down)) if down and not widget.refusal:
                widget.roll(1 if down > 0 else -1)
            case Command.NEXT | Command.PREVIOUS:
                place = self.widgets.index(widget) + (1 if intent is Command.NEXT else -1)
                self.focus = self.widgets[place % len(self.widgets)].id
            case Command() if intent in DIRECTIONS:
                way = DIRECTIONS[intent]
                if not way[0] or widget.refusal or not widget.adjust(way[0]):
                    self.focus = self._neighbour(widget, way).id
            case _:
                return
        self.refresh()

    def draw(self, canvas: Surface) -> None:
        for widget in self.widgets:
            widget.draw(canvas, widget.id == self.focus)

    def _neighbour(self, start: Widget, way: Pixel) -> Widget:
        """The nearest widget that way, favouring those in line; past the last, round to the first."""

        def ahead(other: Widget) -> int:
            a, b = start.box, other.box
            across = b.left - a.right if way[0] > 0 else a.left - b.right
            return across if way[0] else b.top - a.bottom if way[1] > 0 else a.top - b.bottom

        def aside(other: Widget) -> float:
            a, b = start.box, other.box
            gap = (
                max(b.top - a.bottom, a.top - b.bottom) if way[0] else max(b.left - a.right, a.left - b.right)
            )
            drift = abs(b.centery - a.centery) if way[0] else abs(b.centerx - a.centerx)
            return (0 if gap < 0 else 20 + 3 * gap) + drift / 100

        others = [widget for widget in self.widgets if widget is not start]
        pool = [widget for widget in others if ahead(widget) >= -1] or [w for w in others if aside(w) < 20]
        return min(pool, key=lambda other: ahead(other) + aside(other), default=start)

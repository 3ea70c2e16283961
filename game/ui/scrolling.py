"""A list that is longer than its box, with one row chosen."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.art.palette import EDGE
from game.art.projection import Pixel
from game.ui.intents import Clicked, Command, Intent, Pointed, Scrolled
from game.ui.panels import WARM, draw_panel

ROW = 14
_BAR = 10  # wide, at the right edge


class ScrollingList:
    def __init__(self, box: Rect, count: int) -> None:
        self._box, self._count, self._shown = box, count, (box.height - 3) // ROW
        self.chosen = self._first = 0

    def choose(self, place: int) -> None:
        self.chosen = max(0, min(place, self._count - 1))
        self._first = min(max(self._first, self.chosen - self._shown + 1), self.chosen)

    def bring_to_top(self, place: int) -> None:
        self._scroll_to(place)
        self.choose(place)

    def place_at(self, at: Pixel) -> int | None:
        row = (at[1] - self._box.y - 2) // ROW
        inside = self._box.collidepoint(at) and at[0] <= self._box.right - _BAR
        return self._first + row if inside and 0 <= row < min(self._shown, self._count) else None

    def handle(self, intent: Intent) -> None:
        box, page = self._box, self._shown
        steps = {Command.UP: -1, Command.DOWN: 1, Command.PAGE_UP: -page, Command.PAGE_DOWN: page}
        match intent:
            case Pointed(at) if (place := self.place_at(at)) is not None:
                self.choose(place)
            case Clicked(at) | Pointed(at, True) if box.collidepoint(at) and at[0] > box.right - _BAR:
                self.choose(self._count * (at[1] - box.y) // box.height)
            case Scrolled((_, down)):
                self._scroll_to(self._first + 3 * down)
                self.choose(min(max(self.chosen, self._first), self._first + page - 1))
            case Command() if intent in steps:
                self.choose(self.chosen + steps[intent])

    def draw(self, canvas: Surface, draw_row: Callable[[Surface, Rect, int], None]) -> None:
        box, scrolls = self._box, self._count > self._shown
        draw_panel(canvas, box)
        for n, place in enumerate(range(self._first, min(self._count, self._first + self._shown))):
            row = Rect(box.x + 2, box.y + 2 + n * ROW, box.width - (_BAR if scrolls else 4), ROW)
            if place == self.chosen:
                canvas.fill(WARM, row)
            draw_row(canvas, row, place)
        if scrolls:
            track = box.height - 4
            top, length = track * self._first // self._count, max(3, track * self._shown // self._count)
            canvas.fill(EDGE, (box.right - 6, box.y + 2 + top, 4, length))

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, self._count - self._shown))

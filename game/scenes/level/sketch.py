"""A drawing in progress, and every state that it has been in."""

from collections.abc import Iterable

from game.art.projection import Pixel
from game.storage.characters import SIDE

Rows = tuple[str, ...]


class Sketch:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.mirrored = False
        self.past: list[Rows] = []
        self.future: list[Rows] = []
        self._in_stroke = False

    def ink_at(self, pixel: Pixel) -> str:
        return self.rows[pixel[1]][pixel[0]]

    def lift_pen(self) -> None:
        """What is drawn from now on is undone separately."""
        self._in_stroke = False

    def line(self, start: Pixel, end: Pixel, ink: str) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        steps = max(abs(across), abs(down), 1)
        along = (n / steps for n in range(steps + 1))
        self._paint([(round(start[0] + across * part), round(start[1] + down * part)) for part in along], ink)

    def fill(self, start: Pixel, ink: str) -> None:
        patch = [start]
        for x, y in patch:
            for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                inside = min(near) >= 0 and max(near) < SIDE
                if inside and near not in patch and self.ink_at(near) == self.ink_at(start):
                    patch.append(near)
        self._paint(patch, ink)

    def flip(self) -> None:
        self.lift_pen()
        self._become(tuple(row[::-1] for row in self.rows))

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: list[Rows], behind: list[Rows]) -> None:
        self.lift_pen()
        if source:
            behind.append(self.rows)
            self.rows = source.pop()

    def _paint(self, pixels: Iterable[Pixel], ink: str) -> None:
        grid = [list(row) for row in self.rows]
        for x, y in pixels:
            grid[y][x] = grid[y][SIDE - 1 - x if self.mirrored else x] = ink
        self._become(tuple("".join(row) for row in grid))

    def _become(self, rows: Rows) -> None:
        if rows != self.rows:
            if not self._in_stroke:
                self.past.append(self.rows)
            self.rows, self.future, self._in_stroke = rows, [], True

"""A side-view board of whole squares: what the rules need to know, and nothing about its looks."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from game.engine.world import Component

Square = tuple[int, int]  # column from the left, row from the top of the screen


class Landscape(StrEnum):
    AIR = "."
    BRICK = "#"
    BOX = "?"
    LADDER = "H"
    START = "S"


class Board(Component, frozen=True, dict=True):
    title: str
    rows: tuple[str, ...]  # from the top of the screen, a `Landscape` to a letter

    @classmethod
    def blank(cls, title: str, width: int, height: int) -> "Board":
        return cls(title, (Landscape.AIR * width,) * height)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def at(self, square: Square) -> Landscape | None:
        """None is off the board."""
        x, y = square
        return Landscape(self.rows[y][x]) if 0 <= y < self.height and 0 <= x < self.width else None

    def squares_of(self, *kinds: Landscape) -> list[Square]:
        """Row by row from the top left."""
        letters = "".join(kinds)
        return [(x, y) for y, row in enumerate(self.rows) for x, kind in enumerate(row) if kind in letters]

    def painted(self, squares: Iterable[Square], kind: Landscape) -> "Board":
        rows = list(self.rows)
        for x, y in squares:
            rows[y] = rows[y][:x] + kind + rows[y][x + 1 :]
        return Board(self.title, tuple(rows))

    @cached_property
    def starts(self) -> tuple[Square, ...]:
        return tuple(self.squares_of(Landscape.START))

    @cached_property
    def air(self) -> frozenset[Square]:
        return frozenset(self.squares_of(Landscape.AIR))

    @cached_property
    def passable(self) -> frozenset[Square]:
        """Every other square, off the board too, is solid."""
        return self.air | self.ladders | frozenset(self.starts)

    @cached_property
    def ladders(self) -> frozenset[Square]:
        return frozenset(self.squares_of(Landscape.LADDER))

    @cached_property
    def boxes(self) -> frozenset[Square]:
        return frozenset(self.squares_of(Landscape.BOX))

    @cached_property
    def supports(self) -> frozenset[Square]:
        """The squares that can be stood on."""
        return frozenset(self.squares_of(Landscape.BRICK, Landscape.BOX, Landscape.LADDER))

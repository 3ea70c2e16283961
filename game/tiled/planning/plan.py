"""A city on the drawing board."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.field.city import Building
from game.field.geometry import Box, Point
from game.field.grid import Mask
from game.tiled.kinds import KINDS

# Each is painted on a layer of its own, bottom first, with the terrain brush of the same name.
MATERIALS = (
    "pavement", "desert", "sand", "meadow", "grass", "field", "yard", "path", "plaza", "forest", "hill",
    "mesa", "basalt", "rubble", "tar", "acid", "lava", "shore", "quay", "deep", "pier", "track", "road",
)  # fmt: skip


class Plot(NamedTuple):
    """A rectangle of whole squares."""

    x: int
    y: int
    width: int
    depth: int

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.width, self.y + self.depth)

    @property
    def squares(self) -> tuple[slice, slice]:
        """Its rows and columns, for indexing a mask."""
        return slice(max(0, self.y), self.y + self.depth), slice(max(0, self.x), self.x + self.width)


class Stamp(NamedTuple):
    """One of our markings or props, by name."""

    name: str
    flip_across: bool = False
    flip_down: bool = False


class Plan:
    def __init__(self, width: int, depth: int, seed: object) -> None:
        self.width, self.depth = width, depth
        self.chance = Random(str(seed))
        self.properties: dict[str, object] = {"kind": "city"}
        self.ground = {material: self.blank() for material in MATERIALS}
        self.markings: dict[tuple[int, int], Stamp] = {}
        self.buildings: list[Building] = []
        self.props: list[tuple[Point, Stamp]] = []  # each by the middle of its foot
        self.spawns: list[Point] = []
        self.taken = self.blank()  # by a building or a prop

    def blank(self) -> Mask:
        return np.zeros((self.depth, self.width), np.bool_)

    def mask(self, plot: Plot) -> Mask:
        mask = self.blank()
        mask[plot.squares] = True
        return mask

    def paint(self, material: str, plot: Plot) -> None:
        self.ground[material][plot.squares] = True

    def build(self, kind: str, plot: Plot, height: int = 0, landmark: str = "") -> None:
        self.buildings.append(Building(plot.box, height or KINDS[kind].height, kind, landmark))
        self.taken[plot.squares] = True

    def place(self, name: str, x: float, y: float, flipped: bool = False) -> None:
        self.props.append((Point(x, y), Stamp(name, flipped)))
        self.taken[min(int(y - 0.1), self.depth - 1), min(int(x), self.width - 1)] = True

    def free_squares(self, where: Mask, share: float) -> list[tuple[int, int]]:
        """About this share of the flagged squares that have nothing on them."""
        return [(x, y) for y, x in np.argwhere(where & ~self.taken).tolist() if self.chance.random() < share]

    def scatter(self, names: Sequence[str], where: Mask, share: float) -> None:
        for x, y in self.free_squares(where, share):
            across, down = self.chance.uniform(0.4, 0.6), self.chance.uniform(0.65, 0.95)
            self.place(self.chance.choice(names), x + across, y + down)


def shrunk(mask: Mask, squares: int = 1) -> Mask:
    """Without its rim. Beyond the map's edge, everything is taken to carry on."""
    for _ in range(squares):
        wide = np.pad(mask, 1, "edge")
        rows = wide[:-2] & wide[1:-1] & wide[2:]
        mask = rows[:, :-2] & rows[:, 1:-1] & rows[:, 2:]
    return mask

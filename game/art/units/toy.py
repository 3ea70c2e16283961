"""The kit that units are built from. Axes are x forward, y left and z up; one unit is one pixel."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from game.art.monsters.rig import Floats, Vector, placement
from game.art.units import solids
from game.art.units.paints import Paint

Span = tuple[float, float]
Dot = tuple[int, int, Paint, int]  # pixels right of and below its foot, with a paint and a tone
Picture = tuple[Dot, ...]


class Beat(NamedTuple):
    """The moment of a unit's life that a toy is built for."""

    tick: int = 0  # 0 to 3, round and round: for rotors, lights, tracks and legs
    moving: bool = False
    recoil: float = 0  # 1 as it fires, then less
    dazed: bool = False
    netted: bool = False
    ruin: float = 0  # 1 is wholly destroyed

    @property
    def rolled(self) -> int:
        return self.tick if self.moving else 0


class Stripes(NamedTuple):
    """A second paint on half of every four pixels along an axis."""

    paint: Paint
    shift: float = 0
    axis: int = 0


class Solid(NamedTuple):
    matrix: Floats
    cloud: Callable[[float], Floats]  # given the widest gap between its points
    paint: Paint
    stripes: Stripes | None


class Standee(NamedTuple):
    """A flat picture that always faces the viewer."""

    place: Floats
    heading: Floats
    views: tuple[Picture, Picture, Picture]  # heading south, east and north


@dataclass
class Toy:
    solids: list[Solid] = field(default_factory=list)
    standees: list[Standee] = field(default_factory=list)
    muzzles: list[Floats] = field(default_factory=list)

    def ground(self) -> "Mount":
        return Mount(self, np.eye(4))


@dataclass(slots=True)
class Mount:
    """A place and a set of axes on a toy."""

    toy: Toy
    matrix: Floats

    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        *,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
        size: float = 1,
    ) -> "Mount":
        """Yaw turns it left, pitch tips it forward and roll raises its left side."""
        return Mount(self.toy, self.matrix.dot(placement((x, y, z), yaw, pitch, roll, size)))

    def sides(self) -> Iterator["Mount"]:
        """The left and the right, mirrored so that y points outward on both."""
        yield self
        yield Mount(self.toy, self.matrix * (1, -1, 1, 1))

    def block(
        self,
        paint: Paint,
        x: Span,
        y: Span | float,
        z: Span,
        *,
        nose: float = 0,
        tail: float = 0,
        lean: float = 0,
        stripes: Stripes | None = None,
    ) -> None:
        """One number for y is a half width. `nose`, `tail` and `lean` draw in the top's ends and sides."""
        right, left = y if isinstance(y, tuple) else (-y, y)
        foot = _level(((x[0], right), (x[1], right), (x[1], left), (x[0], left)), z[0])
        back, front, right, left = x[0] + tail, x[1] - nose, right + lean, left - lean
        top = _level(((back, right), (front, right), (front, left), (back, left)), z[1])
        self._add(partial(solids.prism, foot, top), paint, stripes)

    def plate(self, paint: Paint, z: Span, *corners: Span, stripes: Stripes | None = None) -> None:
        """A flat piece with four corners, listed anticlockwise."""
        self._add(partial(solids.prism, _level(corners, z[0]), _level(corners, z[1])), paint, stripes)

    def rod(
        self,
        paint: Paint,
        start: Vector,
        end: Vector,
        radius: float = solids.WIRE,
        tip: float | None = None,
        stripes: Stripes | None = None,
    ) -> None:
        self._add(partial(solids.rod, start, end, (radius, radius if tip is None else tip)), paint, stripes)

    def ball(self, paint: Paint, centre: Vector, radius: Vector | float, dome: bool = False) -> None:
        # This view stretches a true sphere up the screen, so a round one is squat.
        radii = radius if isinstance(radius, tuple) else (radius, radius * 0.9, radius * 0.7)
        self._add(partial(solids.ball, centre, radii, dome), paint, None)

    def stand(self, *views: Picture) -> None:
        """One picture for every side, or three."""
        south, east, north = views if len(views) > 1 else views * 3
        self.toy.standees.append(Standee(self.matrix[:3, 3], self.matrix[:3, 0], (south, east, north)))

    def muzzle(self, x: float, y: float = 0, z: float = 0) -> None:
        self.toy.muzzles.append(self.matrix[:3].dot((x, y, z, 1)))

    def _add(self, cloud: Callable[[float], Floats], paint: Paint, stripes: Stripes | None) -> None:
        self.toy.solids.append(Solid(self.matrix, cloud, paint, stripes))


def _level(corners: tuple[Span, ...], z: float) -> solids.Quad:
    a, b, c, d = ((x, y, z) for x, y in corners)
    return a, b, c, d


def picture(rows: str, legend: dict[str, tuple[Paint, int]]) -> Picture:
    """Rows are separated by spaces, and the foot is the middle of the last. A dot is clear."""
    lines = rows.split()
    return tuple(
        (x - len(line) // 2, y - len(lines) + 1, *legend[mark])
        for y, line in enumerate(lines)
        for x, mark in enumerate(line)
        if mark != "."
    )

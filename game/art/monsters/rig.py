"""The modelling kit. Axes are x forward, y left and z up; one unit is one pixel."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import atan2, cos, hypot, pi, remainder, sin, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.art.monsters.materials import Material

Floats = NDArray[np.floating]
Mask = NDArray[np.bool_]
Region = Callable[[Floats, Floats, Floats], Mask]  # of x, y and z in a joint's axes
Vector = tuple[float, float, float]
Knot = tuple[float, float, float, float]  # x, y, z and radius
Grid = tuple[tuple[Vector, ...], ...]

_TILT = 0.5
# From east, north and up to right, down and toward the viewer.
VIEW = np.array([[1, 0, 0], [0, -sin(_TILT), -cos(_TILT)], [0, -cos(_TILT), sin(_TILT)]])


class Stroke(NamedTuple):
    """A sphere swept along a smooth curve through its knots."""

    joint: "Joint"
    material: Material
    knots: Sequence[Knot]


class Sheet(NamedTuple):
    """A smooth surface through a grid of points, with a material for each face."""

    joint: "Joint"
    material: Material
    lining: Material
    grid: Grid


class Decal(NamedTuple):
    """Another material, painted over a region of one sheet or else of all the skin."""

    material: Material
    region: Region
    sheet: int | None = None


class Halo(NamedTuple):
    joint: "Joint"
    radius: float
    material: Material


@dataclass
class Rig:
    strokes: list[Stroke] = field(default_factory=list)
    sheets: list[Sheet] = field(default_factory=list)
    halos: list[Halo] = field(default_factory=list)
    decals: list[Decal] = field(default_factory=list)
    brim: Material | None = None  # if set, the body sinks through the ground, which laps it with this
    heading: float = 0  # the way the body faces, in radians anticlockwise from east

    def ground(self) -> "Joint":
        return Joint(self, np.eye(4), 1)


@dataclass(slots=True)
class Joint:
    """A place and a set of axes on a rig. Whatever is drawn on it moves with it."""

    rig: Rig
    matrix: Floats
    size: float

    @property
    def position(self) -> Floats:
        return self.matrix[:3, 3]

    def local(self, direction: Floats | Vector) -> Vector:
        """A direction given as east, north and up, in this joint's axes."""
        x, y, z = (np.dot(direction, self.matrix[:3, :3]) / self.size).tolist()
        return x, y, z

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
    ) -> "Joint":
        """A child joint. Yaw turns it left, pitch tips it forward and roll raises its left side."""
        step = placement((x, y, z), yaw, pitch, roll, size)
        return Joint(self.rig, self.matrix.dot(step), self.size * size)

    def upright(self) -> "Joint":
        """A joint in the same place whose axes are east, north and up, at full size."""
        x, y, z = self.position.tolist()
        return self.rig.ground().at(x, y, z)

    def broadside(self, share: float) -> "Joint":
        """This joint, turned a share of the way to showing the viewer its front or its back."""
        ahead, left, _ = self.local((0, -1, 0))
        angle = atan2(left, ahead)
        return self.at(yaw=share * (angle if ahead > -0.2 else remainder(angle, pi)))

    def sides(self) -> Iterator[tuple[int, "Joint"]]:
        """The left (1) and the right (-1), mirrored so that y points outward on both."""
        yield 1, self
        yield -1, Joint(self.rig, self.matrix * (1, -1, 1, 1), self.size)

    def site(self, knot: Knot, outward: Vector, size: float = 1) -> "Joint":
        """A joint on the surface of a sphere, with z pointing out of it and x as far forward as it can."""
        x, y, z, radius = knot
        length = hypot(*outward)
        dx, dy, dz = (part / length for part in outward)
        flat = hypot(dy, dz)
        sr, cr = (-dy / flat, dz / flat) if flat else (0, 1)
        step = (
            (flat * size, 0, dx * size, x + dx * radius),
            (sr * dx * size, cr * size, dy * size, y + dy * radius),
            (-cr * dx * size, sr * size, dz * size, z + dz * radius),
            (0, 0, 0, 1),
        )
        return Joint(self.rig, self.matrix.dot(np.array(step, float)), self.size * size)

    def limb(self, material: Material, *knots: Knot) -> None:
        self.rig.strokes.append(Stroke(self, material, knots))

    def ball(self, material: Material, x: float, y: float, z: float, radius: float) -> None:
        self.limb(material, (x, y, z, radius))

    def sheet(self, material: Material, *rows: tuple[Vector, ...], lining: Material | None = None) -> None:
        """With rows running forward and stacked to the left, the lining is underneath."""
        self.rig.sheets.append(Sheet(self, material, material if lining is None else lining, rows))

    def lathe(
        self,
        material: Material,
        *profile: tuple[float, float],
        long: float = 1,
        lining: Material | None = None,
    ) -> None:
        """Turn (radius, z) points, listed bottom to top, about z; `long` stretches the result along x."""
        self.sheet(material, *_turned(profile, long), lining=lining)

    def box(self, material: Material, half_x: float, half_y: float, bottom: float, top: float) -> None:
        """Only the three faces that the viewer sees are made. The last is the front or the back."""
        ahead, left, up = self.local(VIEW[2])
        xs, ys, zs = (-half_x, half_x), (-half_y, half_y), (bottom, top)
        for rows in (
            [tuple((x, y, zs[up > 0]) for x in xs) for y in ys],
            [tuple((x, ys[left > 0], z) for x in xs) for z in zs],
            [tuple((xs[ahead > 0], y, z) for y in ys) for z in zs],
        ):
            self.sheet(material, *rows)

    def ring(self, material: Material, radius: float, thickness: float) -> None:
        """A hoop about z."""
        self.limb(material, *((x, y, 0, thickness) for x, y, _ in _turned(((radius, 0),), 1)[0]))

    def decal(self, material: Material, region: Region) -> None:
        """Paint on the sheet that was made last."""
        self.rig.decals.append(Decal(material, region, len(self.rig.sheets) - 1))

    def halo(self, radius: float, material: Material = Material.GLOW) -> None:
        if self.position[2] > 0:
            self.rig.halos.append(Halo(self, radius * self.size, material))


def placement(place: Vector, yaw: float, pitch: float, roll: float, size: float) -> Floats:
    """The matrix that moves, turns and scales a set of axes."""
    x, y, z = place
    cy, sy, cp, sp, cr, sr = (
        cos(yaw) * size,
        sin(yaw) * size,
        cos(pitch),
        sin(pitch),
        cos(roll),
        sin(roll),
    )
    step = (
        (cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr, x),
        (sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr, y),
        (-sp * size, cp * sr * size, cp * cr * size, z),
        (0, 0, 0, 1),
    )
    return np.array(step, float)


@cache
def _turned(profile: tuple[tuple[float, float], ...], long: float) -> Grid:
    angles = [tau * (step / 12 + 0.5) for step in range(13)]
    return tuple(tuple((r * long * cos(a), r * sin(a), z) for a in angles) for r, z in profile)


def along(knots: Sequence[Knot], share: float) -> Knot:
    """The sphere that a limb through these knots has, this share of the way along."""
    last = len(knots) - 1
    index = min(int(share * last), last - 1)
    t = share * last - index
    near = (knots[min(max(index + step, 0), last)] for step in (-1, 0, 1, 2))
    x, y, z, radius = (
        b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
        for a, b, c, d in zip(*near, strict=True)
    )
    return x, y, z, radius

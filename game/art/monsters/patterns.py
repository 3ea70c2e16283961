"""Markings. Each maps places on a body, and distances along its limbs, to a change in brightness."""

from collections.abc import Callable
from math import tau
from typing import NamedTuple

import numpy as np

from game.art.monsters.materials import Material
from game.art.monsters.rig import Decal, Floats, Mask

Pattern = Callable[[Floats, Floats], Floats]


def _cells(across: Floats, up: Floats) -> Floats:
    """The distance to the middle of the nearest cell in staggered rows: 0 there, and 1 at its edge."""
    row = np.floor(up)
    x, y = (across + row * 0.5) % 1 - 0.5, up - row - 0.5
    distance: Floats = 2 * (np.abs(x) ** 3 + np.abs(y) ** 3) ** (1 / 3)
    return distance


def _blotches(place: Floats, frequency: float) -> Floats:
    x, y, z = place.T * frequency
    level: Floats = np.sin(x + 0.9 * np.sin(z)) * np.cos(y + 0.7 * np.sin(x * 0.8)) * np.cos(z * 0.8 + 0.4)
    return level


def _smooth(place: Floats, run: Floats) -> Floats:
    return np.zeros_like(run)


def _sheen(place: Floats, run: Floats) -> Floats:
    return np.full_like(run, 0.2)


def _scales(place: Floats, run: Floats) -> Floats:
    x, y, z = place.T
    edge = _cells((x + np.abs(y)) / 4.5, z / 3.2)
    return np.where(edge < 0.5, 0.17, np.where(edge > 0.92, -0.1, 0.0))


def _shell(place: Floats, run: Floats) -> Floats:
    return np.where(_blotches(place, 1.5) > 0.62, 0.35, 0.04)


def _bark(place: Floats, run: Floats) -> Floats:
    x, y, z = place.T
    return np.where(np.sin(np.arctan2(y, x) * 11 + 1.3 * np.sin(z * 0.35)) > 0.62, -0.28, 0.0)


def _spots(place: Floats, run: Floats) -> Floats:
    x, y, z = place.T
    return np.where(_cells((x + 0.5 * z) / 7, (np.abs(y) + 0.3 * x) / 6) < 0.36, 0.6, -0.2)


def _stripes(place: Floats, run: Floats) -> Floats:
    return np.where((run + 1.2 * np.sin(place[:, 1] * 0.7)) % 7 < 2.4, -0.5, 0.05)


def _fur(place: Floats, run: Floats) -> Floats:
    return np.where(np.abs(level := _blotches(place * (1, 1, 0.3), 2.4)) > 0.3, np.sign(level) * 0.22, 0.0)


def _bands(place: Floats, run: Floats) -> Floats:
    return np.where(run % 4 < 1.1, -0.1, 0.3)


def _pits(place: Floats, run: Floats) -> Floats:
    """Tall hollows between pale ridges. Each is darkest under its upper lip."""
    x, y, z = place.T
    around = np.arctan2(y, x) / tau * 11 + 0.12 * np.sin(z * 0.5)
    up = z / 10.5 + 0.2 * np.sin(np.floor(around) * 2.4)
    edge, depth = _cells(up, around), (up + np.floor(around) * 0.5) % 1
    return np.where(edge < 0.78, -0.2 - 1.1 * depth, 0.28)


def _masonry(place: Floats, run: Floats) -> Floats:
    x, y, z = place.T
    course = np.floor(z / 3.5)
    block = (x + y) / 6 + course * 0.5
    mortar = (z % 3.5 < 1) | (block % 1 < 0.16)
    return np.where(mortar, -0.26, 0.08 + 0.12 * np.sin(np.floor(block) * 5 + course * 9))


def _shingles(place: Floats, run: Floats) -> Floats:
    return np.where(place[:, 2] % 3.6 < 1.1, -0.3, 0.1)


def _feathers(place: Floats, run: Floats) -> Floats:
    x, y, z = place.T
    down = (x * 0.7 + z + 2.2 * np.abs(np.sin((np.abs(y) + z * 0.6 - x * 0.4) * 0.7))) % 5
    return np.where(down < 1.2, 0.4, np.where(down > 4, -0.14, 0.08))


def _leaves(place: Floats, run: Floats) -> Floats:
    level = _blotches(place, 1.05)
    return np.where(level > 0.22, 0.34, np.where(level < -0.3, -0.32, 0.0))


def _rivets(place: Floats, run: Floats) -> Floats:
    x, y, z = place.T
    stud = ((z + 2.6) % 9 < 1.2) & ((x + y) % 4 < 1.3)
    return np.where(z % 9 < 1.1, -0.1, np.where(stud, 0.75, 0.24))


def _jelly(place: Floats, run: Floats) -> Floats:
    return np.where(_blotches(place, 0.9) > 0.72, 0.9, 0.24)


def _folds(place: Floats, run: Floats) -> Floats:
    return np.where(np.abs(_blotches(place, 0.85)) < 0.11, -0.5, 0.2)


def _thread(place: Floats, run: Floats) -> Floats:
    x, y, z = place.T
    return np.where((z / 4.5 + np.arctan2(y, x) / tau) % 1 < 0.36, -0.6, 0.3)


def _ribs(place: Floats, run: Floats) -> Floats:
    return np.where(np.cos(np.arctan2(place[:, 1], place[:, 0]) * 10) > 0.7, -0.15, 0.2)


def _wing_veins(place: Floats, run: Floats) -> Floats:
    return np.where(np.cos(np.arctan2(place[:, 2], place[:, 1]) * 18) > 0.86, 0.1, 0.5)


def _cracks(x: Floats, y: Floats, z: Floats) -> Mask:
    seam: Mask = np.abs(np.sin(x * 0.3 + np.sin(z * 0.45)) + np.sin(y * 0.33 + z * 0.2 + 1)) < 0.15
    return seam


def _veins(x: Floats, y: Floats, z: Floats) -> Mask:
    vein: Mask = (z + y * 0.8 + x * 0.5 + 2.5 * np.sin(y * 0.6 + x * 0.4)) % 17 < 1.3
    return vein


def _windows(x: Floats, y: Floats, z: Floats) -> Mask:
    pane: Mask = (z % 11 < 3.6) & ((x + np.minimum(np.abs(y), 4) - 2.5) % 5 < 3)
    return pane


class Hide(NamedTuple):
    grain: Pattern
    inlays: tuple[Decal, ...] = ()


HIDES: dict[str, Hide] = {
    "scales": Hide(_scales),
    "shell": Hide(_shell),
    "bark": Hide(_bark),
    "spots": Hide(_spots),
    "stripes": Hide(_stripes),
    "fur": Hide(_fur),
    "smooth": Hide(_smooth),
    "feathers": Hide(_feathers),
    "leaves": Hide(_leaves),
    "rivets": Hide(_rivets),
    "jelly": Hide(_jelly),
    "magma": Hide(_fur, (Decal(Material.LAVA, _cracks),)),
    "marble": Hide(_smooth, (Decal(Material.ACCENT, _veins),)),
    "windows": Hide(_smooth, (Decal(Material.EYE, _windows),)),
}

GRAINS: dict[Material, Pattern] = {
    Material.BELLY: _bands,
    Material.PALE: _sheen,
    Material.CAP: _pits,
    Material.STONE: _masonry,
    Material.ROOF: _shingles,
    Material.BRAIN: _folds,
    Material.AUGER: _thread,
    Material.RIND: _ribs,
    Material.WING: _wing_veins,
}

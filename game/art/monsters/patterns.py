"""Markings. Each maps places on a body, and distances along its limbs, to a change in brightness."""

from collections.abc import Callable
from math import tau

import numpy as np

from game.art.monsters.materials import Material
from game.art.monsters.rig import Floats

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


HIDES: dict[str, Pattern] = {
    "scales": _scales,
    "shell": _shell,
    "bark": _bark,
    "spots": _spots,
    "stripes": _stripes,
    "fur": _fur,
    "smooth": _smooth,
}

GRAINS: dict[Material, Pattern] = {
    Material.BELLY: _bands,
    Material.CAP: _pits,
    Material.STONE: _masonry,
    Material.ROOF: _shingles,
}

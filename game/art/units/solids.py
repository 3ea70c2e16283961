"""Solids as clouds of points: three rows of place, then three of the way the surface faces."""

from functools import lru_cache
from math import ceil, dist, pi, tau

import numpy as np

from game.art.monsters.rig import Floats, Vector

Quad = tuple[Vector, Vector, Vector, Vector]  # anticlockwise, seen from outside

WIRE = 0.5  # a rod no thicker than this is one pixel wide from every side


def _steps(length: float, grain: float) -> Floats:
    count = max(1, ceil(length / grain))
    return (np.arange(count) + 0.5) / count


def _face(quad: Quad, grain: float) -> Floats:
    a, b, c, d = np.array(quad, float)[:, :, None, None]
    across = _steps(max(dist(*quad[:2]), dist(*quad[2:])), grain)[:, None]
    down = _steps(max(dist(quad[0], quad[3]), dist(*quad[1:3])), grain)
    places = ((a + (b - a) * across) * (1 - down) + (d + (c - d) * across) * down).reshape(3, -1)
    (px, py, pz), (qx, qy, qz) = (c - a).ravel().tolist(), (d - b).ravel().tolist()
    normal = np.array([[py * qz - pz * qy], [pz * qx - px * qz], [px * qy - py * qx]])
    normal /= np.linalg.norm(normal) + 1e-9
    # Sunk a hair, so that a face on a whole number does not spill into the next pixel.
    return np.vstack([places - 0.04 * normal, np.broadcast_to(normal, places.shape)]).astype(np.float32)


@lru_cache(maxsize=192)
def prism(foot: Quad, top: Quad, grain: float) -> Floats:
    """The top and the four walls that join it to the foot."""
    walls = [(foot[n - 1], foot[n], top[n], top[n - 1]) for n in range(4)]
    return np.hstack([_face(quad, grain) for quad in (top, *walls)])


@lru_cache(maxsize=256)
def rod(start: Vector, end: Vector, radii: tuple[float, float], grain: float) -> Floats:
    """A cylinder or a cone, with flat ends."""
    length, widest = dist(start, end), max(radii)
    origin, axis = np.array(start, float)[:, None], np.subtract(end, start)[:, None] / length
    along = _steps(length + abs(radii[0] - radii[1]), grain)
    if widest <= WIRE:
        places = origin + axis * length * along
        return np.vstack([places, np.broadcast_to([[0], [0], [1]], places.shape)]).astype(np.float32)
    x, y, z = axis.ravel().tolist()
    aside = np.array([-y, x, 0]) / np.hypot(x, y) if abs(z) < 0.999 else np.array([1.0, 0, 0])
    above = np.array([-z * aside[1], z * aside[0], x * aside[1] - y * aside[0]])
    turn = _steps(tau * widest, grain) * tau
    out = (aside[:, None] * np.cos(turn) + above[:, None] * np.sin(turn))[:, :, None]
    origin, axis = origin[:, :, None], axis[:, :, None]
    slant = out * length + axis * (radii[0] - radii[1])
    shells = [
        (
            origin + axis * length * along + out * np.interp(along, (0, 1), radii),
            slant / np.linalg.norm(slant, axis=0),
        ),
        (origin + out * radii[0] * _steps(radii[0], grain), -axis),
        (origin + axis * length + out * radii[1] * _steps(radii[1], grain), axis),
    ]
    return np.hstack([np.vstack(np.broadcast_arrays(*shell)).reshape(6, -1) for shell in shells]).astype(
        np.float32
    )


@lru_cache(maxsize=512)
def ball(centre: Vector, radii: Vector, dome: bool, grain: float) -> Floats:
    """An ellipsoid, or its upper half."""
    sweep = pi / 2 if dome else pi
    turn = _steps(tau * max(radii[:2]), grain)[:, None] * tau
    tilt = _steps(sweep * max(radii), grain) * sweep
    unit = np.array(
        np.broadcast_arrays(np.cos(turn) * np.sin(tilt), np.sin(turn) * np.sin(tilt), np.cos(tilt))
    ).reshape(3, -1)
    stretch = np.array(radii)[:, None]
    normal = unit / stretch
    places = np.array(centre)[:, None] + unit * stretch
    return np.vstack([places, normal / np.linalg.norm(normal, axis=0)]).astype(np.float32)

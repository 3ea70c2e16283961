"""The rules' geometry and odds, for many spots at once."""

import math

import numpy as np
from numpy.typing import NDArray

from game.ai.crossings import crossings
from game.engine.world import World
from game.field.geometry import Point
from game.field.grid import STEP, streets
from game.rules.escape.attacks import BAND, chance_of
from game.rules.escape.city import above
from game.rules.escape.figures import MONSTER_RADIUS, UNIT_RADIUS
from game.rules.escape.measure import LEVEL_INCHES
from game.rules.escape.powers.travel import Bound
from game.rules.escape.room import Going, Mode

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Spots = Floats  # a row for each, of x and y

BASES = MONSTER_RADIUS + UNIT_RADIUS
HOPELESS = 21  # on 3d, even from behind
UNSEEN = 9.0  # as a range penalty
_HITS = np.array([chance_of(need) for need in range(HOPELESS + 1)])
_RINGS = 3.5  # of spots, out to the end of a move
_COMPASS = np.array([Point(0, 0).step(n * math.tau / 20, 1) for n in range(20)]).round(6)
_SPREAD_INCHES = 3.5
_REAR = -0.5  # the cosine of 120 degrees


def hits(need: Floats) -> Floats:
    return np.asarray(np.interp(need, np.arange(HOPELESS + 1), _HITS))


def bands(inches: Floats) -> Floats:
    return np.floor(inches / BAND + 1e-6)


def mean_bands(inches: Floats) -> Floats:
    """For a range that is not yet known."""
    return np.maximum(0, inches / BAND - 0.5)


def inches_between(one: Spots, other: Spots) -> Floats:
    """A row for each of the first, and a column for each of the second."""
    return np.sqrt((one[:, :1] - other[:, 0]) ** 2 + (one[:, 1:] - other[:, 1]) ** 2)


def range_over(gap: Floats, levels: Floats) -> Floats:
    inches: Floats = np.sqrt(np.maximum(0, gap) ** 2 + (LEVEL_INCHES * levels) ** 2)
    return inches


def headings(origins: Spots, ends: Spots) -> Floats:
    """Vectors of length 1: by x and y, then by end, then by origin."""
    apart = ends.T[:, :, None] - origins.T[:, None, :]
    return apart / np.maximum(1e-9, inches_between(ends, origins))


def cosines(east: Floats, south: Floats) -> Floats:
    """Of the angle between each two guns, from each of the monster's spots, which run along the last axis."""
    return east[..., :, None, :] * east[..., None, :, :] + south[..., :, None, :] * south[..., None, :, :]


def in_pairs(worths: Floats, inches: Floats, cosine: Floats) -> Floats:
    """A Blast's worth against each gun, with that against the best of those that are near the line to it."""
    nearer = inches[..., None, :, :]
    aside = nearer**2 * (1 - np.maximum(0, cosine) ** 2)
    in_line = (aside < _SPREAD_INCHES**2) & (nearer < inches[..., :, None, :])
    both: Floats = worths + (in_line * worths[..., None, :, :]).max(axis=-2)
    return both


def is_behind(cosine: Floats) -> Flags:
    return cosine < _REAR


def sight(world: World, one: Spots, other: Spots, levels: Floats) -> Flags:
    """Between units and a monster. `levels` is that of each line's higher end."""
    seen = np.ones((len(one), len(other)), np.bool_)
    across, down = (other[:, n] - one[:, n : n + 1] + 1e-9 for n in range(2))
    for level in (1, 2):
        towers = above(world, level + 1).standing
        for entity, building in above(world, level).standing.items():
            if entity not in towers and (levels < level).any():
                enters, leaves = crossings(building.footprint, one[:, :1], one[:, 1:], across, down)
                seen &= (enters >= leaves) | (enters <= 0) | (leaves >= 1) | (levels >= level)
    return seen


def ends_of(world: World, aim: Going | Bound) -> Spots:
    """Half an inch apart, after the spot where it stands. Only a walk is searched: the rest go straight."""
    at = aim.origin(world)
    if isinstance(aim, Going) and aim.mode is Mode.WALK:
        return np.array([at, *aim.reach(world)])
    room = aim.stand(world) if isinstance(aim, Going) else aim.clearance(world)
    start, nodes = (
        np.array([at]),
        (STEP * np.argwhere(streets(room.field, room.radius))[:, ::-1]).astype(float),
    )
    return np.concatenate([start, nodes[inches_between(start, nodes)[0] <= aim.allowance]])


def thinned(ends: Spots, allowance: float) -> Spots:
    """The first, a lattice, and the farthest in each direction."""
    pitch = max(1, round(2 * allowance / _RINGS))
    kept = (np.rint(2 * ends) % pitch == 0).all(axis=1)
    kept[0] = True
    kept[(ends[:, 0] * _COMPASS[:, :1] + ends[:, 1] * _COMPASS[:, 1:]).argmax(axis=1)] = True
    spots: Spots = ends[kept]
    return spots


def chance_of_reaching(mean: Floats, variance: Floats, total: float) -> Floats:
    """That a volley does so much damage, by a logistic curve of much the same shape as the true one."""
    return 0.5 + np.tanh(0.85 * (mean - total + 0.5) / np.sqrt(variance + 0.1)) / 2

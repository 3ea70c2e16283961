"""Rivers and coasts. Each fills a strip of land that crosses the whole map."""

import math

import numpy as np

from game.field.grid import Mask
from game.tiled.planning.blocks import TREES
from game.tiled.planning.plan import Plan, Plot, shrunk


def river(plan: Plan, strip: Plot, crossings: list[Plot]) -> None:
    """`crossings` are the streets that go over it."""
    along, across = _axes(plan, strip)
    breadth, inside = min(strip.width, strip.depth), plan.mask(strip)
    if plan.chance.random() < 0.5:
        water = inside & (across >= 2) & (across < breadth - 2)
        plan.ground["quay"] |= water
        bank: tuple[str, ...] = ("tree", "tree-blossom", "lamp", "crowd", "bench")
    else:
        water = inside & (abs(across + 0.5 - breadth / 2 - 1.4 * _meander(plan, along)) < 2.4)
        plan.ground["grass"] |= inside
        plan.ground["shore"] |= water
        bank = (*TREES, "pine")
    plan.ground["deep"] |= shrunk(water)
    for street in crossings:
        rows, columns = np.nonzero(plan.mask(street) & water)
        west, north = int(columns.min()), int(rows.min())
        deck = Plot(west, north, int(columns.max()) + 1 - west, int(rows.max()) + 1 - north)
        plan.paint("road", street)
        plan.build("bridge", deck)
    plan.scatter(bank, inside & ~water & ~plan.ground["road"], 0.3)
    _launch_boats(plan, water)


def coast(plan: Plan, strip: Plot) -> None:
    """The sea lies to the south or the east."""
    along, across = _axes(plan, strip)
    inside = plan.mask(strip)
    if plan.chance.random() < 0.5:
        water = inside & (across >= 2)
        piers = inside & (across >= 1) & (across < 5) & ((along + plan.chance.randrange(9)) % 11 < 2)
        plan.ground["yard"] |= inside
        plan.ground["quay"] |= water
        plan.ground["pier"] |= piers
        plan.scatter(("crane",), inside & (across == 1) & (along % 11 == 6), 0.7)
        plan.scatter(("container-red", "container-teal", "container-stack"), inside & (across == 0), 0.3)
        plan.taken |= piers
    else:
        water = inside & (across > 2.5 + _meander(plan, along))
        plan.ground["sand"] |= inside
        plan.ground["shore"] |= water
        plan.scatter(("palm",), inside & (across == 0), 0.35)
        plan.scatter(("parasol-red", "parasol-teal", "crowd"), inside & ~water, 0.15)
    plan.ground["deep"] |= shrunk(water, 2)
    _launch_boats(plan, water)


def _axes(plan: Plan, strip: Plot) -> tuple[np.ndarray, np.ndarray]:
    """For each square, how far it is along the strip, and how far across it."""
    rows, columns = np.indices((plan.depth, plan.width))
    return (columns, rows - strip.y) if strip.width > strip.depth else (rows, columns - strip.x)


def _meander(plan: Plan, along: np.ndarray) -> np.ndarray:
    """From -1 to 1. It shifts only every other square, since the brush cannot paint a finer step."""
    phase, stretch = plan.chance.uniform(0, math.tau), plan.chance.uniform(3.5, 5.5)
    wave: np.ndarray = np.sin(along // 2 * 2 / stretch + phase)
    return wave


def _launch_boats(plan: Plan, water: Mask) -> None:
    for x, y in plan.free_squares(shrunk(water & ~plan.taken), 0.07):
        if 0 < x < plan.width - 1 and y > 1 and not plan.taken[Plot(x - 2, y - 2, 5, 5).squares].any():
            plan.place(plan.chance.choice(("tug", "yacht", "yacht", "buoy")), x + 0.5, y + 0.8, x % 2 == 0)

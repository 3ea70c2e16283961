"""Dresses a plan's roads with paint and traffic, and starts the monsters on them."""

import numpy as np

from game.field.geometry import Point
from game.field.grid import Mask
from game.tiled.planning.plan import Plan, Stamp, shrunk

STREET = 3  # squares across, so that a monster has room to spare

_PAINTS = ("red", "white", "yellow", "blue")
_SEATS = 6
_DUEL_INCHES = 16
_ARENA_INCHES = 22  # from the centre; monsters that start farther out spend the game walking


def dress_streets(plan: Plan, traffic: float = 0.3) -> None:
    road = plan.ground["road"]
    eastward, southward = _centre_lines(road), _centre_lines(road.T).T
    junctions = shrunk(road) & ~eastward & ~southward
    wide = np.pad(junctions, 1)
    for lines, turned, ends in (
        (eastward, False, wide[1:-1, :-2] | wide[1:-1, 2:]),
        (southward, True, wide[:-2, 1:-1] | wide[2:, 1:-1]),
    ):
        for y, x in np.argwhere(lines).tolist():
            if ends[y, x]:
                _crossing(plan, x, y, turned)
            else:
                plan.markings[x, y] = Stamp("lane_turned" if turned else "lane")
                if (x + y) % 2 and y > 0 and plan.chance.random() < 2 * traffic:
                    _vehicle(plan, x, y, turned)
    for square in plan.free_squares(junctions, 0.2):
        plan.markings[square] = Stamp(plan.chance.choice(("manhole", "cracks")))


def place_spawns(plan: Plan) -> None:
    """The first two face each other across the centre. Each of the rest is as far from all as it can be."""
    spots = [Point(x + 0.5, y + 0.5) for y, x in np.argwhere(shrunk(plan.ground["road"])).tolist()]
    centre = Point(plan.width / 2, plan.depth / 2)
    spots = [
        spot
        for spot in spots
        if 2 < spot.x < plan.width - 2
        and 2 < spot.y < plan.depth - 2
        and spot.distance(centre) < _ARENA_INCHES
    ]
    half = min(_DUEL_INCHES, plan.width - 5) / 2
    plan.spawns = [min(spots, key=Point(centre.x + side, centre.y).distance) for side in (-half, half)]
    while len(plan.spawns) < _SEATS:
        plan.spawns.append(max(spots, key=lambda spot: min(map(spot.distance, plan.spawns))))


def _centre_lines(road: Mask) -> Mask:
    """The middle squares of the streets that run along the rows."""
    wide = np.pad(road, ((2, 2), (0, 0)))
    lines: Mask = ~wide[:-4] & wide[1:-3] & road & wide[3:-1] & ~wide[4:]
    return lines


def _crossing(plan: Plan, x: int, y: int, turned: bool) -> None:
    if turned:
        plan.markings[x - 1, y] = Stamp("crossing_end_turned", flip_across=True)
        plan.markings[x, y] = Stamp("crossing_turned")
        plan.markings[x + 1, y] = Stamp("crossing_end_turned")
    else:
        plan.markings[x, y - 1] = Stamp("crossing_end")
        plan.markings[x, y] = Stamp("crossing")
        plan.markings[x, y + 1] = Stamp("crossing_end", flip_down=True)


def _vehicle(plan: Plan, x: int, y: int, turned: bool) -> None:
    lane, car = plan.chance.choice((0, 1)), f"car-{plan.chance.choice(_PAINTS)}"
    if turned:
        plan.place(f"{car}-south", x + lane, y + 0.9)
    else:
        name = plan.chance.choice((car,) * 6 + ("bus", "lorry")) if 0 < x < plan.width - 1 else car
        plan.place(name, x + 0.5, y + lane + 0.25, flipped=not lane)

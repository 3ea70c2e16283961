"""What a walk costs, and how far a monster gets in a straight line."""

import math
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.costs import Costs, Rates
from game.field.figures import Place
from game.field.geometry import SLACK, Point, enters_box
from game.field.paths import Path
from game.field.regions import Region, Route, Walk, is_way
from game.rules.destroy.components import Vitals
from game.rules.destroy.hooks import Pace, rate_of
from game.rules.destroy.table import WATER, clearance_at, roof_at

LEAST = 0.05  # less than this is no move at all
_HILL, _WET = 2.0, 3.0
_KINDS: Rates = ((Terrain.HILL, _HILL), *((terrain, _WET) for terrain in WATER))  # labels, not prices
_SHORT = 1e-4  # a stop at a border is made this much before it


class Stop(Enum):
    SPENT = auto()
    STRUCK = auto()  # a monster, a building or the table's edge
    GROUND = auto()  # a hill or the water's edge
    DROP = auto()  # the edge of a roof


class Slide(NamedTuple):
    inches: float
    why: Stop
    obstacle: Entity | None = None


def climb_rate(world: World, figure: Entity) -> float:
    return rate_of(world, figure, Pace.CLIMB, 2)[0]


def water_rate(world: World, figure: Entity) -> float:
    movement = world.get(figure, Vitals).movement
    return rate_of(world, figure, Pace.WATER, movement / math.ceil(movement / 3) if movement else 3.0)[0]


def _stretches(world: World, path: Path) -> Iterator[tuple[Point, Point, float, float, float]]:
    """Each run over one kind of ground: its leg, where along that it begins and ends, and the kind."""
    kinds = Costs(world.the(Battlefield), _KINDS)
    for start, end in pairwise(path):
        yield from ((start, end, *run) for run in kinds.stretches(start, end) if run[1] - run[0] > 1e-9)


def afford(world: World, figure: Entity, path: Path, allowance: float) -> tuple[Path, float]:
    """As much of a path on the ground as the allowance pays for, and what that costs."""
    wet, before, cost = water_rate(world, figure), Costs(world.the(Battlefield), _KINDS).rate(path[0]), 0.0
    done = [path[0]]
    for start, end, first, last, kind in _stretches(world, path):
        if start != done[-1]:
            done.append(start)
        step, rate = climb_rate(world, figure) * (kind == _HILL != before), wet if kind == _WET else 1.0
        if cost + step + (last - first) * rate > allowance + SLACK:
            inches = first + max(-_SHORT, (allowance - cost - step) / rate)
            stop = start.blend(end, max(0.0, inches) / start.distance(end))
            return (*done, stop), allowance if cost + step <= allowance else cost
        cost, before = cost + step + (last - first) * rate, kind
    return path, cost


def slide(
    world: World, figure: Entity, bearing: float, inches: float, *ignored: Entity, wades: bool = False
) -> Slide:
    """Straight ahead, as far as the first obstacle, rise, roof's edge or, unless it wades, water's edge."""
    place = world.get(figure, Place)
    end = place.at.step(bearing, inches)
    stops = [Slide(inches, Stop.SPENT)]
    if contact := clearance_at(world, figure, place.altitude, *ignored).contact(place.at, end):
        stops.append(Slide(contact.share * inches, Stop.STRUCK, contact.obstacle))
        end = place.at.blend(end, contact.share)
    if place.altitude:
        if (edge := _roof_inches(world, place, end)) < place.at.distance(end) - SLACK:
            stops.append(Slide(max(0.0, edge - _SHORT), Stop.DROP))
    else:
        before = Costs(world.the(Battlefield), _KINDS).rate(place.at)
        for _, _, first, _, kind in _stretches(world, (place.at, end)):
            if kind != before and (kind == _HILL or (not wades and _WET in (kind, before))):
                stops.append(Slide(max(0.0, first - _SHORT), Stop.GROUND))
                break
            before = kind
    return min(reversed(stops), key=lambda stop: stop.inches)


def _roof_inches(world: World, place: Place, end: Point) -> float:
    """How much of the line stays on roofs of this height."""
    length, reached = place.at.distance(end), 0.0
    while reached < length:
        spot = place.at.blend(end, min(1.0, (reached + SLACK) / length))
        height, roof = roof_at(world, spot, place.altitude)
        if roof is None or height < place.altitude:
            break
        box = world.the(Battlefield).standing[roof].footprint.grown(SLACK / 4, SLACK / 4)
        reached = max(reached + SLACK, length * (1 - (enters_box(end, place.at, box) or 0)))
    return reached


class Stroll(Walk, frozen=True):
    """A walk on the ground. The army is in nobody's way, and each step up a hill is a climb."""

    def clearance(self, world: World) -> Clearance:
        return clearance_at(world, self.figure, 0)

    def refusal(self, world: World, value: Any) -> str:
        if refusal := super().refusal(world, value):
            return refusal
        path = (self.origin(world), *value)
        return "" if afford(world, self.figure, path, self.allowance)[0] == path else "That is too far uphill"

    def route(self, world: World, goal: Point) -> Route | None:
        route = super().route(world, goal)
        return route and self.trimmed(world, route.way, route.beyond)

    def trimmed(self, world: World, way: Path, beyond: Path = ()) -> Route | None:
        path, cost = afford(world, self.figure, (self.origin(world), *way), self.allowance)
        return Route(path[1:], cost, beyond) if path[0].distance(path[-1]) >= LEAST else None

    def _ways_towards(self, world: World, goals: list[Point]) -> Iterable[Path]:
        return (
            route.way for way in super()._ways_towards(world, goals) if (route := self.trimmed(world, way))
        )


def stroll(world: World, figure: Entity, allowance: float) -> Stroll:
    return Stroll(figure, allowance, tuple((terrain, water_rate(world, figure)) for terrain in WATER))


class Beeline(Region, frozen=True):
    """One straight leg: across a roof, or a charge."""

    treads: ClassVar[bool] = True

    def refusal(self, world: World, value: Any) -> str:
        if not is_way(value) or len(value) != 1:
            return "That needs one spot"
        start = self.origin(world)
        if (inches := start.distance(value[0])) > self.allowance + SLACK:
            return "That is too far"
        blocked = slide(world, self.figure, start.bearing(value[0]), inches).inches < inches - SLACK
        return "Something is in the way" if blocked else "" if inches else "That is where it stands"

    def route(self, world: World, goal: Point) -> Route | None:
        start = self.origin(world)
        bearing = start.bearing(goal)
        inches = slide(world, self.figure, bearing, min(self.allowance, start.distance(goal))).inches
        return Route((start.step(bearing, inches),), inches) if inches >= LEAST else None

    def reach(self, world: World) -> list[Point]:
        start, spots = self.origin(world), []
        for bearing in (n * math.tau / 72 for n in range(72)):
            inches = slide(world, self.figure, bearing, self.allowance).inches
            spots += [start.step(bearing, min(inches, n / 2)) for n in range(1, int(2 * inches) + 2)]
        return spots


class RoofWalk(Beeline, frozen=True):
    perches: ClassVar[bool] = True
    treads: ClassVar[bool] = False

"""Spots that are worth a thought, and how to get to one. Paths are dear, so they are found last."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.ai.invasion import ground
from game.ai.invasion.race import Race
from game.engine.decisions import Choice, Option
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.costs import Costs
from game.field.figures import position
from game.field.geometry import SLACK, Point
from game.field.grid import nodes_outward, streets
from game.field.paths import Path, Pathfinder
from game.field.regions import Hop, Region, Walk
from game.rules.invasion.hazards import LAVA
from game.rules.invasion.options import Options

_LEAST_INCHES = 0.1
_LAVA_RATE = 8  # makes the pathfinder go round where it can
_SAFETY_INCHES = 12  # how far it looks for a way out of a hazard
_SPREAD = [(turn * math.tau / 12, 1.0) for turn in range(12)] + [
    (turn * math.tau / 4, 0.5) for turn in range(4)
]


class Step(NamedTuple):
    choice: Choice
    end: Point
    toll: float = 0.0  # of the hazards that it passes through
    to_go: float | None = None  # the rest of the walk to where it was aimed, if that is known


class Ways:
    def __init__(self, race: Race, options: Mapping[str, Option]) -> None:
        world = self._world = race.world
        self._race, self.start = race, position(world, race.figure)
        self.clearance = Clearance.of(world, race.figure)
        self.regions = {name: it.aim for name, it in options.items() if isinstance(it.aim, Region)}
        walk = self.regions.get("walk")
        self._walk = walk if isinstance(walk, Walk) else None
        self._costs = Costs(self.clearance.field, self._walk.rates if self._walk else ())
        dear = world.the(Options).teleport_cost != "move"
        names = ("fly",) if dear else ("fly", "teleport")
        self._hops = {name: hop for name in names if isinstance(hop := self.regions.get(name), Hop)}
        self.inches = max((it.allowance for it in (self._walk, *self._hops.values()) if it), default=0.0)

    def spread(self) -> Iterator[Point]:
        slowing = 1 if self._hops else math.sqrt(self._costs.rate(self.start))
        return (self.start.step(bearing, share * self.inches / slowing) for bearing, share in _SPREAD)

    def may_reach(self, spot: Point) -> bool:
        return _LEAST_INCHES < self.start.distance(spot) <= self.inches + SLACK and self.clearance.fits(spot)

    def direct(self, spot: Point) -> Step | None:
        """To a spot that it may reach, if that needs no search."""
        for name, hop in self._hops.items():
            if self.start.distance(spot) <= hop.allowance + SLACK / 2 and hop.lands(self.clearance, spot):
                return Step(Choice(name, (spot,)), spot)
        cheap = self._walk and self._costs.of_line(self.start, spot) <= self._walk.allowance + SLACK / 2
        return (
            self._walked((self.start, spot)) if cheap and self.clearance.is_clear(self.start, spot) else None
        )

    def roundabout(self, spot: Point) -> Step | None:
        """On foot, to the spot or as near as the allowance gets."""
        if self._walk is None:
            return None
        return self._walked(self._walk.pathfinder(self._world).towards(spot, self._walk.allowance))

    def walk_to(self, goal: Point) -> Path:
        """The whole way, however many turns it takes. It ends short if there is none."""
        if self._walk is None:
            return self.start, goal
        path = self._walk.pathfinder(self._world).route(goal, self._walk.allowance)
        molten = Costs(self.clearance.field, ((Terrain.LAVA, 2.0),)).inches_at_par(path) is not None
        if molten and self._race.of_burn(self._race.figure, LAVA):
            rates = (*self._walk.rates, (Terrain.LAVA, _LAVA_RATE))
            return Pathfinder(self.clearance, rates, self.start).route(goal, self._walk.allowance)
        return path

    def cost_of(self, path: Path) -> float:
        return self._costs.of_path(path)

    def along(self, path: Path, inches: float = math.inf) -> Step | None:
        """As much of a walk as this move pays for, or only so many inches of it."""
        if self._walk is None:
            return None
        part = self._costs.cut(path, min(inches, self._walk.allowance))
        step = self._walked(part)
        return step and step._replace(to_go=self._costs.of_path(path) - self._costs.of_path(part))

    def shortcuts(self, goal: Point, *, leaping: bool) -> Iterator[Step]:
        """Over whatever is in the way."""
        for name in (*self._hops, *["leap"] * leaping):
            if name in self.regions and (route := self.regions[name].route(self._world, goal)):
                yield Step(Choice(name, route.way), route.way[-1])

    def safety(self) -> Point | None:
        """The nearest harmless ground, for a figure that is not on any."""
        field = self.clearance.field
        if field.terrain_at(self.start) not in ground.HARMFUL:
            return None
        nodes = nodes_outward(streets(field, self.clearance.radius), self.start, _SAFETY_INCHES)
        safe = (it for it in nodes if field.terrain_at(it) not in ground.HARMFUL and self.clearance.fits(it))
        return next(safe, None)

    def _walked(self, path: Path) -> Step | None:
        if self.start.distance(path[-1]) < _LEAST_INCHES:
            return None
        return Step(Choice("walk", path[1:]), path[-1], ground.of_crossing(self._race, path))

"""Moves that may pass through places where they may not stop."""

from collections.abc import Iterable
from typing import Any

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.clearance import Clearance
from game.field.geometry import SLACK, Point
from game.field.paths import Path, length_of
from game.field.regions import Route, Walk
from game.field.steering import steer
from game.systems.intents import carry_out, here
from game.systems.movement import Course, Waypoint

_BACK_OFF = 0.25
_LEAST = 0.05


class Trek(Walk, frozen=True):
    def stand(self, world: World) -> Clearance:
        """What the base must be clear of where it stops."""
        raise NotImplementedError

    def may_stop(self, world: World, stand: Clearance, spot: Point) -> bool:
        return stand.fits(spot)

    def refusal(self, world: World, value: Any) -> str:
        refusal = super().refusal(world, value)
        return refusal or (
            "" if self.may_stop(world, self.stand(world), value[-1]) else "There is no room to stop there"
        )

    def route(self, world: World, goal: Point) -> Route | None:
        route = super().route(world, goal)
        if route is None or not (way := self.halted(world, route.way)):
            return None
        return route if way == route.way else Route(way, self.cost(world, way))

    def cost(self, world: World, way: Path) -> float:
        return self.pathfinder(world).costs.of_path((self.origin(world), *way))

    def steered(self, world: World, goal: Point, within: float = 0.5) -> Path:
        """A quicker, rougher route. It is empty if it gets nowhere."""
        return self.halted(world, steer(self.pathfinder(world), goal, self.allowance, within)[1:])

    def straight(self, world: World, bearing: float) -> Path:
        """As far as is legal."""
        finder = self.pathfinder(world)
        end = finder.start.step(bearing, self.allowance / finder.costs.cheapest_rate)
        if contact := finder.clearance.contact(finder.start, end):
            end = finder.start.blend(end, contact.share)
        return self.halted(world, finder.costs.cut((finder.start, end), self.allowance)[1:])

    def halted(self, world: World, way: Path) -> Path:
        """The way, cut back to the last point at which it may stop."""
        path, stand = (self.origin(world), *way), self.stand(world)
        while length_of(path) >= _LEAST and not self.may_stop(world, stand, path[-1]):
            leg = path[-2].distance(path[-1])
            path = (
                path[:-1]
                if leg <= _BACK_OFF + SLACK
                else (*path[:-1], path[-2].blend(path[-1], 1 - _BACK_OFF / leg))
            )
        return path[1:] if length_of(path) >= _LEAST else ()

    def _ways_towards(self, world: World, goals: list[Point]) -> Iterable[Path]:
        return filter(None, (self.halted(world, way) for way in super()._ways_towards(world, goals)))


def follow(
    world: World, figure: Entity, way: Path, speed: float, altitude: float | None = None
) -> Rule[None]:
    """Carry a figure along a way, rising or sinking evenly to an altitude."""
    yield from carry_out(world, figure, course_along(here(world, figure), way, speed, altitude))


def course_along(start: Waypoint, way: Path, speed: float, altitude: float | None = None) -> Course:
    path, rise = (start.at, *(way or (start.at,))), 0.0 if altitude is None else altitude - start.altitude
    whole = length_of(path)
    shares = [length_of(path[: n + 1]) / whole if whole else 1.0 for n in range(1, len(path) - 1)]
    middle = (
        Waypoint(at, start.altitude + rise * share) for at, share in zip(path[1:], shares, strict=False)
    )
    return Course(
        (start, *middle, Waypoint(path[-1], start.altitude if altitude is None else altitude)), speed
    )

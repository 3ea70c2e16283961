"""Carries figures along their courses. Stops are solved for, so every frame rate gives the same world."""

import math
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from game.engine.world import Component, Entity, World
from game.field.figures import Place
from game.field.geometry import Point


class Waypoint(NamedTuple):
    at: Point
    altitude: float = 0.0

    def distance(self, other: "Waypoint") -> float:
        return math.hypot(self.at.distance(other.at), other.altitude - self.altitude)


class Why(StrEnum):
    ARRIVED = "arrived"
    PAUSED = "paused"
    STRUCK = "struck"
    EDGE = "edge"
    LANDED = "landed"


class Halt(Component, frozen=True):
    """A system's report to the rule that is waiting. The figure stays still until the rule takes it."""

    why: Why
    inches: float = 0.0
    obstacle: Entity | None = None


class Course(Component, frozen=True):
    waypoints: tuple[Waypoint, ...]
    speed: float  # inches a second
    faces_ahead: bool = True
    travelled: float = 0.0
    pause_at: float = math.inf  # inches along; the course outlives a pause, so the move can go on
    blocked: Halt | None = None  # where the collision system found that it ends early
    paused_at: float | None = None  # the last pause that was reported

    @property
    def length(self) -> float:
        return sum(start.distance(end) for start, end in pairwise(self.waypoints))

    @property
    def waiting(self) -> bool:
        """Paused, and left alone until a rule moves the pause on."""
        return self.paused_at == self.pause_at

    @property
    def ahead(self) -> tuple[Waypoint, ...]:
        """The part that is still to be travelled."""
        place, inches = self.place_at(self.travelled, 0.0), 0.0
        rest = [Waypoint(place.at, place.altitude)]
        for start, end in pairwise(self.waypoints):
            inches += start.distance(end)
            if inches > self.travelled:
                rest.append(end)
        return tuple(rest)

    def place_at(self, inches: float, facing: float) -> Place:
        last = self.waypoints[-1]
        remaining = math.inf if inches >= self.length else inches
        for start, end in pairwise(self.waypoints):
            if self.faces_ahead and start.at != end.at:
                facing = start.at.bearing(end.at)
            leg = start.distance(end)
            if remaining < leg:
                share = remaining / leg
                altitude = start.altitude + (end.altitude - start.altitude) * share
                return Place(start.at.blend(end.at, share), altitude, facing)
            remaining -= leg
        return Place(last.at, last.altitude, facing)


def step_movement(world: World, dt: float) -> bool:
    busy = False
    for figure, course in list(world.all(Course).items()):
        if course.waiting or world.has(figure, Halt):
            continue
        halt = course.blocked or Halt(Why.ARRIVED, course.length)
        if course.pause_at < halt.inches:
            halt = Halt(Why.PAUSED, max(course.pause_at, course.travelled))
        travelled = min(halt.inches, course.travelled + course.speed * dt)
        world.put(figure, course.place_at(travelled, world.get(figure, Place).facing))
        world.change(figure, Course, travelled=travelled)
        if travelled < halt.inches:
            busy = True
            continue
        world.put(figure, halt)
        if halt.why is Why.PAUSED:
            world.change(figure, Course, paused_at=course.pause_at)
        else:
            world.remove(figure, Course)
    return busy

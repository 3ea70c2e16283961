"""Sends a figure sliding in a straight line, and slows it as it ploughs on."""

import math

from game.engine.world import Component, Entity, World
from game.field.figures import Place
from game.systems.collisions import Sweep
from game.systems.movement import Course, Halt, Waypoint

_FRICTION = 34.0  # inches a second, each second
_SLOWEST = 3.0


class Knockback(Component, frozen=True):
    bearing: float
    inches: float

    def waypoints(self, world: World, figure: Entity) -> tuple[Waypoint, ...]:
        place = world.get(figure, Place)
        end = place.at.step(self.bearing, self.inches)
        return Waypoint(place.at, place.altitude), Waypoint(end, place.altitude)


class Sliding(Component, frozen=True):
    """The figure's course is that of its knock-back."""


def step_knockback(world: World, dt: float) -> bool:
    for figure, knock in list(world.all(Knockback).items()):
        if world.has(figure, Halt):
            world.remove(figure, Knockback, Sliding)
            continue
        if not world.has(figure, Sliding):  # this ends any move that was paused
            world.put(figure, Course(knock.waypoints(world, figure), _SLOWEST, faces_ahead=False))
            world.put(figure, Sweep())
            world.put(figure, Sliding())
        left = max(0.0, knock.inches - world.get(figure, Course).travelled)
        world.change(figure, Course, speed=max(_SLOWEST, math.sqrt(2 * _FRICTION * left)))
    return bool(world.all(Knockback))

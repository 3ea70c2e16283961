"""Sweeps a solid figure's base along its course, and marks where it first meets something."""

from itertools import pairwise

from game.engine.world import Component, Entity, World
from game.field.clearance import Clearance
from game.systems.movement import Course, Halt, Waypoint, Why


class Sweep(Component, frozen=True):
    """Asks for the rest of the figure's course to be checked against whatever is on the table now."""


def first_contact(world: World, figure: Entity, waypoints: tuple[Waypoint, ...]) -> Halt | None:
    clearance, inches = Clearance.of(world, figure), 0.0
    for start, end in pairwise(waypoints):
        if contact := clearance.contact(start.at, end.at):
            why = Why.EDGE if contact.obstacle is None else Why.STRUCK
            return Halt(why, inches + contact.share * start.distance(end), contact.obstacle)
        inches += start.distance(end)
    return None


def step_collisions(world: World, dt: float) -> bool:
    for figure in list(world.all(Sweep)):
        world.remove(figure, Sweep)
        course = world.get(figure, Course)
        if halt := first_contact(world, figure, course.ahead):
            halt = Halt(halt.why, course.travelled + halt.inches, halt.obstacle)
        world.change(figure, Course, blocked=halt)
    return False

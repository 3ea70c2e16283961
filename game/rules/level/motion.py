"""Plays a step on the world. The systems do the moving."""

import math

from game.engine.requests import Rule
from game.engine.world import TABLE, Component, Entity, World
from game.field.board import Square
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.level.answers import Pace
from game.rules.level.components import Activation, Item, Pawn, square_of
from game.rules.level.events import PawnShoved, PawnStepped
from game.rules.level.harm import PIT, kill
from game.rules.level.pickups import bump, grab
from game.rules.level.steps import RISES, RISES_IN_BOOTS, Stride
from game.rules.odds import Modifier
from game.systems.gravity import SquareFall
from game.systems.intents import carry_out_together
from game.systems.movement import Course, Waypoint

_STEPS_A_SECOND = {Pace.WALK: 7.0, Pace.CLIMB: 6.0, Pace.JUMP: 11.0, Pace.RISE: 8.0}
_BOOTS = Modifier(Item.SUPER_BOOTS.rule, "Super Boots", RISES_IN_BOOTS - RISES)


def centre(square: Square) -> Point:
    return Point(float(square[0]), float(square[1]))


def motion(start: Square, end: Square, pace: Pace, fallen: int = 0) -> Component:
    """The intent that carries a character to the next square."""
    here, there = centre(start), centre(end)
    if pace is Pace.FALL:
        return SquareFall(here, there, fallen)
    speed = here.distance(there) * _STEPS_A_SECOND[pace]
    return Course((Waypoint(here), Waypoint(there)), speed, faces_ahead=False)


def take_step(world: World, figure: Entity, stride: Stride) -> Rule[None]:
    before = world.the(Activation)
    fallen = before.fallen + 1 if stride.pace is Pace.FALL else 0
    world.change(TABLE, Activation, steps=before.steps - 1, rises=stride.after.rises, fallen=fallen)
    yield from _move(world, figure, stride, before.fallen)
    if stride.box:
        yield from bump(world, figure, stride.box, draws=stride.draws)
    if stride.grabs:
        yield from grab(world, stride.pushed or figure)
    for each in (figure,) * stride.fatal + stride.victims:
        if on_table(world, each):  # a flip may have killed it already
            yield from kill(world, each, PIT)


def _move(world: World, figure: Entity, stride: Stride, fallen: int) -> Rule[None]:
    start, end, pace = square_of(world, figure), stride.after.at, stride.pace
    intents = {figure: motion(start, end, pace, fallen)} if start != end else {}
    if start[0] != end[0]:
        world.change(figure, Place, facing=0.0 if end[0] > start[0] else math.pi)
    if stride.pushed and stride.pushed_to:
        intents[stride.pushed] = motion(end, stride.pushed_to, pace, fallen)
        yield PawnShoved(stride.pushed, figure, end, stride.pushed_to, rule="SGL-push-basic")
    booted = pace is Pace.JUMP and world.get(figure, Pawn).held is Item.SUPER_BOOTS
    yield PawnStepped(figure, pace, start, end, rule=pace.rule, modifiers=(_BOOTS,) * booted)
    if intents:
        yield from carry_out_together(world, intents)

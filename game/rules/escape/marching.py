"""A unit's move."""

import math

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import Path, length_of
from game.rules.escape import components as c
from game.rules.escape.figures import activity, cargo_of, flies, level_of, note
from game.rules.escape.perks import Way
from game.rules.escape.room import Mode, altitude_of, doorway, going, put, speed_of, usual_mode
from game.rules.escape.science import set_back
from game.rules.escape.strides import begin_move
from game.rules.events import Gait, Moved
from game.rules.treks import follow

_SPEED = 11
_BEARINGS = [n * math.tau / 16 - math.pi / 2 for n in range(16)]


def march_refusal(world: World, unit: Entity, mode: Mode) -> str:
    doing = activity(world, unit)
    if (doing.moved and not doing.halved) or doing.pinned or doing.acted or world.has(unit, c.Prone):
        return "It cannot move again this Turn"
    if any(world.has(unit, kind) for kind in (c.Held, c.Bond, c.Riding)):
        return "It cannot move"
    if (mode.aloft and not flies(world, unit)) or (mode is Mode.WALK and level_of(world, unit)):
        return "It cannot move that way"
    return "" if speed_of(world, unit, Way.FLY if mode.aloft else Way.WALK) else "It cannot move by itself"


def from_doorway(world: World, unit: Entity, goal: Point) -> World:
    """The world with an occupant at the wall that is nearest to the goal."""
    if not world.has(unit, c.Inside):
        return world
    after = world.copy()
    after.change(unit, Place, at=doorway(world, unit, goal))
    return after


def way_towards(world: World, unit: Entity, mode: Mode, goal: Point, within: float = 0.5) -> Path:
    """An occupant's way begins with the point of the wall that it leaves from."""
    if march_refusal(world, unit, mode):
        return ()
    start, aim = from_doorway(world, unit, goal), going(world, unit, mode)
    way = aim.steered(start, goal, within)
    if not way and mode.level != level_of(world, unit) and not aim.refusal(start, (position(start, unit),)):
        way = (position(start, unit),)
    return (position(start, unit), *way) if way and start is not world else way


def way_objection(world: World, unit: Entity, mode: Mode, way: Path) -> str:
    start = from_doorway(world, unit, way[0])
    if start is not world and (way[0] != position(start, unit) or not (way := way[1:])):
        return "An occupant leaves from a wall"
    return march_refusal(world, unit, mode) or going(world, unit, mode).refusal(start, way)


def arrive(world: World, unit: Entity, mode: Mode, way: Path) -> None:
    """The end of a move, without the moving: for the rule, and for looking ahead."""
    path = (position(world, unit), *way)
    begin_move(world, unit)
    note(world, unit, halved=False, run_up=path)
    put(world, unit, way[-1], mode.level)
    if (cargo := cargo_of(world, unit)) is not None:
        note(world, cargo, moved=True)


def march(world: World, unit: Entity, mode: Mode, way: Path, rule: str = "ESC-army-movement") -> Rule[None]:
    for each in filter(None, (unit, cargo_of(world, unit))):
        yield from set_back(world, each)
    start = world.get(unit, Place)
    yield Moved(
        unit,
        Gait.FLY if mode.aloft else Gait.WALK,
        length_of((start.at, *way)),
        rule="ESC-ability-flying" if mode.aloft else rule,
    )
    world.remove(unit, c.Inside)
    yield from follow(world, unit, way, _SPEED * (1 + mode.aloft / 2), altitude_of(mode.level))
    world.change(unit, Place, at=start.at)
    arrive(world, unit, mode, way)


def flee(world: World, unit: Entity, terror: Point, rule: str) -> Rule[None]:
    mode = usual_mode(world, unit)
    if march_refusal(world, unit, mode):
        return
    aim, at, ways = going(world, unit, mode), position(world, unit), []
    for bearing in _BEARINGS:
        start = from_doorway(world, unit, at.step(bearing, 99))
        if way := aim.straight(start, bearing):
            ways.append(way if start is world else (position(start, unit), *way))
    best = max(ways, key=lambda way: round(terror.distance(way[-1]), 6), default=(at,))
    if terror.distance(best[-1]) > terror.distance(at):
        yield from march(world, unit, mode, best, rule)

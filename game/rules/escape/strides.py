"""A monster's walk, flight or tunnel, with whatever it flattens and tramples on the way."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.costs import Costs
from game.field.figures import Place, position
from game.field.geometry import SLACK, Point, enters_circle, sweep_box
from game.field.paths import Path, length_of, split_at
from game.rules.cast import name_of, on_table, seat_of
from game.rules.escape import components as c
from game.rules.escape.attacks import Attack, forecast_of, objection
from game.rules.escape.city import WATER, land, site_of
from game.rules.escape.combat import assail
from game.rules.escape.figures import (
    MONSTER_RADIUS,
    UNIT_RADIUS,
    activity,
    build_of,
    foes_of,
    is_idol,
    is_monster,
    level_of,
    note,
    perk,
    reveal_givers,
    victim_of,
)
from game.rules.escape.harm import after_landing, flatten
from game.rules.escape.measure import Wet, wetness
from game.rules.escape.perks import Perk, Way
from game.rules.escape.room import Going, Mode, altitude_of, put, speed_of, spot_near
from game.rules.events import Gait, Moved, Style
from game.rules.targets import Foregone
from game.rules.treks import course_along
from game.systems.intents import carry_out_together, here
from game.systems.movement import Course, Waypoint

TRAMPLE = "ESC-trample-damage"
_TOUCH = MONSTER_RADIUS + UNIT_RADIUS + 0.02


def trample_attack(world: World, monster: Entity) -> Attack:
    build = build_of(world, monster)
    return Attack(
        monster, "trample", "Trample", TRAMPLE, Style.STOMP, build.reflexes, build.strength // 3, melee=True
    )


def trample_cost(world: World, monster: Entity) -> int:
    return math.ceil(speed_of(world, monster, Way.WALK) / 3)


def begin_move(world: World, figure: Entity) -> None:
    note(world, figure, start=activity(world, figure).start or position(world, figure), moved=True)
    world.remove(figure, c.Burning)


def carry(world: World, monster: Entity, course: Course) -> Rule[None]:
    """What it holds goes with it."""
    courses = {monster: course}
    if (victim := victim_of(world, monster)) is not None:
        (x, y), (dx, dy) = course.waypoints[0].at, position(world, victim)
        beside = (
            Waypoint(Point(at.x + dx - x, at.y + dy - y), altitude) for at, altitude in course.waypoints
        )
        courses[victim] = Course(tuple(beside), course.speed, faces_ahead=False)
    yield from carry_out_together(world, courses)


def settle(
    world: World, monster: Entity, spot: Point, level: int = c.GROUND, perch: Entity | None = None
) -> Rule[None]:
    put(world, monster, spot, level, perch)
    if (victim := victim_of(world, monster)) is not None:
        place = world.get(monster, Place)
        put(
            world,
            victim,
            spot.step(spot.bearing(position(world, victim)), 1.5 + is_monster(world, victim) / 2),
            level,
        )
        world.remove(victim, c.Inside)
        world.change(victim, Place, altitude=place.altitude)
    yield from after_landing(world, monster)


def go(world: World, aim: Going, way: Path) -> Rule[None]:
    monster, mode, path = aim.figure, aim.mode, (position(world, aim.figure), *way)
    if mode is Mode.WALK:
        yield from _walk(world, aim, path)
        return
    yield from reveal_givers(world, monster, Way.FLY if mode.aloft else Way.DIG)
    begin_move(world, monster)
    note(world, monster, surprise=mode is Mode.SURFACE, run_up=path[-2:] if mode.aloft else ())
    gait, rule = (Gait.FLY, "ESC-altitude-levels") if mode.aloft else (Gait.TUNNEL, "ESC-core-tunneling")
    yield Moved(monster, gait, length_of(path), rule=rule)
    course = course_along(
        here(world, monster),
        way,
        10 if mode.aloft else 6,
        altitude_of(c.LOW if mode is Mode.LAND else mode.level),
    )
    landing = (Waypoint(way[-1]),) * (mode is Mode.LAND)
    yield from carry(world, monster, Course((*course.waypoints, *landing), course.speed))
    yield from settle(world, monster, way[-1], mode.level)


def underfoot(world: World, monster: Entity, path: Path) -> list[tuple[float, Entity]]:
    """The minor buildings and the units that the base meets, each with the inches to it."""
    if world.has(monster, c.Ghostly):
        return []
    found: dict[Entity, float] = {}
    units = [each for each in foes_of(world, monster) if _may_be_trampled(world, each)] * (
        build_of(world, monster).strength >= 3
    )
    for leg, (start, end) in enumerate(pairwise(path)):
        shares = [(each, enters_circle(start, end, position(world, each), _TOUCH)) for each in units]
        minor = (
            pair
            for pair in world.the(Battlefield).along(start, end, MONSTER_RADIUS)
            if site_of(pair[1]).is_minor
        )
        shares += [(each, sweep_box(start, end, MONSTER_RADIUS - 0.001, it.footprint)) for each, it in minor]
        for each, share in shares:
            if share is not None:
                found.setdefault(each, length_of(path[: leg + 1]) + share * start.distance(end))
    return sorted((inches, each) for each, inches in found.items())


def _may_be_trampled(world: World, unit: Entity) -> bool:
    sheltered = world.has(unit, c.Inside) or world.has(unit, c.Held)
    return not (is_monster(world, unit) or level_of(world, unit) or sheltered or is_idol(world, unit))


def _walk(world: World, aim: Going, path: Path) -> Rule[None]:
    monster, costs, left, gone = aim.figure, Costs(land(world), aim.rates), aim.allowance, 0.0
    slow = left - perk(world, monster, Perk.MOVE)
    wet = any(land(world).terrain_at(spot) in WATER for spot in path)
    yield from reveal_givers(
        world, monster, *[Perk.MOVE] * (costs.of_path(path) > slow + SLACK), *[Way.SWIM] * wet
    )
    begin_move(world, monster)
    yield Moved(
        monster,
        Gait.SWIM if wet and perk(world, monster, Way.SWIM) else Gait.WALK,
        length_of(path),
        rule="ESC-core-move",
    )
    trodden = path[:1]
    for inches, thing in (*underfoot(world, monster, path), (math.inf, None)):
        if thing is not None and inches - gone > length_of(path) + SLACK:
            continue
        done, path = split_at(path, inches - gone)
        left, gone, trodden = left - costs.of_path(done), inches, (*trodden, *done[1:])
        if length_of(done) > SLACK:
            yield from carry(world, monster, course_along(here(world, monster), done[1:], 5.5))
        if thing is not None and not on_table(world, thing):
            yield from flatten(world, monster, thing) if thing in world.the(Battlefield).standing else ()
        elif thing is not None and (choice := (yield from _trample(world, monster, thing, left))):
            left -= trample_cost(world, monster) * (choice == "trample")
            path = costs.cut(path, max(0.0, left)) if choice != "stop" else path[:1]
        if not on_table(world, monster):
            return
    note(world, monster, run_up=tuple(_last_leg(trodden)))
    yield from settle(world, monster, spot_near(world, monster, position(world, monster)))


def _last_leg(path: Path) -> Iterator[Point]:
    start = len(path) - 2
    while start > 0 and length_of(path[start - 1 :]) <= path[start - 1].distance(path[-1]) + SLACK:
        start -= 1
    yield from (path[max(0, start)], path[-1])


def _trample(world: World, monster: Entity, unit: Entity, left: float) -> Rule[str]:
    attack, cost = trample_attack(world, monster), trample_cost(world, monster)
    if left < cost - SLACK or wetness(world, monster) is not Wet.DRY or objection(world, attack, unit):
        return ""
    odds = Foregone(monster, unit, forecast_of(world, attack, unit))
    options = (
        Option("trample", "Trample", "ESC-trample-who", note=f"{cost} in", aim=odds),
        Option("stop", "Stop here", "ESC-trample-cost"),
        Option("walk-on", "Walk on", "ESC-trample-cost"),
    )
    choice: Choice = yield Decision(
        seat_of(world, monster), monster, f"{name_of(world, unit)} underfoot", options, "trample", "walk-on"
    )
    if choice.option == "trample":
        yield from assail(world, attack, unit)
    return choice.option

"""A normal move: legs on the ground or a roof, stopped for windows, with stomps on the way."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, nothing
from game.engine.world import TABLE, Entity, World
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.figures import Body, Place, position
from game.field.geometry import SLACK, Point, enters_circle
from game.field.paths import Path, length_of
from game.rules.aims import Facing
from game.rules.cast import are_enemies, on_table
from game.rules.destroy import components as c
from game.rules.destroy.assaults import leave_engagements, may_walk_up, parting_strikers
from game.rules.destroy.blows import weight_blow
from game.rules.destroy.components import Go, Perch, Submerged
from game.rules.destroy.harm import clear_up, land
from game.rules.destroy.options import Options
from game.rules.destroy.strides import LEAST, RoofWalk, afford, stroll, water_rate
from game.rules.destroy.table import (
    RADIUS,
    WATER,
    eye_at,
    eye_of,
    ground_under,
    in_contact,
    monsters,
    roof_at,
    screen,
)
from game.rules.destroy.targeting import may_turn, turn_towards
from game.rules.destroy.windows import could_hit, first_chance, open_window, watchers
from game.rules.events import Gait, Moved, Posed, Stance
from game.systems.intents import carry_out
from game.systems.movement import Course, Waypoint

_SAMPLE = 0.25  # inches
_SPEEDS = {Gait.RAM: 11.0, Gait.SWIM: 4.0}
_WALK_SPEED = 5.5


def move_refusal(world: World, figure: Entity) -> str:
    go = world.the(Go)
    if go.fleeing:
        return "It is too frightened"
    return "A charge ends its move" if go.charged else "It has no movement left" if go.left < LEAST else ""


def is_clinging(world: World, figure: Entity) -> bool:
    perch = world.find(figure, Perch)
    return perch is not None and perch.clinging


def provocation(world: World, figure: Entity) -> str:
    return "Draws a strike" if parting_strikers(world, figure) else ""


def walk_offers(world: World, figure: Entity) -> Iterator[Offer]:
    left = world.the(Go).left
    refusal = move_refusal(world, figure) or (
        "It is clinging to a wall" if is_clinging(world, figure) else ""
    )
    aim = RoofWalk(figure, left) if world.has(figure, Perch) else stroll(world, figure, left)
    note = provocation(world, figure) or f"{round(left, 1):g} in"
    yield Offer(
        Option("walk", "Walk", "DAM-attribute-movement", "Move", note, refusal, aim),
        partial(_walk, world, figure),
    )
    if ground_under(world, figure) in WATER:
        deep = world.the(Options).submerge_in == "any" or ground_under(world, figure) is Terrain.DEEP
        under = world.has(figure, Submerged)
        refusal = "Only once a round" if world.the(Go).dived else "" if deep or under else "It is too shallow"
        option = Option(
            "dive", "Surface" if under else "Submerge", "DAM-move-submerge", "Move", "Free", refusal
        )
        yield Offer(option, partial(_dive, world, figure))


def turn_offer(world: World, figure: Entity) -> Offer:
    refusal = "" if may_turn(world, figure) else "It cannot turn after charging or fleeing"
    option = Option("turn", "Face", "DAM-move-facing", "", "Free", refusal, Facing(figure), incidental=True)
    return Offer(option, partial(_turn, world, figure))


def _turn(world: World, figure: Entity, spot: Point) -> Rule[None]:
    turn_towards(world, figure, spot)
    return nothing()


def _dive(world: World, figure: Entity, _: None) -> Rule[None]:
    world.change(TABLE, Go, dived=True)
    if surfacing := world.has(figure, Submerged):
        world.remove(figure, Submerged)
    else:
        world.put(figure, Submerged())
    yield Posed(figure, Stance.STANDING if surfacing else Stance.SUBMERGED, rule="DAM-move-submerge")


def set_off(world: World, figure: Entity, *, provoking: bool = True) -> Rule[bool]:
    """Let the others have their window and their parting blows. After an attack it may think again."""
    if (yield from open_window(world)) or not on_table(world, figure):
        return False
    if provoking:
        yield from leave_engagements(world, figure)
    world.change(TABLE, Go, moved=True, window=True)
    return on_table(world, figure)


def _walk(world: World, figure: Entity, way: Path) -> Rule[None]:
    if (yield from set_off(world, figure)):
        swimming = water_rate(world, figure) < 1 and ground_under(world, figure) in WATER
        yield from travel(world, figure, way, Gait.SWIM if swimming else Gait.WALK, "DAM-move-facing")


def travel(world: World, figure: Entity, way: Path, gait: Gait, rule: str) -> Rule[None]:
    """Go as far as the movement lasts. An interrupted walk stops to be planned anew; a charge goes on."""
    altitude, touching = world.get(figure, Place).altitude, touched(world, figure)
    yield Moved(figure, gait, length_of((position(world, figure), *way)), rule=rule)
    while way and on_table(world, figure) and world.get(figure, Place).altitude == altitude:
        go = world.the(Go)
        path, _ = _priced(world, figure, (position(world, figure), *way), go.left * go.pace)
        if length_of(path) < SLACK:
            break
        course = Course(tuple(Waypoint(at, altitude) for at in path), _SPEEDS.get(gait, _WALK_SPEED))
        inches, legs, watching = _next_window(world, figure, course)
        done = (*path[: legs + 1], course.place_at(inches, 0).at) if watching else path
        way = tuple(at for at in path[legs + 1 :] if at != done[-1]) if watching else ()
        cost = _priced(world, figure, done, math.inf)[1]
        sighted = (
            go.sighted if go.charged else (*go.sighted, *_sighted(world, figure, course, length_of(done)))
        )
        world.change(TABLE, Go, left=max(0.0, go.left - cost / go.pace), sighted=sighted)
        yield from carry_out(
            world, figure, Course(tuple(Waypoint(at, altitude) for at in done), course.speed)
        )
        yield from arrive(world, figure, done)
        if watching and (yield from first_chance(world, figure, watching)) and not (go.charged or go.fleeing):
            break
    if on_table(world, figure) and not world.the(Go).charged:
        note_contacts(world, figure, touching)


def _priced(world: World, figure: Entity, path: Path, allowance: float) -> tuple[Path, float]:
    if not world.has(figure, Perch):
        return afford(world, figure, path, allowance)
    inches = min(allowance, length_of(path))
    return (path[0], path[0].step(path[0].bearing(path[-1]), inches)), inches


def _next_window(world: World, figure: Entity, course: Course) -> tuple[float, int, list[Entity]]:
    """The first point short of the end at which somebody gets a chance, the legs before it, and who."""
    start, length = course.waypoints[0], course.length
    watching = watchers(world, figure)
    able = {each for each in watching if could_hit(world, each, figure, *start)}
    for step in range(1, math.ceil(length / _SAMPLE - SLACK)) if watching else ():
        spot = course.place_at(step * _SAMPLE, 0).at
        now = {each for each in watching if could_hit(world, each, figure, spot, start.altitude)}
        if now - able:
            ends = (
                length_of(tuple(it.at for it in course.waypoints[: n + 2]))
                for n in range(len(course.waypoints) - 1)
            )
            return (
                step * _SAMPLE,
                sum(end < step * _SAMPLE for end in ends),
                [it for it in watching if it in now - able],
            )
        able = now
    return length, 0, []


def _sighted(world: World, figure: Entity, course: Course, inches: float) -> Iterator[Entity]:
    """The enemies that it could see from a point which it walks on from."""
    if not world.the(Options).charge_sight:
        return
    places = [course.place_at(step * _SAMPLE, 0) for step in range(math.ceil(inches / _SAMPLE - SLACK))]
    for other in monsters(world):
        if other not in world.the(Go).sighted and are_enemies(world, figure, other):
            mark = eye_of(world, other)
            if any(screen(world, eye_at(world, it.at, it.altitude), mark) is None for it in places):
                yield other


def touched(world: World, figure: Entity) -> list[Entity]:
    return [other for other in monsters(world) if other != figure and in_contact(world, figure, other)]


def note_contacts(world: World, figure: Entity, before: list[Entity]) -> None:
    """Walking up to a monster seldom allows an assault in the same turn."""
    barred = world.get(figure, c.Allowance).walked_up_to
    for other in touched(world, figure):
        wet = ground_under(world, figure) in WATER or ground_under(world, other) in WATER
        if other not in before and not may_walk_up(world, figure, other, wet):
            barred = (*barred, other)
    world.change(figure, c.Allowance, walked_up_to=barred)


def arrive(world: World, figure: Entity, path: Path) -> Rule[None]:
    """After any stretch of moving or any landing."""
    place = world.get(figure, Place)
    if world.has(figure, Submerged) and ground_under(world, figure) not in WATER:
        world.remove(figure, Submerged)
        yield Posed(figure, Stance.STANDING, rule="DAM-move-submerge")
    if (
        place.altitude
        and not is_clinging(world, figure)
        and (roof := roof_at(world, place.at)[1]) is not None
    ):
        world.put(figure, Perch(roof, False))
    if not place.altitude:
        yield from _stomp(world, figure, path)
    yield from clear_up(world)


def _stomp(world: World, figure: Entity, path: Path) -> Rule[None]:
    for unit in [each for each in world.all(c.Soldier) if on_table(world, each)]:
        at, reach = position(world, unit), RADIUS + world.get(unit, Body).radius + SLACK
        if not any(enters_circle(start, end, at, reach) is not None for start, end in pairwise(path)):
            continue
        if unit not in world.the(Go).stomped:
            world.change(TABLE, Go, stomped=(*world.the(Go).stomped, unit))
            yield from land(world, weight_blow(world, figure, "Stomp", "DAM-army-stomp"), [unit])
        if c.health_of(world, unit) and (spot := Clearance.of(world, unit).nearest_free_spot(at)):
            world.change(unit, Place, at=spot)

"""The stand-in army, which nobody plays and which shoots at everybody."""

from typing import NamedTuple

from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.figures import Body, Place, face, gap_inches, position
from game.field.geometry import SLACK, Box, Point
from game.field.paths import Pathfinder, length_of
from game.field.wavefront import Wavefront
from game.rules.cast import NEUTRAL, Identity, Side, Unit, on_table
from game.rules.destroy import hooks
from game.rules.destroy.blows import Blow
from game.rules.destroy.components import Casualties, Soldier, Submerged, Vitals, in_order
from game.rules.destroy.harm import clear_up, land
from game.rules.destroy.table import hider, monsters
from game.rules.destroy.vitals import brace
from game.rules.events import Attacked, Entered, Gait, Moved, Style
from game.rules.looks import Appearance, Kit, Model
from game.rules.lots import draw_one
from game.systems.intents import carry_out
from game.systems.movement import Course, Waypoint

PHASE, _DEPLOY = "DAM-army-phase", "DAM-army-deploy"
_RADIUS, _SAFE_INCHES = 0.5, 8
_ROUGH = frozenset(Terrain) - {Terrain.GROUND, Terrain.ROAD, Terrain.PARK, Terrain.HILL}


class Kind(NamedTuple):
    move: int
    range: int
    dice: int
    armor: int
    model: Model
    style: Style
    barred: frozenset[Terrain] = _ROUGH


KINDS = {
    "infantry": Kind(3, 6, 2, 1, Model.INFANTRY, Style.GUN, frozenset({Terrain.DEEP})),
    "tank": Kind(6, 12, 3, 3, Model.MEDIUM_TANK, Style.CANNON),
    "artillery": Kind(2, 24, 4, 1, Model.MOBILE_ARTILLERY, Style.SHELL),
}


def enlist(world: World, name: str) -> Entity:
    kind = KINDS[name]
    identity = Identity(name.capitalize(), Appearance(kit=Kit(kind.model)))
    return world.spawn(
        identity, Side(NEUTRAL, NEUTRAL), Unit(), Body(_RADIUS, 0.5), Soldier(name, kind.armor), Vitals(1)
    )


def raise_army(world: World) -> Rule[None]:
    count = len(monsters(world))
    for name in ["infantry"] * count + ["tank"] * count + ["artillery"] * (count // 2):
        yield from _enter(world, enlist(world, name))


def reinforce(world: World) -> Rule[None]:
    if lost := world.the(Casualties).units:
        world.put(TABLE, Casualties(lost[1:]))
        world.put(lost[0], Vitals(1))
        yield from _enter(world, lost[0])


def _clearance(world: World, unit: Entity) -> Clearance:
    barred = KINDS[world.get(unit, Soldier).kind].barred
    return Clearance.of(world, unit)._replace(field=world.the(Battlefield).barred(barred))


def _enter(world: World, unit: Entity) -> Rule[None]:
    field, clearance = world.the(Battlefield), _clearance(world, unit)
    rim = {(x, y) for x in range(field.width) for y in (0, field.depth - 1)}
    rim |= {(x, y) for y in range(field.depth) for x in (0, field.width - 1)}
    spots = [spot for x, y in sorted(rim) if clearance.fits(spot := Point(x + 0.5, y + 0.5))]
    gaps = {
        it: min((it.distance(position(world, each)) - 1.5 for each in monsters(world)), default=0)
        for it in spots
    }
    if spots:
        least = min(_SAFE_INCHES, max(gaps.values()))
        spot = yield from draw_one([spot for spot in spots if gaps[spot] >= least])
        world.put(unit, Place(spot, facing=spot.bearing(Point(field.width / 2, field.depth / 2))))
        yield Entered(unit, rule=_DEPLOY)


def army_phase(world: World) -> Rule[None]:
    for unit in list(world.all(Soldier)):
        quarry = [each for each in in_order(world) if on_table(world, each)]
        if on_table(world, unit) and quarry:
            quarry.sort(key=lambda each: round(gap_inches(world, unit, each), 6))
            if (target := next((each for each in quarry if _can_shoot(world, unit, each)), None)) is None:
                yield from _advance(world, unit, quarry[0])
            else:
                yield from _fire(world, unit, target)


def _spare_inches(world: World, unit: Entity, target: Entity) -> float:
    hidden = sum(hooks.ask(world, target, hooks.Concealment()))
    return KINDS[world.get(unit, Soldier).kind].range - gap_inches(world, unit, target) - hidden + SLACK


def _can_shoot(world: World, unit: Entity, target: Entity) -> bool:
    return (
        _spare_inches(world, unit, target) >= 0
        and not world.has(target, Submerged)
        and hider(world, unit, target) is None
    )


def _fire(world: World, unit: Entity, target: Entity) -> Rule[None]:
    kind = KINDS[world.get(unit, Soldier).kind]
    blow = Blow(unit, kind.dice, "Gunfire", "DAM-army-units", "physical")
    yield from brace(world, target, blow, _spare_inches(world, unit, target))
    if _can_shoot(world, unit, target):
        face(world, unit, target)
        yield Attacked(unit, target, "gunfire", kind.style, rule=PHASE)
        yield from land(world, blow, [target])
        yield from clear_up(world)


def _advance(world: World, unit: Entity, target: Entity) -> Rule[None]:
    start, goal, clearance = position(world, unit), position(world, target), _clearance(world, unit)
    inches = KINDS[world.get(unit, Soldier).kind].move
    trail = Wavefront.towards(clearance.field, _RADIUS, Box.around(goal, goal, 2)).trail(start, inches + 1)
    path = Pathfinder(clearance, (), start).towards(trail[-1] if trail else goal, inches)
    if length_of(path) > SLACK:
        yield Moved(unit, Gait.WALK, length_of(path), rule="DAM-army-terrain")
        yield from carry_out(world, unit, Course(tuple(map(Waypoint, path)), 12))

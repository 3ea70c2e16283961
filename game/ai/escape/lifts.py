"""Lifts in trucks and APCs: soldiers to a distant fight, and crowds off the map."""

from collections.abc import Iterator, Mapping

from game.ai.escape.worth import attack_worth, best_prey
from game.engine.world import Entity, World
from game.field.edges import EDGES, along_edge
from game.field.figures import position
from game.field.geometry import Point
from game.rules.escape import components as c
from game.rules.escape.armies import BOMBARDMENT, TARGETING
from game.rules.escape.duties import MOVE, is_armed
from game.rules.escape.figures import has_trait, is_monster, kind_name, kind_of, side_of, soldiers_of
from game.rules.escape.gunnery import unit_gun
from game.rules.escape.marching import way_towards
from game.rules.escape.measure import centre_of, range_of
from game.rules.escape.room import Mode
from game.rules.escape.scenarios.cradle import Cradle
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.scripts import script_of
from game.rules.escape.staff import Goal, errand_for
from game.rules.escape.transport import has_a_lift
from game.rules.plans import Errand

_FAR_INCHES = 14  # any nearer, and the Turn spent boarding is not made up
_DROP_INCHES = 6  # from the enemy
_FAIR_SHOT = 0.1  # one that is not given up for a lift


def way_out(world: World, unit: Entity, prizes: Mapping[Entity, float]) -> Point:
    """A spot on the edge, near to the unit and far from the nearest monster."""
    at = position(world, unit)
    monsters = (it for it in prizes if is_monster(world, it))
    there = position(world, min(monsters, key=lambda it: range_of(world, unit, it), default=unit))
    exits = (spot for edge in EDGES for spot in along_edge(world, edge, 0.5)[::8])
    return min(exits, key=lambda spot: at.distance(spot) - 0.5 * there.distance(spot))


def boarding(
    world: World, unit: Entity, carriers: list[Entity], prizes: Mapping[Entity, float]
) -> Errand | None:
    """If a lift beats walking. The carriers are those that have yet to be given orders."""
    if not has_a_lift(world, unit) or (goal := _destination(world, unit, prizes)) is None:
        return None
    for carrier in carriers:
        errand = errand_for(world.copy(), "board", unit, carrier)
        if errand and (way := way_towards(world, carrier, Mode.WALK, goal)):
            gained = position(world, carrier).distance(goal) - way[-1].distance(goal)
            if gained > kind_of(world, unit).move + 1:
                return errand
    return None


def is_spare(world: World, carrier: Entity) -> bool:
    """It drives, and is wanted neither for its gun nor for the egg."""
    kind = kind_of(world, carrier)
    return bool(kind.move) and kind.dice <= 1 and not isinstance(script_of(world), Cradle)


def _destination(world: World, unit: Entity, prizes: Mapping[Entity, float]) -> Point | None:
    if kind_name(world, unit) == "crowd" and isinstance(script_of(world), Rampage):
        goal = way_out(world, unit, prizes)
        return goal if position(world, unit).distance(goal) > 3 * kind_of(world, unit).move else None
    kind = kind_of(world, unit)
    if not (prizes and is_armed(world, unit) and kind.move) or kind.flying or _is_spotting(world, unit):
        return None
    prey, gun = best_prey(world, unit, prizes)[0], unit_gun(world, unit)
    if range_of(world, unit, prey) < _FAR_INCHES or any(
        not gun.objection(world, it) and attack_worth(world, gun.attack, it, prize) > _FAIR_SHOT
        for it, prize in prizes.items()
    ):
        return None
    return centre_of(world, prey)


def _is_spotting(world: World, unit: Entity) -> bool:
    force = side_of(world, unit)
    if force is None or not has_trait(world, unit, TARGETING):
        return False
    guns = (it for it in soldiers_of(world, force) if kind_of(world, it).weapon == BOMBARDMENT)
    return bool(world.get(force, c.Strikes).unused) or any(guns)


def delivery(
    world: World, carrier: Entity, rider: Entity, prizes: Mapping[Entity, float]
) -> Iterator[tuple[str, Goal]]:
    """A carrier's orders and their goals, the best first."""
    if kind_name(world, rider) == "crowd":
        goal = way_out(world, carrier, prizes)
        yield from (("leave", goal), (MOVE, goal))
    elif prizes and is_armed(world, rider):
        at, prey = position(world, carrier), centre_of(world, best_prey(world, carrier, prizes)[0])
        if at.distance(prey) > _DROP_INCHES:
            goal = prey.step(prey.bearing(at), _DROP_INCHES)
            yield MOVE if at.distance(goal) > kind_of(world, carrier).move + 2 else "unload", goal
    yield "unload", None

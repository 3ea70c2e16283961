"""What a damaged flying tank does about it."""

from collections.abc import Iterator

from game.engine.world import Entity, World
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.escape.armies import UNITS
from game.rules.escape.attacks import life_of, losses_from
from game.rules.escape.city import lots_called, stands
from game.rules.escape.duties import DUTIES
from game.rules.escape.figures import are_friends, units_called
from game.rules.escape.gunnery import unit_gun
from game.rules.escape.measure import ADJACENT, gap, shape_of
from game.rules.escape.room import top_speed
from game.rules.escape.staff import Goal
from game.rules.odds import at_least

_TANK = UNITS["flying-tank"]
_WORTH_MENDING = 5  # Life left
_SURER = 0.15  # than its gun to end the fight, for a crash to be worth the tank


def wishes_when_damaged(world: World, tank: Entity, threat: Entity) -> Iterator[tuple[str, Goal]]:
    """Orders and their goals, the best first. Landing lays it open to a Strike, so it lands only far off."""
    if DUTIES["kamikaze"].offered(world, tank) and _is_worth_crashing(world, tank, threat):
        yield "kamikaze", threat
    if life_of(world, tank) > _WORTH_MENDING:
        return
    stride = top_speed(world, threat)
    if gap(world, tank, threat) > stride + ADJACENT:
        yield "repair", None
    at, there = position(world, tank), position(world, threat)
    for spot in sorted(_workshops(world, tank), key=at.distance):
        if ADJACENT < at.distance(spot) <= _TANK.flying and there.distance(spot) > 2 * stride + 3:
            yield "land", spot


def _is_worth_crashing(world: World, tank: Entity, monster: Entity) -> bool:
    left, crash = life_of(world, monster), DUTIES["kamikaze"].forecast
    assert crash is not None
    by_gun = at_least(losses_from(world, unit_gun(world, tank).attack, monster), left)
    return at_least(crash(world, tank, monster).losses, left) > by_gun + _SURER


def _workshops(world: World, tank: Entity) -> Iterator[Point]:
    at = position(world, tank)
    centres = (it for it in lots_called(world, "research_center") if stands(world, it))
    hands = (
        it for it in units_called(world, "scientist") if on_table(world, it) and are_friends(world, tank, it)
    )
    for box, radius in (shape_of(world, it) for it in (*centres, *hands)):
        yield box.nearest(at).step(box.nearest(at).bearing(at), radius + 0.9)

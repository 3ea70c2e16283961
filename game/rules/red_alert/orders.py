"""The orders, and who may share one."""

from typing import NamedTuple

from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.cast import on_table, units_of
from game.rules.plans import Group
from game.rules.red_alert.attacks import Attack, blow, objection, shot
from game.rules.red_alert.profiles import Bunkered, Down, Profile, perks, type_of
from game.rules.red_alert.table import TOLERANCE, gap

_FORMATION = 3


class Order(NamedTuple):
    label: str
    rule: str
    cost: int
    pace: int = 0  # multiples of Distance
    guns: int = 0
    strikes: bool = False
    carries: bool = False


_ALL = 5
ORDERS = {
    "fire": Order("Fire", "RED-order-fire", 1, guns=_ALL),
    "strike": Order("Strike", "RED-order-strike", 0, strikes=True),
    "advance": Order("Advance", "RED-order-advance", 1, 3),
    "advance-fire": Order("Advance and Fire", "RED-order-advance-fire", 2, 2, _ALL),
    "advance-strike": Order("Advance and Strike", "RED-order-advance-strike", 2, 2, strikes=True),
    "advance-fire-strike": Order("All three", "RED-order-advance-fire-strike", 3, 2, 1, True),
    # A carrier's Advance, and its Advance and Fire: the other errands are its passengers'.
    "carry": Order("Carry", "RED-upgrade-carry", 1, 3, carries=True),
    "carry-fire": Order("Carry and Fire", "RED-upgrade-carry", 2, 2, _ALL, carries=True),
    # No order at all, but an aircraft may be told which way to drift, and infantry to enter a bunker.
    "stay": Order("No order", "RED-command-orders", 0),
}


def pace_of(world: World, unit: Entity, order: Order) -> int:
    return order.pace + (order.pace > 0) * perks(world, unit).pace


def attacks_of(world: World, unit: Entity, order: Order, target: Entity) -> list[Attack]:
    """Those that it could make on the target from where it is."""
    profile = world.get(unit, Profile)
    shots = [shot(unit, gun) for gun in sorted(profile.guns, key=lambda gun: -gun.damage)] * bool(order.guns)
    blows = [blow(world, unit)] * profile.attacks * order.strikes
    return [it for it in shots if not objection(world, it, target)][: order.guns] + [
        it for it in blows if not objection(world, it, target)
    ]


def ready_units(world: World, force: Entity) -> list[Entity]:
    return [each for each in units_of(world, force) if on_table(world, each) and not world.has(each, Down)]


def chain_from(world: World, first: Entity, others: list[Entity]) -> Group:
    """It, the nearest unit that is linked to it, and one more that is linked to either."""
    group, alike = (
        [first],
        [each for each in others if type_of(world, each) == type_of(world, first) and each != first],
    )
    while len(group) < _FORMATION:
        links = ((gap(world, member, each), each) for each in alike if each not in group for member in group)
        if not (link := min(links, default=None)) or link[0] > 1 + TOLERANCE:
            break
        group.append(link[1])
    return tuple(group)


def formations(world: World, force: Entity) -> list[Group]:
    left, groups = ready_units(world, force), list[Group]()
    while left:
        at = position(world, left[0])
        near = [
            each for each in left if world.has(each, Bunkered) or at.distance(position(world, each)) < 4.1
        ]
        groups.append(chain_from(world, left[0], near))
        left = [each for each in left if each not in groups[-1]]
    return groups

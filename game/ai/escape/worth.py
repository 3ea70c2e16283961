"""What things are worth to a side, in army points, given what the scenario asks of it."""

from collections.abc import Mapping

from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield, Lot
from game.rules.cast import Force, on_table, seat_of
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.attacks import Attack, life_of, losses_from
from game.rules.escape.city import VOLATILE, building_of, occupants_of, site, stands
from game.rules.escape.figures import (
    are_friends,
    build_of,
    cargo_of,
    foes_of,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    side_of,
    victim_of,
)
from game.rules.escape.measure import range_of, within
from game.rules.escape.scenarios.desert import EXPEDITION, Desert, has_fed
from game.rules.escape.scenarios.doomsday import LaunchSite
from game.rules.escape.scenarios.rampage import Rampage, prize_for
from game.rules.escape.scripts import script_of
from game.rules.escape.upkeep import LURE_INCHES
from game.rules.odds import Chances

LIFE_POINT = 0.5  # of a monster
LOOSE_END = 0.2  # the share of a unit's worth that is left while it is in the hand
_FINISH = 12.0
_FREEDOM = 6.0  # from an idol that cannot be grabbed


def figure_worth(world: World, side: Entity, figure: Entity) -> float:
    if is_monster(world, figure):
        return LIFE_POINT * life_of(world, figure) + _FINISH
    kind, cargo = kind_of(world, figure), cargo_of(world, figure)
    worth = 0.0 if is_civilian(world, figure) else 0.5 * kind.cost + 1.2 * kind.dice * (kind.dice > 1) + 1
    if kind_name(world, figure) == "hq":
        worth += 10 * isinstance(script_of(world), Desert) * (not is_monster(world, side)) + 1
    if isinstance(script_of(world), Rampage) and is_monster(world, side):
        worth += 0.6 * prize_for(world, figure)
    if cargo is not None:
        worth += 25 if kind_name(world, cargo) == "egg" else figure_worth(world, side, cargo)
    return worth * (LOOSE_END if victim_of(world, side) == figure else 1)


def _building_worth(world: World, side: Entity, building: Entity) -> float:
    script, kind, inside = script_of(world), building_of(world, building).kind, occupants_of(world, building)
    worth = sum(
        40 * is_monster(world, side)
        if kind_name(world, it) == "egg"
        else figure_worth(world, side, it) * (-1 if are_friends(world, side, it) else 1)
        for it in inside
    )
    if not is_monster(world, side):
        return worth + 12 * (
            isinstance(script, Desert) and seat_of(world, side) == EXPEDITION and kind == "chemical_plant"
        )
    worth += _FREEDOM * any(_lures(world, it, side) for it in inside)
    if isinstance(script, Rampage):
        return worth + 0.8 * prize_for(world, building)
    if isinstance(script, Desert) and site(world, building).key and not has_fed(world, side):
        return worth + (30 if kind in VOLATILE else 22)
    launch = world.find(TABLE, LaunchSite)
    return worth + (80 if building == launch.pad else 14 * (building in launch.supports)) if launch else worth


def _lures(world: World, unit: Entity, monster: Entity) -> bool:
    is_near = on_table(world, monster) and within(world, monster, unit, LURE_INCHES)
    return kind_name(world, unit) == "idol" and is_near and cargo_of(world, monster) is None


def prizes(world: World, side: Entity) -> dict[Entity, float]:
    """All that it would like to destroy."""
    found = {
        each: figure_worth(world, side, each)
        for each in foes_of(world, side)
        if not world.has(each, c.Inside) and not world.has(each, c.Riding)
    }
    homes = {inside.building for inside in world.all(c.Inside).values()}
    keys = (each for each in world.the(Battlefield).standing if each in homes or site(world, each).key)
    found |= {each: _building_worth(world, side, each) for each in keys}
    for rider, line in world.all(c.Riding).items():  # it is trapped if both stations fall
        for station in (line.towards, line.away_from):
            if stands(world, station) and not are_friends(world, side, rider):
                found[station] += figure_worth(world, side, rider)
    if isinstance(script_of(world), Desert) and world.has(side, Force) and seat_of(world, side) == EXPEDITION:
        found = {each: worth / (3 if is_monster(world, each) else 1) for each, worth in found.items()}
    return {each: worth for each, worth in found.items() if worth > 0}


def best_prey(world: World, unit: Entity, wanted: Mapping[Entity, float]) -> list[Entity]:
    """By worth and nearness, the best first."""
    return sorted(wanted, key=lambda it: wanted[it] / (6 + range_of(world, unit, it)), reverse=True)


def loss_worth(world: World, target: Entity, prize: float, losses: Chances) -> float:
    left = life_of(world, target)
    share = prize / (left + _FINISH / LIFE_POINT) if is_monster(world, target) else prize / left
    return sum(chance * (prize if loss >= left else loss * share) for loss, chance in losses.items())


def attack_worth(world: World, attack: Attack, target: Entity, prize: float) -> float:
    if not attack.melee and world.find(target, c.Rocket) == c.Rocket(hardened=True):
        return 0.0
    worth = loss_worth(world, target, prize, losses_from(world, attack, target))
    # Battering adds a die a Turn, so a blow that fails is not wasted.
    return max(worth, 0.2 * prize) if attack.melee and world.has(target, Lot) else worth


def strength_of(world: World, side: Entity) -> float:
    if is_monster(world, side):
        return figure_worth(world, side, side) * (not world.has(side, c.Fate))
    alive = (
        it
        for it in world.all(c.Trooper)
        if side_of(world, it) == side and not world.has(it, c.Fate) and not world.has(it, c.Left)
    )
    return sum(kind_of(world, each).cost + 1 for each in alive if not is_civilian(world, each))


def recovery(world: World, monster: Entity) -> int:
    build = build_of(world, monster)
    return min(build.health, build.life - life_of(world, monster))


def regrowth(world: World, monster: Entity) -> int:
    """The Life that each upkeep restores, wherever it goes."""
    return dict(hooks.ask(world, monster, hooks.Healing())).get("regeneration", 0)

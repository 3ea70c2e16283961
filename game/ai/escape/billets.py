"""Which buildings an army's idol and HQ should wait in."""

from collections.abc import Callable, Sequence
from statistics import fmean

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.rules.escape.armies import BOMBARDMENT
from game.rules.escape.attacks import BAND, chance_of, net_chances
from game.rules.escape.city import building_of, is_shelter, site
from game.rules.escape.deployment import Setting
from game.rules.escape.figures import kind_name, kind_of
from game.rules.escape.measure import hider, home_of, range_of
from game.rules.escape.room import put
from game.rules.escape.rounds import army_initiative
from game.rules.escape.upkeep import LURE_INCHES
from game.rules.placing import PLACE
from game.rules.plans import Errand, Plan

Landing = tuple[World, Entity]  # a world with the monster where it might be, and the monster

_USUAL_DICE, _USUAL_EVADE = 5, 12  # since its scores are still secret
_LEFT_ALONE = 0.3  # as a chance of the building's falling each Turn, since the game will end anyway
_AN_INITIATIVE = 0.02  # in shells


def next_billet(world: World, setting: Setting, landings: Sequence[Landing]) -> Plan | None:
    """The idol chooses first. It draws the monster's blows, so the HQ keeps out of its building."""
    units = {kind_name(world, it): it for it in setting.figures(world)}
    shells = [it for it in setting.figures(world) if kind_of(world, it).weapon == BOMBARDMENT]
    shelters = [it for it, building in world.the(Battlefield).standing.items() if is_shelter(building)]

    def of_luring(after: World, idol: Entity, monster: Entity) -> float:
        return float(range_of(after, idol, monster) <= LURE_INCHES)

    def of_spotting(after: World, hq: Entity, monster: Entity) -> float:
        need = _USUAL_EVADE + int(range_of(after, hq, monster) // BAND)
        hits = sum(chance_of(need - kind_of(world, it).attack) for it in shells)
        return hits * (hider(after, hq, monster) is None)

    for kind, of_service in (("idol", of_luring), ("hq", of_spotting)):
        if (unit := units.get(kind)) is None:
            continue
        doors = {it: building_of(world, it).footprint.centre for it in shelters}
        worths = {
            it: _worth(world, setting.actor, unit, it, landings, of_service)
            for it, door in doors.items()
            if not setting.misplacement(world, unit, door)
        }
        home = home_of(world, unit)
        best = max(worths, key=lambda it: (worths[it], it == home), default=home)
        if best is not None and best != home:
            return Plan(PLACE, (Errand(unit, (doors[best],)),))
        shelters = [it for it in shelters if it != home]
    return None


def _worth(
    world: World,
    force: Entity,
    unit: Entity,
    building: Entity,
    landings: Sequence[Landing],
    of_service: Callable[[World, Entity, Entity], float],
) -> float:
    """What it would do from there each Turn, times the Turns for which the building would stand."""
    door, served = building_of(world, building).footprint.centre, []
    for landing, monster in landings:
        put(after := landing.copy(), unit, door)
        served.append(of_service(after, unit, monster))
    falls = 1 - net_chances(_USUAL_DICE, site(world, building).toughness).get(0, 0.0)
    initiative = sum(each.amount for each in army_initiative(after, force))
    return round(fmean(served) / (_LEFT_ALONE + falls) + _AN_INITIATIVE * initiative, 6)

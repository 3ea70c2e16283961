"""An attack as data: whom it may be made on, what it needs, and its odds."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.city import Terrain
from game.field.figures import Body, Place, position
from game.field.geometry import SLACK, Box, Point, overlaps_on_way
from game.rules.escape import components as c
from game.rules.escape.armies import BLAST, NET
from game.rules.escape.city import RUBBLE, building_of, site
from game.rules.escape.figures import (
    activity,
    are_friends,
    build_of,
    cargo_of,
    is_airborne,
    is_idol,
    is_monster,
    kind_name,
    kind_of,
    level_of,
    perk,
    side_of,
    turn_number,
    victim_of,
)
from game.rules.escape.measure import (
    ADJACENT,
    Wet,
    centre_of,
    gap,
    ground_under,
    hider,
    home_of,
    range_of,
    wetness,
)
from game.rules.escape.perks import Perk, Way
from game.rules.escape.scripts import script_of
from game.rules.events import Style
from game.rules.odds import (
    Chances,
    Forecast,
    Modifier,
    Pool,
    Result,
    Tone,
    at_least,
    loss_results,
    merged,
    totals,
)

REACH, BAND = 24, 6
BLOCK_TOUGHNESS = 3
_REAR = math.radians(120)
_COVER = (Terrain.FOREST, *RUBBLE)


class Attack(NamedTuple):
    attacker: Entity  # for a raid or a strike, the force
    name: str  # strike, grab, blast, firepower, bombardment...
    label: str
    rule: str
    style: Style
    skill: int
    dice: int = 0
    reach: float = ADJACENT
    melee: bool = False
    penalties: tuple[Modifier, ...] = ()
    element: str = ""
    incendiary: bool = False
    halves: bool = False  # a monster's Toughness
    spotter: Entity | None = None


def toughness_of(world: World, target: Entity, *, halved: bool = False) -> int:
    if world.has(target, Lot):
        return site(world, target).toughness
    if not is_monster(world, target):
        return kind_of(world, target).toughness
    bracing = BLOCK_TOUGHNESS * world.has(target, c.Blocking)
    return (build_of(world, target).toughness + bracing) // (1 + halved)


def evade_of(world: World, attack: Attack, target: Entity) -> int:
    if world.has(target, Lot):
        return 10
    down = 2 * world.has(target, c.Prone)
    if is_monster(world, target):
        return build_of(world, target).evade - down + 3 * (attack.melee and world.has(target, c.Blocking))
    landed = kind_name(world, target) == "attack-helicopter" and not level_of(world, target)
    covered = not attack.melee and ground_under(world, target) in _COVER
    return kind_of(world, target).evade - down - 4 * landed + covered


def is_certain(world: World, attack: Attack, target: Entity) -> bool:
    if world.has(target, Lot):
        return attack.melee
    return attack.name == "strike" and victim_of(world, attack.attacker) == target


def flank_bonus(world: World, attack: Attack, target: Entity) -> Modifier | None:
    """Before any 360 Degree Sense."""
    if not is_monster(world, target) or attack.name == "bombardment":
        return None
    place, doing, at = (
        world.get(target, Place),
        activity(world, attack.attacker),
        position(world, attack.attacker),
    )
    offs = (
        abs(math.remainder(place.at.bearing(spot) - place.facing, math.tau))
        for spot in (at, doing.start or at)
    )
    if min(offs) > _REAR + SLACK:
        return Modifier("ESC-core-rear", "From behind", 2)
    return Modifier("ESC-core-surprise", "Surprise", 2) if doing.surprise else None


def modifiers_of(world: World, attack: Attack, target: Entity) -> tuple[Modifier, ...]:
    return (*attack.penalties, *_modifiers(world, attack, target))


def _modifiers(world: World, attack: Attack, target: Entity) -> Iterator[Modifier]:
    attacker = attack.attacker
    ranged = not attack.melee and attack.name != "kamikaze" and kind_name(world, attacker) != "laser-cannon"
    if ranged and (bands := int((range_of(world, attack.spotter or attacker, target) + SLACK) // BAND)):
        yield Modifier("ESC-core-range", "Range", -bands)
    if (bonus := flank_bonus(world, attack, target)) and not perk(world, target, Perk.WATCHFUL):
        yield bonus
    if activity(world, attacker).stood:
        yield Modifier("ESC-core-knockdown", "Just stood", -2)
    if is_monster(world, attacker):
        if world.has(attacker, c.Held):
            yield Modifier("ESC-core-escape", "Held", -2)
    elif is_monster(world, target) and (cargo := cargo_of(world, target)) is not None:
        yield Modifier("ESC-idol-shield", f"It has the {kind_name(world, cargo)}", -2)
    if (inside := world.find(attacker, c.Inside)) and inside.building in world.the(c.Volleys).buildings:
        yield Modifier("ESC-building-crowding", "Crowded", -2)
    smoke = 1 if is_monster(world, attacker) else 2 * (kind_name(world, attacker) == "laser-cannon")
    if smoke and _is_smoky(world, attacker, target):
        yield Modifier("ESC-fire-smoke", "Smoke", -smoke)
    yield from _water_modifiers(world, attack, target)


def _water_modifiers(world: World, attack: Attack, target: Entity) -> Iterator[Modifier]:
    theirs = wetness(world, target)
    if not attack.melee:
        yield from [Modifier("ESC-wade-deep-ranged", "Deep water", -2)] * (theirs is Wet.DEEP)
        return
    mine, swims = wetness(world, attack.attacker), bool(perk(world, attack.attacker, Way.SWIM))
    yield from [Modifier("ESC-wade-shallow", "Wading", -1)] * (mine is Wet.SHALLOW)
    yield from [Modifier("ESC-wade-deep", "Wading deep", -2)] * (mine is Wet.DEEP and not swims)
    yield from [Modifier("ESC-wade-shallow", "It is wading", 1)] * (theirs is Wet.SHALLOW and swims)
    yield from [Modifier("ESC-wade-deep", "It is wading deep", 2)] * (theirs is Wet.DEEP)


def marker_box(fire: c.Fire) -> Box:
    return Box(fire.x, fire.y, fire.x + 1, fire.y + 1)


def _is_smoky(world: World, attacker: Entity, target: Entity) -> bool:
    if level_of(world, attacker) > 0 and level_of(world, target) > 0:
        return False
    start, end = position(world, attacker), centre_of(world, target)
    bases = [
        (centre_of(world, each), world.get(each, Body).radius)
        for each in (attacker, target)
        if world.has(each, Body)
    ]
    return any(
        overlaps_on_way(start, end, SLACK, box)
        or any(box.distance(at) <= radius + SLACK for at, radius in bases)
        for box in map(marker_box, world.the(c.Fires).markers)
    )


def dice_against(world: World, attack: Attack, target: Entity) -> int:
    if attack.melee and world.has(target, Lot):
        return attack.dice + battering(world, attack.attacker, target)
    close = attack.name == "firepower" and "close-assault" in kind_of(world, attack.attacker).traits
    bonus = close and range_of(world, attack.attacker, target) <= ADJACENT + SLACK
    return attack.dice + bonus - (not attack.melee and wetness(world, target) is Wet.DEEP)


def battering(world: World, monster: Entity, building: Entity) -> int:
    from_before = world.find(monster, c.Battering)
    last, earlier = from_before.runs.get(building, (-1, 0)) if from_before else (-1, 0)
    return {0: earlier, 1: earlier + 1}.get(turn_number(world) - last, 0)


def is_untouchable(world: World, figure: Entity) -> bool:
    """By areas and hazards."""
    return any(world.has(figure, kind) for kind in (c.Cocooned, c.Ghostly)) or level_of(world, figure) < 0


def objection(world: World, attack: Attack, target: Entity) -> str:
    attacker = attack.attacker
    if refusal := _standing_objection(world, attack, target):
        return refusal
    if world.has(target, Lot):
        if attack.name in (NET, "wonder") or (attack.melee and attack.name not in ("strike", "ram")):
            return "That does nothing to a building"
    elif refusal := _figure_objection(world, attack, target):
        return refusal
    if wetness(world, attacker) is Wet.DEEP and not (attack.melee and is_monster(world, target)):
        return "In deep water it can only brawl with monsters"
    if attack.name == "bombardment":
        return ""
    if attack.melee:
        return _melee_objection(world, attacker, target)
    if (inches := range_of(world, attacker, target)) > attack.reach + SLACK:
        return f"Out of reach by {inches - attack.reach:.1f} in"
    return "" if hider(world, attacker, target) is None else "A building is in the way"


def _standing_objection(world: World, attack: Attack, target: Entity) -> str:
    attacker = attack.attacker
    if (held := world.find(attacker, c.Held)) and (
        target != held.holder or attack.name not in ("strike", BLAST)
    ):
        return "It can only Strike or Blast its holder"
    if (rage := activity(world, attacker).rage) is not None and side_of(world, target) != rage:
        return "It has eyes only for the one who spurned it"
    if world.has(attacker, c.Ghostly) != world.has(target, c.Ghostly) and attack.label != "Solidifier":
        return "One of them is not solid"
    if (level_of(world, attacker) < 0 or level_of(world, target) < 0) and not attack.melee:
        return "Only blows count under the ground"
    gun = (kind_name(world, attacker) or attack.rule.removeprefix("ESC-unit-")) * (
        attack.name == "bombardment"
    )
    return script_of(world).restraint(world, attacker, target, gun)


def _figure_objection(world: World, attack: Attack, target: Entity) -> str:
    attacker = attack.attacker
    if are_friends(world, attacker, target):
        return "That is a friend"
    if world.has(target, c.Cocooned):
        return "It is safe in its cocoon"
    if (held := world.find(target, c.Held)) and held.holder != attacker and not is_monster(world, target):
        return "Only its holder can get at it"
    if is_idol(world, target) and attack.name != "grab":
        return "That can only be grabbed"
    if world.has(target, c.Inside) and not (
        attack.name in ("strike", "grab") and is_atop(world, attacker, home_of(world, target))
    ):
        return "It is sheltered: attack the building"
    if wetness(world, target) is Wet.DEEP and not attack.melee and attack.name not in (BLAST, "bombardment"):
        return "Only Blasts and shells reach it in deep water"
    if attack.name == NET and world.has(target, c.Bond):
        return "It is entangled already"
    return ""


def is_atop(world: World, monster: Entity, building: Entity | None) -> bool:
    perch = world.find(monster, c.Perched)
    return (
        perch is not None
        and perch.building == building
        and level_of(world, monster) == site(world, building).top
    )


def _melee_objection(world: World, attacker: Entity, target: Entity) -> str:
    if world.has(target, c.Inside):
        return ""
    inches, level = gap(world, attacker, target), level_of(world, attacker)
    if world.has(target, Lot):
        level_with = 0 <= level <= site(world, target).top
    else:
        level_with = level == level_of(world, target)
        for climber, flyer in ((attacker, target), (target, attacker)):
            if is_airborne(world, flyer) and is_atop(world, climber, roof := home_of(world, climber)):
                box = building_of(world, roof or 0).footprint
                inches = box.distance(position(world, flyer)) - world.get(flyer, Body).radius
    if inches > ADJACENT + SLACK:
        return f"Out of reach by {inches - ADJACENT:.1f} in"
    return "" if level_with else "They are not at the same level"


def hit_chance(world: World, attack: Attack, target: Entity) -> float:
    if is_certain(world, attack, target):
        return 1.0
    bonus = attack.skill + sum(each.amount for each in modifiers_of(world, attack, target))
    return chance_of(evade_of(world, attack, target) - bonus)


@cache
def chance_of(need: int) -> float:
    """On 3d."""
    return at_least(totals(3), need)


@cache
def net_chances(dice: int, toughness: int) -> Chances:
    return merged((max(0, total - toughness), chance) for total, chance in totals(dice).items())


def losses_from(world: World, attack: Attack, target: Entity, chance: float | None = None) -> Chances:
    chance = hit_chance(world, attack, target) if chance is None else chance
    net = net_chances(dice_against(world, attack, target), toughness_of(world, target, halved=attack.halves))
    return merged([(0, 1 - chance), *((loss, chance * share) for loss, share in net.items())])


def life_of(world: World, target: Entity) -> int:
    life = world.find(target, c.Life)
    return max(0, life.left) if life else 1


def to_hit_pool(world: World, attack: Attack, target: Entity) -> Pool:
    if is_certain(world, attack, target):
        return Pool("To hit", 0, None, (), "Cannot miss")
    modifiers = modifiers_of(world, attack, target)
    bonus = attack.skill + sum(each.amount for each in modifiers)
    return Pool("To hit", 3, None, modifiers, f"3d6 {bonus:+} against {evade_of(world, attack, target)}")


def forecast_of(world: World, attack: Attack, target: Entity, losses: Chances | None = None) -> Forecast:
    """`losses` stands in for the usual, where there is more to it than a hit and its dice."""
    losses = losses_from(world, attack, target) if losses is None else losses
    dice, toughness = dice_against(world, attack, target), toughness_of(world, target, halved=attack.halves)
    pools = (to_hit_pool(world, attack, target), Pool("Damage", dice, None, (), f"{dice}d6 less {toughness}"))
    finish = "Falls" if world.has(target, Lot) else "K.O." if is_monster(world, target) else "Destroyed"
    facts = ("As far as you know",) * is_monster(world, target)
    return Forecast("to hurt", loss_results(losses, life_of(world, target), finish), pools, facts, losses)


def effect_forecast(
    world: World, attack: Attack, target: Entity, effect: str, share: float = 1.0
) -> Forecast:
    """For an attack that does no damage. `share` is how many of its hits take effect."""
    chance = hit_chance(world, attack, target) * share
    results = (Result("Fails", 1 - chance, Tone.BAD), Result(effect, chance, Tone.GOOD))
    return Forecast("to work", results, (to_hit_pool(world, attack, target),))


def aim_at(world: World, attacker: Entity, spot: Point) -> None:
    if (place := world.find(attacker, Place)) and place.at != spot:
        world.change(attacker, Place, facing=place.at.bearing(spot))

"""What attacks are worth, in points."""

from collections.abc import Sequence
from itertools import pairwise

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cast import Round, are_enemies
from game.rules.red_alert.attacks import Attack, losses_from, modifiers_of, save_of, sturdiness, target_number
from game.rules.red_alert.combat import caught_by
from game.rules.red_alert.profiles import (
    Bunkered,
    Impaired,
    Mission,
    Profile,
    is_model,
    is_truck,
    perks,
    points_of,
    type_of,
)
from game.rules.red_alert.table import View, centre_of, has_zones, zones_at
from game.rules.red_alert.upgrades import MONSTER

_TRUCK, _OBJECTIVE = 70.0, 130.0
_EFFECTS = {"freezegun": 14.0, "gasgun": 5.0, "forcegun": 3.0}  # of a hit on a monster, besides its damage


def prize(world: World, attacker: Entity, target: Entity) -> float:
    """Of destroying it. Negative for a friend."""
    if world.has(target, Lot):
        inside = (each for each, bunker in world.all(Bunkered).items() if bunker.building == target)
        objective = (target in world.the(Mission).objectives) * (
            1 if type_of(world, attacker) == MONSTER else -1
        )
        return _OBJECTIVE * objective + 0.7 * sum(prize(world, attacker, each) for each in inside)
    if not is_model(world, target):
        return 0.0
    worth = _TRUCK if is_truck(world, target) else world.get(target, Profile).price + 2
    return worth if are_enemies(world, attacker, target) else -worth


def hit_worth(world: World, attack: Attack, target: Entity, sight: View | None = None) -> float:
    if not (worth := prize(world, attack.attacker, target)):
        return 0.0
    left, profile = sturdiness(world, target), world.find(target, Profile)
    full = profile.wounds if profile else world.get(target, Lot).building.height
    rest = worth * (left / full if profile and profile.type == MONSTER else 1)
    found = sum(
        chance * (max(rest, 0.3 * worth, key=abs) if loss >= left else worth * loss / full)
        for loss, chance in losses_from(world, attack, target, sight).items()
    )
    if (
        attack.tech in _EFFECTS
        and type_of(world, target) == MONSTER
        and worth > 0
        and not world.has(target, Impaired)
    ):
        found += _EFFECTS[attack.tech] * (11 - target_number(modifiers_of(world, attack, target))) / 10
    return found


def attack_worth(world: World, attack: Attack, target: Entity) -> float:
    if attack.gun is None or attack.gun.kind == "blastgun":
        return hit_worth(world, attack, target)
    victims = caught_by(world, attack, centre_of(world, target), target)
    if attack.is_area:
        return sum(hit_worth(world, attack, each) for each in victims)
    return hit_worth(world, attack, target) + sum(splash_worth(world, attack.attacker, it) for it in victims)


def splash_worth(world: World, attacker: Entity, model: Entity) -> float:
    """Of a burst that is aimed beside it, and hits half of the time."""
    return (
        0.5
        * prize(world, attacker, model)
        * (1 - save_of(world, model) / 10)
        / world.get(model, Profile).wounds
    )


def peril(world: World, model: Entity, way: tuple[Point, ...]) -> float:
    """Of the zones on a way."""
    if (
        not has_zones(world)
        or type_of(world, model) == "aircraft"
        or "lava" in perks(world, model).immunities
    ):
        return 0.0
    path = (position(world, model), *way)
    spots = [start.blend(end, n / 6) for start, end in pairwise(path) for n in range(1, 7)] or path
    profile = world.get(model, Profile)
    return (
        len({zone for spot in spots for zone in zones_at(world, spot)})
        * 0.8
        * (profile.price + 8)
        / profile.wounds
    )


def next_points(world: World, player: Entity, mover: Entity) -> Sequence[int]:
    """The AP or CP that it may have in its next turn. They are known if that is in this round."""
    order = world.the(Round).order
    known = player in order and mover in order and order.index(player) > order.index(mover)
    return [points_of(world, player)] if known else range(1, 11)

"""Scientists and their wonder weapons."""

from typing import NamedTuple

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.armies import NET
from game.rules.escape.attacks import REACH, Attack
from game.rules.escape.city import building_of
from game.rules.escape.combat import attempt, is_charged
from game.rules.escape.components import Laboratory
from game.rules.escape.figures import (
    activity,
    are_friends,
    is_monster,
    kind_name,
    note,
    perk,
    reveal_givers,
    side_of,
)
from game.rules.escape.harm import roll_total
from game.rules.escape.measure import ADJACENT, within
from game.rules.escape.perks import Perk
from game.rules.escape.shooting import entangle
from game.rules.events import Announced, Noted, Style

SHELL_FIRERS = ("towed-artillery", "mobile-artillery", "medium-tank", "battle-tank")
_JAMMER_INCHES = 12


class Wonder(NamedTuple):
    name: str
    cost: int
    reach: int = 0  # if the scientist shoots it


WONDERS = {
    "x-shells": Wonder("X-Shells", 14),
    "anti-regeneration": Wonder("Anti-Regeneration", 10, REACH),
    "capture-device": Wonder("Capture Device", 17, 3),
    "solidifier": Wonder("Solidifier", 10, REACH),
    "teleport-jammer": Wonder("Teleport Jammer", 10),
}


def invent(world: World, scientist: Entity, weapon: str) -> Rule[None]:
    lab, inside, rule = world.get(scientist, Laboratory), world.find(scientist, c.Inside), "ESC-wonder-invent"
    bonus = inside is not None and building_of(world, inside.building).kind == "research_center"
    points = (
        lab.points * (lab.project == weapon)
        + sum((yield from roll_total(scientist, 1, "Invention", rule)))
        + bonus
    )
    if points < WONDERS[weapon].cost:
        world.change(scientist, Laboratory, project=weapon, points=points)
        return
    world.change(scientist, Laboratory, project="", points=0, weapons=(*lab.weapons, weapon))
    yield Noted(scientist, "cries Eureka!", rule=rule)
    yield Announced(
        f"The {WONDERS[weapon].name} is ready.", rule=f"ESC-wonder-{weapon}", known_to=lab.known_to
    )


def set_back(world: World, unit: Entity) -> Rule[None]:
    """Once in a Turn in which it moves or is moved."""
    if (lab := world.find(unit, Laboratory)) and lab.points > 1 and not activity(world, unit).moved:
        world.change(unit, Laboratory, points=lab.points - lab.points // 2)
        yield Noted(unit, "loses half of its notes", rule="ESC-wonder-setback")


def unveil(world: World, scientist: Entity, weapon: str) -> Rule[None]:
    if weapon not in (lab := world.get(scientist, Laboratory)).shown:
        world.change(scientist, Laboratory, shown=(*lab.shown, weapon))
        yield Announced(
            f"A wonder weapon: {WONDERS[weapon].name}!", headline=True, rule=f"ESC-wonder-{weapon}"
        )


def wonder_attack(scientist: Entity, weapon: str) -> Attack:
    (name, _, reach), rule = WONDERS[weapon], f"ESC-wonder-{weapon}"
    if weapon == "capture-device":
        return Attack(scientist, NET, name, rule, Style.NET, 4, 5, reach)
    return Attack(scientist, "wonder", name, rule, Style.BEAM, 4, 0, reach, element="cosmic")


def wonder_objection(world: World, scientist: Entity, weapon: str, target: Entity) -> str:
    if weapon == "capture-device":
        return "" if is_charged(world, scientist, NET) else "It is recharging"
    return "" if is_monster(world, target) else "That works only on monsters"


def shoot_wonder(world: World, scientist: Entity, weapon: str, target: Entity) -> Rule[None]:
    attack = wonder_attack(scientist, weapon)
    yield from unveil(world, scientist, weapon)
    if weapon == "capture-device":
        yield from entangle(world, attack, target)
    elif not (yield from attempt(world, attack, target)):
        return
    elif weapon == "anti-regeneration":
        yield from reveal_givers(world, target, Perk.REGROWTH)
        jaded = min(perk(world, target, Perk.REGROWTH), world.get(target, c.Design).jaded + 1)
        world.change(target, c.Design, jaded=jaded)
        world.put(target, c.Sapped())
        yield Noted(target, "stops healing", rule=attack.rule)
    elif world.has(target, c.Ghostly):
        world.remove(target, c.Ghostly)
        yield Noted(target, "is solid again", rule=attack.rule)


def _owners(world: World, weapon: str) -> list[Entity]:
    labs = world.all(Laboratory).items()
    return [
        each
        for each, lab in labs
        if weapon in lab.weapons and on_table(world, each) and not world.has(each, c.Held)
    ]


def shell_lender(world: World, gun: Entity) -> Entity | None:
    """A scientist whose X-Shells the gun could fire now."""
    if kind_name(world, gun) not in SHELL_FIRERS or activity(world, gun).moved:
        return None
    ready = (each for each in _owners(world, "x-shells") if not activity(world, each).shelled)
    return next(
        (
            it
            for it in ready
            if side_of(world, it) == side_of(world, gun) and within(world, it, gun, ADJACENT)
        ),
        None,
    )


def lend_shells(world: World, gun: Entity) -> Rule[None]:
    if (scientist := shell_lender(world, gun)) is not None:
        note(world, scientist, shelled=True)
        yield from unveil(world, scientist, "x-shells")


def is_jammed(world: World, monster: Entity) -> Rule[bool]:
    """A question would betray the secret, so each jammer has a switch instead."""
    for scientist in _owners(world, "teleport-jammer"):
        near = within(world, scientist, monster, _JAMMER_INCHES)
        if near and world.get(scientist, Laboratory).jamming and not are_friends(world, scientist, monster):
            yield from unveil(world, scientist, "teleport-jammer")
            yield Noted(monster, "flickers, and stays put", rule="ESC-wonder-teleport-jammer")
            return True
    return False

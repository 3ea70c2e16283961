"""Rolling an attack."""

from collections.abc import Iterable

from game.engine.requests import Roll, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import position
from game.field.geometry import Box
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.attacks import (
    Attack,
    aim_at,
    battering,
    dice_against,
    evade_of,
    flank_bonus,
    forecast_of,
    is_certain,
    modifiers_of,
    objection,
)
from game.rules.escape.figures import foes_of, is_civilian, is_monster, note, reveal_givers, turn_number
from game.rules.escape.harm import Cause, hurt
from game.rules.escape.measure import centre_of, hider
from game.rules.escape.perks import Perk, Way
from game.rules.events import Attacked, Rolled
from game.rules.odds import Forecast
from game.rules.targets import Targets


class Mark(Targets, frozen=True):
    attack: Attack

    def figures(self, world: World) -> list[Entity]:
        nearest = self.nearest_first(world, foes_of(world, self.actor))
        return sorted(nearest, key=lambda each: (not is_monster(world, each), is_civilian(world, each)))

    def buildings(self, world: World) -> Iterable[Entity]:
        field = world.the(Battlefield)
        if not on_table(world, self.actor) or self.attack.reach > field.width:
            return field.standing
        at = position(world, self.actor)
        return field.near(Box.around(at, at, self.attack.reach + 1))

    def objection(self, world: World, target: Entity) -> str:
        return objection(world, self.attack, target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        return forecast_of(world, self.attack, value)

    def blocker(self, world: World, target: Entity) -> Entity | None:
        return (
            hider(world, self.actor, target)
            if on_table(world, self.actor) and not self.attack.melee
            else None
        )


def cause_of(attack: Attack) -> Cause:
    return Cause(
        attack.attacker, attack.label, attack.rule, True, attack.melee, attack.incendiary, attack.halves
    )


def roll_to_hit(world: World, attack: Attack, target: Entity) -> Rule[int]:
    """Returns the margin, which is 0 or more for a hit."""
    attacker = attack.attacker
    aim_at(world, attacker, centre_of(world, target))
    if is_certain(world, attack, target):
        return 0
    if flank_bonus(world, attack, target):
        yield from reveal_givers(world, target, Perk.WATCHFUL)
    if attack.melee and any(each.rule.startswith("ESC-wade") for each in modifiers_of(world, attack, target)):
        yield from reveal_givers(world, attacker, Way.SWIM)
    modifiers, evade = modifiers_of(world, attack, target), evade_of(world, attack, target)
    if inside := world.find(attacker, c.Inside):
        world.put(TABLE, c.Volleys((*world.the(c.Volleys).buildings, inside.building)))
    faces = yield Roll(3)
    total, routine = (
        sum(faces) + attack.skill + sum(each.amount for each in modifiers),
        not is_monster(world, attacker),
    )
    yield Rolled(
        attacker,
        "To hit",
        faces,
        total,
        routine=routine,
        against=evade,
        modifiers=modifiers,
        rule="ESC-core-to-hit",
    )
    margin: int = total - evade
    return margin


def attempt(world: World, attack: Attack, target: Entity) -> Rule[bool]:
    hit = (yield from roll_to_hit(world, attack, target)) >= 0
    size = max(1, attack.dice // 2)
    yield Attacked(
        attack.attacker, target, attack.label, attack.style, hit, attack.element, size, rule=attack.rule
    )
    return hit


def assail(world: World, attack: Attack, target: Entity) -> Rule[int | None]:
    """A plain attack. Returns the net damage, or None for a miss."""
    attacker, dice = attack.attacker, dice_against(world, attack, target)
    if attack.melee and world.has(target, Lot):
        runs = world.find(attacker, c.Battering) or c.Battering({})
        world.put(
            attacker,
            c.Battering({**runs.runs, target: (turn_number(world), battering(world, attacker, target))}),
        )
    if not (yield from attempt(world, attack, target)):
        return None
    net = yield from hurt(world, target, dice, cause_of(attack))
    if attack.melee:
        yield from hooks.announce(world, target, hooks.Touched(attacker))
    return net


def is_charged(world: World, figure: Entity, weapon: str, *, turns_on: int = 0) -> bool:
    fired = world.find(figure, c.Fired)
    return fired is None or turn_number(world) + turns_on >= fired.turns.get(weapon, -9) + 2


def discharge(world: World, figure: Entity, weapon: str) -> None:
    fired = world.find(figure, c.Fired) or c.Fired({})
    world.put(figure, c.Fired({**fired.turns, weapon: turn_number(world)}))
    note(world, figure, acted=True)

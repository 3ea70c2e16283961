"""An attack as data. The roll, the odds panel and the computer players all read the same one."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Body, face, gap_inches, position
from game.field.geometry import SLACK, Box
from game.rules import odds
from game.rules.events import Attacked, Style
from game.rules.invasion.checks import Check, roll_amount, roll_check
from game.rules.invasion.components import Guarding, Held, Lock, Prone
from game.rules.invasion.damage import deal
from game.rules.invasion.forecasts import Blows, forecast_blows
from game.rules.invasion.hooks import ExtraDie, Packet
from game.rules.odds import Chances, Forecast, Modifier
from game.rules.targets import Targets

REACH_INCHES = 2
RESTRAINED = "INV-grab-restrained"


class Attack(Struct, frozen=True):
    check: Check
    target: Entity
    style: Style
    damage_rule: str
    flat: int = 0  # added to the total on a hit
    counts_successes: bool = True
    extra: tuple[ExtraDie, ...] = ()
    element: str = ""
    close: bool = False

    @property
    def attacker(self) -> Entity:
        return self.check.figure

    def total(self, successes: int) -> int:
        """Before any extra dice."""
        return self.flat + successes * self.counts_successes if successes else 0

    def packet(self, total: int) -> Packet:
        return Packet(self.target, total, self.damage_rule, self.attacker, self.close)

    @property
    def totals(self) -> Chances:
        extra = odds.CERTAINLY_NONE
        for die in self.extra:
            extra = odds.added(extra, odds.die(die.sides))
        return odds.merged(
            (self.total(successes) + more if successes else 0, chance * share)
            for successes, chance in self.check.chances.items()
            for more, share in extra.items()
        )

    @property
    def blows(self) -> Blows:
        return {(self.packet(total),) if total else (): chance for total, chance in self.totals.items()}

    def forecast(self, world: World, *facts: str) -> Forecast:
        extra = (f"{die.label}: +d{die.sides} on a hit" for die in self.extra)
        return forecast_blows(
            world, self.attacker, self.target, self.blows, (self.check.pool,), *facts, *extra
        )


def attack_modifiers(world: World, attacker: Entity, target: Entity) -> tuple[Modifier, ...]:
    return tuple(_attack_modifiers(world, attacker, target))


def _attack_modifiers(world: World, attacker: Entity, target: Entity) -> Iterator[Modifier]:
    if world.has(target, Lot):
        yield Modifier("INV-attack-mods", "Building", 1)
    if world.has(target, Prone):
        yield Modifier("INV-attack-mods", "Target prone", 1)
    held = world.find(target, Held)
    if held and held.holder != attacker and world.get(held.holder, Lock).rule == RESTRAINED:
        yield Modifier(RESTRAINED, "Restrained", 1)
    if world.has(target, Guarding):
        yield Modifier("INV-action-guard", "On guard", -1)


def roll_attack(world: World, attack: Attack) -> Rule[tuple[int, int]]:
    """Roll it and show it. Returns the successes and the total, which nobody has taken yet."""
    face(world, attack.attacker, attack.target)
    successes = yield from roll_check(world, attack.check)
    total = attack.total(successes)
    for die in attack.extra if successes else ():
        total += yield from roll_amount(attack.attacker, die.label, die.rule, die.sides)
    yield Attacked(
        attack.attacker,
        attack.target,
        attack.check.label,
        attack.style,
        successes > 0,
        attack.element,
        max(1, attack.flat),
        rule=attack.damage_rule if successes else "INV-attack-miss",
    )
    return successes, total


def make_attack(world: World, attack: Attack) -> Rule[int]:
    """Returns the successes."""
    successes, total = yield from roll_attack(world, attack)
    if successes:
        yield from deal(world, attack.packet(total))
    return successes


class InReach(Targets, frozen=True):
    """Targets for an attack made at arm's length."""

    def check(self, world: World, target: Entity) -> Check:
        raise NotImplementedError

    def objection(self, world: World, target: Entity) -> str:
        gap = gap_inches(world, self.actor, target)
        if gap > REACH_INCHES + SLACK:
            return f"Too far: the gap is {max(gap, REACH_INCHES + 0.1):.1f} in and reach is {REACH_INCHES}"
        return self.check(world, target).refusal("BRAWL")

    def buildings(self, world: World) -> Iterable[Entity]:
        at, radius = position(world, self.actor), world.get(self.actor, Body).radius
        return world.the(Battlefield).near(Box.around(at, at, radius + REACH_INCHES + SLACK))

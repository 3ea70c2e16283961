"""An attack as data. The roll, the odds panel and the computer players all read the same one."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Body, Buried, face, gap_inches, position
from game.field.geometry import SLACK, Box
from game.rules import odds
from game.rules.cast import name_of
from game.rules.events import Attacked, Style
from game.rules.invasion.checks import Check, Upshot, chosen_check, roll_amount, roll_check
from game.rules.invasion.components import Guarding, Held, Lock, Prone, Scores
from game.rules.invasion.damage import deal, sturdy
from game.rules.invasion.forecasts import Blows, forecast_blows, harm_of
from game.rules.invasion.hooks import POWERS, AttackDice, ExtraDie, Packet, Piercing, Sum, bonuses
from game.rules.invasion.scale import scale
from game.rules.odds import Chances, Forecast, Modifier
from game.rules.targets import Targets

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
        return Packet(self.target, total, self.damage_rule, self.attacker, self.close, element=self.element)

    @property
    def extra_totals(self) -> Chances:
        extra = odds.CERTAINLY_NONE
        for die in self.extra:
            extra = odds.added(extra, odds.die(die.sides))
        return extra

    def upshot(self, world: World, successes: int) -> object:
        """All that these successes could do to the target."""
        totals = [self.total(successes) + more for more in self.extra_totals] if successes else []
        if world.has(self.target, Lot):
            return sum(total > sturdy(world, self.target) for total in totals)
        return [harm_of(world, self.target, (self.packet(total),)) for total in totals]

    @property
    def totals(self) -> Chances:
        extra = self.extra_totals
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


def attack_check(
    world: World,
    attacker: Entity,
    target: Entity,
    label: str,
    rule: str,
    *own: Modifier,
    ability: str = "brawl",
) -> Check:
    """An attack roll: its own modifiers, and then those that every attack has."""
    score = getattr(world.get(attacker, Scores), ability) or 0
    knacks = POWERS.ask(world, attacker, AttackDice(ability, target))
    return chosen_check(
        world, attacker, label, rule, score, *own, *_exposure(world, attacker, target), *knacks
    )


def _exposure(world: World, attacker: Entity, target: Entity) -> Iterator[Modifier]:
    if world.has(target, Lot):
        yield Modifier("INV-attack-mods", "Building", 1)
    if world.has(target, Prone):
        yield Modifier("INV-attack-mods", "Target prone", 1)
    held = world.find(target, Held)
    if held and held.holder != attacker and world.get(held.holder, Lock).rule == RESTRAINED:
        yield Modifier(RESTRAINED, "Restrained", 1)
    if world.has(target, Guarding):
        yield Modifier("INV-action-guard", "On guard", -1)
    if concealment := bonuses(world, target, Sum.CONCEALMENT_DICE):
        yield from POWERS.ask(world, attacker, Piercing()) or concealment


def roll_attack(world: World, attack: Attack, upshot: Upshot | None = None) -> Rule[tuple[int, int]]:
    """Roll it and show it. Returns the successes and the total, which nobody has taken yet."""
    face(world, attack.attacker, attack.target)
    successes = yield from roll_check(world, attack.check, upshot or partial(attack.upshot, world))
    total = attack.total(successes)
    for die in attack.extra if successes else ():
        total += yield from roll_amount(world, attack.attacker, die.label, die.rule, die.sides)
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


def make_attack(world: World, attack: Attack, upshot: Upshot | None = None) -> Rule[int]:
    """Returns the successes."""
    successes, total = yield from roll_attack(world, attack, upshot)
    if successes:
        yield from deal(world, attack.packet(total))
    return successes


def burial_refusal(world: World, target: Entity) -> str:
    return f"{name_of(world, target)} is underground" if world.has(target, Buried) else ""


def gap_refusal(world: World, figure: Entity, target: Entity, reach: int) -> str:
    if (gap := gap_inches(world, figure, target)) > reach + SLACK:
        return f"Too far: the gap is {max(gap, reach + 0.1):.1f} in and reach is {reach}"
    return burial_refusal(world, target)


def buildings_within(world: World, figure: Entity, gap: float) -> Iterable[Entity]:
    """And perhaps a few more."""
    at, radius = position(world, figure), world.get(figure, Body).radius
    return world.the(Battlefield).near(Box.around(at, at, radius + gap + SLACK))


class InReach(Targets, frozen=True):
    """Targets for an attack made at arm's length."""

    def check(self, world: World, target: Entity) -> Check:
        raise NotImplementedError

    def objection(self, world: World, target: Entity) -> str:
        too_far = gap_refusal(world, self.actor, target, scale(world).reach_inches)
        return too_far or self.check(world, target).refusal("BRAWL")

    def buildings(self, world: World) -> Iterable[Entity]:
        reach = scale(world).reach_inches
        nearby = buildings_within(world, self.actor, reach)
        return [lot for lot in nearby if gap_inches(world, self.actor, lot) <= reach + SLACK]

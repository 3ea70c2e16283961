"""Claws, tail, teeth and feet."""

from functools import partial
from typing import NamedTuple

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.rules.events import Style
from game.rules.invasion.attacks import Attack, InReach, attack_check, make_attack
from game.rules.invasion.budget import BRAWL, action_refusal, spend_action
from game.rules.invasion.checks import Check
from game.rules.invasion.components import Prone, Scores
from game.rules.invasion.hooks import POWERS, StrikeDice
from game.rules.odds import Forecast, Modifier


class Strike(NamedTuple):
    style: Style
    label: str
    rule: str
    dice: int


STRIKES = {
    strike.style.value: strike
    for strike in (
        Strike(Style.BITE, "Bite", "INV-brawl-bite", 2),
        Strike(Style.KICK, "Kick", "INV-brawl-kick", 2),
        Strike(Style.STOMP, "Stomp", "INV-brawl-stomp", 2),
        Strike(Style.CLAWS, "Claws", "INV-brawl-claws", 1),
        Strike(Style.TAIL_WHIP, "Tail Whip", "INV-brawl-tail-whip", 1),
    )
}


def strike_at(world: World, attacker: Entity, target: Entity, kind: str, *more: Modifier) -> Attack:
    strike = STRIKES[kind]
    dice = Modifier(strike.rule, strike.label, strike.dice)
    check = attack_check(world, attacker, target, strike.label, "INV-brawl-strike", dice, *more)
    extra = tuple(POWERS.ask(world, attacker, StrikeDice(kind)))
    return Attack(check, target, strike.style, "INV-brawl-strike", extra=extra, close=True)


def strikes_best_first(world: World, attacker: Entity) -> list[str]:
    def promise(kind: str) -> float:
        extra = sum((die.sides + 1) / 2 for die in POWERS.ask(world, attacker, StrikeDice(kind)))
        return STRIKES[kind].dice * world.get(attacker, Scores).brawl / 6 + extra

    return sorted(STRIKES, key=promise, reverse=True)


def kind_refusal(world: World, target: Entity, kind: str) -> str:
    unfit = STRIKES[kind].style is Style.STOMP and not world.has(target, Prone)
    return "Only a prone monster can be stomped" if unfit else ""


class StrikeTargets(InReach, frozen=True):
    kind: str

    def check(self, world: World, target: Entity) -> Check:
        return strike_at(world, self.actor, target, self.kind).check

    def objection(self, world: World, target: Entity) -> str:
        return kind_refusal(world, target, self.kind) or super().objection(world, target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        return strike_at(world, self.actor, value, self.kind).forecast(world)


def strike_offers(world: World, figure: Entity) -> list[Offer]:
    def strike(kind: str, target: Entity) -> Rule[None]:
        spend_action(world, attack=True)
        yield from make_attack(world, strike_at(world, figure, target, kind))

    offers = []
    for kind in strikes_best_first(world, figure):
        aim, (_, label, rule, _) = StrikeTargets(figure, kind), STRIKES[kind]
        refusal = action_refusal(world, on_foot=True) or aim.shortage(world)
        offers.append(Offer(Option(kind, label, rule, BRAWL, label, refusal, aim), partial(strike, kind)))
    return offers

"""The contest of a grab, and what follows when it is lost or drawn."""

from collections.abc import Iterable
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import bearing_to, face
from game.rules import odds
from game.rules.cast import name_of, on_table, seat_of
from game.rules.events import Attacked, Noted, Style
from game.rules.invasion.attacks import InReach, attack_modifiers, make_attack
from game.rules.invasion.budget import BRAWL, GRAB, action_refusal, spend_action
from game.rules.invasion.checks import Check, roll_amount, roll_check
from game.rules.invasion.components import Held, Lock, Prone, Scores
from game.rules.invasion.damage import deal, defence, harm
from game.rules.invasion.holds import hold_offers
from game.rules.invasion.hooks import Grip, Packet, Sum, bonuses
from game.rules.invasion.impacts import check_knock_down, slide
from game.rules.invasion.options import Options
from game.rules.invasion.strikes import STRIKES, kind_refusal, strike_at, strikes_best_first
from game.rules.odds import Forecast, Modifier, Result, Tone
from game.rules.targets import Foregone
from game.systems.knockback import Knockback

_ATTEMPT, _PUSH, _COUNTER = "INV-grab-attempt", "INV-grab-push", "INV-grab-counter"


def resistance(world: World, target: Entity) -> Check:
    modifiers = (Modifier(_ATTEMPT, "Resisting", 1), *bonuses(world, target, Sum.WRIGGLING_DICE))
    return Check(target, "Resist", _ATTEMPT, world.get(target, Scores).brawl, modifiers)


class GrabTargets(InReach, frozen=True):
    def check(self, world: World, target: Entity) -> Check:
        brawl = world.get(self.actor, Scores).brawl
        return Check(self.actor, "Grab", _ATTEMPT, brawl, attack_modifiers(world, self.actor, target))

    def buildings(self, world: World) -> Iterable[Entity]:
        return ()

    def objection(self, world: World, target: Entity) -> str:
        if world.has(target, Lot):
            return "A building cannot be grabbed"
        if world.has(target, Lock) or world.has(target, Held):
            return f"{name_of(world, target)} is already in a lock"
        return super().objection(world, target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        mine, theirs = self.check(world, value), resistance(world, value)
        margins = odds.added(mine.chances, {-count: chance for count, chance in theirs.chances.items()})
        beaten = sum(chance for margin, chance in margins.items() if margin < 0)
        results = (
            Result("Beaten", beaten, Tone.BAD),
            Result("Push", margins.get(0, 0.0), Tone.FAIR),
            Result("Win", odds.at_least(margins, 1), Tone.GOOD),
        )
        counters = [offer.option for offer in _counter_offers(world, value, self.actor)]
        aims = [option.aim for option in counters if not option.refusal and isinstance(option.aim, Foregone)]
        losses = aims[0].odds.losses if aims else odds.CERTAINLY_NONE
        shoves = (
            (harm(total, defence(world, self.actor)).lost, margins.get(0, 0.0) / 3) for total in (1, 2, 3)
        )
        blows = ((lost, beaten * chance) for lost, chance in losses.items())
        risk = odds.merged([(0, odds.at_least(margins, 1)), *shoves, *blows])
        answer = "a free strike at you" if aims else "no counter"
        facts = ("Win: slam, throw or lock", "Push: both take d3 and slide", f"Beaten: {answer}")
        return Forecast("to win", results, (mine.pool, theirs.pool), facts, risk=risk)


def grab_offer(world: World, figure: Entity) -> Offer:
    aim = GrabTargets(figure)
    banned = "" if world.the(Options).grabs else "Grabs are switched off in this battle"
    refusal = banned or action_refusal(world, on_foot=True) or aim.shortage(world)
    return Offer(Option("grab", "Grab", _ATTEMPT, GRAB, "Wrestle", refusal, aim), partial(_grab, world, aim))


def _grab(world: World, aim: GrabTargets, target: Entity) -> Rule[None]:
    attacker = aim.actor
    spend_action(world)
    face(world, attacker, target)
    face(world, target, attacker)
    mine = yield from roll_check(world, aim.check(world, target))
    theirs = yield from roll_check(world, resistance(world, target))
    rule = "INV-grab-win" if mine > theirs else _COUNTER if theirs > mine else _PUSH
    yield Attacked(attacker, target, "Grab", Style.GRAB, mine >= theirs, rule=rule)
    if mine > theirs:
        offers = hold_offers(world, Grip(attacker, target, mine, mine - theirs))
        prompt = f"{name_of(world, target)} is in your grip. What now?"
        yield from choose(seat_of(world, attacker), attacker, prompt, offers)
    elif theirs > mine:
        offers = _counter_offers(world, target, attacker)
        prompt = f"You shook off {name_of(world, attacker)}. Take a free strike?"
        yield from choose(seat_of(world, target), target, prompt, offers, passing="decline", reaction=True)
    else:
        yield from _push(world, attacker, target)


def _counter_offers(world: World, figure: Entity, attacker: Entity) -> list[Offer]:
    def counter(kind: str, target: Entity) -> Rule[None]:
        yield from make_attack(world, strike_at(world, figure, target, kind))

    offers = []
    for kind in () if world.has(figure, Prone) else strikes_best_first(world, figure):
        attack, label = strike_at(world, figure, attacker, kind), STRIKES[kind].label
        refusal = kind_refusal(world, attacker, kind) or attack.check.refusal("BRAWL")
        aim = Foregone(figure, attacker, attack.forecast(world))
        offers.append(
            Offer(Option(kind, label, _COUNTER, BRAWL, label, refusal, aim), partial(counter, kind))
        )
    return [*offers, Offer(Option("decline", "Pass", _COUNTER), nothing)]


def _push(world: World, attacker: Entity, target: Entity) -> Rule[None]:
    yield Noted(target, "shoves back", rule=_PUSH)
    pairs = ((attacker, target), (target, attacker))
    away = {figure: bearing_to(world, other, figure) for figure, other in pairs}
    packets = []
    for figure, other in pairs:
        total = yield from roll_amount(figure, "Push", _PUSH, 3, routine=True)
        packets.append(Packet(figure, total, _PUSH, other))
    yield from deal(world, *packets)
    for figure, other in pairs:
        if on_table(world, figure):
            inches = yield from roll_amount(figure, "Inches", _PUSH, 3, routine=True)
            yield from slide(world, figure, Knockback(away[figure], inches), other)
    for figure, _ in pairs:
        yield from check_knock_down(world, figure)

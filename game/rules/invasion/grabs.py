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
from game.rules.invasion.attacks import InReach, attack_check, make_attack
from game.rules.invasion.budget import BRAWL, GRAB, action_refusal, spend_action
from game.rules.invasion.checks import Check, buy_dice, reroll_failures, roll_amount, roll_pool
from game.rules.invasion.components import Airborne, Held, Lock, Prone, Retreating, Scores, Stake
from game.rules.invasion.damage import deal
from game.rules.invasion.depths import surface
from game.rules.invasion.forecasts import NO_BLOWS, Blows, blows_of, either, in_turn, losses_from
from game.rules.invasion.holds import hold_offers
from game.rules.invasion.hooks import Grip, Packet, Sum, bonuses
from game.rules.invasion.impacts import check_knock_down, knock_back_blows, slide
from game.rules.invasion.options import Options
from game.rules.invasion.points import die_offers, refund_dice, staked
from game.rules.invasion.reactions import has_one_question, may_ask
from game.rules.invasion.scale import scale
from game.rules.invasion.strikes import STRIKES, kind_refusal, strike_at, strikes_best_first
from game.rules.odds import Chances, Forecast, Modifier, Result, Tone
from game.rules.targets import Foregone
from game.systems.knockback import Knockback

_ATTEMPT, _PUSH, _COUNTER = "INV-grab-attempt", "INV-grab-push", "INV-grab-counter"


def resistance(world: World, target: Entity) -> Check:
    modifiers = (Modifier(_ATTEMPT, "Resisting", 1), *bonuses(world, target, Sum.WRIGGLING_DICE))
    return Check(target, "Resist", _ATTEMPT, world.get(target, Scores).brawl, modifiers)


class GrabTargets(InReach, frozen=True):
    def check(self, world: World, target: Entity) -> Check:
        return attack_check(world, self.actor, target, "Grab", _ATTEMPT)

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
        margins = margins_of(mine, theirs)
        won, tied = odds.at_least(margins, 1), margins.get(0, 0.0)
        beaten = sum(chance for margin, chance in margins.items() if margin < 0)
        results = (
            Result("Beaten", beaten, Tone.BAD),
            Result("Push", tied, Tone.FAIR),
            Result("Win", won, Tone.GOOD),
        )
        kinds = _counters(world, value, self.actor)
        countered = strike_at(world, value, self.actor, kinds[0]).blows if kinds else NO_BLOWS
        blows = either(((NO_BLOWS, won), (self._shoves(world, value), tied), (countered, beaten)))
        answer = "a free strike at you" if kinds else "no counter"
        facts = ("Win: slam, throw or lock", "Push: both take d3 and slide", f"Beaten: {answer}")
        risk = losses_from(world, self.actor, blows)
        return Forecast("to win", results, (mine.pool, theirs.pool), facts, risk=risk)

    def _shoves(self, world: World, target: Entity) -> Blows:
        """What a push would do to the attacker."""
        away = bearing_to(world, target, self.actor)
        knocks = (Knockback(away, scale(world).shrunk(inches)) for inches in (1, 2, 3))
        slides = either((knock_back_blows(world, self.actor, knock, target), 1 / 3) for knock in knocks)
        return in_turn(blows_of(odds.die(3), self.actor, _PUSH, target), slides)


def margins_of(mine: Check, theirs: Check) -> Chances:
    return odds.added(mine.chances, {-count: chance for count, chance in theirs.chances.items()})


def grab_offer(world: World, figure: Entity) -> Offer:
    aim = GrabTargets(figure)
    banned = "" if world.the(Options).grabs else "Grabs are switched off in this battle"
    refusal = banned or action_refusal(world, on_foot=True) or aim.shortage(world)
    return Offer(Option("grab", "Grab", _ATTEMPT, GRAB, "Wrestle", refusal, aim), partial(_grab, world, aim))


def _grab(world: World, aim: GrabTargets, target: Entity) -> Rule[None]:
    attacker = aim.actor
    spend_action(world, attack=True)
    face(world, attacker, target)
    face(world, target, attacker)
    mine, theirs = yield from _contest(world, aim.check(world, target), resistance(world, target))
    rule = "INV-grab-win" if mine > theirs else _COUNTER if theirs > mine else _PUSH
    yield Attacked(attacker, target, "Grab", Style.GRAB, mine >= theirs, rule=rule)
    if mine > theirs:
        world.remove(target, Airborne)
        yield from surface(world, target)
        offers = hold_offers(world, Grip(attacker, target, mine, mine - theirs))
        prompt = f"{name_of(world, target)} is in your grip. What now?"
        yield from choose(seat_of(world, attacker), attacker, prompt, offers)
    elif theirs > mine:
        yield from _counter(world, target, attacker)
    else:
        yield from _push(world, attacker, target)


def _contest(world: World, grab: Check, resist: Check) -> Rule[tuple[int, int]]:
    """Both pools are seen before anybody rerolls. Returns the successes of each."""

    def saving(now: Check, more: Check) -> float:
        return odds.at_least(margins_of(grab, now), 1) - odds.at_least(margins_of(grab, more), 1)

    world.remove(grab.figure, Stake)
    resist = yield from buy_dice(world, resist, saving)
    mine = yield from roll_pool(world, grab)
    theirs = yield from roll_pool(world, resist)
    mine = yield from reroll_failures(world, grab, mine, lambda count: max(0, count - theirs + 1))
    theirs = yield from reroll_failures(world, resist, theirs, lambda count: min(1, count - mine))
    return mine, theirs


def _counters(world: World, figure: Entity, attacker: Entity) -> list[str]:
    """The strikes with which it could answer a grab, best first."""
    if world.has(figure, Prone) or world.has(figure, Retreating) or not world.get(figure, Scores).brawl:
        return []
    return [kind for kind in strikes_best_first(world, figure) if not kind_refusal(world, attacker, kind)]


def _counter(world: World, figure: Entity, attacker: Entity) -> Rule[None]:
    def strike(kind: str, target: Entity) -> Rule[None]:
        yield from make_attack(world, strike_at(world, figure, target, kind))

    prompt, bought = f"You shook off {name_of(world, attacker)}. Take a free strike?", -1
    while staked(world, figure) > bought and (kinds := _counters(world, figure, attacker)):
        offers, bought = [], staked(world, figure)
        for kind in kinds:
            attack, label = strike_at(world, figure, attacker, kind), STRIKES[kind].label
            aim = Foregone(figure, attacker, attack.forecast(world))
            option = Option(kind, label, _COUNTER, BRAWL, label, attack.check.refusal("BRAWL"), aim)
            offers.append(Offer(option, partial(strike, kind)))
        best = next((offer for offer in offers if not offer.option.refusal), None)
        offers += () if has_one_question(world, figure) else die_offers(world, figure)
        if any(not offer.option.refusal for offer in offers) and may_ask(world, figure):
            offers.append(Offer(Option("decline", "Pass", _COUNTER), nothing))
            seat = seat_of(world, figure)
            yield from choose(seat, figure, prompt, offers, passing="decline", reaction=True)
        elif best:  # it is free, so it is not lost for want of a second question
            yield from best.play(attacker)
    yield from refund_dice(world, figure)


def _push(world: World, attacker: Entity, target: Entity) -> Rule[None]:
    yield Noted(target, "shoves back", rule=_PUSH)
    pairs = ((attacker, target), (target, attacker))
    away = {figure: bearing_to(world, other, figure) for figure, other in pairs}
    packets = []
    for figure, other in pairs:
        total = yield from roll_amount(world, figure, "Push", _PUSH, 3, routine=True, hurts=True)
        packets.append(Packet(figure, total, _PUSH, other))
    yield from deal(world, *packets)
    for figure, other in pairs:
        if on_table(world, figure):
            inches = yield from roll_amount(world, figure, "Inches", _PUSH, 3, routine=True, hurts=True)
            yield from slide(world, figure, Knockback(away[figure], scale(world).shrunk(inches)), other)
    for figure, other in pairs:
        yield from check_knock_down(world, figure, other)

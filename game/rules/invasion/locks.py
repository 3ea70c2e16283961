"""Keeping a lock, and breaking out of one."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose
from game.engine.world import TABLE, Entity, World
from game.field.figures import bearing_to
from game.rules import odds
from game.rules.cast import name_of, seat_of
from game.rules.events import Attacked, Locked, Noted, Style
from game.rules.invasion.attacks import Attack, roll_attack
from game.rules.invasion.budget import BRAWL
from game.rules.invasion.checks import roll_amount
from game.rules.invasion.components import Held, Lock, Turn, Winded
from game.rules.invasion.damage import deal, end_lock
from game.rules.invasion.depths import come_to_rest
from game.rules.invasion.forecasts import blows_of, forecast_blows
from game.rules.invasion.hooks import POWERS, EscapeOffers, Grip, Packet, Sum, bonuses
from game.rules.invasion.options import Options
from game.rules.invasion.points import die_offers, growth_offers
from game.rules.invasion.scale import scale
from game.rules.invasion.strikes import STRIKES, kind_refusal, strike_at, strikes_best_first
from game.rules.odds import Forecast, Modifier, Result, Tone
from game.rules.targets import Foregone
from game.systems.intents import carry_out
from game.systems.knockback import Knockback

DEATH_GRIP = "INV-grab-death-grip"
_BY_STRIKE = "INV-lock-break-brawl"


def _spend_turn_wrestling(world: World) -> None:
    world.change(TABLE, Turn, wrestled=True, over=True)


def make_lock(world: World, grip: Grip, option: Option, score: int) -> Rule[None]:
    holder, victim = grip.attacker, grip.victim
    world.put(holder, Lock(victim, option.rule, option.label, score))
    world.put(victim, Held(holder))
    world.put(victim, Winded())
    _spend_turn_wrestling(world)
    yield Locked(holder, victim, option.label, score, rule=option.rule)
    yield from show_grip(world, holder)
    yield from _squeeze(world, holder)


def show_grip(world: World, holder: Entity) -> Rule[None]:
    """Names whatever added to the GRAB Score."""
    for bonus in bonuses(world, holder, Sum.GRAB_SCORE):
        yield Noted(holder, f"grips harder with {bonus.label}", rule=bonus.rule)


def _squeeze(world: World, holder: Entity) -> Rule[None]:
    lock = world.get(holder, Lock)
    if lock.rule == DEATH_GRIP:
        kept = (Modifier(DEATH_GRIP, "Turns kept", lock.turns_kept),) if lock.turns_kept else ()
        total = yield from roll_amount(world, holder, lock.label, DEATH_GRIP, 3, *kept)
        yield Attacked(holder, lock.victim, lock.label, Style.SQUEEZE, rule=DEATH_GRIP)
        yield from deal(world, Packet(lock.victim, total, DEATH_GRIP, holder, gripping=True))


def keep_or_release(world: World, holder: Entity) -> Rule[None]:
    lock = world.get(holder, Lock)

    def keep(_: object) -> Rule[None]:
        world.change(holder, Lock, turns_kept=lock.turns_kept + 1)
        _spend_turn_wrestling(world)
        yield Noted(holder, "keeps its hold", rule="INV-lock-holder")
        yield from _squeeze(world, holder)

    aim = None
    if lock.rule == DEATH_GRIP:
        blows = blows_of(odds.die(3, lock.turns_kept + 1), lock.victim, DEATH_GRIP, holder)
        forecast = forecast_blows(world, holder, lock.victim, blows, (), f"d3+{lock.turns_kept + 1}")
        aim = Foregone(holder, lock.victim, forecast)
    offers = (
        Offer(Option("keep", "Keep", "INV-lock-holder", note="All turn", aim=aim), keep),
        Offer(
            Option("release", "Let go", "INV-lock-holder", note="Free"),
            lambda _: end_lock(world, holder, "INV-lock-holder"),
        ),
    )
    prompt = f"Keep your {lock.label} on {name_of(world, lock.victim)}?"
    yield from choose(seat_of(world, holder), holder, prompt, offers)


def break_free(world: World, victim: Entity) -> Rule[None]:
    """The whole turn of a monster in a lock."""
    holder = world.get(victim, Held).holder

    def strike(attack: Attack, _: object) -> Rule[None]:
        total = yield from roll_escape(world, attack)
        yield from loosen(world, holder, total, _BY_STRIKE)

    offers = []
    for kind in strikes_best_first(world, victim):
        attack = strike_at(world, victim, holder, kind, *bonuses(world, victim, Sum.WRIGGLING_DICE))
        refusal = kind_refusal(world, holder, kind) or attack.check.refusal("BRAWL")
        aim, label = Foregone(victim, holder, forecast_escape(world, attack)), STRIKES[kind].label
        offers.append(
            Offer(Option(kind, label, _BY_STRIKE, BRAWL, label, refusal, aim), partial(strike, attack))
        )
    offers += POWERS.ask(world, victim, EscapeOffers(holder))
    squirm = Option("squirm", "Squirm", "INV-lock-break-minimum", note=f"Lock -{_least_slip(world)}")
    offers.append(Offer(squirm, lambda _: loosen(world, holder, 0, squirm.rule)))
    offers += (*die_offers(world, victim), *growth_offers(world, victim))
    prompt = f"Break free! The lock's strength is {world.get(holder, Lock).score}."
    yield from choose(seat_of(world, victim), victim, prompt, offers, suggested=_surest(offers))


def _surest(offers: Sequence[Offer]) -> str:
    options = (offer.option for offer in offers if not offer.option.refusal)
    chances = {each.id: each.aim.odds.chance for each in options if isinstance(each.aim, Foregone)}
    return max(chances, key=chances.__getitem__, default="")


def roll_escape(world: World, attack: Attack) -> Rule[int]:
    """Returns the total."""
    score = world.get(attack.target, Lock).score
    _, total = yield from roll_attack(world, attack, lambda successes: min(score, attack.total(successes)))
    return total


def _least_slip(world: World) -> int:
    return 1 if world.the(Options).lock_slip else 0


def forecast_escape(
    world: World, attack: Attack, risk: Mapping[int, float] = odds.CERTAINLY_NONE
) -> Forecast:
    score, least = world.get(attack.target, Lock).score, _least_slip(world)
    slips = odds.merged((min(score, max(least, total)), chance) for total, chance in attack.totals.items())
    results = tuple(
        Result("Free", slips[slip], Tone.GOOD)
        if slip == score
        else Result(f"-{slip}", slips[slip], Tone.FAIR if slip else Tone.BAD)
        for slip in sorted(slips)
    )
    return Forecast("to get free", results, (attack.check.pool,), (f"Lock strength {score}",), risk=risk)


def loosen(world: World, holder: Entity, total: int, rule: str) -> Rule[None]:
    lock = world.get(holder, Lock)
    slip, victim = max(total, _least_slip(world)), lock.victim
    _spend_turn_wrestling(world)
    score = world.change(holder, Lock, score=lock.score - slip).score
    rule = rule if total >= slip else "INV-lock-break-minimum"
    yield Noted(victim, f"loosens the lock to {score}" if score > 0 else "breaks free", rule=rule)
    if score <= 0:
        yield from end_lock(world, holder)
        away = {victim: bearing_to(world, holder, victim), holder: bearing_to(world, victim, holder)}
        for figure, bearing in away.items():
            yield from carry_out(world, figure, Knockback(bearing, scale(world).parting_inches))
        for figure in away:
            yield from come_to_rest(world, figure)

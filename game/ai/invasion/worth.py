"""What an option is worth, in HITS. The chances are the rules' own; only the weights are opinions."""

from typing import Any, NamedTuple

from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.figures import position
from game.field.regions import Region
from game.rules import odds
from game.rules.cast import enemies_of
from game.rules.invasion.attacks import RESTRAINED
from game.rules.invasion.components import Blood, Hits, Lock, Prone, Scores
from game.rules.invasion.damage import defence, harm
from game.rules.invasion.grabs import GrabTargets, resistance
from game.rules.invasion.healing import healing_check, injuries
from game.rules.invasion.holds import grab_score, hold_offers
from game.rules.invasion.hooks import Grip
from game.rules.invasion.locks import DEATH_GRIP
from game.rules.invasion.strikes import strike_at, strikes_best_first
from game.rules.odds import Forecast, Foreseeable, Tone
from game.rules.targets import Targets

WEAR = 1.0  # a point of defence gone is about a point more from each later blow, but it can be healed
FINISH = 6.0
BLOOD_TOKEN = 0.8
FLOORING = 0.7
HEALING = 0.5  # less than a blow of the same size, since healing never ends a fight


class Pick(NamedTuple):
    worth: float
    choice: Choice


def of_blow(world: World, target: Entity, forecast: Forecast) -> float:
    left = world.get(target, Hits).current
    hurt = sum(
        chance * (left + FINISH if lost >= left else lost + BLOOD_TOKEN * (lost // 5))
        for lost, chance in forecast.losses.items()
    )
    return hurt + WEAR * forecast.wear - odds.mean(forecast.risk)


def of_best_strike(world: World, attacker: Entity, target: Entity) -> float:
    kind = next(kind for kind in strikes_best_first(world, attacker) if kind != "stomp")
    return of_blow(world, target, strike_at(world, attacker, target, kind).forecast(world))


def best_attack(world: World, figure: Entity, options: list[Option]) -> Pick | None:
    """The best thing that these options can do to an enemy from where the figure stands."""
    enemies = enemies_of(world, figure)
    picks = [
        Pick(_of_attack(world, option.aim, enemy), Choice(option.id, enemy))
        for option in options
        if isinstance(option.aim, Targets)
        for enemy in enemies
        if not option.aim.objection(world, enemy)
    ]
    return max(picks, key=lambda pick: pick.worth, default=None)


def _of_attack(world: World, aim: Targets, target: Entity) -> float:
    if not isinstance(aim, GrabTargets):
        return of_blow(world, target, aim.forecast(world, target))
    wins = [
        (mine, mine - theirs, chance * share)
        for mine, chance in aim.check(world, target).chances.items()
        for theirs, share in resistance(world, target).chances.items()
        if mine > theirs
    ]
    forecast = aim.forecast(world, target)
    beaten = sum(result.chance for result in forecast.results if result.tone is Tone.BAD)
    loss = odds.mean(forecast.risk) + beaten * WEAR * (not world.has(target, Prone))
    if not wins:
        return -loss
    # One typical win stands for them all.
    successes, margin = (round(sum(win[n] * win[2] for win in wins) / forecast.chance) for n in (0, 1))
    grip = Grip(aim.actor, target, successes, margin)
    holds = [offer.option for offer in hold_offers(world, grip)]
    return forecast.chance * best_hold(world, grip, holds, thorough=False).worth - loss


def best_hold(world: World, grip: Grip, options: list[Option], *, thorough: bool = True) -> Pick:
    picks: list[Pick] = []
    for option in options:
        aim, spots = option.aim, list[Any]([grip.victim])
        if isinstance(aim, Region):
            spots = list(aim.candidates(world)) if thorough else [(position(world, grip.victim),)]
        after = _of_lock(world, grip, option) if option.rule in (DEATH_GRIP, RESTRAINED) else FLOORING
        assert isinstance(aim, Foreseeable)
        for value in spots:
            blow = of_blow(world, grip.victim, aim.forecast(world, value))
            picks.append(Pick(blow + after, Choice(option.id, value)))
    return max(picks, key=lambda pick: pick.worth)


def _of_lock(world: World, grip: Grip, option: Option) -> float:
    """The victim's lost turns and the later squeezes, less the holder's own lost turns."""
    holder, victim = grip.attacker, grip.victim
    kind = strikes_best_first(world, victim)[0]
    slip = max(1.0, odds.mean(strike_at(world, victim, holder, kind).totals))
    turns = min(4, int(grab_score(world, grip) / slip + 0.5) or 1)
    worth = turns * of_best_strike(world, victim, holder) - (turns - 1) * of_best_strike(
        world, holder, victim
    )
    against = defence(world, victim)
    for kept in range(1, turns if option.rule == DEATH_GRIP else 0):
        lost, worn = harm(2 + kept, max(0, against - kept))
        worth += lost + WEAR * worn
    return worth * (0.8 if len(enemies_of(world, holder)) == 1 else 0.3)


def of_keeping(world: World, holder: Entity, keep: Option) -> float:
    """Keeping a lock, against letting go and striking."""
    victim = world.get(holder, Lock).victim
    squeeze = of_blow(world, victim, keep.aim.forecast(world, victim)) if isinstance(keep.aim, Targets) else 0
    return squeeze + of_best_strike(world, victim, holder) - of_best_strike(world, holder, victim)


def of_healing(world: World, figure: Entity) -> float:
    needs, hits = sum(injuries(world, figure).values()), world.get(figure, Hits)
    mended = sum(min(needs, count) * chance for count, chance in healing_check(world, figure).chances.items())
    bleeding = world.get(figure, Blood).tokens // 2
    return HEALING * mended + bleeding * (1.5 if hits.current <= 3 * bleeding else 0.5) * min(1, mended)


def stomp_of(world: World, figure: Entity) -> int:
    return world.get(figure, Scores).stomp

"""The `normal` player. It tells what it is being asked by the options, and weighs them by their odds."""

from collections.abc import Mapping

from msgspec.structs import astuple

from game.ai.invasion import actions, purse, struggle, wrestling
from game.ai.invasion.foresight import race_for
from game.ai.invasion.matchups import Matchup
from game.ai.invasion.race import Race
from game.ai.invasion.rampage import Rampage
from game.ai.invasion.temper import USUAL, Temper
from game.ai.invasion.turn import TurnPlanner
from game.ai.rated import Rated
from game.engine.decisions import Choice, Decision, Option
from game.engine.world import TABLE, Entity, World
from game.rules.cast import Round
from game.rules.invasion.components import Turn
from game.rules.invasion.healing import injuries
from game.rules.invasion.points import Bid, staked
from game.rules.invasion.powers.blast_attack import charges, guns_of
from game.rules.invasion.powers.toxic_cloud import Cloud
from game.rules.targets import Foregone, Targets
from game.systems.ai import Situation

_EXTRA_DIE = 0.15  # the share that one adds to a strike


def rate_invasion(situation: Situation, widely: bool = False, temper: Temper = USUAL) -> list[Rated]:
    world, decision = situation.world, situation.decision
    options, race = (
        {option.id: option for option in decision.open_options},
        race_for(world, decision.actor, temper),
    )
    if world.has(decision.actor, Bid):
        return [Rated(0.0, Choice(purse.answer_bid(race, list(options))))]
    if "end" not in options:
        return [Rated(0.0, _answer(race, decision, options))]
    if forced := _first_things(race, options):
        return [Rated(0.0, forced)]
    if race.enemies:
        return TurnPlanner(race, options).rate(widely=widely)
    return [Rated(0.0, Rampage(race, options).choose())]


def _answer(race: Race, decision: Decision, options: Mapping[str, Option]) -> Choice:
    world, first = race.world, next(iter(options))
    if "squirm" in options:
        return struggle.break_free(race, options)
    if "keep" in options:
        return wrestling.keep_or_release(race, options["keep"])
    if "thunder-slam" in options:
        return wrestling.choose_hold(race, options)
    if "decline" in options:
        return _counter(race, options)
    if "show" in options:
        blend = actions.blending(race, options, 1) if len(options) > 1 else None
        return blend.choice if blend and blend.worth > 0 else Choice("show")
    if first.startswith("mend-"):
        needs = injuries(world, decision.actor)
        return Choice(f"mend-{actions.best_mending(race, needs, dict.fromkeys(needs, 0))}")
    return _charge(race, options) if first.startswith("charge-") else Choice(decision.passing or first)


def _first_things(race: Race, options: Mapping[str, Option]) -> Choice | None:
    if "grow" in options and purse.should_grow(race):
        return Choice("grow")
    if "stand" in options:
        return Choice("stand")
    if "retreat" in options and purse.should_retreat(race):
        return Choice("retreat")
    return None


def _counter(race: Race, options: Mapping[str, Option]) -> Choice:
    picks = [
        Rated(race.of_forecast(option.aim.target, option.aim.odds), Choice(name, option.aim.target))
        for name, option in options.items()
        if isinstance(option.aim, Foregone)
    ]
    best = max((*picks, Rated(0.0, Choice("decline"))), key=lambda pick: pick.worth)
    gain = best.worth * _EXTRA_DIE / (1 + staked(race.world, race.figure))
    return Choice("buy-die") if "buy-die" in options and gain > purse.price_of_mp(race) else best.choice


def _charge(race: Race, options: Mapping[str, Option]) -> Choice:
    """Whichever blast would then hurt the nearest enemy most, so the fullest that it is not immune to."""
    world, figure = race.world, race.figure
    matchup = Matchup(race, figure, race.enemies[0]) if race.enemies else None
    guns = [gun for gun in guns_of(world, figure) if f"charge-{gun.slot}" in options]
    gun = max(
        guns, key=lambda it: (matchup.shot(it, later=True) if matchup else 0, charges(world, it), it.level)
    )
    return Choice(f"charge-{gun.slot}")


def steps_done(world: World, figure: Entity) -> int:
    """The first round starts with one, to pay for searching the duel to its end."""
    turn, opening = world.find(TABLE, Turn), world.the(Round).number == 1
    return max(opening, turn.moved + turn.actions_taken + world.has(figure, Cloud) if turn else 0)


def blows_in_invasion(world: World, decision: Decision, answer: Rated) -> float:
    """What an attack or a heal is expected to do. A grab counts for the hold that may follow it."""
    (name, target), race = astuple(answer.choice), Race(world.copy(), decision.actor)
    option = next(option for option in decision.options if option.id == name)
    if (decision.reaction or name == "keep") and isinstance(option.aim, Foregone):
        return race.of_forecast(option.aim.target, option.aim.odds)
    if name == "heal":
        return actions.of_healing(race)
    if decision.passing != "end" or not isinstance(option.aim, Targets) or target not in race.enemies:
        return 0.0
    return actions.of_attack(Matchup(race, decision.actor, target), name, option.aim)

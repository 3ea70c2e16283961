"""The `normal` player: it weighs each way of spending a turn by its exact odds."""

from game.ai.invasion import worth
from game.ai.invasion.footwork import Footing, steps
from game.ai.invasion.worth import Pick
from game.engine.decisions import Choice, Decision, Option
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import Place, gap_inches
from game.field.regions import Region
from game.rules import odds
from game.rules.cast import enemies_of
from game.rules.invasion.components import Blood, Hits, Scores, Turn
from game.rules.invasion.hooks import Grip
from game.rules.invasion.turns import turn_offers
from game.rules.targets import Foregone, Targets
from game.systems.ai import Situation

_GUARD = 0.2  # the share of a threat that guarding turns aside
_STIRRING = 0.05  # a move must be better than standing still by this much


def play_invasion(situation: Situation) -> Choice:
    world, decision, _ = situation
    figure, options = decision.actor, {option.id: option for option in decision.open_options}
    if "end" in options:
        return _take_turn(world, figure, options)
    if "squirm" in options:
        return _break_free(world, figure, decision)
    if "keep" in options:
        keep = options["keep"]
        victim = keep.aim.target if isinstance(keep.aim, Foregone) else None
        return Choice("keep", victim) if worth.of_keeping(world, figure, keep) > 0 else Choice("release")
    if isinstance(aim := getattr(options.get("thunder-slam"), "aim", None), Foregone):
        typical = Grip(figure, aim.target, max(1, world.get(figure, Scores).brawl - 1), 1)
        return worth.best_hold(world, typical, decision.open_options).choice
    if any(name.startswith("mend-") for name in options):
        return _mend(world, figure, options)
    counter = worth.best_attack(world, figure, decision.open_options)
    return counter.choice if counter else Choice(decision.open_options[0].id)


def _take_turn(world: World, figure: Entity, options: dict[str, Option]) -> Choice:
    if "stand" in options:
        return Choice("stand")
    turn, footing, home = world.the(Turn), Footing(world, figure), world.get(figure, Place)
    moves = [option for option in options.values() if isinstance(option.aim, Region)]
    candidates = [step for option in moves for step in steps(world, figure, option)]
    staying = footing.worth(world, max((step.detour for step in candidates), default=0.0)) + _STIRRING
    act_here = _best_action(world, figure, list(options.values()))
    plans = [Pick(staying, Choice("end"))]
    if "guard" in options:
        plans.append(Pick(staying + _GUARD * footing.threat(world), Choice("guard")))

    best_footing = staying
    for step in candidates:
        world.put(figure, Place(step.end))
        standing = footing.worth(world, step.detour)
        best_footing = max(best_footing, standing)
        if turn.has_move and turn.actions:
            there = [offer.option for offer in turn_offers(world, figure) if not offer.option.refusal]
            action = _best_action(world, figure, there)
            standing += max(action.worth if action else 0.0, 0.3)  # a second move is always worth something
        plans.append(Pick(standing, step.choice))
    world.put(figure, home)

    if act_here:
        plans.insert(0, Pick(act_here.worth + (best_footing if turn.has_move else staying), act_here.choice))
    best = max(plans, key=lambda plan: plan.worth).choice
    return _clear_the_way(world, figure, options) or best if best.option == "end" else best


def _best_action(world: World, figure: Entity, options: list[Option]) -> Pick | None:
    picks = [worth.best_attack(world, figure, options)]
    if any(option.id == "heal" for option in options):
        picks.append(Pick(worth.of_healing(world, figure), Choice("heal")))
    return max((pick for pick in picks if pick), key=lambda pick: pick.worth, default=None)


def _clear_the_way(world: World, figure: Entity, options: dict[str, Option]) -> Choice | None:
    """With an action to spare, strike at whichever building in reach is nearest an enemy."""
    picks = [
        Pick(
            option.aim.forecast(world, target).chance
            - 0.1 * min(gap_inches(world, enemy, target) for enemy in enemies_of(world, figure)),
            Choice(option.id, target),
        )
        for option in options.values()
        if isinstance(option.aim, Targets) and option.rule != "INV-blast-fire"
        for target in option.aim.candidates(world)
        if world.has(target, Lot)
    ]
    return max(picks, key=lambda pick: pick.worth).choice if picks else None


def _break_free(world: World, figure: Entity, decision: Decision) -> Choice:
    left, picks = world.get(figure, Hits).current, [Pick(0.0, Choice("squirm"))]
    for option in decision.open_options:
        if isinstance(option.aim, Foregone):
            forecast = option.aim.odds
            slip = sum(rank * result.chance for rank, result in enumerate(forecast.results))
            danger = odds.mean(forecast.risk) + worth.FINISH * odds.at_least(forecast.risk, left)
            picks.append(
                Pick(0.1 + 3 * forecast.chance + 0.2 * slip - danger, Choice(option.id, option.aim.target))
            )
    return max(picks, key=lambda pick: pick.worth).choice


def _mend(world: World, figure: Entity, options: dict[str, Option]) -> Choice:
    """Stop the bleeding, then rebuild the defence that saves HITS from every later blow."""
    bleeding = world.get(figure, Blood).tokens >= 2
    order = ["mend-blood"] * bleeding + ["mend-tough", "mend-hits", "mend-blood"]
    return Choice(next(name for name in order if name in options))

"""Escape's script: which question is being asked, and who answers it."""

from collections.abc import Iterator

from game.ai.escape.army import URGENT, General
from game.ai.escape.errands import errand_of
from game.ai.escape.gunners import gunners_against
from game.ai.escape.landfall import entry_goal, rate_landfalls
from game.ai.escape.monster import Rampager
from game.ai.escape.moults import best_moult
from game.ai.escape.muster import Muster
from game.ai.escape.race import race_of
from game.ai.escape.recruits import rate_recruits
from game.ai.escape.stalker import Stalker
from game.ai.escape.temper import USUAL, Temper
from game.ai.escape.treaties import accepts, rate_proposals
from game.ai.escape.worth import LIFE_POINT, attack_worth, prizes, recovery
from game.ai.rated import Rated
from game.engine.decisions import Choice, Decision, Option
from game.engine.dice import Dice
from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.aims import Rebuild, Several
from game.rules.escape.combat import Mark
from game.rules.escape.deployment import Landfall, Setting
from game.rules.escape.figures import foes_of, is_monster
from game.rules.escape.reinforcements import Roadhead
from game.rules.plans import Staff
from game.rules.targets import Foregone, Targets
from game.systems.ai import Situation


def rate_escape(situation: Situation, widely: bool = False, temper: Temper = USUAL) -> Iterator[Rated]:
    world, decision, seed, _ = situation
    actor, options = decision.actor, decision.open_options
    if decision.passing:
        yield Rated(0.0, Choice(decision.passing))
    yield from rate_proposals(world, actor, options)
    if decision.options[0].id == "orders":
        yield from _rate_army(General(world, actor, temper, widely=widely), options)
    elif is_monster(world, actor) and decision.options[0].id in ("walk", "strike"):
        yield from _monster(world, actor, temper).rate(options, widely)
    elif options[-1].id == "save":
        yield from rate_recruits(world, decision)
    elif options[-1].id == "ghostly":
        fading = Rampager(world, actor, temper, race_of(world, actor, temper)).of_fading()
        yield Rated(fading, Choice("ghostly"))
    elif isinstance(setting := options[-1].aim, Setting):
        if plan := Muster(world, setting, temper).next_move():
            yield Rated(URGENT, Choice(options[-1].id, (plan,)))
    elif landfalls := [
        it for option in options if temper.landfall for it in rate_landfalls(world, option, temper)
    ]:
        yield from landfalls
    else:
        dice = Dice(seed)
        yield from (rated for option in options for rated in _rate_other(world, actor, option, dice))


def _monster(world: World, monster: Entity, temper: Temper) -> Rampager:
    race = race_of(world, monster, temper)
    looks_ahead = temper.dread and not errand_of(world, monster)
    if race and looks_ahead and gunners_against(world, monster, race.stakes):
        return Stalker(world, monster, temper, race)
    return Rampager(world, monster, temper, race)


def _rate_army(general: General, options: list[Option]) -> Iterator[Rated]:
    strikes = [rated for option in options for rated in general.rate_strike(option)]
    yield from strikes
    if options[0].id == "orders" and all(each.worth < 0 for each in strikes) and (plans := general.plans()):
        yield Rated(0.01 + max(0.0, general.firepower), Choice("orders", plans))
        if any(option.id == "hold" for option in options) and general.had_better_wait():
            yield Rated(0.02 + max(0.0, general.firepower), Choice("hold"))


def _rate_other(world: World, actor: Entity, option: Option, dice: Dice) -> Iterator[Rated]:
    aim = option.aim
    if isinstance(aim, Landfall):
        goal = entry_goal(world, actor)
        yield from (
            Rated(dice.below(3) - abs(aim.level) - spot.distance(goal), Choice(option.id, spot))
            for spot in aim.candidates(world)
        )
    elif isinstance(aim, Roadhead):
        foes = [position(world, each) for each in foes_of(world, actor)]
        for spot in aim.candidates(world):
            yield Rated(-abs(min(map(spot.distance, foes), default=0) - 12), Choice(option.id, spot))
    elif isinstance(aim, Foregone):
        yield Rated(
            aim.odds.chance * prizes(world, actor).get(aim.target, 0) - 0.8, Choice(option.id, aim.target)
        )
    elif option.id == "accept":
        yield Rated(1 if accepts(world, actor, option) else -1, Choice(option.id))
    elif option.id in ("north", "east", "west"):
        yield Rated(dice.below(9), Choice(option.id))
    elif option.id == "link" and aim is not None:
        yield Rated(
            1,
            Choice(
                option.id,
                min(
                    aim.candidates(world),
                    key=lambda it: position(world, it).distance(entry_goal(world, actor)),
                ),
            ),
        )
    elif isinstance(aim, Rebuild):
        if build := best_moult(world, actor):
            yield Rated(1, Choice(option.id, aim.value_of(build)))
        yield from (Rated(-n, Choice(option.id, build)) for n, build in enumerate(aim.candidates(world)))


def blows_in_escape(world: World, decision: Decision, answer: Rated) -> float:
    """By one temper for all, whatever its own makes of the target."""
    (worth, choice), actor = answer, decision.actor
    option = next(option for option in decision.options if option.id == choice.option)
    if choice.option == "recover":
        return LIFE_POINT * recovery(world, actor)
    if isinstance(aim := option.aim, Mark) and aim.attack.name in ("strike", "hurl", "blast"):
        race = race_of(world, actor, USUAL) if is_monster(world, actor) else None
        wanted = race.repriced(prizes(world, actor)) if race else prizes(world, actor)
        return attack_worth(world, aim.attack, choice.value, wanted.get(choice.value, 0.0))
    if isinstance(aim, Mark | Several) and is_monster(world, actor):
        rated = _monster(world, actor, USUAL).rate([option], False)
        worth = next((each.worth for each in rated if each.choice == choice), 0.0)
    return max(0.0, worth) % URGENT if isinstance(aim, Targets | Several | Staff) else 0.0

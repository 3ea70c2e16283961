"""The `normal` player."""

from collections.abc import Iterator

from game.ai.destroy.attacks import rate_answers, rate_attacks
from game.ai.destroy.footwork import Footwork, rate_facing
from game.ai.destroy.foresight import purse_for
from game.ai.destroy.temper import USUAL, Temper
from game.ai.destroy.worth import Appraiser
from game.ai.rated import Rated
from game.engine.decisions import Choice
from game.engine.world import TABLE, Entity, World
from game.rules.cast import rivals_of
from game.rules.destroy.components import Allowance, Go, Vitals
from game.systems.ai import Situation

_MOVES = ("walk", "dash", "fly", "burrow", "teleport", "climb", "descend", "dive")


def rate_destroy(situation: Situation, widely: bool = False, temper: Temper = USUAL) -> Iterator[Rated]:
    world, decision = situation.world, situation.decision
    figure, options = decision.actor, decision.open_options
    purse, ids = purse_for(Appraiser(world, temper), figure), {option.id for option in options}
    if decision.passing:
        yield Rated(0.0, Choice(decision.passing))
    yield from rate_attacks(purse, options)
    yield from rate_answers(purse, options)
    if decision.passing != "end":
        return
    if "turn" in ids:
        yield from rate_facing(world, figure)
    if rivals_of(world, figure) and not ids.isdisjoint(_MOVES):
        yield from Footwork(purse, widely=widely).rate(options)


def steps_done(world: World, figure: Entity) -> int:
    """A move may have any number of legs, so it counts as it begins and again when it is half spent."""
    if (go := world.find(TABLE, Go)) is None or go.figure != figure:
        return 0
    half_spent = go.left < world.get(figure, Vitals).movement / 2
    return go.moved + half_spent + (not world.get(figure, Allowance).attack)

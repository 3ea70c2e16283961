"""What a monster's build lets it do, whatever is happening on the table."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.engine.world import Entity, World
from game.rules import odds
from game.rules.hooks import Bought, Powers
from game.rules.invasion.components import Scores
from game.rules.invasion.hooks import POWERS, StrikeDice
from game.rules.invasion.options import Options
from game.rules.invasion.strikes import STRIKES, strikes_best_first
from game.rules.odds import Chances

# The chance of each total of a packet, in a form that can key a cache.
Totals = tuple[tuple[int, float], ...]

A_WALL, USUAL_STURDY = 0.7, 2  # the chance that a Wind Blast can be aimed at one, and its strength
_FEEBLE_MEAN = 2  # anything weaker is measured as a d3, so that a harmless monster's fights have a length


class Physique(NamedTuple):
    levels: Mapping[str, int]  # of each power that it has
    strikes: tuple[str, ...]  # best first
    usual: Totals  # the blow that it can deal turn after turn
    gunner: bool  # whether that blow is a blast
    harmless: bool  # it has no way to hurt anybody
    gasser: bool  # a cloud is its only way
    actions: int


def physique_of(world: World, figure: Entity) -> Physique:
    return _physique(world.get(figure, Scores), world.get(figure, Powers).bought)


def has_wind(world: World, physique: Physique) -> bool:
    return "flying" in physique.levels or world.the(Options).wind_blast == "anyone"


def totals_of(chances: Chances) -> Totals:
    return tuple(chances.items())


@lru_cache(maxsize=256)
def _physique(scores: Scores, bought: tuple[Bought, ...]) -> Physique:
    world, levels = World(), {power.id: power.level for power in bought}
    figure = world.spawn(scores, Powers(bought))
    strikes = tuple(strikes_best_first(world, figure))
    kind, extra = next(kind for kind in strikes if kind != "stomp"), odds.CERTAINLY_NONE
    for die in POWERS.ask(world, figure, StrikeDice(kind)):
        extra = odds.added(extra, odds.die(die.sides))
    strike = _blow(scores.brawl, STRIKES[kind].dice, extra)
    blast = _blow((scores.blast or 0) * ("blast-attack" in levels), 1, {1: 1.0})
    best = max(strike, blast, key=odds.mean)
    usual = best if odds.mean(best) >= _FEEBLE_MEAN else odds.die(3)
    toothless, fumes = not odds.mean(best), "toxic-cloud" in levels
    actions = 1 + levels.get("extra-head", 0) // 2
    return Physique(
        levels,
        strikes,
        totals_of(usual),
        best is blast,
        toothless and not fumes,
        toothless and fumes,
        actions,
    )


def _blow(score: int, dice: int, on_a_hit: Chances) -> Chances:
    return odds.merged(
        (successes + more if successes else 0, chance * share)
        for successes, chance in odds.successes(score + dice, score / 6).items()
        for more, share in on_a_hit.items()
    )

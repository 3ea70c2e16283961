"""Who goes first."""

from itertools import groupby

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.rules.invasion.checks import roll_amount
from game.rules.invasion.components import Scores, Winded
from game.rules.invasion.hooks import Sum, bonuses, total_of
from game.rules.odds import Modifier

ORDER = "INV-turn-order"
WINDED = 2


def initiative_of(world: World, figure: Entity) -> int:
    """What it adds to its roll, unless it is winded."""
    return total_of(tuple(_quickness(world, figure)))


def _quickness(world: World, figure: Entity) -> list[Modifier]:
    stomp = Modifier("INV-stat-stomp", "STOMP", world.get(figure, Scores).stomp)
    return [stomp, *bonuses(world, figure, Sum.TURN_ORDER)]


def roll_for_order(world: World, figures: list[Entity]) -> Rule[list[Entity]]:
    """Highest first. Those who tie roll again among themselves."""
    if len(figures) == 1:
        return figures
    totals = {}
    for figure in figures:
        modifiers = _quickness(world, figure)
        modifiers += [Modifier(ORDER, "Held last round", -WINDED)] * world.has(figure, Winded)
        totals[figure] = yield from roll_amount(
            world, figure, "Turn order", ORDER, 6, *modifiers, routine=True
        )
    order: list[Entity] = []
    for _, group in groupby(sorted(figures, key=lambda figure: -totals[figure]), key=totals.get):
        order += yield from roll_for_order(world, list(group))
    return order

"""The order of play, and how a battle ends."""

from itertools import groupby

from game.engine.match import Outcome
from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.field.figures import Place
from game.rules.cast import Round, Side, Tally, on_table
from game.rules.events import RoundBegan
from game.rules.invasion.checks import roll_amount
from game.rules.invasion.components import Held, Scores, Turn, Winded
from game.rules.invasion.hooks import POWERS, RoundEnding, Sum, bonuses
from game.rules.invasion.turns import start_turn, take_step
from game.rules.odds import Modifier

_ORDER = "INV-turn-order"


def beat(world: World) -> Rule[None]:
    turn, this_round = world.find(TABLE, Turn), world.the(Round)
    if len(teams := _teams_left(world)) <= 1:
        world.put(TABLE, Outcome(_seats_of(world, teams), "INV-scenario-monster-vs-monster"))
    elif turn and (turn.over or not on_table(world, turn.figure)):
        world.remove(TABLE, Turn)
    elif turn:
        yield from take_step(world, turn.figure)
    elif this_round.begun < len(this_round.order):
        world.change(TABLE, Round, begun=this_round.begun + 1)
        if on_table(world, figure := this_round.order[this_round.begun]):
            yield from start_turn(world, figure)
    elif this_round.order:
        yield from _end_round(world)
    else:
        yield from _begin_round(world)


def _begin_round(world: World) -> Rule[None]:
    number = world.change(TABLE, Round, number=world.the(Round).number + 1).number
    yield RoundBegan(number, rule=_ORDER)
    order = yield from roll_for_order(world, sorted(world.all(Place)))
    world.change(TABLE, Round, order=tuple(order))
    for figure in order:
        if not world.has(figure, Held):
            world.remove(figure, Winded)


def roll_for_order(world: World, figures: list[Entity]) -> Rule[list[Entity]]:
    """Highest first. Those who tie roll again among themselves."""
    totals = {}
    for figure in figures:
        modifiers = [Modifier("INV-stat-stomp", "STOMP", world.get(figure, Scores).stomp)]
        modifiers += bonuses(world, figure, Sum.TURN_ORDER)
        modifiers += [Modifier(_ORDER, "Held last round", -2)] * world.has(figure, Winded)
        totals[figure] = yield from roll_amount(figure, "Turn order", _ORDER, 6, *modifiers, routine=True)
    order: list[Entity] = []
    for _, group in groupby(sorted(figures, key=lambda figure: -totals[figure]), key=totals.get):
        tied = list(group)
        order += (yield from roll_for_order(world, tied)) if len(tied) > 1 else tied
    return order


def _end_round(world: World) -> Rule[None]:
    for figure in sorted(world.all(Place)):
        yield from POWERS.announce(world, figure, RoundEnding())
    this_round = world.change(TABLE, Round, order=(), begun=0)
    if this_round.number == this_round.limit:
        world.put(TABLE, _decide_on_points(world))


def _decide_on_points(world: World) -> Outcome:
    damage = dict.fromkeys(_teams_left(world), 0)
    for figure, side in world.all(Side).items():
        if side.team in damage:
            damage[side.team] += world.get(figure, Tally).damage
    best = [team for team, dealt in damage.items() if dealt == max(damage.values())]
    return Outcome(
        _seats_of(world, best if len(best) == 1 else []), "INV-scenario-round-limit", timed_out=True
    )


def _teams_left(world: World) -> list[int]:
    return sorted({world.get(figure, Side).team for figure in world.all(Place)})


def _seats_of(world: World, teams: list[int]) -> tuple[int, ...]:
    return tuple(side.seat for side in world.all(Side).values() if side.team in teams)

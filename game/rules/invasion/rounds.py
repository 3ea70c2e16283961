"""The order of play."""

from game.engine.decisions import Seat
from game.engine.requests import Rule
from game.engine.world import TABLE, World
from game.field.figures import Place
from game.rules.cast import Round, on_table, seat_of
from game.rules.events import Departed, RoundBegan
from game.rules.invasion.components import Held, Turn, Winded
from game.rules.invasion.damage import end_lock, take_off_table
from game.rules.invasion.hooks import POWERS, RoundEnding
from game.rules.invasion.order import ORDER, roll_for_order
from game.rules.invasion.scenarios import script_of
from game.rules.invasion.turns import end_turn, start_turn, take_step


def beat(world: World) -> Rule[None]:
    turn, this_round, script = world.find(TABLE, Turn), world.the(Round), script_of(world)
    if script.is_decided(world):
        yield from script.conclude(world, out_of_time=False)
    elif turn and (turn.over or not on_table(world, turn.figure)):
        yield from end_turn(world, turn.figure)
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


def concede(world: World, seat: Seat) -> Rule[None]:
    for figure in [figure for figure in world.all(Place) if seat_of(world, figure) == seat]:
        yield from end_lock(world, figure)
        yield Departed(figure, "concedes", rule=script_of(world).scenario.rule)
        take_off_table(world, figure)


def _begin_round(world: World) -> Rule[None]:
    number = world.change(TABLE, Round, number=world.the(Round).number + 1).number
    yield RoundBegan(number, rule=ORDER)
    order = yield from roll_for_order(world, sorted(world.all(Place)))
    world.change(TABLE, Round, order=tuple(order))
    for figure in order:
        if not world.has(figure, Held):
            world.remove(figure, Winded)


def _end_round(world: World) -> Rule[None]:
    for figure in sorted(world.all(Place)):
        yield from POWERS.announce(world, figure, RoundEnding())
    this_round = world.change(TABLE, Round, order=(), begun=0)
    if this_round.number == this_round.limit:
        yield from script_of(world).conclude(world, out_of_time=True)

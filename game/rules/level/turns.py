"""The order of play, and its end."""

from collections.abc import Iterable
from functools import partial

from game.engine.decisions import Option, Seat
from game.engine.match import Outcome
from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.rules.cast import Round, Side, on_table, seat_of
from game.rules.events import RoundBegan, TurnBegan
from game.rules.level.activations import activate, continue_activation
from game.rules.level.answers import ACTIVATE, AmongValues, pick_one
from game.rules.level.components import (
    Activation,
    Creation,
    Frozen,
    Lull,
    Pawn,
    PlayerTurn,
    TurnPhase,
    hp_by_team,
    on_board,
    on_sheet,
    players,
)
from game.rules.level.creation import take_creation_turn
from game.rules.level.entries import CLOSING, OPENING, offer_entry
from game.rules.level.events import PawnSkipped
from game.rules.level.gadgets import set_off_bombs
from game.rules.level.harm import kill
from game.rules.level.options import LevelOptions

MOST_ROUNDS = 300


def beat(world: World) -> Rule[None]:
    activation, turn = world.find(TABLE, Activation), world.find(TABLE, PlayerTurn)
    if world.has(TABLE, Creation):
        yield from take_creation_turn(world)
    elif len(teams := hp_by_team(world)) < 2:
        world.put(TABLE, Outcome(_seats_of(world, teams), "SGL-victory-last"))
    elif activation and on_table(world, activation.figure):
        yield from continue_activation(world)
    elif turn:
        world.remove(TABLE, Activation)
        yield from _continue_turn(world, turn)
    else:
        yield from _continue_round(world)


def concede(world: World, seat: Seat) -> Rule[None]:
    for figure in on_sheet(world, seat):
        world.change(figure, Pawn, hp=0)
    for figure in on_board(world, seat):
        yield from kill(world, figure, "SGL-victory-last")
    if len(hp_by_team(world)) < 2:
        world.remove(TABLE, Creation)


def _continue_round(world: World) -> Rule[None]:
    this_round = world.the(Round)
    if this_round.begun < len(this_round.order):
        world.change(TABLE, Round, begun=this_round.begun + 1)
        player = this_round.order[this_round.begun]
        if on_board(world, seat := seat_of(world, player)) or on_sheet(world, seat):
            world.put(TABLE, PlayerTurn(player))
            yield TurnBegan(player, rule="SGL-turn-order")
    elif rounds_to_stall(world) == 0:
        totals = hp_by_team(world)
        leaders = [team for team, hp in totals.items() if hp == max(totals.values())]
        winners = _seats_of(world, leaders) if len(leaders) == 1 else ()
        world.put(TABLE, Outcome(winners, "SGL-victory-stall", timed_out=True))
    else:
        *others, last = players(world)
        world.put(TABLE, Round(this_round.number + 1, this_round.limit, (last, *others)))
        yield RoundBegan(this_round.number + 1, rule="SGL-turn-first")


def rounds_to_stall(world: World) -> int | None:
    """How many rounds can follow this one if nobody is hurt. None if there is no limit."""
    this_round, patience = world.the(Round), world.the(LevelOptions).stall_rounds
    if patience is None or this_round.limit is None:
        return None
    return min(world.the(Lull).since + patience, this_round.limit) - this_round.number


def _continue_turn(world: World, turn: PlayerTurn) -> Rule[None]:
    match turn.phase:
        case TurnPhase.OPENING:
            yield from offer_entry(world, turn.player, OPENING)
            waiting = tuple(on_board(world, seat_of(world, turn.player)))
            world.put(TABLE, PlayerTurn(turn.player, TurnPhase.ACTIVATIONS, waiting))
        case TurnPhase.ACTIVATIONS:
            yield from _activate_next(world, turn)
        case TurnPhase.BOMBS:
            yield from set_off_bombs(world)
            world.change(TABLE, PlayerTurn, phase=TurnPhase.CLOSING)
        case TurnPhase.CLOSING:
            yield from offer_entry(world, turn.player, CLOSING)
            world.remove(TABLE, PlayerTurn)


def _activate_next(world: World, turn: PlayerTurn) -> Rule[None]:
    waiting = tuple(figure for figure in turn.waiting if on_table(world, figure))
    if not waiting:
        world.put(TABLE, PlayerTurn(turn.player, TurnPhase.BOMBS))
    elif frozen := [figure for figure in waiting if world.find(figure, Frozen) == Frozen(skipped=False)]:
        _strike_off(world, waiting, frozen[0])
        world.put(frozen[0], Frozen(skipped=True))
        yield PawnSkipped(frozen[0], rule="SGL-item-frozen")
    else:
        aim = AmongValues(waiting, "Pick one of your characters that has yet to move")
        option = Option(ACTIVATE, "Who moves next?", "SGL-turn-activation", aim=aim)
        yield from pick_one(world, turn.player, option, partial(_begin, world, waiting))


def _begin(world: World, waiting: tuple[Entity, ...], figure: Entity) -> Rule[None]:
    _strike_off(world, waiting, figure)
    yield from activate(world, figure)


def _strike_off(world: World, waiting: tuple[Entity, ...], figure: Entity) -> None:
    world.change(TABLE, PlayerTurn, waiting=tuple(other for other in waiting if other != figure))


def _seats_of(world: World, teams: Iterable[int]) -> tuple[int, ...]:
    sides = (world.get(player, Side) for player in players(world))
    return tuple(side.seat for side in sides if side.team in teams)

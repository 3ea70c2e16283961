"""Putting a character from the sheet on a start square."""

import math
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.board import Board, Square
from game.field.figures import Place
from game.rules.cast import on_table, seat_of
from game.rules.level.answers import ENTER, MAKE_WAY, AmongValues, Pace, pick_one
from game.rules.level.components import occupants, on_board, on_sheet, square_of
from game.rules.level.events import PawnEntered, PawnShoved
from game.rules.level.harm import kill, take_pit_test, wound
from game.rules.level.motion import centre, motion
from game.rules.level.pickups import grab
from game.rules.level.surroundings import Surroundings
from game.systems.intents import carry_out

OPENING, CLOSING = "SGL-enter-opening", "SGL-enter-closing"

_DISPLACE, _EXPLODE = "SGL-enter-displace", "SGL-enter-explode"


def offer_entry(world: World, player: Entity, rule: str) -> Rule[None]:
    """The decision's actor is the character that would enter."""
    seat = seat_of(world, player)
    if not (sheet := on_sheet(world, seat)):
        return
    aim = AmongValues(world.the(Board).starts, "Pick a start square")
    option = Option(ENTER, "Enter a character" if rule == OPENING else "Enter one more", rule, aim=aim)
    declining = "" if rule == OPENING and not on_board(world, seat) else "Not now"
    yield from pick_one(world, sheet[0], option, partial(_enter, world, sheet[0], rule), declining=declining)


def ways_out(around: Surroundings, start: Square) -> list[Square]:
    """Where a character on this start could be displaced to."""
    return [near for near in around.adjacent(start) if around.has_room(near) and not around.obstructs(near)]


def _enter(world: World, newcomer: Entity, rule: str, start: Square) -> Rule[None]:
    blocker = occupants(world).get(start)
    crushed = blocker is not None and not (yield from _make_way(world, blocker, newcomer))
    inwards = 0.0 if start[0] < world.the(Board).width / 2 else math.pi
    world.put(newcomer, Place(centre(start), facing=inwards))
    yield PawnEntered(newcomer, start, rule=rule)
    if crushed:
        yield from wound(world, newcomer, 1, _EXPLODE)
    for figure in (blocker, newcomer):
        if figure is not None and on_table(world, figure):
            yield from grab(world, figure)
            yield from take_pit_test(world, figure)


def _make_way(world: World, blocker: Entity, newcomer: Entity) -> Rule[bool]:
    """Returns whether there was room."""

    def move(end: Square) -> Rule[None]:
        yield PawnShoved(blocker, newcomer, start, end, rule=_DISPLACE)
        yield from carry_out(world, blocker, motion(start, end, Pace.WALK))

    start = square_of(world, blocker)
    if not (free := ways_out(Surroundings.of(world), start)):
        yield from kill(world, blocker, _EXPLODE)
        return False
    option = Option(
        MAKE_WAY, "Make way", _DISPLACE, aim=AmongValues(tuple(free), "Pick a free adjacent square")
    )
    out_of_turn = seat_of(world, blocker) != seat_of(world, newcomer)
    yield from pick_one(world, blocker, option, move, reaction=out_of_turn)
    return True

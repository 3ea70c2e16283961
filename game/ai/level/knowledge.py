"""All that a character's judgement rests on, as one value that can key a cache."""

from typing import NamedTuple

from game.ai.level.temper import USUAL, Temper
from game.engine.world import TABLE, Entity, World
from game.field.board import Board, Square
from game.field.figures import Place
from game.rules.cast import Round, Side, seat_of
from game.rules.level.components import (
    Frozen,
    Gravity,
    LitBombs,
    Loot,
    Lull,
    Pawn,
    Pile,
    PlayerTurn,
    hp_by_team,
    in_graveyard,
    occupants,
)
from game.rules.level.options import LevelOptions


class Acquaintance(NamedTuple):
    figure: Entity
    square: Square
    pawn: Pawn
    side: int  # 1 for a foe, -1 for a friend: the worth of its losing a hit point
    frozen: bool
    waiting: bool  # it moves before the bombs go off


class Knowledge(NamedTuple):
    """It leaves out where the character itself is, and what it holds."""

    figure: Entity
    board: Board
    options: LevelOptions
    down: int
    loot: Loot
    bombs: LitBombs
    cards: int
    others: tuple[Acquaintance, ...]
    hp: int
    mourning: bool  # a Charm would bring back one of its own
    awaited: bool  # a foe has yet to enter
    caution: float
    temper: Temper

    @classmethod
    def of(cls, world: World, figure: Entity, temper: Temper = USUAL) -> "Knowledge":
        sides, pawns, turn = world.all(Side), world.all(Pawn), world.find(TABLE, PlayerTurn)
        others = tuple(
            Acquaintance(
                other,
                square,
                pawns[other],
                -1 if sides[other].team == sides[figure].team else 1,
                world.has(other, Frozen),
                turn is not None and other in turn.waiting,
            )
            for square, other in sorted(occupants(world).items())
            if other != figure
        )
        tallies = hp_by_team(world)
        stalling_wins = temper is not USUAL and tallies.pop(sides[figure].team) > max(
            tallies.values(), default=0
        )
        quiet = 0 if stalling_wins else world.the(Round).number - world.the(Lull).since
        return cls(
            figure,
            world.the(Board),
            world.the(LevelOptions),
            world.the(Gravity).down,
            world.the(Loot),
            world.the(LitBombs),
            len(world.the(Pile).cards),
            others,
            pawns[figure].hp,
            any(seat_of(world, dead) == sides[figure].seat for dead in in_graveyard(world)),
            any(
                pawn.hp and not world.has(it, Place) and sides[it].team != sides[figure].team
                for it, pawn in pawns.items()
            ),
            max(0.0, 1 - quiet / temper.patience),
            temper,
        )

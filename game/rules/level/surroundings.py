"""The board and all that is on it as plain tables, so that a step can be tried without touching the world."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.engine.world import Entity, World
from game.field.board import Board, Square
from game.rules.level.components import Gravity, Item, LitBombs, Loot, Pawn, Pile, occupants
from game.rules.level.options import LevelOptions

STRAIGHT = ((0, -1), (-1, 0), (1, 0), (0, 1))
ALL_WAYS = (*STRAIGHT, (-1, -1), (1, -1), (-1, 1), (1, 1))


@lru_cache(maxsize=4096)
def _neighbours(square: Square, count: int) -> tuple[Square, ...]:
    return tuple((square[0] + dx, square[1] + dy) for dx, dy in ALL_WAYS[:count])


class Bystander(NamedTuple):
    figure: Entity
    held: Item | None


Crowd = Mapping[Square, Bystander]
Lying = Mapping[Square, Item | None]  # None is a card that a planned bump has yet to draw


class Surroundings:
    """Never changed. Those derived from one another are the same object if equal, so they hash quickly."""

    def __init__(
        self,
        board: Board,
        options: LevelOptions,
        down: int,
        crowd: Crowd,
        loot: Lying,
        bombs: tuple[Square, ...] = (),
        cards: int = 0,
    ) -> None:
        self.board, self.options, self.down = board, options, down
        self.crowd, self.loot, self.bombs, self.cards = crowd, loot, bombs, cards
        self.pit_row = board.height - 1 if down > 0 else 0
        self._family: dict[Any, Surroundings] = {}

    @classmethod
    def of(cls, world: World, mover: Entity | None = None) -> "Surroundings":
        """The mover is not one of the crowd."""
        pawns = world.all(Pawn)
        return cls(
            world.the(Board),
            world.the(LevelOptions),
            world.the(Gravity).down,
            {at: Bystander(each, pawns[each].held) for at, each in occupants(world).items() if each != mover},
            dict(world.the(Loot).lying),
            world.the(LitBombs).squares,
            len(world.the(Pile).cards),
        )

    def changed(self, down: int, crowd: Crowd, loot: Lying, cards: int) -> "Surroundings":
        key = down, frozenset(crowd.items()), frozenset(loot.items()), cards
        if key not in self._family:
            self._family[key] = Surroundings(self.board, self.options, down, crowd, loot, self.bombs, cards)
            self._family[key]._family = self._family
        return self._family[key]

    def adjacent(self, square: Square) -> tuple[Square, ...]:
        return _neighbours(square, self.options.adjacent)

    def is_empty(self, square: Square) -> bool:
        taken = square in self.crowd or square in self.loot or square in self.bombs
        return square in self.board.air and not taken

    def has_room(self, square: Square) -> bool:
        return square in self.board.passable and square not in self.crowd

    def obstructs(self, square: Square) -> bool:
        """Whether it stops a shot, a displaced character, and a jump that rises to just below it."""
        return square not in (self.board.air if self.options.ladders_block else self.board.passable)

    def gives_footing(self, square: Square) -> bool:
        """Whether a character in this square has footing."""
        board, below = self.board, (square[0], square[1] + self.down)
        if below in board.supports or square in board.ladders or below in self.crowd:
            return True
        return self.options.start_footing and below in board.starts

    def is_pit(self, square: Square) -> bool:
        return square[1] == self.pit_row and square not in self.board.ladders

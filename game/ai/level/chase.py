"""How a chase would go between two bare-handed characters, from every pair of squares on an empty board.

Each turn the hunter rolls, moves, may strike once on the way, and becomes the prey. The tables have a row for
each of the hunter's squares, or nodes of the atlas, and a column for each of the prey's squares.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.ai.level.reach import NEVER, ROLLS, shoves_to_the_pit
from game.field.board import Square
from game.rules.level.atlas import BoardAtlas
from game.rules.level.fights import scuffle

Table = NDArray[np.float32]

MOST_SQUARES = 600  # the work grows with the square of their number
_TURNS = 4
_FADING = np.float32(0.8)  # a turn, since others will interfere
_FALL = np.float32(2)  # hit points
_BARRED = np.float32(-9)


def lead_over(atlas: BoardAtlas, foe: Square, at: Square) -> float:
    """The hit points gained in the turns after the foe's next. Nothing, on a board too large to search."""
    if len(atlas.resting) > MOST_SQUARES:
        return 0.0
    return _leads(atlas).item(atlas.resting[foe], atlas.resting[at])


@lru_cache(maxsize=8)
def _leads(atlas: BoardAtlas) -> Table:
    chase = _Chase(atlas)
    gains = first = chase.turn_before(np.zeros((len(atlas.resting),) * 2, np.float32))
    for _ in range(_TURNS - 1):
        gains = chase.turn_before(gains)
    return first - gains


class _Chase:
    def __init__(self, atlas: BoardAtlas) -> None:
        self._square_of = np.array([atlas.resting[square] for square in atlas.squares])
        self._safe = np.array([square in atlas.landings for square in atlas.resting])
        self._blow, self._shoves, self._footing = (table[self._square_of] for table in _contacts(atlas))
        self._taken = _BARRED * (self._square_of[:, None] == np.arange(len(atlas.resting)))
        most, nowhere = max(1, *map(len, atlas.onward)), len(atlas.onward)
        self._strides = np.array([nodes + [nowhere] * (most - len(nodes)) for nodes in atlas.onward]).T

    def turn_before(self, gains: Table) -> Table:
        """What the hunter gains, given what the prey would when its own turn came."""
        spent = np.where(self._safe[:, None], -_FADING * gains.T * self._safe, -_FALL)[self._square_of]
        resting = np.where(self._footing, spent, _BARRED)
        fleeing, hunting, total = spent, spent + self._blow, np.zeros_like(gains)
        for steps in ROLLS:
            fleeing = np.maximum(resting, self._a_step_before(fleeing))
            hunting = np.maximum(fleeing + self._blow, self._a_step_before(hunting))
            hunting = np.maximum(hunting, np.where(self._shoves <= steps, _FALL, _BARRED))
            total += hunting[: len(gains)]  # the atlas numbers the nodes at rest first
        total /= len(ROLLS)
        return np.maximum(total, -_FALL)

    def _a_step_before(self, worths: Table) -> Table:
        worths = np.vstack([worths + self._taken, np.full_like(worths[0], _BARRED)])
        best: Table = worths[self._strides[0]]
        for stride in self._strides[1:]:
            np.maximum(best, worths[stride], out=best)
        return best


def _contacts(atlas: BoardAtlas) -> tuple[Table, NDArray[np.int8], NDArray[np.bool_]]:
    """The worth of a blow, the shoves to the pit, and whether the hunter has footing."""
    shape, around = (len(atlas.resting),) * 2, atlas.around
    blow, shoves, footing = np.zeros(shape, np.float32), np.full(shape, NEVER, np.int8), np.zeros(shape, bool)
    for at, hunter in atlas.resting.items():
        footing[hunter] = at in atlas.perches
        for near in filter(atlas.resting.__contains__, around.adjacent(at)):
            prey, rows = atlas.resting[near], (near[1] - at[1]) * around.down
            win, _, lose = scuffle(rows, None, None, False).ways
            blow[hunter, prey] = max(0, win - lose) / 36
            shoves[hunter, prey] = shoves_to_the_pit(atlas, at, near)
            footing[hunter, prey] |= near[0] == at[0] and rows == 1
    return blow, shoves, footing

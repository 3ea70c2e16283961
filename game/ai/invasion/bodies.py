"""What a packet, a heal or a round's regrowth does to a monster's chances, in every state of a duel at once.

A table has a row for each state of one monster's body, and a column for each of the other's. Each method
takes the table as it would be afterwards, with this body in the rows, and returns it as it is before.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.ai.invasion.physique import Totals
from game.rules.invasion.damage import harm

Table = NDArray[np.float32]
Rows = NDArray[np.intp]

FALLEN = 0  # the row


class Body:
    """Armor wears first and never heals, so TOUGH and Armor together are one number, its defence."""

    def __init__(self, hits: int, tough: int, armor: int) -> None:
        self._full_hits, self._tough, self._span = hits, tough, tough + armor + 1
        living = np.indices((hits, self._span)).reshape(2, -1)
        self.hits, self.defence = np.append(0, living[0] + 1), np.append(0, living[1])
        self._after_packet = cache(self._work_out_packet)

    def row(self, hits: int, defence: int) -> int:
        if hits <= 0:
            return FALLEN
        return 1 + (min(hits, self._full_hits) - 1) * self._span + max(0, min(defence, self._span - 1))

    def _rows(self, hits: Rows, defence: Rows) -> Rows:
        rows = 1 + (np.minimum(hits, self._full_hits) - 1) * self._span + np.maximum(0, defence)
        return np.where((hits > 0) & (self.hits > 0), rows, FALLEN)

    def _work_out_packet(self, total: int) -> Rows:
        lost, worn = np.array([harm(total, against) for against in range(self._span)])[self.defence].T
        return self._rows(self.hits - lost, self.defence - worn)

    def hurt(self, after: Table, totals: Totals) -> Table:
        """The chances of the totals may add up to less than 1."""
        before = np.zeros_like(after)
        for total, chance in totals:
            before += np.float32(chance) * after[self._after_packet(total)]
        return before

    def regrown(self, after: Table, hits: int) -> Table:
        return after[self._rows(self.hits + hits, self.defence)] if hits else after

    def healed(self, after: Table, successes: Totals) -> Table:
        """Each success goes wherever it does most good."""
        more_hits = self._rows(self.hits + 1, self.defence)
        more_tough = self._rows(self.hits, self.defence + (self.defence < self._tough))
        before, chances = np.zeros_like(after), dict(successes)
        for count in range(max(chances) + 1):
            before += np.float32(chances.get(count, 0.0)) * after
            after = np.maximum(after[more_hits], after[more_tough])
        return before

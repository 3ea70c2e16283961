"""Where a lone character can get to on a board, given the rolls that it needs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from game.field.board import Board, Square
from game.rules.level.options import LevelOptions
from game.rules.level.steps import Posture, legal_strides
from game.rules.level.surroundings import Surroundings


class BoardAtlas:
    """The step rules as a graph. Its nodes are postures, and the first are those with no jump going on.

    `resting` gives those by square. For each node, `squares` says where it is and `onward` where it leads.
    """

    def __init__(self, board: Board, options: LevelOptions, down: int) -> None:
        self.around = around = Surroundings(board, options, down, {}, {})
        postures = [Posture(around, square) for square in sorted(board.passable) if not around.is_pit(square)]
        self.resting = {posture.at: node for node, posture in enumerate(postures)}
        nodes = {posture: node for node, posture in enumerate(postures)}
        self.onward: list[list[int]] = []
        for posture in postures:  # which grows as jumps are found
            afters = [stride.after for stride in legal_strides(posture) if not stride.fatal]
            for after in afters:
                if nodes.setdefault(after, len(postures)) == len(postures):
                    postures.append(after)
            self.onward.append([nodes[after] for after in afters])
        self.squares = [posture.at for posture in postures]
        self._backward: list[list[int]] = [[] for _ in postures]
        self._nodes_at: dict[Square, list[int]] = {}
        for node, targets in enumerate(self.onward):
            self._nodes_at.setdefault(self.squares[node], []).append(node)
            for target in targets:
                self._backward[target].append(node)

    @cached_property
    def perches(self) -> frozenset[Square]:
        """The squares in which the landscape gives footing."""
        return frozenset(filter(self.around.gives_footing, self.resting))

    @cached_property
    def landings(self) -> Mapping[Square, int]:
        """The steps to a perch. From a square that is left out, the pit is certain."""
        return self.steps_to(self.perches)

    def steps_to(self, goals: Iterable[Square]) -> dict[Square, int]:
        """The fewest steps from rest to any of the goals, for each square that leads to one."""
        steps = _flood([node for goal in goals for node in self._nodes_at.get(goal, ())], self._backward)
        return {square: steps[node] for square, node in self.resting.items() if steps[node] >= 0}

    def steps_from(self, start: Square, most: int) -> dict[Square, int]:
        """The fewest steps to each square that one roll could reach."""
        found, seen = {start: 0}, {self.resting[start]} if start in self.resting else set()
        edge = set(seen)
        for count in range(1, most + 1):
            edge = {near for node in edge for near in self.onward[node]} - seen
            seen |= edge
            found = dict.fromkeys((self.squares[node] for node in edge), count) | found
        return found

    def reach(self, start: Square) -> set[Square]:
        steps = _flood([self.resting[start]] if start in self.resting else [], self.onward)
        return {square for square, count in zip(self.squares, steps, strict=True) if count >= 0}


def _flood(frontier: list[int], edges: Sequence[list[int]]) -> list[int]:
    """The steps to each node, or -1."""
    steps = [-1] * len(edges)
    for node in frontier:
        steps[node] = 0
    for node in frontier:  # which grows
        further = steps[node] + 1
        for near in edges[node]:
            if steps[near] < 0:
                steps[near] = further
                frontier.append(near)
    return steps


@lru_cache(maxsize=6)
def atlas_of(board: Board, options: LevelOptions, down: int) -> BoardAtlas:
    return BoardAtlas(board, options, down)

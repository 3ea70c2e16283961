"""Trains Invasion's critic on duels of `normal` against itself, by temporal differences.

A *point* is a roll or the start of a turn. Each learns from those after it, less the luck of their dice.
"""

import argparse
import math
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.critic import Critic
from game.ai.invasion.casts import Casts
from game.ai.invasion.race import duel_foe
from game.ai.invasion.readings import reading_of
from game.ai.invasion.verdict import CRITIC
from game.rules.cast import seat_of
from game.rules.events import Rolled, TurnBegan
from tools.learning import Floats, Network
from tools.practice import FIRST_SEED, practice

Counts = NDArray[np.int64]

_HIDDEN = (128, 32)
_TRUST = (1.0, 0.97, 0.65)  # in later points, as against the next one: by pass, and the last from then on
_RATE, _BATCH, _POINTS_A_PASS = 0.003, 512, 1_000_000
_AT_ONCE = 1000  # points


class Games(NamedTuple):
    shared: NDArray[np.float16]  # for each point
    seats: Counts  # from whose side it is read
    ways: Counts  # in which its roll could have fallen
    fell: Counts  # the one of them in which it did
    tails: NDArray[np.float16]  # for each of those ways
    chances: Floats
    lengths: Counts  # for each game, in points
    results: Floats  # for the first seat

    @classmethod
    def joined(cls, parts: Sequence["Games"]) -> "Games":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def played(seed: int) -> Games:
    """A quarter of the games have other maps, scenarios or builds than the usual."""
    (referee, _), casts = practice("invasion", seed, one_in=4).start(), Casts()
    points, tails, odds = [], [], list[float]()
    while event := referee.advance(math.inf):
        world, chances = referee.match.world, casts.after(event)
        if chances and isinstance(event, TurnBegan | Rolled) and duel_foe(world, event.figure) is not None:
            reading = reading_of(world, event.figure, chances)
            points.append(
                (reading.shared, seat_of(world, event.figure), len(chances), [*chances].index(casts.last))
            )
            tails += reading.tails
            odds += chances.values()
    winners, (shared, *counts) = referee.play_out().winners, zip(*points, strict=True)
    seats, ways, fell = map(np.array, counts)
    result = float(0 in winners) if len(winners) == 1 else 0.5
    return Games(
        np.array(shared, np.float16), seats, ways, fell, np.array(tails, np.float16),
        np.array(odds, np.float32), np.array([len(points)]), np.array([result], np.float32),
    )  # fmt: skip


class Lessons:
    def __init__(self, games: Games) -> None:
        self._games, self._first_way = games, np.cumsum(games.ways) - games.ways
        self._ends = np.cumsum(games.lengths) - 1
        self.inputs = np.hstack([games.shared, games.tails[self._first_way + games.fell]], dtype=np.float32)
        self.middle, self.varies = self.inputs.mean(axis=0, dtype=np.float64), np.ptp(self.inputs, axis=0) > 0
        self.inputs -= self.middle

    def targets(self, network: Network | None, trust: float) -> Floats:
        """With no network yet, they are just the results."""
        games, ends = self._games, self._ends
        worths = self._of_every_way(network) if network else np.full_like(games.chances, 0.5)
        worths = np.where(np.repeat(games.seats, games.ways), 1 - worths, worths)
        expected = np.add.reduceat(worths * games.chances, self._first_way)
        actual, targets = worths[self._first_way + games.fell], np.empty_like(expected)
        targets[ends] = games.results
        for back in range(1, games.lengths.max()):
            later = ends[games.lengths > back] - back + 1
            targets[later - 1] = expected[later] + trust * (targets[later] - actual[later])
        return np.where(games.seats, 1 - targets, targets)

    def _of_every_way(self, network: Network) -> Floats:
        games, cut, found = self._games, self._games.shared.shape[1], []
        for start in range(0, len(self.inputs), _AT_ONCE):
            inputs = np.repeat(self.inputs[start : start + _AT_ONCE], games.ways[start : start + _AT_ONCE], 0)
            tails = games.tails[self._first_way[start] :][: len(inputs)]
            inputs[:, cut:] = tails - self.middle[cut:].astype(np.float32)
            found.append(network.chances(inputs))
        return np.concatenate(found)


def trained(games: Games, passes: int) -> Critic:
    lessons, rng = Lessons(games), np.random.default_rng(0)
    network = Network((lessons.inputs.shape[1], *_HIDDEN, 1), rng)
    network.weights[0][~lessons.varies] = 0  # what it has never seen should not sway it
    for done in range(passes):
        targets = lessons.targets(network if done else None, _TRUST[min(done, len(_TRUST) - 1)])
        order = rng.permutation(len(targets))[:_POINTS_A_PASS]
        for start in range(0, len(order), _BATCH):
            batch, left = order[start : start + _BATCH], 1 - (done + start / len(order)) / passes
            network.learn(lessons.inputs[batch], targets[batch], _RATE * min(1, 2 * left + 0.005))
    biases = [network.biases[0] - lessons.middle @ network.weights[0], *network.biases[1:]]
    return Critic.rounded([np.vstack(layer) for layer in zip(network.weights, biases, strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=18_000)
    parser.add_argument("--passes", type=int, default=40)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        seeds = range(2 * FIRST_SEED, 2 * FIRST_SEED + arguments.games)
        games = Games.joined(list(pool.map(played, seeds, chunksize=20)))
    trained(games, arguments.passes).save(CRITIC)


if __name__ == "__main__":
    main()

"""Fits the weights by which `hard` judges a position, to who won games of `normal` against itself."""

import argparse
import math
import tomllib
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
import tomli_w

from game.ai.fortunes import WEIGHTS, balance_of
from game.ai.players import SCALES
from game.engine.secrets import view
from game.rules.events import TurnBegan
from tools.practice import FIRST_SEED, practice

Sample = tuple[dict[str, float], float]  # a balance of signs, and how much of the game that seat won
_RIDGE = 3.0
_HEADING = "# Fitted by tools/tune.py: the log of the odds of winning that each sign is worth.\n\n"


def samples_of(game: str, seed: int) -> list[Sample]:
    """Half of the games are varied, as the stock builds are too even to learn from."""
    (referee, _), seat = practice(game, seed, one_in=2).start(), seed % 2
    balances = []
    while (outcome := referee.match.outcome) is None:
        if isinstance(event := referee.advance(math.inf), TurnBegan):
            balances.append(
                balance_of(SCALES[game].signs, view(referee.match.world, seat), seat, event.figure)
            )
    return [(balance, float(seat in outcome.winners) if outcome.winners else 0.5) for balance in balances]


def fit(samples: list[Sample]) -> dict[str, float]:
    """Logistic regression, by Newton's method."""
    names = sorted({name for balance, _ in samples for name in balance})
    signs = np.array([[balance.get(name, 0.0) for name in names] for balance, _ in samples])
    won, weights = np.array([result for _, result in samples]), np.zeros(len(names))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = signs.T * (chances * (1 - chances)) @ signs + _RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, signs.T @ (won - chances) - _RIDGE * weights)
    print(f"{len(samples)} positions; the favourite won {np.mean((chances > 0.5) == (won > 0.5)):.0%}")
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SCALES)
    parser.add_argument("--games", type=int, default=600)
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + arguments.games)
        games = pool.map(partial(samples_of, arguments.game), seeds, chunksize=10)
        fitted = fit([sample for samples in games for sample in samples])
    print(fitted)
    weights = tomllib.loads(WEIGHTS.read_text("utf-8")) | {arguments.game: fitted}
    WEIGHTS.write_text(_HEADING + tomli_w.dumps(weights), "utf-8")


if __name__ == "__main__":
    main()

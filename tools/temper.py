"""Tunes `hard`'s temper by play against `normal`, by simultaneous perturbation (SPSA).

Each trial nudges every weight at random, and plays one game with the nudges and one with their opposites. The
weights then drift towards whichever did better. The games are played by the script alone, with no search.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np
import tomli_w
from msgspec import structs
from numpy.typing import NDArray

from game.ai.level.temper import USUAL
from game.ai.players import SEARCHES
from game.ai.tempers import TEMPERS, Weights, tuned, without_look_ahead
from tools.practice import FIRST_SEED
from tools.scoring import Score, score

Nudges = NDArray[np.float64]  # for each weight, its distance from the origin

_USUAL = {**{game: search.usual for game, search in SEARCHES.items()}, "level": USUAL}
_NUDGE = 0.5  # in the logarithm of a weight, or in the weight itself if it starts from 0
_RATE = 0.12
_PULL_BACK = 0.001  # a nudge must win this share of the games, or the weight returns to its origin
_BATCH, _REPORT = 20, 400
_HEADING = "# Where the weights of `hard` differ from those of `normal`. tools/temper.py tunes them.\n\n"


@cache
def origin_of(game: str) -> Weights:
    """The defaults, but the tuned weight in place of a 0, so that nudges keep its sign and scale."""
    pairs = zip(structs.astuple(_USUAL[game]), structs.astuple(tuned(_USUAL[game], game)), strict=True)
    return type(_USUAL[game])(*(default or now for default, now in pairs))


def temper_at(origin: Weights, place: Nudges) -> Weights:
    weights = zip(structs.astuple(origin), (_NUDGE * place).tolist(), strict=True)
    return type(origin)(*(weight * math.exp(by) if weight else by for weight, by in weights))


def place_of(origin: Weights, temper: Weights) -> Nudges:
    pairs = zip(structs.astuple(origin), structs.astuple(temper), strict=True)
    return np.array([(math.log(now / weight) if weight else now) / _NUDGE for weight, now in pairs])


def trial(game: str, wins: float, place: Nudges, seed: int) -> tuple[Nudges, Score]:
    """The slope that it suggests, and its mean score. `wins` is their share in that, beside the margin."""
    nudges = np.random.default_rng(seed).choice((-1.0, 1.0), len(place))
    up, down = (score(game, seed, temper_at(origin_of(game), place + way * nudges)) for way in (1, -1))
    gain = wins * (up.won - down.won) + (1 - wins) * (up.margin - down.margin)
    return nudges * gain / 2, Score(*np.mean([up, down], axis=0))


def climb(arguments: argparse.Namespace) -> list[Nudges]:
    """From the temper as it is now tuned. Returns where it had got to after each batch."""
    game, rate, origin, scores = arguments.game, arguments.rate, origin_of(arguments.game), list[Score]()
    places = [place_of(origin, tuned(origin, game))]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for seed in range(arguments.seed, arguments.seed + arguments.trials, _BATCH):
            trials = list(
                pool.map(partial(trial, game, arguments.wins, places[-1]), range(seed, seed + _BATCH))
            )
            place = places[-1] + rate * np.sum([slope for slope, _ in trials], axis=0)
            places.append(np.sign(place) * np.maximum(0, abs(place) - rate * _BATCH * _PULL_BACK))
            scores += (scored for _, scored in trials)
            if len(scores) % _REPORT == 0:
                won, margin = np.mean(scores[-_REPORT:], axis=0)
                weights = zip(origin.__struct_fields__, place, strict=True)
                moved = (f"{name} {by:+.1f}" for name, by in weights if abs(by) > 0.5)
                print(f"{len(scores)}: won {won:.1%}, margin {margin:+.3f};", *moved, flush=True)
    return places


def plain_score(arguments: argparse.Namespace) -> float:
    """Over 50% would mean that `normal` is not as good as its script can be."""
    game, seeds = arguments.game, range(arguments.seed, arguments.seed + arguments.trials)
    play = partial(score, game, temper=without_look_ahead(tuned(_USUAL[game], game)), looking=False)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        return float(np.mean([each.won for each in pool.map(play, seeds)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=_USUAL)
    parser.add_argument("--trials", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--rate", type=float, default=_RATE)
    parser.add_argument("--wins", type=float, default=0.2, help="their share in a score, beside the margin")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--plain", action="store_true", help="only score the weights, with no look-ahead")
    arguments = parser.parse_args()
    if arguments.plain:
        print(f"Given to `normal`, `hard`'s weights score {plain_score(arguments):.1%}.")
        return
    origin, places = origin_of(arguments.game), climb(arguments)
    settled = np.mean(places[len(places) * 2 // 3 :], axis=0)
    weights = structs.asdict(temper_at(origin, np.where(abs(settled) > 0.2, settled, 0)))
    defaults = structs.asdict(_USUAL[arguments.game])
    table = {name: float(f"{it:.3g}") for name, it in weights.items() if it != defaults[name]}
    (TEMPERS / f"{arguments.game}.toml").write_text(_HEADING + tomli_w.dumps(table), "utf-8")
    print(table)


if __name__ == "__main__":
    main()

"""Each side's dice against what was to be expected."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.engine.requests import Event, Throw
from game.engine.world import World
from game.rules.cast import Side, leaders


class Luck(NamedTuple):
    dice: int
    got: int
    expected: float
    rank: float  # the share of all possible rolls that would have been lower, with ties counted as half


class Ledger(NamedTuple):
    checks: Luck | None  # in successes
    totals: Luck | None  # in pips


def ledgers(world: World, log: Iterable[Event]) -> dict[int, Ledger]:
    """By team."""
    throws: dict[int, list[Throw]] = {world.get(each, Side).team: [] for each in leaders(world)}
    for throw in (throw for event in log for throw in event.throws):
        if (side := world.find(throw.figure, Side)) and side.team in throws:
            throws[side.team].append(throw)
    return {
        team: Ledger(
            _luck([throw for throw in own if throw.need is not None]),
            _luck([throw for throw in own if throw.need is None]),
        )
        for team, own in throws.items()
    }


def _worth(face: int, need: int | None, over: bool) -> int:
    return face if need is None else int(face >= need if over else face <= need)


def _luck(throws: Sequence[Throw]) -> Luck | None:
    kinds = Counter((throw.sides, throw.need, throw.over) for throw in throws for _ in throw.faces)
    if not kinds:
        return None
    got = sum(_worth(face, throw.need, throw.over) for throw in throws for face in throw.faces)
    # The chances of a sum are the convolution of each die's, which is a product of their transforms.
    size = 2 + sum(sides * count for (sides, *_), count in kinds.items())
    transform, expected = np.ones(size // 2 + 1, complex), 0.0
    for (sides, need, over), count in kinds.items():
        worths = [_worth(face, need, over) for face in range(1, sides + 1)]
        transform *= np.fft.rfft(np.bincount(worths) / sides, size) ** count
        expected += count * sum(worths) / sides
    chances = np.fft.irfft(transform, size)
    return Luck(kinds.total(), got, expected, float(np.clip(chances[:got].sum() + chances[got] / 2, 0, 1)))

"""Exploding dice: rolling them, and their exact chances."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.requests import Roll, Rule
from game.rules.odds import Chances

_DEEPEST = 14  # sixes in a row. What lies beyond has a chance of about 1e-11 a die.
_NEGLIGIBLE = 1e-13


class Handful(NamedTuple):
    faces: tuple[int, ...]
    waves: tuple[tuple[int, ...], ...]
    sums: tuple[int, ...]  # each die with its re-rolls

    def total(self, per_die: int = 0) -> int:
        return sum(max(0, each + per_die) for each in self.sums)


def roll_handful(count: int, *, weak: bool = False) -> Rule[Handful]:
    faces: tuple[int, ...] = (yield Roll(count)) if count else ()
    sums, waves = [min(face, 5) if weak else face for face in faces], []
    live = [n for n, face in enumerate(sums) if face == 6]
    while live:
        waves.append((yield Roll(len(live))))
        for n, face in zip(live, waves[-1], strict=True):
            sums[n] += face
        live = [n for n, face in zip(live, waves[-1], strict=True) if face == 6]
    return Handful(faces, tuple(waves), tuple(sums))


def damage_of(attack: int, defence: int) -> int:
    return attack // defence if attack > defence else 0


@cache
def damage_chances(dice: int, per_die: int, defence: int, weak: bool) -> Chances:
    attacks, defences = _totals(dice, per_die, False), _totals(defence, 0, weak)
    a, d = np.arange(len(attacks))[:, None], np.arange(defence, len(defences))[None, :]
    chances = np.bincount(np.where(a > d, a // d, 0).ravel(), np.outer(attacks, defences[defence:]).ravel())
    return {damage: chance for damage, chance in enumerate(chances.tolist()) if chance > 1e3 * _NEGLIGIBLE}


@cache
def _totals(dice: int, per_die: int, weak: bool) -> NDArray[np.float64]:
    """The chance of each total."""
    if not dice:
        return np.ones(1)
    one = np.zeros(6 * _DEEPEST + 9)
    for sixes in range(1 if weak else _DEEPEST):
        for face in (1, 2, 3, 4, 5, 5) if weak else range(1, 6):
            one[max(0, 6 * sixes + face + per_die)] += 6.0 ** -(sixes + 1)
    totals: NDArray[np.float64] = np.convolve(_totals(dice - 1, per_die, weak), one)
    return totals[: np.flatnonzero(totals > _NEGLIGIBLE)[-1] + 1]

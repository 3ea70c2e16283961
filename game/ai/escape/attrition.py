"""A race searched to its end, with no map: every Life of the monster against every remnant of the army."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.ai.escape.charts import Floats
from game.rules.escape.attacks import net_chances

_IMPATIENCE = 0.005  # of a win, for each Turn that it takes
_LINED_UP = 0.5  # the chance that a Blast can take in a second gun
_MOPPING_UP = 4  # Turns to spare, with which the rest of the army is sure to be found


class Hulk(NamedTuple):
    life: int
    toughness: int
    rest: int  # the Life from a Recovery
    healing: int  # and from each upkeep


class Battery(NamedTuple):
    """Guns of one kind. The chances are for a usual Turn."""

    guns: int
    dice: int
    hit: float
    recharges: bool
    steady: float  # that the monster's best Strike or Hurl destroys one
    blast: float
    spread: float


@lru_cache(maxsize=6)
def chances(hulk: Hulk, army: tuple[Battery, ...], turns: int) -> Floats:
    """The monster's, as the army's phase begins. Running out of Turns is half a win.

    The axes are the Turns left, whether the lasers are ready, the guns left in each battery, whether the
    Blast will be ready, and the monster's Life.
    """
    fight, lives = _Fight(hulk, army), np.arange(hulk.life + 1)
    healed = np.minimum(hulk.life, lives + hulk.healing) * (lives > 0)
    volleys = [fight.volleys(lasers=ready) for ready in (False, True)]
    dazes = [it * (lives - lives[:, None] >= hulk.life / 3) for it in volleys]

    table = np.zeros((turns + 1, 2, len(fight.remnants), 2, len(lives)))
    table[0] = 0.5 * (lives > 0)
    recovering = table[0].copy()  # from a daze, when it cannot be dazed again
    for turn in range(1, turns + 1):
        waiting = recovering[:, :, 1:, healed]
        for ready in (0, 1):
            acting = fight.after_its_best(table[turn - 1, 1 - ready])[..., healed]
            recovering[ready] = acting @ volleys[ready]
            table[turn, ready] = recovering[ready] + (waiting[1 - ready] - acting) @ dazes[ready]
        for layer in (table[turn], recovering):
            layer *= 1 - _IMPATIENCE
            layer[:, 0] = (1 + min(1, turn / _MOPPING_UP)) / 2 * (lives > 0)  # no guns are left
    return table.reshape(turns + 1, 2, *fight.shape, 2, len(lives))


class _Fight:
    def __init__(self, hulk: Hulk, army: tuple[Battery, ...]) -> None:
        self._hulk, self._army, self._lives = hulk, army, np.arange(hulk.life + 1)
        self.shape = tuple(it.guns + 1 for it in army)
        self.remnants = np.array(list(product(*map(range, self.shape))))
        fewer = (np.maximum(0, self.remnants - one) for one in np.eye(len(army), dtype=int))
        self._one_fewer = np.array([np.ravel_multi_index(tuple(it.T), self.shape) for it in fewer])
        self._kills = np.array([(it.steady, it.blast, it.spread) for it in army]).T[:, :, None, None]

    def volleys(self, *, lasers: bool) -> Floats:
        """For each remnant, the chance of each Life after its fire, from each Life before."""
        shots = [self._shot(it) if lasers or not it.recharges else np.ones(1) for it in self._army]
        found, lost = [], self._lives - self._lives[:, None]
        for remnant in self.remnants:
            losses: Floats = np.eye(1, len(self._lives))[0]
            for shot, guns in zip(shots, remnant, strict=True):
                for _ in range(guns):
                    losses = np.convolve(losses, shot)
            found.append(np.where(lost >= 0, losses[lost], 0))
        return np.array(found)

    def _shot(self, battery: Battery) -> Floats:
        """The chance of each loss."""
        net = net_chances(battery.dice, self._hulk.toughness)
        losses = range(max(net) + 1)
        return np.array([battery.hit * net.get(it, 0.0) + (1 - battery.hit) * (not it) for it in losses])

    def after_its_best(self, after: Floats) -> Floats:
        """Of resting, a blow or a Blast. Both tables are by remnant, Blast and Life."""
        (steady, blast, spread), spent, charged = self._kills, after[:, 0], after[:, 1]
        rested = np.minimum(self._hulk.life, self._lives + self._hulk.rest) * (self._lives > 0)
        blow = (steady * (charged[self._one_fewer] - charged)).max(axis=0)
        unblasting = np.maximum(charged[:, rested], charged + blow)

        gains = spent[self._one_fewer] - spent
        targets = np.concatenate([spread * gains, spread * gains * (self.remnants.T > 1)[:, :, None]])
        single, pair = (blast * gains).max(axis=0), np.sort(targets, axis=0)[-2:].sum(axis=0)
        blasting = spent + single + _LINED_UP * np.maximum(0, pair - single)
        return np.stack([unblasting, np.maximum(unblasting, blasting)], axis=1)

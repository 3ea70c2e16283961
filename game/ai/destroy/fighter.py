"""What one monster's moves do to its chance of winning a duel, in every state of the duel at once.

Each method takes the chances as they would be after a move, and returns them as they are before it.
"""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.engine.world import Entity, World
from game.rules.destroy import components as c
from game.rules.destroy.blows import Blow, close_blow, losses_from, weight_blow
from game.rules.destroy.powers.melee import VENOMOUS
from game.rules.destroy.powers.wards import FORCE_FIELD, REGENERATION
from game.rules.destroy.purchases import POWERS
from game.rules.destroy.shots import shot_blow
from game.rules.odds import Chances, mean

# By poison, health and points: its own and then its foe's of each. Poison is counted in pairs of dice.
Table = NDArray[np.float64]
Wounds = NDArray[np.float64]  # the chance of going from one health to another

MOST_POISON = 6
_MOST_FIELD = 2  # levels that are thought of


def flipped(table: Table) -> Table:
    """As the foe sees it."""
    return np.ascontiguousarray(1 - table.transpose(1, 0, 3, 2, 5, 4))


def settled(table: Table) -> Table:
    """Nothing more is done once either has fallen."""
    table = table.copy()
    table[:, :, 0], table[:, :, :, 0], table[:, :, 0, 0] = 0, 1, 0.5
    return table


def best_of(free: Table, dearer: Iterable[tuple[int, Table]]) -> Table:
    """Among the moves whose points it can pay."""
    best = free.copy()
    for points, table in dearer:
        if affordable := max(0, best.shape[4] - points):
            np.maximum(best[..., points:, :], table[..., :affordable, :], out=best[..., points:, :])
    return best


def wounds_of(losses: Chances, most: int) -> Wounds:
    wounds, healths = np.zeros((most + 1, most + 1)), np.arange(most + 1)
    for loss, chance in losses.items():
        wounds[healths, np.maximum(0, healths - loss)] += chance
    return wounds


class Fighter:
    def __init__(self, world: World, figure: Entity, foe: Entity) -> None:
        self._world, self._figure, self._foe = world, figure, foe
        self.build, self._theirs = c.build_of(world, figure), c.build_of(world, foe)
        self.punch = close_blow(world, figure)
        self.shots = list(self._best_shots())
        self._outcomes = cache(self._work_out_outcomes)

    @property
    def poison(self) -> Blow | None:
        """The least of its blows that linger."""
        if VENOMOUS.id in self.build.owned:
            return self.punch
        return next((blow for _, blow in self.shots if blow.lingers), None)

    def _best_shots(self) -> Iterator[tuple[int, Blow]]:
        guns = [gun for gun in self.build.powers if POWERS[gun.id].wounds]
        for points in range(1, self.build.power + 1) if guns else ():
            blows = (
                shot_blow(self._figure, gun, points - pierce, pierce)
                for gun in guns
                for pierce in range(points if gun.modifier == "armor-piercing" else 1)
            )
            yield points, max(blows, key=lambda it: mean(self._losses(it)) * (1 + it.lingers))

    def hit(self, after: Table, blow: Blow, *, close: bool = False, weight: int = 0) -> Table:
        """The foe wards it off as best it can. A blow of some `weight` has so many dice a point of health."""
        table = self.landed(after, blow, 0, close=close, weight=weight)
        levels = self._theirs.power // FORCE_FIELD.points * (FORCE_FIELD.id in self._theirs.owned)
        for level in range(1, min(_MOST_FIELD, levels) + 1):
            points = level * FORCE_FIELD.points
            warded = self.landed(after, blow, level, close=close, weight=weight)
            np.minimum(table[..., points:], warded[..., :-points], out=table[..., points:])
        return table

    def landed(self, after: Table, blow: Blow, field: int, *, close: bool = False, weight: int = 0) -> Table:
        misses, hits = self._outcomes(blow._replace(lingers=False), field, close, weight)
        flat = after.reshape(*after.shape[:2], len(hits), -1)
        if not blow.lingers:
            return ((misses + hits) @ flat).reshape(after.shape)
        poisoned = np.minimum(np.arange(after.shape[1]) + blow.dice // 2, after.shape[1] - 1)
        return (misses @ flat + hits @ flat[:, poisoned]).reshape(after.shape)

    def strike(self, after: Table, blow: Blow, weight: int = 0) -> Table:
        plain = self.hit(after, blow, close=True, weight=weight)
        if VENOMOUS.id not in self.build.owned:
            return plain
        venomed = self.hit(after, blow._replace(lingers=True), close=True, weight=weight)
        return best_of(plain, [(VENOMOUS.points, venomed)])

    def assault(self, after: Table, blow: Blow, weight: int = 0) -> Table:
        for _ in range(1 + ("extra-limb" in self.build.owned)):
            after = self.strike(after, blow, weight)
        return after

    def bled(self, after: Table) -> Table:
        """It loses a point of health."""
        return after[:, :, np.maximum(0, np.arange(after.shape[2]) - 1)]

    def between_turns(self, after: Table) -> Table:
        """It gains a point, its poison works on the foe, and it heals if it likes."""
        if REGENERATION.id in self.build.owned:
            healths = np.minimum(np.arange(after.shape[2]) + 1, self.build.health)
            after = settled(best_of(after, [(REGENERATION.points, after[:, :, healths])]))
        if poison := self.poison:
            ticks = (
                poison._replace(dice=2 * pairs + poison.dice % 2, per_die=(), lingers=False)
                for pairs in range(MOST_POISON)
            )
            left = (self.landed(after[:, n : n + 1], tick, 0) for n, tick in enumerate(ticks))
            after = settled(np.concatenate([after[:, :1], *left], axis=1))
        return after[..., np.minimum(np.arange(after.shape[4]) + 1, self.build.power), :]

    def _losses(self, blow: Blow, field: int = 0, health: int | None = None) -> Chances:
        world = self._world.copy()
        world.put(self._foe, c.Wards(field))
        world.change(self._foe, c.Vitals, health=health or self._theirs.health)
        return losses_from(world, blow, self._foe) if blow.dice else {0: 1.0}

    def _work_out_outcomes(self, blow: Blow, field: int, close: bool, weight: int) -> tuple[Wounds, Wounds]:
        """Of both their healths together: when it does no damage, and when it does some."""
        mine, theirs = self.build.health + 1, self._theirs.health + 1
        if weight:
            weighed = (self._losses(blow._replace(dice=weight * health), field) for health in range(mine))
            wounds = np.array([wounds_of(losses, theirs - 1) for losses in weighed])
        elif blow.against == "health":
            wounds = np.array(
                [[wounds_of(self._losses(blow, field, n), theirs - 1)[n] for n in range(theirs)]]
            )
        else:
            wounds = wounds_of(self._losses(blow, field), theirs - 1)[None]
        outcomes = np.zeros((2, mine, theirs, mine, theirs))
        for before in range(theirs):
            for left in range(before + 1):
                recoil = self._recoil(blow, before - left, left, close)
                outcomes[int(left < before), :, before, :, left] = wounds[:, before, left, None] * recoil
        misses, hits = outcomes.reshape(2, mine * theirs, -1)
        return misses, hits

    def _recoil(self, blow: Blow, lost: int, left: int, close: bool) -> Wounds:
        """What a wound does to the health of whoever dealt it."""
        same = np.eye(self.build.health + 1)
        if blow.against == "health":
            return same[np.minimum(np.arange(len(same)) + lost, self.build.health)]
        if close and lost and left and "pointy-bits" in self._theirs.owned:
            spikes = weight_blow(self._world, self._foe, "", "", "physical")._replace(dice=left)
            return wounds_of(losses_from(self._world, spikes, self._figure), self.build.health)
        return same

"""Everywhere that a monster could be after its next move."""

import numpy as np

from game.ai.escape.charts import BASES, Floats, ends_of, inches_between, range_over, thinned
from game.ai.escape.gunners import Posts
from game.engine.world import Entity, World
from game.rules.escape.components import GROUND, HIGH, LOW
from game.rules.escape.figures import flies, level_of, power
from game.rules.escape.perks import Way
from game.rules.escape.powers.travel import Bound
from game.rules.escape.room import Going, Mode, going, speed_of

_SURE_INCHES, _SAFE_INCHES = 1.3, 1.9  # short of a gun, as the grid's ways are a little longer than the best


class Reach:
    """By its longest way of moving. The first of its spots is where it stands."""

    def __init__(self, world: World, monster: Entity, highest_gun: int) -> None:
        self._level, bound = max(GROUND, level_of(world, monster)), speed_of(world, monster, Way.BOUND)
        self._leap = bound if power(world, monster, "leaping") else 0.0
        ways: list[Going | Bound] = [going(world, monster, Mode.WALK)] * (not self._level)
        ways += (
            going(world, monster, Mode.LAND),
            going(world, monster, Mode.SURFACE),
            Bound(monster, bound, ""),
        )
        aims = {GROUND: max(ways, key=lambda aim: aim.allowance)}
        if highest_gun and flies(world, monster):
            aims[highest_gun] = going(world, monster, Mode.HIGH if highest_gun == HIGH else Mode.LOW)
        self._ends = {level: ends_of(world, aim) for level, aim in aims.items()}
        spots = [thinned(self._ends[level], aim.allowance) for level, aim in aims.items()]
        self.spots = np.concatenate(spots)
        self.levels = np.repeat(np.array(list(aims), float), list(map(len, spots)))

    def strikes(self, posts: Posts) -> Floats:
        """By post and spot: how surely it could strike a gun there. That is put down to its nearest spots."""
        apart = inches_between(posts.spots, self.spots)
        found = np.zeros_like(apart)
        for level, ends in self._ends.items():
            short = inches_between(posts.spots, ends).min(axis=1) - BASES
            sure = np.clip((_SAFE_INCHES - short) / (_SAFE_INCHES - _SURE_INCHES), 0, 1) * (
                posts.levels == level
            )
            level_with = np.where(self.levels == level, apart, np.inf)
            found += sure[:, None] * (level_with <= level_with.min(axis=1, keepdims=True) + 0.5)
        swatted = range_over(apart[:, 0] - BASES, posts.levels - self._level) < self._leap
        found[:, 0] += swatted & (posts.levels == LOW)
        return found

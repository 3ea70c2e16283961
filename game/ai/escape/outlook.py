"""What would follow a monster's move: each gun's best reply, and the monster's next blow after that."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.ai.escape import charts
from game.ai.escape.charts import BASES, Floats, Spots, hits, inches_between, range_over, sight
from game.ai.escape.gunners import gunners_against
from game.ai.escape.temper import Temper
from game.ai.escape.tempo import shots_to_come
from game.ai.escape.worth import LIFE_POINT
from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.escape.armies import BLAST, TARGETING
from game.rules.escape.attacks import life_of
from game.rules.escape.combat import is_charged
from game.rules.escape.figures import build_of, foes_of, has_trait, kind_of, level_of, perk
from game.rules.escape.perks import Perk, Way
from game.rules.escape.room import top_speed

_LEAST_SHELLING = 6
_SWOON, _DEATH = 1.0, 12.0  # times the next blow, and in points


class Prospects(NamedTuple):
    """For each of some spots."""

    spots: Spots
    needs: Floats  # by gun, to hit the monster there from where that gun would go
    next_deed: Floats


class Outlook:
    def __init__(
        self, world: World, monster: Entity, stakes: Mapping[Entity, float], rest: float, temper: Temper
    ) -> None:
        """`rest` is the worth of a Turn spent recovering."""
        self._world, self._monster, self._rest, self._temper = world, monster, rest, temper
        self.gunners = gunners = gunners_against(world, monster, stakes)
        self._blasts = is_charged(world, monster, BLAST)
        self._shots = np.array([shots_to_come(world, it.unit, monster) for it in gunners])[:, None]
        self._flanks = np.array([not (it.shells or perk(world, monster, Perk.WATCHFUL)) for it in gunners])[
            :, None
        ]

    def blows(self, spots: Spots, level: int) -> Floats:
        """Roughly, by gun and spot: the worth of attacking it now."""
        guns, single, spread = np.concatenate([it.start for it in self.gunners]), [], []
        apart, heights = inches_between(guns, spots), np.array([[it.level] for it in self.gunners])
        views = sight(self._world, guns, spots, np.maximum(level, heights))
        for it, inches, seen in zip(
            self.gunners, range_over(apart - BASES, heights - level), views, strict=True
        ):
            ranged = np.maximum(it.hurl.at(inches) * (not level), self._blasts * it.blast.at(inches))
            single.append(it.stake * np.maximum(ranged * seen, it.struck * (inches <= 1)))
            spread.append(it.stake * self._blasts * it.spread.at(inches) * seen)
        cosines = charts.cosines(*charts.headings(spots, guns))
        return np.maximum(single, charts.in_pairs(np.array(spread), apart, cosines))

    def at(self, spots: Spots, level: int) -> Prospects:
        world, temper, needs, deeds = (
            self._world,
            self._temper,
            [],
            [np.full(len(spots), self._rest * (not level))],
        )
        stride, soars = top_speed(world, self._monster), bool(perk(world, self._monster, Way.FLY))
        posts = [(it.start, np.array([float(it.level)])) if it.shells else it.posts for it in self.gunners]
        everywhere, heights = (np.concatenate(each) for each in zip(*posts, strict=True))
        cuts = np.cumsum([len(each) for each, _ in posts])[:-1]
        gaps = np.split(inches_between(everywhere, spots) - BASES, cuts)
        views = np.split(sight(world, everywhere, spots, np.maximum(heights, level)[:, None]), cuts)
        for it, (_, levels), gap, seen in zip(self.gunners, posts, gaps, views, strict=True):
            inches = range_over(gap, levels[:, None] - level)
            if it.shells:
                need = np.where(
                    inches < _LEAST_SHELLING, charts.HOPELESS + 2, it.need + self._spotted(spots, level)
                )
            else:
                need = it.needs(inches, seen)
            peril = it.stake * it.peril(gap, levels[:, None] * (not soars), stride, blast=not self._blasts)
            peril = np.where(seen | (gap < stride), peril, temper.peeping * peril)
            liking = LIFE_POINT * it.damage * hits(need) - temper.shyness * peril - 0.01 * gap
            choice = liking.round(6).argmax(axis=0), np.arange(len(spots))
            needs.append(need[choice])
            deeds.append(peril[choice])
        best = np.sort(deeds, axis=0)
        return Prospects(spots, np.array(needs), best[-1] + temper.second_string * best[-2])

    def _spotted(self, spots: Spots, level: int) -> Floats:
        """The range penalty of the nearest spotter, once it has moved."""
        world, found = self._world, np.full(len(spots), 9.0)
        for eye in (it for it in foes_of(world, self._monster) if has_trait(world, it, TARGETING)):
            kind, at, height = kind_of(world, eye), np.array([position(world, eye)]), level_of(world, eye)
            inches = range_over(inches_between(at, spots) - BASES - kind.flying / 2, np.array(height - level))
            seen = sight(world, at, spots, np.array(max(level, height))) | bool(kind.flying)
            found = np.minimum(found, np.where(seen, charts.bands(inches), 9)[0])
        return found

    def worth(self, prospects: Prospects, facing: Spots, *, blocking: bool = False) -> Floats:
        """`facing` is a point that it would face, for all the spots or for each."""
        world, temper, gunners = self._world, self._temper, self.gunners
        ahead = facing - prospects.spots
        ahead /= np.sqrt((ahead**2).sum(axis=1, keepdims=True)) + 1e-9
        east, south = charts.headings(prospects.spots, np.concatenate([it.start for it in gunners]))
        behind = charts.is_behind(east * ahead[:, 0] + south * ahead[:, 1]) & self._flanks
        hit = hits(prospects.needs - 2 * behind)
        damage, braced, squared = np.array([(it.damage, it.braced, it.squared) for it in gunners]).T[
            :, :, None
        ]
        # A laser that is not ready will be the Turn after, when the monster will not be far from here.
        exposed = (np.maximum(self._shots, 0.3) * hit * damage).sum(axis=0)
        spared = blocking * (self._shots * hit * (damage - braced)).sum(axis=0)
        volley, taken = np.minimum(1, self._shots) * hit, braced if blocking else damage
        mean = (volley * taken).sum(axis=0)
        variance = (volley * squared * taken / np.maximum(damage, 0.01) - (volley * taken) ** 2).sum(axis=0)
        dazed = charts.chance_of_reaching(mean, variance, build_of(world, self._monster).life / 3)
        dead = charts.chance_of_reaching(mean, variance, life_of(world, self._monster))
        worth: Floats = (
            LIFE_POINT * (temper.bracing * spared - temper.dread * exposed)
            + temper.follow_up * prospects.next_deed * (1 - _SWOON * dazed)
            - temper.last_legs * dead
        )
        return worth

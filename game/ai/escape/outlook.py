"""What would follow a monster's move: each gun's reply, and the monster's next blow after that."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.escape import charts
from game.ai.escape.charts import BASES, Flags, Floats, Spots, hits, inches_between, range_over, sight
from game.ai.escape.gunners import Posts, gunners_against
from game.ai.escape.temper import Temper
from game.ai.escape.tempo import shots_to_come
from game.ai.escape.worth import LIFE_POINT, recovery, regrowth
from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.escape.armies import BLAST, TARGETING
from game.rules.escape.attacks import life_of
from game.rules.escape.combat import is_charged
from game.rules.escape.figures import build_of, flies, foes_of, has_trait, kind_of, level_of, power
from game.rules.escape.room import top_speed

_LATER = 0.3  # of a laser's shot that is not ready, since the monster will not be far from here when it is


class Prospects(NamedTuple):
    """For the monster at each of some spots. The other arrays are by gun and then by spot."""

    spots: Spots
    level: int
    rest: Floats  # the worth of recovering there next Turn
    mends: Flags  # it would gain by resting there, or has to wait for its Blast anyway
    needs: Floats  # to hit it, from where the gun would go
    deeds: Floats  # the worth of its next blow at the gun
    stands: Spots  # from which each gun is taken to fire, for whether it is behind


class Outlook:
    def __init__(
        self, world: World, monster: Entity, stakes: Mapping[Entity, float], rest: float, temper: Temper
    ) -> None:
        """`rest` is the worth of a Turn spent recovering."""
        self._world, self._monster, self._rest, self._temper = world, monster, rest, temper
        self.gunners = gunners = gunners_against(world, monster, stakes)
        self.starts = np.array([position(world, it.unit) for it in gunners])
        self._blasts = is_charged(world, monster, BLAST)
        self._shots = np.array([[shots_to_come(world, it.unit, monster)] for it in gunners])

    def blows(self, spots: Spots, level: int) -> Floats:
        """Roughly, by gun and spot: the worth of attacking it now."""
        apart, heights = inches_between(self.starts, spots), np.array([[it.level] for it in self.gunners])
        ranges, single, spread = range_over(apart - BASES, heights - level), [], []
        views = sight(self._world, self.starts, spots, np.maximum(level, heights))
        for it, inches, seen in zip(self.gunners, ranges, views, strict=True):
            ranged = np.maximum(it.hurl.at(inches) * (not level), self._blasts * it.blast.at(inches))
            single.append(it.stake * np.maximum(ranged * seen, it.struck * (inches <= 1)))
            spread.append(it.stake * self._blasts * it.spread.at(inches) * seen)
        cosines = charts.cosines(*charts.headings(spots, self.starts))
        return np.maximum(single, charts.in_pairs(np.array(spread), apart, cosines))

    def at(self, spots: Spots, level: int, known: Sequence[Posts] = ()) -> Prospects:
        """Each gun takes the best of its posts, unless it is known where they would go."""
        world, temper, needs, deeds = self._world, self._temper, [], []
        stride, soars = top_speed(world, self._monster), flies(world, self._monster)
        posts = known or [it.dug_in if it.shells else it.posts for it in self.gunners]
        everywhere, heights = (np.concatenate(each) for each in zip(*posts, strict=True))
        cuts = np.cumsum([len(each.spots) for each in posts])[:-1]
        gaps = np.split(inches_between(everywhere, spots) - BASES, cuts)
        views = np.split(sight(world, everywhere, spots, np.maximum(heights, level)[:, None]), cuts)
        for it, (_, levels), gap, seen in zip(self.gunners, posts, gaps, views, strict=True):
            inches = range_over(gap, levels[:, None] - level)
            need = (
                it.shell_needs(inches, self._spotted(spots, level)) if it.shells else it.needs(inches, seen)
            )
            peril = it.stake * it.peril(gap, levels[:, None] * (not soars), stride, blast=not self._blasts)
            peril = np.where(seen | (gap < stride), peril, temper.peeping * peril)
            liking = LIFE_POINT * it.damage * hits(need) - temper.shyness * peril - 0.01 * gap
            choice = liking.round(6).argmax(axis=0), np.arange(len(spots))
            needs.append(need[choice])
            deeds.append(peril[choice])
        stands = everywhere if known else self.starts
        mends = self._mends(np.array(needs))
        rest = np.where(mends & (not level), self._rest, 0.0)
        return Prospects(spots, level, rest, mends, np.array(needs), np.array(deeds), stands)

    def _mends(self, needs: Floats) -> Flags:
        """With less than a whole Recovery to gain, it could rest for ever and be no better."""
        world, monster = self._world, self._monster
        healed = recovery(world, monster)
        healing = (healed + regrowth(world, monster)) * (healed == build_of(world, monster).health)
        fire = (np.array([[it.damage / (1 + it.is_laser)] for it in self.gunners]) * hits(needs)).sum(axis=0)
        is_recharging = bool(power(world, monster, BLAST)) and not self._blasts
        mends: Flags = (healing - fire >= self._temper.least_mending) | is_recharging
        return mends

    def _spotted(self, spots: Spots, level: int) -> Floats:
        """The range penalty of the nearest spotter, once it has moved."""
        world, found = self._world, np.full(len(spots), charts.UNSEEN)
        for eye in (it for it in foes_of(world, self._monster) if has_trait(world, it, TARGETING)):
            kind, at, height = kind_of(world, eye), np.array([position(world, eye)]), level_of(world, eye)
            inches = range_over(inches_between(at, spots) - BASES - kind.flying / 2, np.array(height - level))
            seen = sight(world, at, spots, np.array(max(level, height))) | bool(kind.flying)
            found = np.minimum(found, np.where(seen, charts.bands(inches), charts.UNSEEN)[0])
        return found

    def worth(
        self, prospects: Prospects, facing: Spots, fallen: Floats | float = 0.0, *, blocking: bool = False
    ) -> Floats:
        """`facing` is a point that it would face, and `fallen` each gun's chance of being destroyed first."""
        world, temper, monster = self._world, self._temper, self._monster
        hit, left = hits(prospects.needs - 2 * self._flanked(prospects, facing)), 1 - fallen
        odds = np.array([(it.damage, it.braced, it.squared, it.usual_hit) for it in self.gunners])
        damage, braced, squared, usual = odds.T[:, :, None]
        # A fallen gun's usual fire is counted, since its stake has already been paid for sparing it.
        exposed = (np.maximum(self._shots, _LATER) * damage * (left * hit + fallen * usual)).sum(axis=0)
        spared = blocking * (self._shots * hit * (damage - braced)).sum(axis=0)
        volley, taken = np.minimum(1, self._shots) * hit * left, braced if blocking else damage
        mean = (volley * taken).sum(axis=0)
        variance = (volley * squared * taken / np.maximum(damage, 0.01) - (volley * taken) ** 2).sum(axis=0)
        dazed = charts.chance_of_reaching(mean, variance, build_of(world, monster).life / 3)
        dead = charts.chance_of_reaching(mean, variance, life_of(world, monster))
        worth: Floats = (
            LIFE_POINT * (temper.bracing * spared - temper.dread * exposed)
            + temper.follow_up * self._next_deed(prospects, fallen) * (1 - dazed)
            - temper.falling * prospects.level * dazed
            - temper.last_legs * dead
        )
        return worth

    def _flanked(self, prospects: Prospects, facing: Spots) -> Flags:
        ahead = facing - prospects.spots
        ahead = ahead / (np.sqrt((ahead**2).sum(axis=1, keepdims=True)) + 1e-9)
        behind = np.array([[it.flanks] for it in self.gunners])
        for guns in (self.starts, prospects.stands):
            east, south = charts.headings(prospects.spots, guns)
            behind = behind & charts.is_behind(east * ahead[:, 0] + south * ahead[:, 1])
        return behind

    def _next_deed(self, prospects: Prospects, fallen: Floats | float) -> Floats:
        def best(deeds: Floats) -> Floats:
            ranked = np.sort(np.vstack([deeds, prospects.rest]), axis=0)
            found: Floats = ranked[-1] + self._temper.second_string * ranked[-2]
            return found

        deeds, chances = prospects.deeds, np.broadcast_to(fallen, prospects.deeds.shape)
        # Losing its target must not count against the blow, so a part of the next deed is allowed for it.
        without = best(np.where(chances > 0, 0, deeds)) + self._temper.solace * self._usual(chances)
        found: Floats = best(deeds) + chances.max(axis=0) * (without - best(deeds))
        return found

    def _usual(self, chances: Floats) -> Floats:
        found: Floats = (np.array([[it.stake * it.struck] for it in self.gunners]) * (chances > 0)).max(
            axis=0
        )
        return found

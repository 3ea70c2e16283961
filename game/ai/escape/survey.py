"""What a gun could do from each of its posts, and what the monster could do to it there."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.escape import charts
from game.ai.escape.charts import BASES, UNSEEN, Flags, Floats, Spots, hits, inches_between, range_over, sight
from game.ai.escape.gunners import Gunner, Posts
from game.ai.escape.reach import Reach
from game.ai.escape.shells import of_meeting
from game.ai.escape.temper import Temper
from game.ai.escape.tempo import will_be_ready
from game.ai.escape.worth import LIFE_POINT
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.escape.armies import BLAST, TARGETING
from game.rules.escape.attacks import BAND, is_untouchable
from game.rules.escape.duties import ADVANCE, mode_for
from game.rules.escape.figures import has_trait, level_of, soldiers_of, turn_number
from game.rules.escape.gunnery import is_laser_ready, spotter_for
from game.rules.escape.marching import march_refusal
from game.rules.escape.measure import range_of
from game.rules.escape.room import top_speed
from game.rules.escape.science import shell_lender
from game.rules.escape.staff import awaiting

_NO_ROOM, _STIRRING = 99, 0.02
_WORST_SPOTTING = 3  # as a range penalty next Turn, since the spotters will move


class Chart(NamedTuple):
    """Each has a row for each post. From `inches` on, they have a column for each of the monster's spots."""

    spots: Spots
    own: Floats  # the worth of all that does not depend on the other guns
    hit: Floats
    damage: Floats
    variance: Floats
    spotting: Floats  # the worth of the army's shelling, were it the spotter
    inches: Floats
    east: Floats  # of the heading from the monster
    south: Floats
    loss: Floats  # the share of it that would be destroyed
    spread_loss: Floats
    answer: Floats  # the worth of its next shot
    from_behind: Floats  # what that would add


class Survey:
    def __init__(
        self, world: World, force: Entity, monster: Entity, gunners: Sequence[Gunner], temper: Temper
    ) -> None:
        self._world, self._monster, self._temper, self._ready = world, monster, temper, awaiting(world, force)
        self._at, self._level = np.array([position(world, monster)]), max(0, level_of(world, monster))
        self._reach = Reach(world, monster, max(it.level for it in gunners))
        self._battery = [it for it in gunners if it.shells and it.unit in self._ready]
        spotter = spotter_for(world, force, monster)
        self._spotted = np.array(range_of(world, spotter, monster) // BAND if spotter else UNSEEN)
        others = set(soldiers_of(world, force)) - {it.unit for it in gunners}
        eyes = (it for it in others if has_trait(world, it, TARGETING) and on_table(world, it))
        self._by_others = np.array(min((range_of(world, it, monster) // BAND for it in eyes), default=UNSEEN))

    def chart(self, gunner: Gunner) -> Chart:
        world, unit, reach = self._world, gunner.unit, self._reach
        free = unit in self._ready and not march_refusal(world, unit, mode_for(world, unit, ADVANCE))
        free = free and shell_lender(world, unit) is None
        spots, levels = posts = gunner.posts if free else gunner.dug_in
        gap = inches_between(spots, self._at)[:, 0] - BASES
        inches = range_over(gap, levels - self._level)
        seen = sight(world, spots, self._at, np.maximum(levels, self._level)[:, None])[:, 0]
        hit = self._hit_now(gunner, spots, inches, seen)
        spotting = np.where(seen & has_trait(world, unit, TARGETING), charts.bands(inches), UNSEEN)

        apart, rise = inches_between(spots, reach.spots), levels[:, None] - reach.levels
        ranges, blasts = range_over(apart - BASES, rise), will_be_ready(world, self._monster, BLAST)
        in_view = sight(world, spots, reach.spots, np.maximum(levels[:, None], reach.levels))
        ranged = np.maximum(gunner.hurl.at(ranges) * (reach.levels == 0), blasts * gunner.blast.at(ranges))
        loss = np.maximum(ranged * in_view, gunner.struck * reach.strikes(posts))
        own = self._of_standing(gunner, posts, hit, seen) - self._temper.exposure * gunner.stake * loss.max(
            axis=1
        )
        if free:
            own += self._temper.shells * of_meeting(world, gunner, self._monster)
        east, south = charts.headings(reach.spots, spots)
        return Chart(
            spots,
            own,
            hit,
            hit * gunner.damage,
            hit * gunner.squared - (hit * gunner.damage) ** 2,
            self._of_shelling(np.minimum(spotting, self._by_others)),
            apart,
            east,
            south,
            loss,
            blasts * gunner.spread.at(ranges) * in_view,
            *self._answers(gunner, apart - BASES, rise, in_view),
        )

    def _hit_now(self, gunner: Gunner, spots: Spots, inches: Floats, seen: Flags) -> Floats:
        world, monster, unit = self._world, self._monster, gunner.unit
        if unit not in self._ready or is_untouchable(world, monster) or not is_laser_ready(world, unit):
            return np.zeros(len(spots))
        if gunner.shells:
            unmoved: Flags = np.arange(len(spots)) == 0
            return hits(gunner.shell_needs(inches, self._spotted)) * unmoved
        facing = Point(0, 0).step(world.get(monster, Place).facing, 1)
        east, south = charts.headings(self._at, spots)[:, :, 0]
        behind = charts.is_behind(east * facing.x + south * facing.y) & gunner.flanks
        return hits(gunner.needs(inches, seen) - 2 * (behind & behind[0]))

    def _of_standing(self, gunner: Gunner, posts: Posts, hit: Floats, seen: Flags) -> Floats:
        world, temper, gap = self._world, self._temper, inches_between(posts.spots, self._at)[:, 0] - BASES
        shot = LIFE_POINT * hit * gunner.damage * (temper.charge if gunner.is_laser else 1)
        pull = np.where(seen | gunner.shells, temper.closing, temper.seeking)
        astray = np.abs(gap - temper.shelling_inches) if gunner.shells else gap
        two_moves = 2 * top_speed(world, self._monster) - gunner.speed / 2
        worth: Floats = (
            shot
            - pull * (1 + temper.haste * turn_number(world)) * astray
            - temper.berth * gunner.stake * gunner.peril(gap, posts.levels, two_moves, blast=True)
            - _NO_ROOM * ((gap < 0.1) & (posts.levels == self._level))
            - _STIRRING * (np.arange(len(gap)) > 0)
        )
        return worth

    def _of_shelling(self, bands: Floats) -> Floats:
        shells = (LIFE_POINT * it.damage * hits(it.need + bands) for it in self._battery)
        return sum(shells, np.zeros_like(bands))

    def _answers(self, gunner: Gunner, gap: Floats, rise: Floats, in_view: Flags) -> tuple[Floats, Floats]:
        """Its next shot, after half a move nearer, and what being behind would add to that."""
        if gunner.shells:
            need = gunner.shell_needs(range_over(gap, rise), np.minimum(_WORST_SPOTTING, self._spotted))
        else:
            need = gunner.need + charts.mean_bands(range_over(gap - gunner.speed / 2, rise)) * (
                not gunner.is_laser
            )
        worth = LIFE_POINT * gunner.damage / (1 + gunner.is_laser)
        worths = worth * np.where(in_view | gunner.shells, 1, self._temper.cover)
        return worths * hits(need), worths * gunner.flanks * (hits(need - 2) - hits(need))

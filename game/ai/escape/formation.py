"""Where an army's guns should stand: each in turn finds its best spot against the monster's best reply."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from game.ai.escape import charts
from game.ai.escape.charts import BASES, Floats, Spots, hits, inches_between, range_over, sight
from game.ai.escape.gunners import Gunner, gunners_against
from game.ai.escape.race import race_of
from game.ai.escape.temper import Temper
from game.ai.escape.tempo import chance_of_lead, is_to_come
from game.ai.escape.worth import LIFE_POINT, recovery
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.rules.escape import components as c
from game.rules.escape.armies import BLAST, TARGETING
from game.rules.escape.attacks import BAND, is_untouchable
from game.rules.escape.combat import is_charged
from game.rules.escape.duties import ADVANCE, mode_for
from game.rules.escape.figures import (
    build_of,
    foes_of,
    has_trait,
    is_monster,
    level_of,
    morale_of,
    perk,
    power,
    side_of,
    soldiers_of,
    turn_number,
)
from game.rules.escape.gunnery import is_laser_ready, spotter_for
from game.rules.escape.marching import march_refusal
from game.rules.escape.measure import range_of
from game.rules.escape.perks import Perk, Way
from game.rules.escape.powers.travel import Bound
from game.rules.escape.room import Going, Mode, going, speed_of, top_speed
from game.rules.escape.staff import awaiting
from game.rules.hooks import Bought

_A_BLAST, _GUESSING = 6, 3  # its usual price, and the Turns within which Speed would be shown
_SWEEPS = 3
_LEAST_SHELLING, _PANIC_INCHES = 6, 7
_CHOICES = 4  # for each gun, as the way to the best may prove to be barred


class Post(NamedTuple):
    spot: Point
    level: int


class _Chart(NamedTuple):
    """A gun's prospects. Each has a row for each post, and some a column for each of the monster's spots."""

    spots: Spots
    own: Floats  # all that does not depend on the other guns
    damage: Floats
    variance: Floats
    spotting: Floats  # the worth of the shelling, were it the spotter
    inches: Floats
    east: Floats  # of the heading from the monster
    south: Floats
    loss: Floats  # the share of it that would be destroyed
    spread_loss: Floats
    answer: Floats  # the worth of its next shot
    from_behind: Floats  # what that would add


def posts_for(world: World, force: Entity, temper: Temper) -> dict[Entity, list[Post]]:
    """For each gun, the best first. There are none unless it looks ahead, in a race with one monster."""
    foes = [it for it in foes_of(world, force) if is_monster(world, it)]
    if not temper.foresight or not foes or (race := race_of(world, foes[0], temper)) is None:
        return {}
    mine = {gun: stake for gun, stake in race.stakes.items() if side_of(world, gun) == force}
    return _Formation(
        _at_its_worst(world, foes[0]) if temper.suspicion > 0.5 else world, force, foes[0], mine, temper
    ).posts()


def _at_its_worst(world: World, monster: Entity) -> World:
    """Points that it has yet to show may have gone on Speed or, until it has had a Turn, on a Blast."""
    build, after = build_of(world, monster), world.copy()
    spare = world.get(monster, c.Design).pool - build.points
    if (
        spare >= _A_BLAST
        and turn_number(world) == 1
        and is_to_come(world, monster)
        and not build.level(BLAST)
    ):
        build = build.with_power(Bought(BLAST, 5))
    if (
        spare >= 2
        and turn_number(world) <= _GUESSING
        and top_speed(world, monster) == build.move
        and not build.level("speed")
    ):
        build = build.with_power(Bought("speed", 2))
    after.change(monster, c.Design, build=build)
    return after


class _Formation:
    def __init__(
        self, world: World, force: Entity, monster: Entity, stakes: Mapping[Entity, float], temper: Temper
    ) -> None:
        self._world, self._force, self._monster, self._temper = world, force, monster, temper
        self._gunners = gunners_against(world, monster, stakes)
        self._at, self._level = np.array([position(world, monster)]), max(0, level_of(world, monster))
        self._ready = awaiting(world, force)
        self._blasts = is_charged(world, monster, BLAST, turns_on=not is_to_come(world, monster))
        self._ends = {level: (charts.ends_of(world, aim), aim.allowance) for level, aim in self._moves()}
        spots = [charts.thinned(*each) for each in self._ends.values()]
        self._spots = np.concatenate(spots)
        self._levels = np.repeat(np.array(list(self._ends), float), list(map(len, spots)))
        spotter = spotter_for(world, force, monster)
        self._shelling = np.array(range_of(world, spotter, monster) // BAND if spotter else 9.0)

    def _moves(self) -> Iterator[tuple[int, Going | Bound]]:
        """Its longest move to each level. A later one takes the place of an earlier."""
        world, monster = self._world, self._monster
        aims: list[Going | Bound] = [going(world, monster, it) for it in (Mode.WALK, Mode.LAND, Mode.SURFACE)]
        aims.append(Bound(monster, speed_of(world, monster, Way.BOUND), "leaping"))
        yield (
            c.GROUND,
            max(
                aims[bool(level_of(world, monster) and perk(world, monster, Way.FLY)) :],
                key=lambda aim: aim.allowance,
            ),
        )
        if perk(world, monster, Way.FLY) and (top := max((it.level for it in self._gunners), default=0)):
            yield top, going(world, monster, Mode.HIGH if top == c.HIGH else Mode.LOW)

    def posts(self) -> dict[Entity, list[Post]]:
        """For each gun, the best first."""
        if not self._gunners:
            return {}
        guns, picks, ranks = [self._chart(it) for it in self._gunners], [0] * len(self._gunners), {}
        settled = 0
        for turn in range(_SWEEPS * len(guns)):
            number = turn % len(guns)
            ranks[number] = np.argsort(-self._worths(guns, picks, number).round(6), kind="stable")
            settled = settled + 1 if picks[number] == ranks[number][0] else 1
            picks[number] = int(ranks[number][0])
            if settled == len(guns):
                break
        return {
            it.unit: [
                Post(Point(*it.posts[0][n].tolist()), int(it.posts[1][n])) for n in ranks[number][:_CHOICES]
            ]
            for number, it in enumerate(self._gunners)
        }

    def _chart(self, gunner: Gunner) -> _Chart:
        world, monster, temper, unit = self._world, self._monster, self._temper, gunner.unit
        free = unit in self._ready and not march_refusal(world, unit, mode_for(world, unit, ADVANCE))
        spots, levels = (each[: None if free else 1] for each in gunner.posts)
        gap = inches_between(spots, self._at)[:, 0] - BASES
        inches = range_over(gap, levels - self._level)
        seen = sight(world, spots, self._at, np.maximum(levels, self._level)[:, None])[:, 0]
        hit = self._hit_now(gunner, spots, inches, seen)
        # A laser that holds its fire loses a Turn, which is only half a shot.
        rate = temper.charge if gunner.gun.name == BLAST else 1.0
        own = LIFE_POINT * rate * hit * gunner.damage - 99 * ((gap < 0.1) & (levels == self._level))
        pull = np.where(seen | gunner.shells, temper.closing, temper.seeking) * (
            1 + temper.haste * turn_number(world)
        )
        own -= pull * (np.abs(gap - temper.shelling_inches) if gunner.shells else gap)
        own -= (
            temper.berth
            * gunner.stake
            * gunner.peril(gap, levels, 2 * top_speed(world, monster) - gunner.speed / 2, blast=True)
        )
        own -= temper.cornered * gunner.stake * gunner.struck * self._cornered(gunner, spots)
        own[0] += 0.02

        apart = inches_between(spots, self._spots)
        ranges = range_over(apart - BASES, levels[:, None] - self._levels)
        open_to = sight(world, spots, self._spots, np.maximum(levels[:, None], self._levels))
        ranged = np.maximum(
            gunner.hurl.at(ranges) * (self._levels == 0), self._blasts * gunner.blast.at(ranges)
        )
        loss = np.maximum(ranged * open_to, gunner.struck * self._strikes(spots, levels, apart))
        own -= temper.exposure * gunner.stake * loss.max(axis=1)

        closer = range_over(apart - BASES - gunner.speed / 2, levels[:, None] - self._levels)
        need = gunner.need + np.maximum(0, closer / BAND - 0.5) * (gunner.gun.name != BLAST)
        if gunner.shells:
            need = np.where(
                ranges < _LEAST_SHELLING, charts.HOPELESS + 2, gunner.need + np.minimum(3, self._shelling)
            )
        worth = (
            LIFE_POINT
            * gunner.damage
            * np.where(open_to | gunner.shells, 1, temper.cover)
            / (1 + (gunner.gun.name == BLAST))
        )
        flank = not (gunner.shells or perk(world, monster, Perk.WATCHFUL))
        east, south = charts.headings(self._spots, spots)
        return _Chart(
            spots,
            own,
            hit * gunner.damage,
            hit * gunner.squared - (hit * gunner.damage) ** 2,
            self._shells_worth(np.where(seen, charts.bands(inches), 9)) * has_trait(world, unit, TARGETING),
            apart,
            east,
            south,
            loss,
            self._blasts * gunner.spread.at(ranges) * open_to,
            worth * hits(need),
            worth * flank * (hits(need - 2) - hits(need)),
        )

    def _cornered(self, gunner: Gunner, spots: Spots) -> Floats:
        """How surely it could not get clear next Turn, were the monster to come as near as it can."""
        if gunner.kind.flying or not gunner.speed:
            return np.zeros(len(spots))
        ends, stride = self._ends[c.GROUND]
        chaser = ends[inches_between(spots, ends).argmin(axis=1)]
        clear = charts.farthest_from(self._world, going(self._world, gunner.unit, Mode.WALK), spots, chaser)
        return np.clip((stride + BASES + 2.5 - clear) / 2, 0, 1)

    def _hit_now(self, gunner: Gunner, spots: Spots, inches: Floats, seen: charts.Flags) -> Floats:
        world, monster = self._world, self._monster
        if (
            gunner.unit not in self._ready
            or is_untouchable(world, monster)
            or not is_laser_ready(world, gunner.unit)
        ):
            return np.zeros(len(spots))
        if gunner.shells:
            unmoved = (np.arange(len(spots)) == 0) & (inches >= _LEAST_SHELLING)
            return hits(gunner.need + self._shelling) * unmoved
        facing = Point(0, 0).step(world.get(monster, Place).facing, 1)
        east, south = charts.headings(self._at, spots)[:, :, 0]
        behind = charts.is_behind(east * facing.x + south * facing.y)
        return hits(
            gunner.needs(inches, seen) - 2 * (behind & behind[0]) * (not perk(world, monster, Perk.WATCHFUL))
        )

    def _shells_worth(self, bands: Floats) -> Floats:
        guns = (it for it in self._gunners if it.shells and it.unit in self._ready)
        return sum((LIFE_POINT * it.damage * hits(it.need + bands) for it in guns), np.zeros_like(bands))

    def _strikes(self, spots: Spots, levels: Floats, apart: Floats) -> Floats:
        """How surely the monster could get at each post. It is put down to the nearest of its own spots."""
        found = np.zeros_like(apart)
        for level, (ends, _) in self._ends.items():
            short = inches_between(spots, ends).min(axis=1) - BASES
            here = np.where(self._levels == level, apart, np.inf)
            nearest = here <= here.min(axis=1, keepdims=True) + 0.5
            found += (np.clip((1.9 - short) / 0.6, 0, 1) * (levels == level))[:, None] * nearest
        if power(self._world, self._monster, "leaping"):
            inches = range_over(apart[:, 0] - BASES, levels - self._level)
            found[:, 0] += (levels == c.LOW) & (inches <= speed_of(self._world, self._monster, Way.BOUND))
        return found

    def _worths(self, guns: list[_Chart], picks: list[int], number: int) -> Floats:
        """Of each post for one gun, with the others where they have been put."""
        mover = guns[number]

        def together(field: int) -> Floats:
            """By that gun's post, and then by gun."""
            fixed = np.stack([gun[field][pick] for gun, pick in zip(guns, picks, strict=True)])
            rows = np.repeat(fixed[None], len(mover.spots), axis=0)
            rows[:, number] = mover[field]
            return rows

        army = _Chart(*map(together, range(len(mover))))
        apart = np.sqrt(((army.spots[:, :, None] - army.spots[:, None]) ** 2).sum(axis=3))
        crowded = (apart[:, number] < 1.2).sum(axis=1)
        spotting = np.maximum(army.spotting.max(axis=1), self._by_other_spotters())
        return mover.own + spotting - 3 * crowded - self._urgency(army) * self._reply(army, apart)

    def _by_other_spotters(self) -> Floats:
        world, mobile = self._world, {it.unit for it in self._gunners}
        eyes = (
            it
            for it in soldiers_of(world, self._force)
            if has_trait(world, it, TARGETING) and it not in mobile
        )
        far = (range_of(world, it, self._monster) // BAND for it in eyes if world.has(it, Place))
        return self._shells_worth(np.array(min(far, default=9.0)))

    def _urgency(self, army: _Chart) -> Floats:
        """How likely the monster is to make its reply before the guns can move again."""
        world, monster, temper = self._world, self._monster, self._temper
        life, dazed = world.get(monster, c.Life), world.find(monster, c.Dazed)
        stopped = life.left if dazed else min(life.left, -(-build_of(world, monster).life // 3) - life.lost)
        awake = 1 - charts.chance_of_reaching(army.damage.sum(axis=1), army.variance.sum(axis=1), stopped)
        again = 0 if is_to_come(world, monster) else chance_of_lead(world, self._force, monster)
        idle = world.has(monster, c.Cocooned) or dazed == c.Dazed()
        return temper.foresight * awake * (temper.respite if idle else 1 - again * (1 - temper.respite))

    def _reply(self, army: _Chart, apart: Floats) -> Floats:
        """What the monster would gain by its best move and action, less the fire that it would then meet."""
        world, temper, gunners = self._world, self._temper, self._gunners
        cosine = charts.cosines(army.east, army.south)
        front = army.answer.sum(axis=1)
        fire = front[:, None] + (charts.is_behind(cosine) * army.from_behind[:, None]).sum(axis=2)
        stakes = np.array([it.stake for it in gunners])
        gains = (stakes + temper.panic * ((apart < _PANIC_INCHES) * self._panics()).sum(axis=2))[
            :, :, None
        ] * army.loss
        if army.spread_loss.any():
            gains = np.maximum(
                gains, charts.in_pairs(stakes[:, None] * army.spread_loss, army.inches, cosine)
            )
        spots = (gains - temper.wariness * fire).round(6).argmax(axis=2)[:, :, None]
        gain, met = (np.take_along_axis(it, spots, axis=2)[:, :, 0] for it in (gains, fire))
        # It may block or rest instead, so there is no use in being safer than that.
        damage = sum(it.damage for it in gunners)
        blocked = 1 - sum(it.braced for it in gunners) / max(0.1, damage)
        idly = np.maximum(blocked * front[:, :1], LIFE_POINT * recovery(world, self._monster))
        gain, met = (
            np.hstack([gain, temper.idling * idly]),
            np.hstack([met, fire[:, :, 0].mean(axis=1, keepdims=True)]),
        )
        liking = (gain - temper.wariness * met) / temper.doubt
        odds = np.exp(liking - liking.max(axis=1, keepdims=True))
        worth: Floats = (odds * (gain - temper.riposte * met)).sum(axis=1) / odds.sum(axis=1)
        return worth

    def _panics(self) -> Floats:
        """By victim and bystander: the worth of the shot that would be lost."""
        return np.array(
            [
                [
                    LIFE_POINT
                    * it.damage
                    * (1 - morale_of(self._world, it.unit) / 6)
                    * (it is not victim and it.kind.toughness <= victim.kind.toughness)
                    for it in self._gunners
                ]
                for victim in self._gunners
            ]
        )

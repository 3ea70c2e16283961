"""Where a gun goes and what it fires at: it keeps its distance, spreads out and works round behind."""

import math
from collections.abc import Iterator
from itertools import product

from game.ai.escape.formation import Post
from game.ai.escape.race import has_no_errand
from game.ai.escape.replies import chance_of_loss, is_idle
from game.ai.escape.temper import Temper
from game.ai.escape.worth import attack_worth, best_prey, prizes
from game.ai.rated import ring
from game.ai.tempers import goes_last
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.escape import components as c
from game.rules.escape.armies import BOMBARDMENT
from game.rules.escape.attacks import BAND
from game.rules.escape.duties import ADVANCE, mode_for
from game.rules.escape.figures import (
    are_friends,
    flies,
    is_monster,
    kind_of,
    level_of,
    turn_number,
)
from game.rules.escape.gunnery import Gun, unit_gun
from game.rules.escape.marching import arrive, way_towards
from game.rules.escape.measure import centre_of, range_of
from game.rules.escape.perks import Way
from game.rules.escape.room import going, speed_of, top_speed
from game.rules.escape.shooting import hurl_attack
from game.rules.escape.staff import action_objection
from game.rules.plans import Errand

_CHOOSINESS = 3  # the higher, the surer that the monster goes for the best target alone
_STRAY_INCHES = 0.6  # from its post


class Fighting:
    def __init__(self, world: World, force: Entity, temper: Temper, *, widely: bool) -> None:
        self.prizes, self.temper, self._widely = prizes(world, force), temper, widely
        self.monsters = [each for each in self.prizes if is_monster(world, each)]
        self.posts: dict[Entity, list[Post]] = {}  # for guns whose moves have been worked out together
        self._caution = temper.caution * (temper.last_caution if goes_last(world, force) else 1)
        if not any(has_no_errand(world, prizes(world, it)) for it in self.monsters):
            self._caution *= temper.guarding
        self._stakes: dict[Entity, float] = {}  # what each unit stands to lose, were it the one attacked

    def orders_for(self, world: World, unit: Entity) -> tuple[str, Errand, float]:
        """With the worth of its shot. The unit is left where its move would end."""
        targets = best_prey(world, unit, self.prizes)[:3]
        order, way = (
            self._way_to_post(world, unit) if unit in self.posts else self._best_way(world, unit, targets)
        )
        if way:
            arrive(world, unit, mode_for(world, unit, order), way)
        if self.temper.worst_loss:
            self._stakes[unit] = self._stake(world, unit)
        worth, target = self._best_shot(world, unit, targets)
        return order, Errand(unit, way, target or None), worth

    def _best_way(self, world: World, unit: Entity, targets: list[Entity]) -> tuple[str, Path]:
        """To the best of a few spots."""
        best = (self._prospect(world, unit, targets), ADVANCE, tuple[Point, ...]())
        has_shot = bool(self._best_shot(world, unit, targets)[1])
        dug_in = has_shot and kind_of(world, unit).weapon == BOMBARDMENT
        other_level = "low" if level_of(world, unit) == c.HIGH else "high"
        orders = [ADVANCE] * (not dug_in) + [other_level] * flies(world, unit)
        goals = self._spots(world, unit, centre_of(world, targets[0]), has_shot=has_shot)
        for order, goal in product(orders, goals):
            if way := way_towards(world, unit, mode := mode_for(world, unit, order), goal):
                trial = world.copy()
                arrive(trial, unit, mode, way)
                best = max(
                    best, (self._prospect(trial, unit, targets) - 0.02, order, way), key=lambda it: it[0]
                )
        return best[1:]

    def _way_to_post(self, world: World, unit: Entity) -> tuple[str, Path]:
        at, level = position(world, unit), level_of(world, unit)
        for post in self.posts[unit]:
            if post == (at, level):
                break
            order = ADVANCE if post.level == level else "high" if post.level == c.HIGH else "low"
            mode = mode_for(world, unit, order)
            route = None if mode.aloft else going(world, unit, mode).route(world, post.spot)
            way = route.way if route else way_towards(world, unit, mode, post.spot)
            if way and way[-1].distance(post.spot) < _STRAY_INCHES:
                return order, way
        return ADVANCE, ()

    def _spots(self, world: World, unit: Entity, prey: Point, *, has_shot: bool) -> Iterator[Point]:
        at = position(world, unit)
        ahead, inches = at.bearing(prey), at.distance(prey)
        if not (
            speed := speed_of(world, unit, Way.FLY if mode_for(world, unit, ADVANCE).aloft else Way.WALK)
        ):
            return
        yield prey.step(ahead + math.pi, 6 if has_shot or inches > 8 else 2.5)
        if self._widely:
            yield from ring(at, prey, speed)
            band_edges = (prey.step(ahead + math.pi, BAND * n + 1.3) for n in range(1, 5))
            yield from (spot for spot in band_edges if at.distance(spot) < speed)
        if inches < 16:
            yield from (at.step(ahead + turn, speed) for turn in (math.pi, 1.4, -1.4))

    def _prospect(self, world: World, unit: Entity, targets: list[Entity]) -> float:
        at, kind = position(world, unit), kind_of(world, unit)
        worth, target = self._best_shot(world, unit, targets)
        danger = sum(self._danger(world, unit, each) for each in self.monsters)
        close = (it for it, place in world.all(Place).items() if place.at.distance(at) < 3 and it != unit)
        crowding = sum(are_friends(world, unit, each) for each in close)
        inches = range_of(world, unit, targets[0])
        temper = self.temper
        pull = (temper.closing if target else temper.seeking) * (1 + temper.haste * turn_number(world))
        inches = abs(inches - temper.shelling_inches) if kind.weapon == BOMBARDMENT else inches
        if temper.worst_loss:
            stake = self._stake(world, unit)
            others = sum(each**_CHOOSINESS for it, each in self._stakes.items() if it != unit)
            worst = (others + stake**_CHOOSINESS) ** (1 / _CHOOSINESS)
            worth -= self._caution * (temper.exposure * stake + temper.worst_loss * worst)
        if is_monster(world, targets[0]):
            prey = world.get(targets[0], Place)
            worth -= temper.rear * 0.1 * kind.dice * math.cos(prey.at.bearing(at) - prey.facing)
        return worth - self._caution * kind.cost * danger - temper.spacing * crowding - pull * inches

    def _best_shot(self, world: World, unit: Entity, targets: list[Entity]) -> tuple[float, Entity]:
        gun, open_to_it = (
            unit_gun(world, unit),
            (it for it in targets if not action_objection(world, ADVANCE, unit, it)),
        )
        return max([(0.0, 0), *((self.shot_worth(world, gun, it), it) for it in open_to_it)])

    def _stake(self, world: World, unit: Entity) -> float:
        awake = (each for each in self.monsters if not is_idle(world, each))
        chance = sum(chance_of_loss(world, unit, each, self.temper.unseen) for each in awake)
        return 0.0 if world.has(unit, c.Inside) else kind_of(world, unit).cost * chance

    def _danger(self, world: World, unit: Entity, monster: Entity) -> float:
        """The share of its cost that is at stake."""
        if is_idle(world, monster) or world.has(unit, c.Inside):
            return 0.0
        temper, inches, reach = self.temper, range_of(world, unit, monster), top_speed(world, monster)
        if inches <= reach + 1 and not level_of(world, unit):
            danger = temper.struck
        else:
            danger = temper.pelted * (inches <= reach + hurl_attack(world, monster).reach) * (1 - inches / 40)
            danger *= temper.low_flying if level_of(world, unit) == c.LOW else 1
        return danger

    def shot_worth(self, world: World, gun: Gun, target: Entity) -> float:
        own = sum(
            self.temper.friendly_fire * (kind_of(world, each).cost + 1)
            for each in gun.friends_at_risk(world, target)
            if not is_monster(world, each)
        )
        return attack_worth(world, gun.aimed(world, target), target, self.prizes[target]) - own + 1e-6

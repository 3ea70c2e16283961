"""The monster: it goes wherever its next blow is worth most, and on towards what the scenario wants."""

import math
from collections.abc import Iterator

from game.ai.escape.blows import Blows
from game.ai.escape.captives import is_a_fatal_drop
from game.ai.escape.defence import Defence
from game.ai.escape.errands import errand_of
from game.ai.escape.moults import is_time_to_moult
from game.ai.escape.race import Race, guns_among
from game.ai.escape.replies import fire_on
from game.ai.escape.temper import Temper
from game.ai.escape.worth import LIFE_POINT, figure_worth, prizes, strength_of
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import position
from game.field.geometry import Box, Point
from game.field.paths import Path
from game.field.wavefront import Wavefront
from game.rules.aims import Several
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.attacks import life_of
from game.rules.escape.city import building_of, site
from game.rules.escape.combat import Mark
from game.rules.escape.figures import (
    activity,
    build_of,
    cargo_of,
    foes_of,
    is_airborne,
    is_idol,
    is_monster,
    kind_of,
    level_of,
    perk,
    turn_number,
    units_called,
    victim_of,
)
from game.rules.escape.hazards import fires_near
from game.rules.escape.measure import Wet, range_of, shape_of, wetness
from game.rules.escape.perks import Perk, Way
from game.rules.escape.powers.forms import GHOST_COST
from game.rules.escape.powers.travel import Bound
from game.rules.escape.room import Going, Mode, going, ground_for, put, speed_of, top_speed
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.scripts import script_of
from game.rules.escape.strides import begin_move
from game.rules.targets import Pick

_CONSIDERED = 7  # targets
_URGENT_PULL = 2.0  # the worth of an inch nearer, on an errand
_FOR_THE_EGG = _FOR_A_NEW_BODY = _FOR_A_FREE_KILL = 60.0
_VEERS = (0.25, -0.25, 0.5, -0.5, 0.75, -0.75)  # from the way to its errand


class Rampager:
    def __init__(self, world: World, monster: Entity, temper: Temper, race: Race | None) -> None:
        self.world, self.monster, self.at = world, monster, position(world, monster)
        self.prizes, self.temper = prizes(world, monster), temper
        skin = strength_of(world, monster)
        guns = guns_among(world, self.prizes)
        self._guns = sorted(guns, key=lambda it: -kind_of(world, it).dice)[:_CONSIDERED]
        self.prizes = race.repriced(self.prizes) if race else self.prizes
        for gun in () if race or isinstance(script_of(world), Rampage) else self._guns:
            self.prizes[gun] *= ((0.3 + fire_on(world, monster, skin, gun, 1)) / 1.3) ** (temper.menace / 2)
        self.targets = sorted(self.prizes, key=self._lure, reverse=True)[:_CONSIDERED]
        self.errand = errand_of(world, monster)
        has_rival = any(is_monster(world, each) for each in self.prizes)
        self.defence = Defence(world, monster, temper, self._guns, has_rival, bool(self.errand), race)
        indoors = {
            it: figure_worth(world, monster, it)
            for it in foes_of(world, monster)
            if (home := world.find(it, c.Inside)) and home.building in self.targets and not is_idol(world, it)
        }
        self.blows = Blows(monster, self.prizes | indoors, [*self.targets, *indoors], temper)
        self._pull = (
            _URGENT_PULL
            if self.errand
            else (temper.race_pull if race else temper.pull) * (1 + temper.hunger * turn_number(world))
        )
        self._may_wait = not self.errand and (has_rival or bool(guns))
        self._best_deed = 0.0  # of those that it has weighed, from any spot
        goal = self.errand or (
            shape_of(world, self.targets[0])[0] if self.targets else Box(*self.at, *self.at)
        )
        self.goal, self._wave = goal, Wavefront.towards(ground_for(world, monster), 1, goal.grown(2, 2))

    def _lure(self, target: Entity) -> float:
        world, temper = self.world, self.temper
        elusive = temper.elusive if not world.has(target, Lot) and is_airborne(world, target) else 1
        return elusive * self.prizes[target] / (temper.nearness + range_of(world, self.monster, target))

    def rate(self, options: list[Option], widely: bool) -> Iterator[Rated]:
        staying, found = self._standing(self.world) + self.temper.stirring, list[Rated]()
        for option in options:
            if isinstance(aim := option.aim, Going | Bound):
                ways = self._ways(aim, widely)
                found += (Rated(self._after(aim, way) - staying, Choice(option.id, way)) for way in ways)
            elif isinstance(aim, Pick) and option.id.startswith("climb"):
                level = int(option.id.removeprefix("climb-"))
                found += (Rated(self._up(it, level) - staying, Choice(option.id, it)) for it in aim.among)
            else:
                actions = list(self._rate_action(option))
                self._best_deed = max([self._best_deed, *(each.worth for each in actions)])
                found += map(self._in_full, actions)
        yield from found
        idle = self._may_wait and self._best_deed < self.temper.least_deed
        if idle and any(option.id == "hold" for option in options):
            yield Rated(max([0.0, *(each.worth for each in found)]) + 0.01, Choice("hold"))

    def _in_full(self, action: Rated) -> Rated:
        """With whatever else follows from it."""
        return action

    def _outcome(self, after: World, blow: float, target: Entity) -> float:
        """Of the best that it could do at the end of a move, given its best blow there."""
        return max(blow, self.defence.of_blocking)

    def _ways(self, aim: Going | Bound, widely: bool) -> list[Path]:
        world, at = self.world, self.at
        if isinstance(aim, Going) and aim.mode is Mode.HIGH and not self._has_high_prey():
            return []
        spots = [self.goal.nearest(at) if self.errand else self._beside(self.goal, 1.7)]
        if isinstance(aim, Going) and aim.mode is Mode.DIG:
            return self._ways_below(spots[0])
        spots += [
            self._beside(shape_of(world, it)[0], 1.3 + shape_of(world, it)[1])
            for it in self.targets[:4]
            if range_of(world, self.monster, it) < aim.allowance + 3
        ]
        ahead = at.bearing(self.goal.centre)
        if self.errand:  # even its second thoughts lead there
            inches = min(aim.allowance, self.goal.distance(at))
            spots += [at.step(ahead + turn, inches) for turn in _VEERS * widely]
        else:
            spots += [at.step(ahead + turn, aim.allowance) for turn in (1.2, -1.2, math.pi)]
            spots += [at.step(n * math.tau / 6, aim.allowance * 0.7) for n in range(6 * widely)]
        if isinstance(aim, Going):
            return list(dict.fromkeys(filter(None, (aim.steered(world, spot) for spot in spots))))
        return [
            route.way
            for spot in spots
            if (route := aim.route(world, spot)) and not aim.landing(world, route.way[-1])[1]
        ]

    def _has_high_prey(self) -> bool:
        return any(level_of(self.world, it) == c.HIGH for it in self.targets)

    def _ways_below(self, spot: Point) -> list[Path]:
        """Only on the way to its goal, so that it never lurks, and only to where it could come up."""
        aim = going(self.world, self.monster, Mode.SURFACE)
        if (
            not self._guns
            or self.at.distance(spot) <= aim.allowance
            or not (way := aim.steered(self.world, spot))
        ):
            return []
        return [way] * (self.at.distance(spot) - way[-1].distance(spot) > aim.allowance / 2)

    def of_fading(self) -> float:
        """Being incorporeal for a Turn, on the way to a goal that it cannot yet reach."""
        world, monster = self.world, self.monster
        speed, inches = top_speed(world, monster), self.goal.distance(self.at)
        if inches <= speed + 2 or cargo_of(world, monster) is not None or victim_of(world, monster):
            return -math.inf
        after = world.copy()
        after.remove(monster, c.Ghostly)
        put(after, monster, self._beside(self.goal, inches - speed), level_of(world, monster))
        return self.defence.of_shelter(after) - self.blows.best(after)[0] - LIFE_POINT * GHOST_COST

    def _beside(self, box: Box, inches: float) -> Point:
        near = box.nearest(self.at)
        return near.step(near.bearing(self.at), inches)

    def _moved(self, spot: Point, level: int, perch: Entity | None = None) -> World:
        after = self.world.copy()
        begin_move(after, self.monster)
        put(after, self.monster, spot, level, perch)
        return after

    def _after(self, aim: Going | Bound, way: Path) -> float:
        if isinstance(aim, Bound):
            return self._from(self._moved(way[-1], c.GROUND))
        if aim.mode is Mode.DIG:
            after = self._moved(way[-1], c.GROUND)
            return self._standing(after) + self._of_digging(after)
        return self._from(self._moved(way[-1], aim.mode.level)) + self.blows.of_trampling(
            self.world, aim, way
        )

    def _of_digging(self, above: World) -> float:
        return self.defence.of_shelter(above)

    def _up(self, building: Entity, level: int) -> float:
        """After a climb to that level, which may be the ground."""
        box, top = building_of(self.world, building).footprint, site(self.world, building).top
        wall = Point(box.centre.x, box.south + 1) if box.centre == self.at else self.at
        return self._from(
            self._moved(box.centre if level == top else wall, level, building if level else None)
        )

    def _from(self, after: World) -> float:
        idle = activity(self.world, self.monster).either
        blow, target = (0.0, 0) if idle else self.blows.best(after)
        self._best_deed = max(self._best_deed, blow)
        return self._standing(after) + self._outcome(after, blow, target)

    def _standing(self, world: World) -> float:
        """Of being where it is, attacks aside."""
        monster, at = self.monster, position(world, self.monster)
        inches = self._wave.inches(at) + 2
        if inches < 3 or inches == math.inf or speed_of(world, monster, Way.FLY):
            inches = self.goal.distance(at)
        aloft, perched = is_airborne(world, monster), world.has(monster, c.Perched)
        if perched:  # it will have to climb down
            inches += level_of(world, monster) * top_speed(world, monster)
        burning = not aloft and fires_near(world, monster, 0) and not perk(world, monster, Perk.FIREPROOF)
        brawlers = (
            it
            for it in self.targets
            if is_monster(world, it) and build_of(world, it).strength > build_of(world, monster).strength
        )
        exposed = (
            sum(range_of(world, monster, it) < build_of(world, it).move + 1 for it in brawlers)
            * (not aloft and not perched)
            * bool(perk(world, monster, Perk.BEAM))
        )
        inches += 3 * (aloft and self.errand is not None and not self.goal.distance(at))
        return -self._pull * inches - bool(burning) - 2 * exposed - 3 * (wetness(world, monster) is Wet.DEEP)

    def _rate_action(self, option: Option) -> Iterator[Rated]:
        world, monster, aim = self.world, self.monster, option.aim
        if isinstance(aim, Mark | Several):
            yield from self.blows.rate(world, option)
            eggs = units_called(world, "egg") if option.id == "grab" and self.errand else ()
            for egg in (it for it in eggs if on_table(world, it) and not aim.refusal(world, it)):
                yield Rated(_FOR_THE_EGG, Choice(option.id, egg))
        elif option.id == "recover":
            yield Rated(self.defence.of_resting(), Choice(option.id))
        elif option.id == "block":
            yield Rated(0.02 * bool(self.prizes) + self.defence.of_blocking, Choice(option.id))
        elif option.id == "release":
            if (victim := victim_of(world, monster)) in self.prizes and is_a_fatal_drop(world, monster):
                yield Rated(_FOR_A_FREE_KILL, Choice(option.id))
            elif victim is not None and (victim not in self.prizes or is_monster(world, victim)):
                yield Rated(0.02 * bool(self.prizes), Choice(option.id))
        elif option.id == "leave" and (
            self.errand or (cargo_of(world, monster) is not None and life_of(world, monster) < 20)
        ):
            yield Rated(99, Choice(option.id))
        elif option.id == "cocoon" and not self.errand:
            if self.temper.prognosis and is_time_to_moult(world, monster):
                yield Rated(_FOR_A_NEW_BODY, Choice(option.id))
            elif life_of(world, monster) < 16:
                yield Rated(5, Choice(option.id))
        elif option.id == "grow" and aim is not None and len(grown := aim.candidates(world)) > 1:
            yield Rated(50, Choice(option.id, grown[-2]))

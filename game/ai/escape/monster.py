"""The monster: it goes wherever its next blow is worth most, and on towards what the scenario wants."""

import math
from collections.abc import Iterator

from game.ai.escape.defence import Defence
from game.ai.escape.race import guns_among, stakes_in_race
from game.ai.escape.replies import fire_on
from game.ai.escape.temper import Temper
from game.ai.escape.worth import LIFE_POINT, attack_worth, loss_worth, prizes, strength_of
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Lot
from game.field.clearance import Clearance
from game.field.edges import EDGES, along_edge
from game.field.figures import position
from game.field.geometry import Box, Point
from game.field.paths import Path
from game.field.wavefront import Wavefront
from game.rules.aims import Several
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.attacks import Attack, life_of, objection
from game.rules.escape.city import building_of
from game.rules.escape.combat import Mark, is_charged
from game.rules.escape.figures import (
    activity,
    build_of,
    cargo_of,
    is_airborne,
    is_idol,
    is_monster,
    kind_of,
    level_of,
    perk,
    power,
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
from game.rules.escape.scenarios.cradle import CradleInTheCity
from game.rules.escape.scenarios.desert import Desert, has_fed
from game.rules.escape.scenarios.doomsday import LaunchSite
from game.rules.escape.scripts import script_of
from game.rules.escape.shooting import Spread, hurl_attack
from game.rules.escape.strides import begin_move, trample_attack, trample_cost, underfoot
from game.rules.escape.wrestling import melee
from game.rules.odds import mean

_CONSIDERED = 7  # targets
_URGENT_PULL = 2.0  # the worth of an inch nearer, on an errand
_BEST_OF_THE_REST = {
    "trip": 2.0,
    "piledriver": 2.0,
    "entangle": 5.0,
}  # what they do to a monster besides damage


class Rampager:
    def __init__(self, world: World, monster: Entity, temper: Temper) -> None:
        self.world, self.monster, self.at = world, monster, position(world, monster)
        self.prizes, self.temper = prizes(world, monster), temper
        skin = strength_of(world, monster)
        guns = guns_among(world, self.prizes)
        self._guns = sorted(guns, key=lambda it: -kind_of(world, it).dice)[:_CONSIDERED]
        stakes = stakes_in_race(world, monster) if temper.race else {}
        self.prizes |= {gun: temper.race * stake for gun, stake in stakes.items()}
        for gun in self._guns if temper.menace and not stakes else ():
            self.prizes[gun] *= ((0.3 + fire_on(world, monster, skin, gun, 1)) / 1.3) ** (temper.menace / 2)
        self.targets = sorted(self.prizes, key=self._lure, reverse=True)[:_CONSIDERED]
        self.errand = self._errand()
        has_rival = any(is_monster(world, each) for each in self.prizes)
        self._defence = Defence(
            world, monster, temper, self._guns, has_rival, bool(self.errand), bool(stakes)
        )
        goal = self.errand or (
            shape_of(world, self.targets[0])[0] if self.targets else Box(*self.at, *self.at)
        )
        self.goal, self._wave = goal, Wavefront.towards(ground_for(world, monster), 1, goal.grown(2, 2))

    def _lure(self, target: Entity) -> float:
        elusive = (
            self.temper.elusive if not self.world.has(target, Lot) and is_airborne(self.world, target) else 1
        )
        return (
            elusive
            * self.prizes[target]
            / (self.temper.nearness + range_of(self.world, self.monster, target))
        )

    def _errand(self) -> Box | None:
        """Somewhere that it must get to, whatever is on the way."""
        world, monster, script = self.world, self.monster, script_of(self.world)
        if launch := world.find(TABLE, LaunchSite):
            return building_of(world, launch.pad).footprint
        if script.may_leave(world, monster) and (
            isinstance(script, CradleInTheCity) or (isinstance(script, Desert) and has_fed(world, monster))
        ):
            field = ground_for(world, monster)
            exits = (
                spot
                for edge in EDGES
                for spot in along_edge(world, edge, 1)[::3]
                if Clearance(field, 1).fits(spot)
            )
            spot = min(exits, key=self.at.distance, default=self.at)
            return Box(*spot, *spot)
        eggs = (
            each
            for each in units_called(world, "egg")
            if on_table(world, each) and isinstance(script, CradleInTheCity)
        )
        return next((shape_of(world, egg)[0] for egg in eggs), None)

    def rate(self, options: list[Option], widely: bool) -> Iterator[Rated]:
        staying = self._standing(self.world)
        for option in options:
            if isinstance(option.aim, Going | Bound):
                for way in self._ways(option.aim, widely):
                    yield Rated(
                        self._after(option.aim, way) - staying - self.temper.stirring, Choice(option.id, way)
                    )
            else:
                yield from self._rate_action(option)

    def _ways(self, aim: Going | Bound, widely: bool) -> list[Path]:
        world, at = self.world, self.at
        if isinstance(aim, Going) and aim.mode is Mode.HIGH:
            return []
        spots = [self.goal.nearest(at) if self.errand else self._beside(self.goal, 1.7)]
        if isinstance(aim, Going) and aim.mode is Mode.DIG:
            return self._ways_below(spots[0])
        spots += [
            self._beside(shape_of(world, it)[0], 1.3 + shape_of(world, it)[1])
            for it in self.targets[:4]
            if range_of(world, self.monster, it) < aim.allowance + 3
        ]
        spots += [
            at.step(at.bearing(self.goal.centre) + turn, aim.allowance)
            for turn in (1.2, -1.2, math.pi)[: 3 * (not self.errand)]
        ]
        spots += [at.step(n * math.tau / 6, aim.allowance * 0.7) for n in range(6 * widely)]
        if isinstance(aim, Going):
            return list(dict.fromkeys(filter(None, (aim.steered(world, spot) for spot in spots))))
        return [
            route.way
            for spot in spots
            if (route := aim.route(world, spot)) and not aim.landing(world, route.way[-1])[1]
        ]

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
        return self._defence.of_shelter(after) - self._best_attack(after) - LIFE_POINT * GHOST_COST

    def _beside(self, box: Box, inches: float) -> Point:
        near = box.nearest(self.at)
        return near.step(near.bearing(self.at), inches)

    def _after(self, aim: Going | Bound, way: Path) -> float:
        after, monster = self.world.copy(), self.monster
        begin_move(after, monster)
        if isinstance(aim, Going) and aim.mode is Mode.DIG:
            put(after, monster, way[-1])
            return self._standing(after) + self._defence.of_shelter(after)
        put(after, monster, way[-1], aim.mode.level if isinstance(aim, Going) else c.GROUND)
        idle = activity(self.world, monster).either
        return (
            self._standing(after)
            + (0 if idle else max(self._best_attack(after), self._defence.of_blocking))
            + self.temper.trampling * self._tramples(aim, way)
        )

    def _tramples(self, aim: Going | Bound, way: Path) -> float:
        world, monster = self.world, self.monster
        if (
            not isinstance(aim, Going)
            or aim.mode is not Mode.WALK
            or aim.cost(world, way) + trample_cost(world, monster) > aim.allowance
        ):
            return 0.0
        units = [
            each
            for _, each in underfoot(world, monster, (self.at, *way))
            if each in self.prizes and on_table(world, each)
        ]
        return sum(
            attack_worth(world, trample_attack(world, monster), each, self.prizes[each]) for each in units[:1]
        )

    def _standing(self, world: World) -> float:
        """Of being where it is, attacks aside."""
        monster, at = self.monster, position(world, self.monster)
        inches = self._wave.inches(at) + 2
        if inches < 3 or inches == math.inf or speed_of(world, monster, Way.FLY):
            inches = self.goal.distance(at)
        aloft = is_airborne(world, monster)
        burning = not aloft and fires_near(world, monster, 0) and not perk(world, monster, Perk.FIREPROOF)
        brawlers = (
            it
            for it in self.targets
            if is_monster(world, it) and build_of(world, it).strength > build_of(world, monster).strength
        )
        exposed = (
            sum(range_of(world, monster, it) < build_of(world, it).move + 1 for it in brawlers)
            * (not aloft)
            * bool(perk(world, monster, Perk.BEAM))
        )
        inches += 3 * (aloft and self.errand is not None and not self.goal.distance(at))
        return (
            -(
                _URGENT_PULL
                if self.errand
                else self.temper.pull * (1 + self.temper.hunger * turn_number(world))
            )
            * inches
            - bool(burning)
            - 2 * exposed
            - 3 * (wetness(world, monster) is Wet.DEEP)
        )

    def _best_attack(self, world: World) -> float:
        monster = self.monster
        attacks = [melee(world, monster, "strike")]
        attacks += [hurl_attack(world, monster)] * (
            not is_airborne(world, monster) and wetness(world, monster) is Wet.DRY
        )
        attacks += [
            it for it in hooks.ask(world, monster, hooks.Shots()) if is_charged(world, monster, it.name)
        ]
        best = 0.0
        for attack in attacks:
            worths = sorted(
                (self._worth(world, attack, it) for it in self.targets if not objection(world, attack, it)),
                reverse=True,
            )
            second = (
                attack.name == "blast" or (attack.melee and power(world, monster, "extra-attack"))
            ) * 0.4
            best = max(
                best,
                sum(worths[:1]) + second * sum(worths[1:2]) - self.temper.recharge * (attack.name == "blast"),
            )
        return best

    def _worth(self, world: World, attack: Attack, target: Entity) -> float:
        return attack_worth(world, attack, target, self.prizes.get(target, 0.0))

    def _rate_action(self, option: Option) -> Iterator[Rated]:
        world, monster, aim = self.world, self.monster, option.aim
        if isinstance(aim, Spread):
            for group in aim.candidates(world):
                if all(each in self.prizes for each in group):
                    yield Rated(
                        sum(self._worth(world, aim.attack(group), it) for it in group) - 1,
                        Choice(option.id, group),
                    )
        elif isinstance(aim, Several) and isinstance(aim.each, Mark):
            worths = {
                it: self._worth(world, aim.each.attack, it)
                for it in self.prizes
                if not aim.each.objection(world, it)
            }
            if pair := tuple(sorted(worths, key=worths.__getitem__, reverse=True)[:2]):
                again = 1 if is_monster(world, pair[0]) else 0.3
                yield Rated(worths[pair[0]] * (1 + again), Choice(option.id, pair[:1]))
                yield Rated(sum(worths[each] for each in pair), Choice(option.id, pair))
        elif isinstance(aim, Mark):
            idols = units_called(world, "egg") if option.id == "grab" and self.errand else ()
            for target in (it for it in (*self.prizes, *idols) if not aim.refusal(world, it)):
                yield Rated(self._attack_worth(option, aim, target), Choice(option.id, target))
        elif option.id == "recover":
            yield Rated(self._defence.of_resting(), Choice(option.id))
        elif option.id == "block":
            yield Rated(0.02 * bool(self.prizes) + self._defence.of_blocking, Choice(option.id))
        elif option.id in ("release", "climb-0"):
            yield Rated(0.02 * bool(self.prizes), Choice(option.id, aim and aim.candidates(world)[0]))
        elif option.id == "leave" and (
            self.errand or (cargo_of(world, monster) is not None and life_of(world, monster) < 20)
        ):
            yield Rated(99, Choice(option.id))
        elif option.id == "cocoon" and life_of(world, monster) < 16 and not self.errand:
            yield Rated(5, Choice(option.id))
        elif option.id == "grow" and aim is not None and len(grown := aim.candidates(world)) > 1:
            yield Rated(50, Choice(option.id, grown[-2]))

    def _attack_worth(self, option: Option, aim: Mark, target: Entity) -> float:
        world, forecast, prize = self.world, aim.forecast(self.world, target), self.prizes.get(target, 0.0)
        if is_idol(world, target):
            return 60.0
        if aim.attack.name in ("strike", "hurl", "blast"):
            return self._worth(world, aim.attack, target) - self.temper.recharge * (
                aim.attack.name == "blast"
            )
        extra = (
            _BEST_OF_THE_REST.get(option.id, 0.0)
            if is_monster(world, target)
            else 0.6 * prize * (option.id == "entangle")
        )
        return (
            loss_worth(world, target, prize, forecast.losses)
            + extra * forecast.chance
            - LIFE_POINT * mean(forecast.risk)
            + 2 * (option.id == "throw")
        )

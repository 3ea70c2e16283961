"""The army: guns keep their distance and spread out, spotters look, scientists invent and civilians leave."""

import math
from collections.abc import Iterator
from itertools import product

from game.ai.escape import lifts
from game.ai.escape.formation import Formation, Post
from game.ai.escape.race import guns_among, race_of
from game.ai.escape.repairs import wishes_when_damaged
from game.ai.escape.replies import chance_of_loss, full_fire
from game.ai.escape.temper import Temper
from game.ai.escape.tempo import is_to_come
from game.ai.escape.worth import attack_worth, best_prey, prizes
from game.ai.rated import Rated, ring
from game.ai.tempers import goes_last
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.armies import BOMBARDMENT, TARGETING, TRANSPORT
from game.rules.escape.attacks import BAND
from game.rules.escape.city import building_of, occupants_of
from game.rules.escape.duties import ADVANCE, DUTIES, MOVE, is_armed, mode_for
from game.rules.escape.figures import (
    are_friends,
    cargo_of,
    flies,
    foes_of,
    has_trait,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    level_of,
    note,
    power,
    side_of,
    soldiers_of,
    turn_number,
    units_called,
)
from game.rules.escape.gunnery import Gun, is_laser_ready, spotter_for, unit_gun
from game.rules.escape.marching import arrive, way_towards
from game.rules.escape.measure import centre_of, gap, range_of
from game.rules.escape.perks import Way
from game.rules.escape.room import going, speed_of, top_speed
from game.rules.escape.scenarios.cradle import Cradle
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.science import SHELL_FIRERS, shell_lender
from game.rules.escape.scripts import script_of
from game.rules.escape.shooting import Spread, hurl_attack
from game.rules.escape.staff import action_objection, awaiting, errand_for
from game.rules.escape.transport import stow
from game.rules.plans import Errand, Plan

_ANSWERS = {"incorporeal": "solidifier", "regeneration": "anti-regeneration", "teleport": "teleport-jammer"}
_CHOOSINESS = 3  # the higher, the surer that the monster goes for the best target alone
_STANDING_STILL = 0.5  # what a laser cannon's move is worth
URGENT = 1000  # added to the worth of what must come before the orders


class General:
    def __init__(self, world: World, force: Entity, temper: Temper, *, widely: bool = False) -> None:
        self._widely, self._start = widely, world
        self.world, self.force, self.temper = world.copy(), force, temper
        self.prizes = prizes(world, force)
        self._caution = temper.caution * (temper.last_caution if goes_last(world, force) else 1)
        self.firepower = 0.0  # the worth of the shots that it has planned
        self._stakes: dict[Entity, float] = {}  # what each unit stands to lose, were it the one attacked
        self._posts: dict[Entity, list[Post]] = {}
        self.monsters = [each for each in self.prizes if is_monster(world, each)]

    def rate_strike(self, option: Option) -> Iterator[Rated]:
        """Called as soon as it can be, before the spotters move or die."""
        if isinstance(aim := option.aim, Gun):
            for target in (each for each in self.prizes if not aim.objection(self.world, each)):
                worth = self._shot_worth(self.world, aim, target)
                yield Rated(
                    URGENT + worth if worth > self.temper.least_strike else -1, Choice(option.id, target)
                )
        elif isinstance(aim, Spread):
            yield from self._rate_spread(option.id, aim)

    def _rate_spread(self, name: str, aim: Spread) -> Iterator[Rated]:
        """Only if it clearly beats a shot at one target, since the cannon gives up its move."""
        world, prizes = self.world, self.prizes

        def worth(group: tuple[Entity, ...]) -> float:
            return sum(attack_worth(world, aim.attack(group), it, prizes[it]) for it in group)

        alone = max((worth((it,)) for it in prizes if not aim.each.objection(world, it)), default=0.0)
        for group in aim.candidates(world):
            if all(it in prizes for it in group) and (spread := worth(group)) > alone + _STANDING_STILL:
                yield Rated(URGENT + spread, Choice(name, group))

    def had_better_wait(self) -> bool:
        """Once it has planned: its guns have little to fire at, and the monster must come to them."""
        world = self.world
        coming = [it for it in self.monsters if is_to_come(world, it) and not _is_idle(world, it)]
        guns = [it for it in guns_among(world, soldiers_of(world, self.force)) if on_table(world, it)]
        if not coming or any(
            _is_beset(self._start, gun, it) for gun in guns if on_table(self._start, gun) for it in coming
        ):
            return False
        ready = (it for it in guns if is_laser_ready(world, it))
        volley = sum(full_fire(world, gun, coming[0]) for gun in ready)
        return self.firepower < self.temper.least_volley * volley

    def plans(self) -> tuple[Plan, ...]:
        """For every unit that has something better to do than wait."""
        if (
            self.temper.foresight
            and len(self.monsters) == 1
            and (race := race_of(self.world, self.monsters[0], self.temper))
        ):
            mine = {
                gun: stake for gun, stake in race.stakes.items() if side_of(self.world, gun) == self.force
            }
            self._posts = Formation(self.world, self.force, self.monsters[0], mine, self.temper).posts()
        elif self._widely and self.temper.worst_loss:  # a first draft shows who else will be in danger
            start = self.world
            self._draft()
            self.world, self.firepower = start, 0.0
        return self._draft()

    def _draft(self) -> tuple[Plan, ...]:
        """Guns that need a spotter go last."""
        plans = list(self._boardings())
        units = awaiting(self.world, self.force)
        for unit in sorted(units, key=lambda each: kind_of(self.world, each).weapon == BOMBARDMENT):
            for wish, goal in self._wishes(unit):
                trial = self.world.copy()
                if wish == ADVANCE:
                    order, errand = self._fight(trial, unit)
                else:
                    order, errand = wish, errand_for(trial, wish, unit, goal)
                if errand and (errand.way or errand.target or order not in (ADVANCE, MOVE)):
                    self.world = trial
                    plans.append(Plan(order, (errand,)))
                    break
        return tuple(plans)

    def _boardings(self) -> Iterator[Plan]:
        """They come first, as a transport that has moved takes nobody on."""
        units = awaiting(self.world, self.force)
        spare = [
            it for it in units if has_trait(self.world, it, TRANSPORT) and lifts.is_spare(self.world, it)
        ]
        for unit in units if spare else ():
            if (errand := lifts.boarding(self.world, unit, spare, self.prizes)) and errand.target:
                self.world = self.world.copy()
                stow(self.world, unit, errand.target)
                note(self.world, errand.target, pinned=True)
                yield Plan("board", (errand,))

    def _wishes(self, unit: Entity) -> Iterator[tuple[str, Point | Entity | None]]:
        """Orders and their goals, the best first."""
        world, kind, at = self.world, kind_name(self.world, unit), position(self.world, unit)
        threat = min(self.monsters, key=lambda each: range_of(world, unit, each), default=None)
        if has_trait(world, unit, TRANSPORT):
            yield from self._haulage(unit)
        if not self.prizes:
            yield from ((MOVE, spot) for spot in self._ways_out_of_a_siege(unit))
        if kind == "firefighters":
            ruins = [
                building_of(world, it).footprint.nearest(at)
                for it, reactor in world.all(c.Reactor).items()
                if not reactor.safe and not reactor.melted
            ]
            fires = [fire.centre for fire in world.the(c.Fires).markers]
            for order, spots in (("shut-down", ruins), ("extinguish", fires)):
                if spot := min(spots, key=at.distance, default=None):
                    yield from ((each, spot.step(spot.bearing(at), 1.3)) for each in (order, MOVE))
        if kind == "scientist":
            yield from self._science(unit, threat)
        if kind == "flying-tank" and threat is not None:
            yield from wishes_when_damaged(world, unit, threat)
        if world.has(unit, c.Riding) or (
            kind == "hq" and threat is not None and _is_beset(world, unit, threat)
        ):
            yield "subway", None
        if threat is not None and shell_lender(world, unit) is not None:
            yield "x-shells", threat
        if is_armed(world, unit) and not is_civilian(world, unit):
            yield ADVANCE, None
        elif threat is not None:
            yield from self._safety(unit, threat)

    def _ways_out_of_a_siege(self, unit: Entity) -> Iterator[Point]:
        """The guns will not fire on the last of the enemy while a friend is under the same roof."""
        world, inside = self.world, self.world.find(unit, c.Inside)
        if inside and set(occupants_of(world, inside.building)) & set(foes_of(world, unit)):
            box = building_of(world, inside.building).footprint
            yield from (box.grown(2, 2).nearest(box.centre.step(n * math.tau / 4, 99)) for n in range(4))

    def _haulage(self, unit: Entity) -> Iterator[tuple[str, Point | Entity | None]]:
        world, cargo, at = self.world, cargo_of(self.world, unit), position(self.world, unit)
        if cargo is not None and kind_name(world, cargo) == "egg":
            yield from ((order, Point(at.x, world.the(Battlefield).depth)) for order in ("leave", MOVE))
        elif cargo is not None:
            yield from lifts.delivery(world, unit, cargo, self.prizes)
        elif isinstance(script_of(world), Cradle):
            lorries = [
                it
                for it in soldiers_of(world, self.force)
                if has_trait(world, it, TRANSPORT) and on_table(world, it) and kind_of(world, it).move
            ]
            for egg in (each for each in units_called(world, "egg") if on_table(world, each)):
                if unit == min(lorries, key=lambda each: gap(world, each, egg), default=None):
                    yield from (("load-egg", None), (MOVE, egg))

    def _science(self, unit: Entity, threat: Entity | None) -> Iterator[tuple[str, Point | Entity | None]]:
        world, lab = self.world, self.world.get(unit, c.Laboratory)
        answers = [
            weapon for name, weapon in _ANSWERS.items() if threat is not None and power(world, threat, name)
        ]
        for weapon in ("capture-device", *answers):
            if (
                f"shoot-{weapon}" in DUTIES
                and threat is not None
                and (weapon != "solidifier" or world.has(threat, c.Ghostly))
            ):
                yield f"shoot-{weapon}", threat
        guns = [
            each
            for each in units_called(world, *SHELL_FIRERS)
            if side_of(world, each) == self.force and on_table(world, each)
        ]
        if (
            "x-shells" in lab.weapons
            and guns
            and gap(world, unit, gun := min(guns, key=lambda it: gap(world, unit, it))) > 1
        ):
            yield MOVE, gun
        yield from (
            (f"invent-{weapon}", None)
            for weapon in (lab.project, *answers, "x-shells" * bool(guns), "capture-device")
            if weapon
        )

    def _safety(self, unit: Entity, threat: Entity) -> Iterator[tuple[str, Point | Entity | None]]:
        world, at, there = self.world, position(self.world, unit), position(self.world, threat)
        if has_trait(world, unit, TARGETING):
            blind = (
                any(kind_of(world, it).weapon == BOMBARDMENT for it in soldiers_of(world, self.force))
                and spotter_for(world, unit, threat) is None
            )
            yield from [(MOVE, there)] * blind
        elif kind_name(world, unit) == "crowd" and isinstance(script_of(world), Rampage):
            way_out = lifts.way_out(world, unit, self.prizes)
            yield from (("leave", way_out), (MOVE, way_out))
        elif at.distance(there) < self.temper.alarm_inches and not world.has(unit, c.Inside):
            yield MOVE, at.step(there.bearing(at), 8)

    def _fight(self, world: World, unit: Entity) -> tuple[str, Errand | None]:
        """The best of a few spots, with the best shot from there."""
        if not self.prizes:
            return ADVANCE, None
        targets = best_prey(world, unit, self.prizes)[:3]
        if unit in self._posts:
            order, way = self._way_to_post(world, unit)
            if way:
                arrive(world, unit, mode_for(world, unit, order), way)
            if target := self._prospect(world, unit, targets)[1]:
                self.firepower += self._shot_worth(world, unit_gun(world, unit), target)
            return order, Errand(unit, way, target or None)
        best = (*self._prospect(world, unit, targets), ADVANCE, tuple[Point, ...]())
        dug_in = best[1] and kind_of(world, unit).weapon == BOMBARDMENT
        other_level = "low" if level_of(world, unit) == c.HIGH else "high"
        orders = [ADVANCE] * (not dug_in) + [other_level] * flies(world, unit)
        goals = self._spots(world, unit, centre_of(world, targets[0]), has_shot=bool(best[1]))
        for order, goal in product(orders, goals):
            if way := way_towards(world, unit, mode := mode_for(world, unit, order), goal):
                trial = world.copy()
                arrive(trial, unit, mode, way)
                worth, target = self._prospect(trial, unit, targets)
                best = max(best, (worth - 0.02, target, order, way), key=lambda each: each[0])
        _, target, order, way = best
        if way:
            arrive(world, unit, mode_for(world, unit, order), way)
        if self.temper.worst_loss:
            self._stakes[unit] = self._stake(world, unit)
        if target:
            self.firepower += self._shot_worth(world, unit_gun(world, unit), target)
        return order, Errand(unit, way, target or None)

    def _way_to_post(self, world: World, unit: Entity) -> tuple[str, Path]:
        at, level = position(world, unit), level_of(world, unit)
        for post in self._posts[unit]:
            if post == (at, level):
                break
            order = ADVANCE if post.level == level else "high" if post.level == c.HIGH else "low"
            mode = mode_for(world, unit, order)
            route = None if mode.aloft else going(world, unit, mode).route(world, post.spot)
            way = route.way if route else way_towards(world, unit, mode, post.spot)
            if way and way[-1].distance(post.spot) < 0.6:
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

    def _prospect(self, world: World, unit: Entity, targets: list[Entity]) -> tuple[float, Entity]:
        gun, at, kind = unit_gun(world, unit), position(world, unit), kind_of(world, unit)
        shots = [
            (self._shot_worth(world, gun, it), it)
            for it in targets
            if not action_objection(world, ADVANCE, unit, it)
        ]
        worth, target = max([(0.0, 0), *shots])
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
        return worth - self._caution * kind.cost * danger - temper.spacing * crowding - pull * inches, target

    def _stake(self, world: World, unit: Entity) -> float:
        awake = (each for each in self.monsters if not _is_idle(world, each))
        chance = sum(chance_of_loss(world, unit, each, self.temper.unseen) for each in awake)
        return 0.0 if world.has(unit, c.Inside) else kind_of(world, unit).cost * chance

    def _danger(self, world: World, unit: Entity, monster: Entity) -> float:
        """The share of its cost that is at stake."""
        if _is_idle(world, monster) or world.has(unit, c.Inside):
            return 0.0
        temper, inches, reach = self.temper, range_of(world, unit, monster), top_speed(world, monster)
        if inches <= reach + 1 and not level_of(world, unit):
            danger = temper.struck
        else:
            danger = temper.pelted * (inches <= reach + hurl_attack(world, monster).reach) * (1 - inches / 40)
            danger *= temper.low_flying if level_of(world, unit) == c.LOW else 1
        return danger

    def _shot_worth(self, world: World, gun: Gun, target: Entity) -> float:
        own = sum(
            self.temper.friendly_fire * (kind_of(world, each).cost + 1)
            for each in gun.friends_at_risk(world, target)
            if not is_monster(world, each)
        )
        return attack_worth(world, gun.aimed(world, target), target, self.prizes[target]) - own + 1e-6


def _is_beset(world: World, unit: Entity, monster: Entity) -> bool:
    return gap(world, unit, monster) <= top_speed(world, monster) + 1


def _is_idle(world: World, monster: Entity) -> bool:
    return world.has(monster, c.Cocooned) or world.find(monster, c.Dazed) == c.Dazed()

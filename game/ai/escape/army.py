"""The army: guns keep their distance and spread out, spotters look, scientists invent and civilians leave."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.ai.escape.worth import attack_worth, prizes
from game.ai.rated import Rated, ring
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.edges import EDGES, along_edge
from game.field.figures import Place, position
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.armies import BOMBARDMENT, TARGETING, TRANSPORT
from game.rules.escape.city import building_of
from game.rules.escape.duties import ADVANCE, DUTIES, MOVE, is_armed, mode_for
from game.rules.escape.figures import (
    are_friends,
    cargo_of,
    has_trait,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    level_of,
    power,
    side_of,
    soldiers_of,
    turn_number,
    units_called,
)
from game.rules.escape.gunnery import Gun, spotter_for, unit_gun
from game.rules.escape.marching import arrive, way_towards
from game.rules.escape.measure import centre_of, gap, range_of
from game.rules.escape.room import speed_of
from game.rules.escape.scenarios.cradle import Cradle
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.science import SHELL_FIRERS, shell_lender
from game.rules.escape.scripts import script_of
from game.rules.escape.shooting import hurl_attack
from game.rules.escape.staff import action_objection, awaiting, errand_for
from game.rules.plans import Errand, Plan

_ANSWERS = {"incorporeal": "solidifier", "regeneration": "anti-regeneration", "teleport": "teleport-jammer"}
_ALARM_INCHES = 12
URGENT = 1000  # added to the worth of what must come before the orders


class Temper(NamedTuple):
    caution: float
    spacing: float


TEMPERS = (Temper(1.0, 1.0), Temper(0.2, 0.5), Temper(2.5, 2.0))  # the first is the usual one


class General:
    def __init__(
        self, world: World, force: Entity, temper: Temper = TEMPERS[0], *, widely: bool = False
    ) -> None:
        self._widely = widely
        self.world, self.force, self.temper = world.copy(), force, temper
        self.prizes = prizes(world, force)
        self.firepower = 0.0  # the worth of the shots that it has planned
        self.monsters = [each for each in self.prizes if is_monster(world, each)]

    def rate_strike(self, option: Option) -> Iterator[Rated]:
        """Called as soon as it can be, before the spotters move or die."""
        if isinstance(aim := option.aim, Gun):
            for target in (each for each in self.prizes if not aim.objection(self.world, each)):
                worth = self._shot_worth(self.world, aim, target)
                yield Rated(URGENT + worth if worth > 1.2 else -1, Choice(option.id, target))

    def plans(self) -> tuple[Plan, ...]:
        """For every unit that has something better to do than wait. Guns that need a spotter go last."""
        units, plans = awaiting(self.world, self.force), []
        for unit in sorted(units, key=lambda each: kind_of(self.world, each).weapon == BOMBARDMENT):
            for order, goal in self._wishes(unit):
                trial = self.world.copy()
                errand = (
                    self._fight(trial, unit) if order == ADVANCE else errand_for(trial, order, unit, goal)
                )
                if errand and (errand.way or errand.target or order not in (ADVANCE, MOVE)):
                    self.world = trial
                    plans.append(Plan(order, (errand,)))
                    break
        return tuple(plans)

    def _wishes(self, unit: Entity) -> Iterator[tuple[str, Point | Entity | None]]:
        """Orders and their goals, the best first."""
        world, kind, at = self.world, kind_name(self.world, unit), position(self.world, unit)
        threat = min(self.monsters, key=lambda each: range_of(world, unit, each), default=None)
        if has_trait(world, unit, TRANSPORT):
            yield from self._haulage(unit)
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
        if kind == "flying-tank" and threat is not None and DUTIES["kamikaze"].offered(world, unit):
            yield "kamikaze", threat
        if threat is not None and shell_lender(world, unit) is not None:
            yield "x-shells", threat
        if is_armed(world, unit) and not is_civilian(world, unit):
            yield ADVANCE, None
        elif threat is not None:
            yield from self._safety(unit, threat)

    def _haulage(self, unit: Entity) -> Iterator[tuple[str, Point | Entity | None]]:
        world, cargo, at = self.world, cargo_of(self.world, unit), position(self.world, unit)
        if cargo is not None and kind_name(world, cargo) == "egg":
            yield from ((order, Point(at.x, world.the(Battlefield).depth)) for order in ("leave", MOVE))
        elif cargo is not None:
            yield "unload", None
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
            exits = (spot for edge in EDGES for spot in along_edge(world, edge, 0.5)[::8])
            way_out = min(exits, key=lambda spot: at.distance(spot) - 0.5 * there.distance(spot))
            yield from (("leave", way_out), (MOVE, way_out))
        elif at.distance(there) < _ALARM_INCHES and not world.has(unit, c.Inside):
            yield MOVE, at.step(there.bearing(at), 8)

    def _fight(self, world: World, unit: Entity) -> Errand | None:
        """The best of a few spots, with the best shot from there."""
        if not self.prizes:
            return None
        targets = sorted(
            self.prizes, key=lambda it: self.prizes[it] / (6 + range_of(world, unit, it)), reverse=True
        )[:3]
        mode, at, there = mode_for(world, unit, ADVANCE), position(world, unit), centre_of(world, targets[0])
        best = (*self._prospect(world, unit, targets), tuple[Point, ...]())
        speed, ahead = speed_of(world, unit, "flying" if mode.aloft else "walk"), at.bearing(there)
        stand_off = there.step(ahead + math.pi, 6 if best[1] or at.distance(there) > 8 else 2.5)
        if speed and not (best[1] and kind_of(world, unit).weapon == BOMBARDMENT):
            turns = (math.pi, 1.4, -1.4) if at.distance(there) < 16 else ()
            around = [*ring(at, there, speed), *ring(at, there, speed / 2)] if self._widely else []
            for goal in (stand_off, *around, *(at.step(ahead + turn, speed) for turn in turns)):
                if way := way_towards(world, unit, mode, goal):
                    trial = world.copy()
                    arrive(trial, unit, mode, way)
                    worth, target = self._prospect(trial, unit, targets)
                    best = max(best, (worth - 0.02, target, way), key=lambda each: each[0])
        if best[2]:
            arrive(world, unit, mode, best[2])
        if best[1]:
            self.firepower += self._shot_worth(world, unit_gun(world, unit), best[1])
        return Errand(unit, best[2], best[1] or None)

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
        pull = (
            (0.01 if target else 0.06)
            * (1 + turn_number(world) / 8)
            * (abs(inches - 9) if kind.weapon == BOMBARDMENT else inches)
        )
        return (
            worth
            - self.temper.caution * 0.12 * kind.cost * danger
            - 0.08 * self.temper.spacing * crowding
            - pull,
            target,
        )

    def _danger(self, world: World, unit: Entity, monster: Entity) -> float:
        if (
            world.has(unit, c.Inside)
            or world.has(monster, c.Cocooned)
            or world.find(monster, c.Dazed) == c.Dazed()
        ):
            return 0.0
        inches = range_of(world, unit, monster)
        reach = max(speed_of(world, monster, way) for way in ("walk", "flying", "leaping", "teleport"))
        struck = inches <= reach + 1 and not level_of(world, unit)
        return (
            1.0 if struck else 0.4 * (inches <= reach + hurl_attack(world, monster).reach) * (1 - inches / 40)
        )

    def _shot_worth(self, world: World, gun: Gun, target: Entity) -> float:
        own = sum(
            0.3 * (kind_of(world, each).cost + 1)
            for each in gun.friends_at_risk(world, target)
            if not is_monster(world, each)
        )
        return attack_worth(world, gun.aimed(world, target), target, self.prizes[target]) - own + 1e-6

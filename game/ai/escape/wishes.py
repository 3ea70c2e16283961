"""What each unit would like to do: guns fight, spotters look, scientists invent and civilians leave."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.ai.escape import lifts
from game.ai.escape.race import is_race
from game.ai.escape.repairs import wishes_when_damaged
from game.ai.escape.replies import is_beset
from game.ai.escape.temper import Temper
from game.ai.escape.worth import prizes
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.armies import BLAST, BOMBARDMENT, TARGETING, TRANSPORT
from game.rules.escape.city import building_of, occupants_of
from game.rules.escape.duties import ADVANCE, DUTIES, MOVE, is_armed
from game.rules.escape.figures import (
    cargo_of,
    foes_of,
    has_trait,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    power,
    side_of,
    soldiers_of,
    units_called,
)
from game.rules.escape.gunnery import spotter_for
from game.rules.escape.measure import gap, range_of, within
from game.rules.escape.scenarios.cradle import Cradle
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.science import SHELL_FIRERS, WONDERS, shell_lender
from game.rules.escape.scripts import script_of
from game.rules.escape.staff import Goal

_NET = "capture-device"
_ANSWERS = {"incorporeal": "solidifier", "regeneration": "anti-regeneration", "teleport": "teleport-jammer"}


@dataclass
class Wishes:
    world: World
    force: Entity
    prizes: Mapping[Entity, float]
    temper: Temper

    def of(self, unit: Entity) -> Iterator[tuple[str, Goal]]:
        """Orders and their goals, the best first."""
        world, kind, at = self.world, kind_name(self.world, unit), position(self.world, unit)
        monsters = (each for each in self.prizes if is_monster(world, each))
        threat = min(monsters, key=lambda each: range_of(world, unit, each), default=None)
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
            kind == "hq" and threat is not None and is_beset(world, unit, threat)
        ):
            yield "subway", None
        if threat is not None and shell_lender(world, unit) is not None:
            yield "x-shells", threat
        if is_armed(world, unit) and not is_civilian(world, unit):
            yield from [(ADVANCE, None)] * bool(self.prizes)
        elif threat is not None:
            yield from self._safety(unit, threat)

    def _ways_out_of_a_siege(self, unit: Entity) -> Iterator[Point]:
        """The guns will not fire on the last of the enemy while a friend is under the same roof."""
        world, inside = self.world, self.world.find(unit, c.Inside)
        if inside and set(occupants_of(world, inside.building)) & set(foes_of(world, unit)):
            box = building_of(world, inside.building).footprint
            yield from (box.grown(2, 2).nearest(box.centre.step(n * math.tau / 4, 99)) for n in range(4))

    def _haulage(self, unit: Entity) -> Iterator[tuple[str, Goal]]:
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

    def _science(self, unit: Entity, threat: Entity | None) -> Iterator[tuple[str, Goal]]:
        world, lab = self.world, self.world.get(unit, c.Laboratory)
        answers = [
            weapon for name, weapon in _ANSWERS.items() if threat is not None and power(world, threat, name)
        ]
        for weapon in (_NET, *answers):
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
        is_lending = "x-shells" in lab.weapons and bool(guns)
        if _NET in lab.weapons and threat is not None and not is_lending:
            yield from [(MOVE, threat)] * (not within(world, unit, threat, WONDERS[_NET].reach))
        nets_first = threat is not None and self._is_for_the_net(threat)
        projects = (lab.project, *answers, _NET * nets_first, "x-shells" * bool(guns), _NET)
        yield from ((f"invent-{weapon}", None) for weapon in projects if weapon)

    def _is_for_the_net(self, monster: Entity) -> bool:
        """One with no Blast must come close. In a race `hard` would rather bring a gun to X-Shells."""
        has_better = self.temper.foresight and is_race(self.world, prizes(self.world, monster))
        return not power(self.world, monster, BLAST) and not has_better

    def _safety(self, unit: Entity, threat: Entity) -> Iterator[tuple[str, Goal]]:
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

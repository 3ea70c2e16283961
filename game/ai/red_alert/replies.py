"""What a monster could do to a whole force next turn, from the best of the spots that it can reach.

Buildings are taken to hide nobody, since it chooses where to look from.
"""

import math
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.red_alert.worth import hit_worth, next_points, splash_worth
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.field.geometry import Box, Point
from game.field.wavefront import Wavefront
from game.rules.cast import on_table, units_of
from game.rules.plans import Plan, Plans
from game.rules.red_alert.attacks import Attack, blow, save_of, shot
from game.rules.red_alert.profiles import Profile
from game.rules.red_alert.room import going, soars
from game.rules.red_alert.table import View, in_forest, radius_of

Floats = NDArray[np.float64]

_PITCH = 2  # inches between the spots
_BEARINGS = np.linspace(0, math.tau, 24, endpoint=False)  # of a spray, or of a full move
_SHOT_BANDS, _BLOW_BANDS = (6, 12, 24), (2, 4)
_BEST_SPOTS = 6  # that are averaged, so that getting half-way clear counts for something
_OVERKILL = 0.75  # the share of each further kind of attack that is not wasted on the fallen


class Exposure(NamedTuple):
    """Of one unit at one place. Each array has a row for each of the monster's spots."""

    at: Point
    splash: float  # the worth of its being splashed
    blow: Floats
    shots: tuple[Floats, ...]  # for each gun; an area has a column for each way of laying it


class Menace:
    def __init__(self, world: World, monster: Entity, rolls: Sequence[int]) -> None:
        """`rolls` is the AP that it may have."""
        profile = world.get(monster, Profile)
        self._monster, self._blows, self._guns = monster, profile.attacks, profile.guns
        self._spots, self._salvos = np.array(_spots_for(world, monster)), _salvos(profile, rolls)
        self._worths: dict[tuple[Attack, Entity, int, bool], Floats] = {}

    def exposure(self, world: World, unit: Entity) -> Exposure:
        at, monster, shots = position(world, unit), self._monster, []
        east, south = (np.array(at) - self._spots).T
        inches, bases = np.hypot(east, south), radius_of(world, unit) + radius_of(world, monster)
        for gun in self._guns:
            worth = self._worth(world, shot(monster, gun), unit, inches - bases)[:, None]
            if gun.kind == "spraygun":
                turn = np.arctan2(south, east)[:, None] - _BEARINGS
                aside = inches[:, None] * abs(np.sin(turn))
                worth = worth * ((aside <= gun.width / 2 + radius_of(world, unit)) & (np.cos(turn) > 0))
            shots.append(worth)
        blows = self._worth(world, blow(world, monster), unit, inches - bases)
        return Exposure(at, splash_worth(world, monster, unit), blows, tuple(shots))

    def threat(self, units: Sequence[Exposure]) -> float:
        if not units:
            return 0.0
        return sum(chance * float(np.sort(each)[-_BEST_SPOTS:].mean()) for chance, each in self._harms(units))

    def vantages(self, units: Sequence[Exposure]) -> list[Point]:
        """Its spots, the best first."""
        harms = np.sum([chance * each for chance, each in self._harms(units)], axis=0)
        return [Point(*spot) for spot in self._spots[np.argsort(-harms, kind="stable")].tolist()]

    def _harms(self, units: Sequence[Exposure]) -> Iterator[tuple[float, Floats]]:
        """From each spot, with the chance of its having the AP for that."""
        blows = np.sort([each.blow for each in units], axis=0)[::-1][: self._blows].sum(axis=0)
        shots = [self._best_shot(number, units) for number in range(len(self._guns))]
        for chance, choices in self._salvos:
            yield (
                chance,
                np.max([_together([blows, *(shots[gun] for gun in guns)]) for guns in choices], axis=0),
            )

    def _best_shot(self, number: int, units: Sequence[Exposure]) -> Floats:
        gun, worths = self._guns[number], np.array([each.shots[number] for each in units])
        if shot(self._monster, gun).is_area:
            return np.asarray(worths.sum(axis=0).max(axis=1))
        worths = worths[:, :, 0]
        if gun.radius:
            places = np.array([each.at for each in units])
            near = np.linalg.norm(places - places[:, None], axis=2) <= gun.radius + 1
            splash = (near & ~np.eye(len(units), dtype=bool)) @ [each.splash for each in units]
            worths = worths + (worths > 0) * splash[:, None]
        return np.asarray(worths.max(axis=0))

    def _worth(self, world: World, attack: Attack, unit: Entity, gaps: Floats) -> Floats:
        bands = _SHOT_BANDS if attack.gun else _BLOW_BANDS
        key = attack, unit, save_of(world, unit), in_forest(world, unit, wholly=True)
        if key not in self._worths:
            at = position(world, unit)
            sights = (View(band, None, at, at) for band in (*bands, math.inf))
            self._worths[key] = np.array([hit_worth(world, attack, unit, sight) for sight in sights])
        return np.asarray(self._worths[key][np.searchsorted(bands, gaps)] * (gaps <= attack.reach))


class Replies:
    """To a force's plans, each of which is given with the table as it alone would leave it."""

    def __init__(
        self, world: World, force: Entity, monsters: Iterable[Entity], plans: Mapping[Plan, World]
    ) -> None:
        self._menaces = menaces = [Menace(world, it, next_points(world, it, force)) for it in monsters]

        def exposures(table: World, units: Iterable[Entity]) -> dict[Entity, list[Exposure]]:
            return {unit: [each.exposure(table, unit) for each in menaces] for unit in units}

        self._idle = exposures(world, (each for each in units_of(world, force) if on_table(world, each)))
        self._moved = {plan: exposures(after, plan.group) for plan, after in plans.items()}
        self._alone: dict[Plan, float] = {}
        self._threats: dict[frozenset[Plan], float] = {}

    def threat(self, plans: Plans) -> float:
        if (key := frozenset(plans)) not in self._threats:
            units = ChainMap(*(self._moved[plan] for plan in plans), self._idle)
            self._threats[key] = self._threat_to(list(units.values()))
        return self._threats[key]

    def risk(self, plan: Plan, beside: Plans | None) -> float:
        """What it adds to the threat, or with None, would add if its group were all alone."""
        if beside is None:
            if plan not in self._alone:
                moved, idle = list(self._moved[plan].values()), [self._idle[it] for it in plan.group]
                self._alone[plan] = self._threat_to(moved) - self._threat_to(idle)
            return self._alone[plan]
        others = tuple(each for each in beside if set(each.group).isdisjoint(plan.group))
        return self.threat((*others, plan)) - self.threat(others)

    def _threat_to(self, units: list[list[Exposure]]) -> float:
        return sum(menace.threat([each[n] for each in units]) for n, menace in enumerate(self._menaces))


def _spots_for(world: World, monster: Entity) -> list[Point]:
    at, inches = position(world, monster), going(world, monster, 2).allowance
    wave = Wavefront.towards(world.the(Battlefield), 1, Box(*at, *at))
    offsets = np.arange(-(inches // _PITCH), inches // _PITCH + 1) * _PITCH
    grid = [Point(at.x + east, at.y + south) for east, south in product(offsets.tolist(), repeat=2)]
    near = [spot for spot in grid if 0 < at.distance(spot) < inches]
    near += (at.step(bearing, inches) for bearing in _BEARINGS.tolist())
    return [at, *(spot for spot in near if soars(world, monster) or wave.inches(spot) <= inches)]


def _salvos(profile: Profile, rolls: Sequence[int]) -> list[tuple[float, Iterable[tuple[int, ...]]]]:
    """The sets of guns that its AP could pay for, with the chance of having just those to choose from."""
    numbers = range(len(profile.guns))
    sets = [each for size in range(len(numbers) + 1) for each in combinations(numbers, size)]
    menus = [
        tuple(each for each in sets if sum(profile.guns[gun].power_cost for gun in each) <= points)
        for points in rolls
    ]
    return [(menus.count(menu) / len(menus), menu) for menu in dict.fromkeys(menus)]


def _together(worths: list[Floats]) -> Floats:
    return np.asarray(_OVERKILL * np.sum(worths, axis=0) + (1 - _OVERKILL) * np.max(worths, axis=0))

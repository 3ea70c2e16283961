"""What the search of a race to its end makes of today's choices: a gun's end against Life."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.escape import charts
from game.ai.escape.attrition import Battery, Hulk, chances
from game.ai.escape.charts import Floats
from game.ai.escape.gunners import Blow, Gunner, gunners_against
from game.ai.escape.worth import LIFE_POINT, regrowth
from game.engine.world import Entity, World
from game.rules.cast import Round
from game.rules.escape.armies import BLAST, TARGETING
from game.rules.escape.attacks import life_of
from game.rules.escape.combat import is_charged
from game.rules.escape.components import HIGH
from game.rules.escape.figures import build_of, flies, foes_of, has_trait, is_civilian, kind_name
from game.rules.escape.measure import LEVEL_INCHES
from game.rules.escape.room import top_speed

_LONGEST, _MOST_STATES = 30, 6000  # Turns, and remnants of the army times Life
_TO_HUNT_ONE = 2  # Turns, for each soldier that is no gun
_LEAST_TURNS = 6  # so that it fights on when it has no time left to win
_DEAREST = 4  # the most Recoveries that its usual blow can be worth
_SURE = 0.85  # of winning
_NOTHING = 1e-8  # of a win: below this, rounding would differ from one computer to another

# The usual range penalties and openings, as counted in games of `normal` against itself.
_FROM_THE_GROUND, _FROM_AFAR = 0.8, 1.7
_AT_THE_GROUND, _AT_THE_REAR, _AT_THE_SKY = 0.6, 1.3, 1.9
_IN_REACH, _FOR_AN_INCH = 0.55, 0.06  # the share of Turns with a Strike at a gun, and more for being faster
_HEAD_START = 7  # the speed that a gun at the rear is as good as
_SHELLING = 0.85  # the share of Turns in which artillery fires


class Prognosis(NamedTuple):
    chance: float  # that the monster wins
    stakes: dict[Entity, float]
    life_matters: bool  # or else only time does


def prognosis_of(world: World, monster: Entity, guns: Sequence[Entity]) -> Prognosis | None:
    """In the monster's phase. There is none if the search would be too large."""
    kinds = defaultdict[str, list[Gunner]](list)
    for gunner in gunners_against(world, monster, dict.fromkeys(guns, 0.0), most=len(guns)):
        kinds[kind_name(world, gunner.unit)].append(gunner)
    hulk, groups, now = _hulk(world, monster), list(kinds.values()), world.the(Round)
    if not groups or hulk.life * math.prod(len(it) + 1 for it in groups) > _MOST_STATES:
        return None
    army = tuple(_battery(world, monster, it) for it in groups)
    lasers = [
        is_charged(world, it.unit, BLAST, turns_on=1) for group in groups for it in group if it.is_laser
    ]
    life, lasers_ready = life_of(world, monster), 2 * sum(lasers) >= len(lasers)
    others = [it for it in foes_of(world, monster) if not is_civilian(world, it)]
    mopping_up = _TO_HUNT_ONE * (len(others) - sum(map(len, groups)))
    turns = min(_LONGEST, max(_LEAST_TURNS, now.limit - now.number - mopping_up)) if now.limit else _LONGEST
    table, whole = chances(hulk, army, _LONGEST)[turns, int(lasers_ready)], np.array([it.guns for it in army])

    charged = table[tuple(whole)][1]
    gains = [table[tuple(whole - one)][1, life] - charged[life] for one in np.eye(len(army), dtype=int)]
    slope = _slope(charged, life, hulk.rest)
    usual_blow = max(gain * max(it.steady, it.blast / 2) for gain, it in zip(gains, army, strict=True))
    least_slope = usual_blow / (_DEAREST * hulk.rest)
    stakes = (round(float(LIFE_POINT * gain / max(slope, least_slope, _NOTHING)), 4) for gain in gains)
    return Prognosis(
        float(charged[life]),
        {it.unit: stake for stake, group in zip(stakes, groups, strict=True) for it in group},
        bool(slope >= least_slope or charged[life] < _SURE),
    )


def _slope(by_life: Floats, life: int, rest: int) -> float:
    """Over one Recovery, so that resting is priced exactly."""
    top = min(len(by_life) - 1, life + rest)
    return float(by_life[top] - by_life[top - rest]) / rest


def _hulk(world: World, monster: Entity) -> Hulk:
    build = build_of(world, monster)
    return Hulk(build.life, build.toughness, build.health, regrowth(world, monster))


def _battery(world: World, monster: Entity, group: Sequence[Gunner]) -> Battery:
    gunner = group[0]
    aloft, at_the_rear = gunner.kind.flying and not flies(world, monster), gunner.shells or gunner.is_laser
    afar = _FROM_AFAR if aloft or gunner.shells else _FROM_THE_GROUND
    hit = float(charts.hits(np.array(gunner.need + afar * (not gunner.is_laser))))
    if gunner.shells:
        hit *= _SHELLING * any(has_trait(world, it, TARGETING) for it in foes_of(world, monster))
    bands = _AT_THE_SKY if aloft else _AT_THE_REAR if at_the_rear else _AT_THE_GROUND

    def usually(blow: Blow) -> float:
        reaches = not aloft or blow.reach >= HIGH * LEVEL_INCHES
        return round(float(blow.share * charts.hits(np.array(blow.need + bands))) * reaches, 3)

    faster = top_speed(world, monster) - (_HEAD_START if at_the_rear else gunner.speed)
    in_reach = 0 if aloft else min(0.85, max(0.2, _IN_REACH + _FOR_AN_INCH * faster))
    steady = usually(gunner.hurl) + in_reach * max(0.0, gunner.struck - usually(gunner.hurl))
    return Battery(
        len(group),
        gunner.gun.dice,
        round(hit, 3),
        gunner.is_laser,
        round(steady, 3),
        usually(gunner.blast),
        usually(gunner.spread),
    )

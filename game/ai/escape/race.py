"""A lone monster against an army, as a race: what it will suffer before the last gun is silent."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from game.ai.escape.prognosis import prognosis_of
from game.ai.escape.replies import fire_on, rate_of_loss
from game.ai.escape.temper import Temper
from game.ai.escape.worth import LIFE_POINT, prizes, strength_of
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.rules.cast import Round
from game.rules.escape import hooks
from game.rules.escape.armies import BLAST, BOMBARDMENT, TARGETING
from game.rules.escape.attacks import life_of
from game.rules.escape.components import Held, Trooper
from game.rules.escape.duties import is_armed
from game.rules.escape.figures import foes_of, has_trait, is_civilian, is_monster, kind_of, units_called
from game.rules.escape.measure import gap, home_of
from game.rules.escape.room import top_speed
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.scripts import script_of

_A_GOAL = 12  # a building is worth more only if the scenario says so
_LEAST_FIRE, _LEAST_RATE = 0.1, 0.03  # a Turn
_RESERVE = 10  # Life
_SLACK = 5  # Turns, for the HQ and for bad luck


class Race(NamedTuple):
    stakes: dict[Entity, float]  # what each gun's end would spare the monster
    spotters: dict[Entity, float]  # the same for them or their shelters, as artillery is blind without them
    toll: float  # all that it will suffer
    is_close: bool  # so that the monster must look to its Life

    def repriced(self, wanted: Mapping[Entity, float]) -> dict[Entity, float]:
        return {it: self.stakes.get(it, worth) + self.spotters.get(it, 0.0) for it, worth in wanted.items()}


def guns_among(world: World, wanted: Iterable[Entity]) -> list[Entity]:
    return [it for it in wanted if world.has(it, Trooper) and is_armed(world, it) and not world.has(it, Held)]


def has_no_errand(world: World, wanted: Mapping[Entity, float]) -> bool:
    """It has an army to fight, and no building, egg or score to make for."""
    sites = (it for it in wanted if world.has(it, Lot) and wanted[it] > _A_GOAL)
    scored = isinstance(script_of(world), Rampage)
    return bool(guns_among(world, wanted)) and not any((scored, *sites, *units_called(world, "egg")))


def is_race(world: World, wanted: Mapping[Entity, float]) -> bool:
    return has_no_errand(world, wanted) and not any(is_monster(world, each) for each in wanted)


def race_of(world: World, monster: Entity, temper: Temper) -> Race | None:
    """If the fight is one."""
    wanted = prizes(world, monster)
    if not is_race(world, wanted):
        return None
    skin, fire, turns = strength_of(world, monster), {}, {}
    for gun in guns_among(world, wanted):
        reloading = 2 if kind_of(world, gun).weapon == BLAST else 1
        fire[gun] = _LEAST_FIRE + fire_on(world, monster, skin, gun, 1) / reloading
        turns[gun] = _turns_to_destroy(world, gun, monster, temper)
    spared, now = dict(savings(fire, turns)), world.the(Round)
    fighting = sum(turns[gun] for gun in fire if not is_civilian(world, gun))
    has_time = now.limit is None or now.number + fighting + _SLACK < now.limit
    healing = LIFE_POINT * sum(dict(hooks.ask(world, monster, hooks.Healing())).values())
    a_turn = (temper.a_turn if has_time else temper.a_late_turn) - healing
    stakes = {
        gun: temper.a_unit
        + temper.zeal * max(it / 3, it + a_turn * turns[gun] * (not is_civilian(world, gun)))
        for gun, it in spared.items()
    }
    toll, spare = toll_of(fire, turns), LIFE_POINT * (life_of(world, monster) - _RESERVE)
    # While it has time to spare and is not sure of winning, or would lose by pressing on.
    is_close = spare < toll * (temper.margin if has_time else 0.5)
    if temper.prognosis and (searched := prognosis_of(world, monster, list(fire))):
        for gun, stake in searched.stakes.items():
            stakes[gun] *= (max(temper.a_unit, stake) / stakes[gun]) ** min(1, temper.prognosis)
        is_close = searched.life_matters
    return Race(stakes, _spotters(world, monster, stakes, temper), toll, is_close)


def _spotters(
    world: World, monster: Entity, stakes: Mapping[Entity, float], temper: Temper
) -> dict[Entity, float]:
    guns = sum(it for gun, it in stakes.items() if kind_of(world, gun).weapon == BOMBARDMENT)
    eyes = [it for it in foes_of(world, monster) if has_trait(world, it, TARGETING)]
    return {home_of(world, it) or it: temper.blinding * guns / len(eyes) ** 2 for it in eyes if guns}


def _turns_to_destroy(world: World, gun: Entity, monster: Entity, temper: Temper) -> float:
    """From where it is, or after a chase."""
    stride = top_speed(world, monster)
    chase = temper.chase * max(0.0, gap(world, monster, gun) / stride - 1)
    near, far = (1 / (_LEAST_RATE + rate_of_loss(world, gun, monster, it)) for it in (math.inf, stride))
    return min(far, chase + near)


def savings(fire: Mapping[Entity, float], turns: Mapping[Entity, float]) -> Iterator[tuple[Entity, float]]:
    """The toll is least if the guns fall in order of their fire over the Turns that they take to kill.

    Without one of them, its own fire is saved, and those after it fall so many Turns sooner.
    """
    order, waiting = sorted(fire, key=lambda gun: turns[gun] / fire[gun]), sum(fire.values())
    for gun, falls in zip(order, accumulate(turns[gun] for gun in order), strict=True):
        waiting -= fire[gun]
        yield gun, fire[gun] * falls + turns[gun] * waiting


def toll_of(fire: Mapping[Entity, float], turns: Mapping[Entity, float]) -> float:
    """The savings count each gun's own Turns once, and its wait for another twice."""
    return sum(spared + fire[gun] * turns[gun] for gun, spared in savings(fire, turns)) / 2

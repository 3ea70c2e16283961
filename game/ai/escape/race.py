"""A lone monster against an army, as a race: what it will suffer before the last gun is silent."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from game.ai.escape.replies import fire_on, rate_of_loss
from game.ai.escape.worth import prizes, strength_of
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.rules.escape.armies import BLAST
from game.rules.escape.components import Trooper
from game.rules.escape.duties import is_armed
from game.rules.escape.figures import is_monster, kind_of, units_called

_A_GOAL = 12  # a building is worth more only if the scenario says so
_LEAST_FIRE, _LEAST_RATE = 0.1, 0.1  # a Turn, since the two sides will close
_A_UNIT = 1.5  # whatever its fire, as the game goes on while it stands


class Race(NamedTuple):
    stakes: dict[Entity, float]  # what each gun's end would spare the monster
    toll: float  # all that it will suffer
    turns: float  # until the last gun is silent


def guns_among(world: World, wanted: Iterable[Entity]) -> list[Entity]:
    return [it for it in wanted if world.has(it, Trooper) and is_armed(world, it)]


def has_no_errand(world: World, wanted: Mapping[Entity, float]) -> bool:
    """It has an army to fight, and no building or egg to make for."""
    sites = (it for it in wanted if world.has(it, Lot) and wanted[it] > _A_GOAL)
    return bool(guns_among(world, wanted)) and not any((*sites, *units_called(world, "egg")))


def race_of(world: World, monster: Entity) -> Race | None:
    """If the fight is one."""
    wanted = prizes(world, monster)
    if not has_no_errand(world, wanted) or any(is_monster(world, each) for each in wanted):
        return None
    skin, fire, turns = strength_of(world, monster), {}, {}
    for gun in guns_among(world, wanted):
        reloading = 2 if kind_of(world, gun).weapon == BLAST else 1
        fire[gun] = _LEAST_FIRE + fire_on(world, monster, skin, gun, 1) / reloading
        turns[gun] = 1 / (_LEAST_RATE + rate_of_loss(world, gun, monster))
    spared = dict(savings(fire, turns))
    # Those savings count each gun's own Turns once, and its wait for another twice.
    toll = sum(spared[gun] + fire[gun] * turns[gun] for gun in fire) / 2
    return Race({gun: _A_UNIT + it for gun, it in spared.items()}, toll, sum(turns.values()))


def savings(fire: Mapping[Entity, float], turns: Mapping[Entity, float]) -> Iterator[tuple[Entity, float]]:
    """The toll is least if the guns fall in order of their fire over the Turns that they take to kill.

    Without one of them, its own fire is saved, and those after it fall so many Turns sooner.
    """
    order, waiting = sorted(fire, key=lambda gun: turns[gun] / fire[gun]), sum(fire.values())
    for gun, falls in zip(order, accumulate(turns[gun] for gun in order), strict=True):
        waiting -= fire[gun]
        yield gun, fire[gun] * falls + turns[gun] * waiting

"""What should come out of a cocoon in a race, and when it is worth spinning one."""

from collections.abc import Iterator
from itertools import product

from game.ai.escape.prognosis import prognosis_of
from game.ai.escape.race import race_of
from game.ai.escape.temper import USUAL
from game.engine.world import TABLE, Entity, World
from game.rules.cast import Round
from game.rules.escape.attacks import life_of
from game.rules.escape.builds import Build
from game.rules.escape.components import Design, Life
from game.rules.escape.figures import turn_number
from game.rules.escape.powers.forms import COCOON_TURNS, life_after_moult
from game.rules.hooks import Bought

_STRENGTHS, _REFLEXES, _HEALTHS, _BLASTS = (4, 6, 8), (3, 4, 5, 7), (6, 8, 10), (0, 4, 5, 6, 7)
_SPARE_POINTS = 2  # a build that leaves more unspent is not weighed
_RESTS = 4  # that it is taken to find time for
_LEAST_GAIN = 0.2  # in its chance of winning, since the army will have surrounded it


def best_moult(world: World, monster: Entity) -> Build | None:
    """That with the most Life for the toll that the race would take of it."""

    def staying_power(build: Build) -> float:
        race = race_of(after := _moulted(world, monster, build), monster, USUAL)
        return (life_of(after, monster) + _RESTS * build.health) / race.toll if race else 0.0

    if race_of(world, monster, USUAL) is None:
        return None
    return max(_armoured_builds(world.get(monster, Design).pool), key=staying_power, default=None)


def is_time_to_moult(world: World, monster: Entity) -> bool:
    race = race_of(world, monster, USUAL)
    if not race or not (now := prognosis_of(world, monster, list(race.stakes))):
        return False
    if now.chance > 1 - _LEAST_GAIN or (build := best_moult(world, monster)) is None:
        return False
    after = _moulted(world, monster, build)
    after.change(TABLE, Round, number=turn_number(world) + COCOON_TURNS)
    then = prognosis_of(after, monster, list(race.stakes))
    return then is not None and then.chance > now.chance + _LEAST_GAIN


def _armoured_builds(pool: int) -> Iterator[Build]:
    for strength, reflexes, health, blast in product(_STRENGTHS, _REFLEXES, _HEALTHS, _BLASTS):
        build = Build(strength, reflexes, health, 1, (Bought("armor", 2),), pool)
        build = build.with_power(Bought("blast", blast))
        if 0 <= (spare := pool - build.points) <= _SPARE_POINTS:
            yield build.with_power(Bought("speed", spare))


def _moulted(world: World, monster: Entity, build: Build) -> World:
    after = world.copy()
    after.put(monster, Life(life_after_moult(world, monster, build)))
    after.change(monster, Design, build=build)
    return after

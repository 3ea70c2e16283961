"""What it is worth to end a turn on a spot: next turn's attack, less what enemies can do there first."""

from typing import NamedTuple

from msgspec.structs import replace

from game.ai.invasion.worth import of_best_strike, of_blow, stomp_of
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.figures import Body, gap_inches, position
from game.field.geometry import Point
from game.field.paths import length_of
from game.field.regions import Region
from game.rules.cast import Round, enemies_of
from game.rules.invasion.components import Prone
from game.rules.invasion.powers.blast_attack import blast_at, charges, guns_of
from game.rules.invasion.ranges import blocker

REACH_INCHES = 2
_PROMISE = 0.7
_CAUTION = 0.55
_LURK = 0.25  # for each inch by which the nearest enemy is out of next turn's reach
_PATIENCE_ROUNDS = 20  # by when caution has gone, so that two cowards still meet


class Step(NamedTuple):
    choice: Choice
    end: Point
    detour: float  # how much longer than a straight line the way on to the nearest enemy is


def steps(world: World, figure: Entity, option: Option) -> list[Step]:
    """Moves worth weighing: up to each enemy, and a spread in all directions."""
    region, start = option.aim, position(world, figure)
    assert isinstance(region, Region)
    enemies = sorted(enemies_of(world, figure), key=lambda enemy: gap_inches(world, figure, enemy))
    found, detours = [], []
    for enemy in enemies[:3]:
        there = position(world, enemy)
        touching = world.get(figure, Body).radius + world.get(enemy, Body).radius
        for gap in (0.3, REACH_INCHES - 0.2):
            goal = there.step(there.bearing(start), touching + gap)
            if route := region.route(world, goal):
                end = route.way[-1]
                onward = length_of(route.beyond) - end.distance(goal) if route.beyond else 0.0
                found.append(Step(Choice(option.id, route.way), end, max(0.0, onward)))
                detours.append(route.cost + length_of(route.beyond) - start.distance(goal))
    detour = max(0.0, detours[0]) if detours else 0.0
    return found + [Step(Choice(option.id, way), way[-1], detour) for way in region.candidates(world)]


class Footing:
    """Weighs the spot on which the figure stands in the world that it is given."""

    def __init__(self, world: World, figure: Entity) -> None:
        self._figure, self._enemies = figure, enemies_of(world, figure)
        self._mine = {enemy: of_best_strike(world, figure, enemy) for enemy in self._enemies}
        self._theirs = {enemy: of_best_strike(world, enemy, figure) for enemy in self._enemies}
        self._caution = _CAUTION * max(0.0, 1 - world.the(Round).number / _PATIENCE_ROUNDS)

    def threat(self, world: World) -> float:
        blows = [_next_blow(world, enemy, self._figure, self._theirs[enemy], 0) for enemy in self._enemies]
        # With several enemies about, most will be busy with each other.
        return self._caution * (max(blows) + 0.3 * (sum(blows) - max(blows)))

    def worth(self, world: World, detour: float) -> float:
        figure = self._figure
        promise = max(_next_blow(world, figure, enemy, self._mine[enemy], detour) for enemy in self._enemies)
        nearest = min(gap_inches(world, figure, enemy) for enemy in self._enemies) + detour
        comfortable = _charge_inches(world, figure) + (4 if guns_of(world, figure) else -1.5)
        return _PROMISE * promise - self.threat(world) - _LURK * max(0.0, nearest - comfortable)


def _charge_inches(world: World, figure: Entity) -> float:
    return REACH_INCHES + (0 if world.has(figure, Prone) else 2 * stomp_of(world, figure))


def _next_blow(world: World, attacker: Entity, target: Entity, strike: float, detour: float) -> float:
    close = strike if gap_inches(world, attacker, target) + detour <= _charge_inches(world, attacker) else 0.0
    shots = []
    for gun in guns_of(world, attacker):
        attack = replace(blast_at(world, gun, target), flat=min(gun.level, charges(world, gun) + 1))
        hidden = blocker(world, attacker, target) is not None
        shots.append(of_blow(world, target, attack.forecast(world)) * (0.5 if hidden else 1))
    return max([close, *shots])

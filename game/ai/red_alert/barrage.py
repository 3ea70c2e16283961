"""What the enemy's forces could do to a monster next turn, with the CP that they may have."""

from statistics import fmean

from game.ai.red_alert.worth import hit_worth, next_points
from game.engine.world import Entity, World
from game.rules.cast import Force, are_enemies
from game.rules.red_alert.attacks import shot
from game.rules.red_alert.orders import ORDERS, formations, pace_of
from game.rules.red_alert.profiles import Profile, stat
from game.rules.red_alert.room import soars
from game.rules.red_alert.table import View, view

_FIRE, _ADVANCE = ORDERS["fire"], ORDERS["advance-fire"]
_MOST_POINTS = 10


class Barrage:
    def __init__(self, world: World, monster: Entity, unseen: float) -> None:
        self._monster, self._unseen = monster, unseen
        self._forces = [
            (next_points(world, force, monster), formations(world, force)[:_MOST_POINTS])
            for force in world.all(Force)
            if are_enemies(world, monster, force)
        ]
        self._volleys: dict[tuple[Entity, int, bool], float] = {}

    def at(self, world: World) -> float:
        """With the monster where it is in that world."""
        worth = 0.0
        for rolls, groups in self._forces:
            best = [0.0] * (_MOST_POINTS + 1)  # for so many CP
            for group in groups:
                still, moving = map(sum, zip(*(self._shots(world, unit) for unit in group), strict=True))
                offers = ((0, 0.0), (_FIRE.cost, still), (_ADVANCE.cost, moving))
                best = [
                    max(best[points - cost] + gain for cost, gain in offers if cost <= points)
                    for points in range(len(best))
                ]
            worth += fmean(best[min(points, _MOST_POINTS)] for points in rolls)
        return worth

    def _shots(self, world: World, unit: Entity) -> tuple[float, float]:
        """From where it is, and after an advance."""
        sight = view(world, unit, self._monster)
        seen, inches = sight.blocker is None, pace_of(world, unit, _ADVANCE) * stat(world, unit, "distance")
        nearer = sight._replace(gap=max(0.0, sight.gap - inches), half_hidden=False)
        finds = 1 if seen or soars(world, unit) else self._unseen
        return seen and self._volley(world, unit, sight), finds * self._volley(world, unit, nearer)

    def _volley(self, world: World, unit: Entity, sight: View) -> float:
        # Ranges and their bands all end on multiples of three inches.
        if (key := (unit, int(sight.gap // 3), sight.half_hidden)) not in self._volleys:
            guns = (gun for gun in world.get(unit, Profile).guns if sight.gap <= gun.range)
            self._volleys[key] = sum(hit_worth(world, shot(unit, gun), self._monster, sight) for gun in guns)
        return self._volleys[key]

"""What a monster gains by hiding, blocking or resting. None of them wins a game, so it tires of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.ai.escape.race import Race
from game.ai.escape.replies import fire_on
from game.ai.escape.temper import Temper
from game.ai.escape.tempo import shots_to_come
from game.ai.escape.worth import LIFE_POINT, recovery, strength_of
from game.engine.world import Entity, World
from game.rules.escape.components import Blocking
from game.rules.escape.figures import turn_number

_LAST_REST = 15  # the Turn after which it has no time to, outside a race
_IDLY = 0.02  # of a rest, with nobody left to fear


@dataclass
class Defence:
    world: World
    monster: Entity
    temper: Temper
    guns: Sequence[Entity]
    has_rival: bool
    has_errand: bool
    race: Race | None  # which prices its blows in the fire that they spare it

    @property
    def is_wary(self) -> bool:
        return self.race is not None and self.race.is_close

    def of_shelter(self, world: World) -> float:
        """The fire that it would be spared where it stands in that world."""
        patience = 1 if self.has_errand else max(0.0, 1 - turn_number(world) / _LAST_REST)
        return self.temper.shelter * patience * self._fire(world, self.temper.cover)

    @cached_property
    def of_blocking(self) -> float:
        if not self.is_wary:
            return 0.0
        braced = self.world.copy()
        braced.put(self.monster, Blocking())
        skin = strength_of(self.world, self.monster)
        return self.temper.bracing * sum(
            shots_to_come(self.world, gun, self.monster)
            * (fire_on(self.world, self.monster, skin, gun, 1) - fire_on(braced, self.monster, skin, gun, 1))
            for gun in self.guns
        )

    def of_resting(self) -> float:
        """A rest that heals less than the guns take away only puts off the end."""
        world = self.world
        healed = LIFE_POINT * recovery(world, self.monster)
        if self.race is not None and not self.has_errand:
            return healed * self.is_wary
        if self.has_errand or turn_number(world) >= _LAST_REST:
            return 0.0
        if not self.guns and not self.has_rival:
            return _IDLY * healed
        return self.temper.resting * healed * min(1.0, healed / (0.5 + self._fire(world, 1)))

    def _fire(self, world: World, unseen: float) -> float:
        skin = strength_of(self.world, self.monster)
        return sum(fire_on(world, self.monster, skin, gun, unseen) for gun in self.guns)

"""What a monster gains by hiding, blocking or resting. None of them wins a game, so it tires of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.ai.escape.replies import fire_on
from game.ai.escape.temper import Temper
from game.ai.escape.worth import LIFE_POINT, recovery, strength_of
from game.engine.world import Entity, World
from game.rules.escape.components import Blocking
from game.rules.escape.figures import turn_number

_LAST_REST = 15  # the Turn after which it has no time to
_IDLY = 0.02  # of a rest, with nobody left to fear


@dataclass
class Defence:
    world: World
    monster: Entity
    temper: Temper
    guns: Sequence[Entity]
    has_rival: bool
    has_errand: bool
    racing: bool  # its blows are priced in the fire that they spare it, so Life can be set against them

    def of_shelter(self, world: World) -> float:
        """The fire that it would be spared where it stands in that world."""
        patience = 1 if self.has_errand else max(0.0, 1 - turn_number(world) / _LAST_REST)
        return self.temper.shelter * patience * self._fire(world, self.temper.cover)

    @cached_property
    def of_blocking(self) -> float:
        if not self.racing or turn_number(self.world) >= _LAST_REST:
            return 0.0
        braced = self.world.copy()
        braced.put(self.monster, Blocking())
        return self._fire(self.world, 1) - self._fire(braced, 1)

    def of_resting(self) -> float:
        """A rest that heals less than the guns take away only puts off the end."""
        world, temper = self.world, self.temper
        if self.has_errand or turn_number(world) >= _LAST_REST:
            return 0.0
        healed = LIFE_POINT * recovery(world, self.monster)
        if not self.guns and not self.has_rival:
            return _IDLY * healed
        if self.racing:
            return healed
        if temper.respite > 0:
            healed *= (healed / (0.5 + self._fire(world, 1))) ** temper.respite
        return temper.resting * healed

    def _fire(self, world: World, unseen: float) -> float:
        skin = strength_of(self.world, self.monster)
        return sum(fire_on(world, self.monster, skin, gun, unseen) for gun in self.guns)

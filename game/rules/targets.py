"""Aims that are answered with a figure or a building."""

from collections.abc import Iterable
from typing import Any, ClassVar

from game.engine.decisions import Aim
from game.engine.dice import Dice
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Place, range_inches
from game.rules.cast import enemies_of
from game.rules.odds import Forecast


class Targets(Aim, frozen=True):
    actor: Entity
    wanted: ClassVar[str] = "Pick an enemy or a standing building"

    def objection(self, world: World, target: Entity) -> str:
        """Why this enemy or standing building cannot be the target."""
        raise NotImplementedError

    def forecast(self, world: World, value: Entity) -> Forecast:
        raise NotImplementedError

    def buildings(self, world: World) -> Iterable[Entity]:
        """The buildings worth asking about."""
        return world.the(Battlefield).standing

    def blocker(self, world: World, target: Entity) -> Entity | None:
        """What hides the target, if that is the trouble."""
        return None

    def refusal(self, world: World, value: Any) -> str:
        if value in self.figures(world) or value in list(world.the(Battlefield).standing):
            return self.objection(world, value)
        return self.wanted

    def candidates(self, world: World) -> list[Entity]:
        """Enemies and then buildings, nearest first."""
        buildings = self.nearest_first(world, sorted(self.buildings(world)))
        return [target for target in (*self.figures(world), *buildings) if not self.objection(world, target)]

    def sample(self, world: World, dice: Dice) -> Entity | None:
        targets = dice.dealt((*self.figures(world), *sorted(self.buildings(world))))
        return next((target for target in targets if not self.objection(world, target)), None)

    def figures(self, world: World) -> list[Entity]:
        """The figures worth asking about, the likeliest first."""
        return self.nearest_first(world, enemies_of(world, self.actor))

    def nearest_first(self, world: World, targets: Iterable[Entity]) -> list[Entity]:
        if not world.has(self.actor, Place):
            return list(targets)
        return sorted(targets, key=lambda target: range_inches(world, self.actor, target))

    def shortage(self, world: World) -> str:
        """If there is no target at all, the reason that holds for the nearest enemy."""
        enemies = self.figures(world)
        nearest = self.objection(world, enemies[0]) if enemies else "There is nothing to attack"
        if nearest and all(self.objection(world, each) for each in (*enemies[1:], *self.buildings(world))):
            return nearest
        return ""


class Pick(Targets, frozen=True):
    """One of some figures or buildings, of any side. It is no attack, so it has no odds."""

    among: tuple[Entity, ...]
    wanted: ClassVar[str] = "Pick one of those that are marked"

    def objection(self, world: World, target: Entity) -> str:
        return "" if target in self.among else self.wanted

    def forecast(self, world: World, value: Entity) -> Forecast:
        return Forecast("", ())

    def figures(self, world: World) -> list[Entity]:
        return [each for each in self.among if not world.has(each, Lot)]

    def buildings(self, world: World) -> Iterable[Entity]:
        return [each for each in self.among if world.has(each, Lot)]


class Foregone(Targets, frozen=True):
    """The target is settled and the odds are known. Asking all the same lets a player see them first."""

    target: Entity
    odds: Forecast

    def objection(self, world: World, target: Entity) -> str:
        return "" if target == self.target else "That is not who you are fighting"

    def forecast(self, world: World, value: Entity) -> Forecast:
        return self.odds

    def buildings(self, world: World) -> Iterable[Entity]:
        return ()

"""Aims that are answered with a figure or a building."""

from collections.abc import Iterable
from typing import Any

from game.engine.decisions import Aim
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import range_inches
from game.rules.cast import enemies_of
from game.rules.odds import Forecast


class Targets(Aim, frozen=True):
    actor: Entity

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
        if value in enemies_of(world, self.actor) or value in list(world.the(Battlefield).standing):
            return self.objection(world, value)
        return "Pick an enemy or a standing building"

    def candidates(self, world: World) -> list[Entity]:
        """Enemies and then buildings, nearest first."""
        buildings = sorted(self.buildings(world), key=lambda lot: (range_inches(world, self.actor, lot), lot))
        return [target for target in (*self.enemies(world), *buildings) if not self.objection(world, target)]

    def enemies(self, world: World) -> list[Entity]:
        return sorted(enemies_of(world, self.actor), key=lambda enemy: range_inches(world, self.actor, enemy))

    def shortage(self, world: World) -> str:
        """If there is no target at all, the reason that holds for the nearest enemy."""
        enemies = self.enemies(world)
        nearest = self.objection(world, enemies[0]) if enemies else "There is nothing to attack"
        if nearest and all(self.objection(world, each) for each in (*enemies[1:], *self.buildings(world))):
            return nearest
        return ""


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

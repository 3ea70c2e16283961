"""Deployment in one key: the game sets an army out, and its player moves what they want elsewhere."""

from collections.abc import Sequence
from typing import ClassVar

from game.engine.decisions import Option
from game.engine.world import Entity, World
from game.field.clearance import rings
from game.field.figures import Place, position
from game.field.geometry import Point
from game.rules.plans import Errand, Group, Plan, Plans, Preview, Staff

PLACE = "place"
_SNAP_INCHES = 2.5


class Placing(Staff, frozen=True):
    at_once: ClassVar[bool] = True

    def figures(self, world: World) -> Sequence[Entity]:
        raise NotImplementedError

    def misplacement(self, world: World, figure: Entity, spot: Point) -> str:
        """Why it cannot be set down there."""
        raise NotImplementedError

    def groups(self, world: World) -> Sequence[Group]:
        return [(figure,) for figure in self.figures(world)]

    def orders(self, world: World, group: Group, made: Plans) -> Sequence[Option]:
        return ()

    def propose(
        self, world: World, group: Group, goal: Point | Entity | None, made: Plans, order: str = ""
    ) -> Plan | None:
        if not isinstance(goal, Point):
            return None
        spots = (spot for spot in rings(goal, _SNAP_INCHES) if not self.misplacement(world, group[0], spot))
        return next((Plan(order or PLACE, (Errand(group[0], (spot,)),)) for spot in spots), None)

    def preview(self, world: World, plan: Plan) -> Preview:
        return Preview("Set it down here")

    def objection(self, world: World, plans: Plans) -> str:
        match plans:
            case [Plan(order, [Errand(figure, [spot], None)])] if order == PLACE:
                return self.misplacement(world, figure, spot)
        return "Set one figure down at a time"

    def candidates(self, world: World) -> Sequence[Plans]:
        figures = [each for each in self.figures(world)[:3] if world.has(each, Place)]
        plans = (self.propose(world, (each,), position(world, each).step(each, 2), ()) for each in figures)
        return [(plan,) for plan in plans if plan]

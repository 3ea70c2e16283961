"""Orders for several units at once: a click picks a group, and a second click says where or whom."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from game.engine.decisions import Aim, Option
from game.engine.world import Entity, World
from game.field.geometry import Point
from game.field.regions import is_way
from game.rules.cards import Gauge
from game.rules.marks import Mark
from game.rules.odds import Forecast

Group = tuple[Entity, ...]  # the one that was clicked comes first


class Errand(Struct, frozen=True):
    """One unit's part in a plan."""

    figure: Entity
    way: tuple[Point, ...] = ()  # without the start; empty to stay
    target: Entity | None = None


class Plan(Struct, frozen=True):
    order: str
    errands: tuple[Errand, ...]

    @property
    def group(self) -> Group:
        return tuple(errand.figure for errand in self.errands)


Plans = tuple[Plan, ...]


class Preview(NamedTuple):
    """What a plan would come to. The screen draws ways, ghosts and targets from the plan itself."""

    label: str  # "Advance and Fire, 2 CP"
    forecast: Forecast | None = None
    marks: tuple[Mark, ...] = ()
    warning: str = ""  # "2 friends are in the burst"


class Staff(Aim, frozen=True):
    """Answered with plans, which the rule then carries out as ordinary moves and attacks."""

    actor: Entity  # the force
    at_once: ClassVar[bool] = False  # each plan is played as it is made, instead of all of them on Go

    def groups(self, world: World) -> Sequence[Group]:
        """The units that await orders, each once, in the groups that the game proposes."""
        raise NotImplementedError

    def orders(self, world: World, group: Group, made: Plans) -> Sequence[Option]:
        """The order bar. Their ids are what `propose` takes, and they have no aims."""
        raise NotImplementedError

    def propose(
        self, world: World, group: Group, goal: Point | Entity | None, made: Plans, order: str = ""
    ) -> Plan | None:
        """The legal plan for a click on the ground or on a target, or for staying put, beside those made.

        With no order it picks the best. A screen asks each time that the pointer moves, so it is quick.
        """
        raise NotImplementedError

    def preview(self, world: World, plan: Plan) -> Preview:
        raise NotImplementedError

    def budget(self, world: World, made: Plans) -> Gauge | None:
        """What would be left to spend."""
        return None

    def objection(self, world: World, plans: Plans) -> str:
        """Why these will not do, given that they are for different units that all await orders."""
        raise NotImplementedError

    def refusal(self, world: World, value: Any) -> str:
        if not isinstance(value, tuple) or not all(map(_is_plan, value)):
            return "That is not a plan"
        if self.at_once and not value:
            return "Give a unit an order"
        units = [unit for plan in value for unit in plan.group]
        if len(set(units)) < len(units):
            return "A unit can follow only one plan"
        if not set(units) <= {unit for group in self.groups(world) for unit in group}:
            return "That unit is not waiting for orders"
        return self.objection(world, value)


def _is_plan(value: object) -> bool:
    if not isinstance(value, Plan) or not value.errands:
        return False
    return all(isinstance(each, Errand) and (not each.way or is_way(each.way)) for each in value.errands)

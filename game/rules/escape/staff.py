"""Giving an army its orders, a unit or a group at a time."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from game.engine.decisions import Option
from game.engine.dice import Dice
from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Lot
from game.field.figures import Place, position
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.armies import BOMBARDMENT
from game.rules.escape.duties import ADVANCE, DUTIES, MOVE, WAIT, is_armed, mode_for
from game.rules.escape.figures import (
    activity,
    foes_of,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    level_of,
    note,
    side_of,
)
from game.rules.escape.gunnery import unit_gun
from game.rules.escape.harm import is_there
from game.rules.escape.marching import arrive, march, march_refusal, way_objection, way_towards
from game.rules.escape.measure import centre_of, range_of, shape_of
from game.rules.escape.upkeep import take_upkeep
from game.rules.plans import Errand, Group, Plan, Plans, Preview, Staff

Goal = Point | Entity | None

_GROUP_INCHES, _GROUP_SIZE = 5, 4
_UNASKED = (
    "x-shells",
    "shoot-capture-device",
    "load-egg",
    "shut-down",
    "extinguish",
    "subway",
)  # tried first by Auto


def awaiting(world: World, force: Entity) -> list[Entity]:
    """The unit that has just moved comes first, and then soldiers before civilians."""
    controlled = world.all(c.Controlled)
    mine = (
        it
        for it in world.all(Place)
        if (controlled[it].force if it in controlled else side_of(world, it)) == force
    )
    units = [
        it
        for it in mine
        if not activity(world, it).done and not activity(world, it).acted and kind_name(world, it) != "egg"
    ]
    current = world.the(c.Phase).current
    return sorted(
        units, key=lambda unit: (unit != current, is_civilian(world, unit), not is_armed(world, unit), unit)
    )


def errand_objection(world: World, order: str, errand: Errand) -> str:
    """It leaves the unit where its move would end."""
    unit, duty, target = errand.figure, DUTIES[order], errand.target or 0
    if not duty.offered(world, unit):
        return "It cannot be given that order"
    if errand.way:
        if (
            refusal := way_objection(world, unit, mode_for(world, unit, order), errand.way)
            if duty.moves
            else "That is done standing still"
        ):
            return refusal
        arrive(world, unit, mode_for(world, unit, order), errand.way)
    return action_objection(world, order, unit, target)


def action_objection(world: World, order: str, unit: Entity, target: Entity) -> str:
    doing, duty = activity(world, unit), DUTIES[order]
    if (target and not is_there(world, target)) or (duty.aimed and not target):
        return "Pick a target"
    if target and doing.either and doing.moved:
        return "After breaking free it may move or act, not both"
    return duty.objection(world, unit, target)


def best_target(world: World, unit: Entity, order: str = ADVANCE) -> Entity | None:
    foes = (each for each in foes_of(world, unit) if not is_civilian(world, each))
    ranked = sorted(foes, key=lambda each: (not is_monster(world, each), range_of(world, unit, each)))
    return next((each for each in ranked if not action_objection(world, order, unit, each)), None)


def errand_for(world: World, order: str, unit: Entity, goal: Goal) -> Errand | None:
    """The unit is left where the errand would end."""
    duty, mode = DUTIES[order], mode_for(world, unit, order)
    if not duty.offered(world, unit):
        return None
    aims, way = duty.aimed or (duty.forecast is not None and is_armed(world, unit)), tuple[Point, ...]()
    target = goal if isinstance(goal, int) and aims else None
    content = goal is None or (target is not None and not action_objection(world, order, unit, target))
    if duty.moves and (not content or (duty.mode and mode.level != level_of(world, unit))):
        spot = (
            position(world, unit)
            if content or goal is None
            else goal
            if isinstance(goal, Point)
            else _beside(world, unit, goal)
        )
        if way := way_towards(world, unit, mode, spot):
            arrive(world, unit, mode, way)
    if aims and (target is None or action_objection(world, order, unit, target)):
        target = best_target(world, unit, order) if duty.forecast else None
    return None if action_objection(world, order, unit, target or 0) else Errand(unit, way, target)


def _beside(world: World, unit: Entity, goal: Entity) -> Point:
    if world.has(goal, Lot):
        return centre_of(world, goal)
    there = position(world, goal)
    return there.step(there.bearing(position(world, unit)), shape_of(world, goal)[1] + 0.9)


def _call_out(world: World, unit: Entity) -> Point | None:
    """Firefighters with no orders make for the nearest fire."""
    fires = world.the(c.Fires).markers if kind_name(world, unit) == "firefighters" else ()
    return min((fire.centre for fire in fires), key=position(world, unit).distance, default=None)


class Orderly(Staff, frozen=True):
    at_once: ClassVar[bool] = True

    def groups(self, world: World) -> Sequence[Group]:
        left, groups = awaiting(world, self.actor), []
        while left:
            first = left.pop(0)
            alike = (
                it
                for it in left
                if kind_name(world, it) == kind_name(world, first)
                and range_of(world, it, first) <= _GROUP_INCHES
            )
            alone = activity(world, first).opened or kind_name(world, first) == "scientist"
            groups.append((first, *([] if alone else list(alike)[: _GROUP_SIZE - 1])))
            left = [each for each in left if each not in groups[-1]]
        return groups

    def orders(self, world: World, group: Group, made: Plans) -> Sequence[Option]:
        return [
            Option(order, duty.label, duty.rule)
            for order, duty in DUTIES.items()
            if duty.offered(world, group[0])
        ]

    def propose(self, world: World, group: Group, goal: Goal, made: Plans, order: str = "") -> Plan | None:
        if goal is None and not order:
            goal = _call_out(world, group[0])
        for each in (order,) if order else self._likely_orders(world, group[0], goal):
            after, lead = world.copy(), position(world, group[0])
            errands = [errand_for(after, each, group[0], goal)]
            if errands[0] is None or (each == MOVE and not errands[0].way):
                continue
            for unit in group[1:]:
                at, trial = position(world, unit), after.copy()
                slot = (
                    Point(goal.x + (at.x - lead.x) / 2, goal.y + (at.y - lead.y) / 2)
                    if isinstance(goal, Point)
                    else goal
                )
                if errand := errand_for(trial, each, unit, slot):
                    errands, after = [*errands, errand], trial
            return Plan(each, tuple(filter(None, errands)))
        return None

    def _likely_orders(self, world: World, unit: Entity, goal: Goal) -> Iterator[str]:
        going = isinstance(goal, Point) or (
            goal is not None and world.has(goal, Lot) and not is_armed(world, unit)
        )
        if going:
            yield from ("extinguish", "shut-down", ADVANCE, MOVE)
            return
        yield from (
            (order for order in _UNASKED if order != "subway" or world.has(unit, c.Riding))
            if kind_name(world, unit) != "firefighters"
            else ()
        )
        if lab := world.find(unit, c.Laboratory):
            yield from (f"invent-{weapon}" for weapon in (lab.project or "x-shells", "anti-regeneration"))
        yield from (ADVANCE, WAIT)

    def preview(self, world: World, plan: Plan) -> Preview:
        after, duty, lead = world.copy(), DUTIES[plan.order], plan.errands[0]
        errand_objection(after, plan.order, lead)
        label = (
            duty.label
            if plan.order != ADVANCE
            else "Move and fire"
            if lead.way and lead.target
            else "Fire"
            if lead.target
            else "Move"
        )
        if lead.target is None or duty.forecast is None:
            return Preview(
                label, warning="Takes shelter" * bool(lead.way and after.has(lead.figure, c.Inside))
            )
        forecast = duty.forecast(after, lead.figure, lead.target)
        if kind_of(world, lead.figure).weapon != BOMBARDMENT:
            return Preview(label, forecast)
        gun = unit_gun(after, lead.figure)
        count = len(gun.friends_at_risk(after, lead.target))
        return Preview(
            label,
            forecast,
            tuple(gun.marks(after, lead.target)),
            f"{count} of ours in the blast" * bool(count),
        )

    def objection(self, world: World, plans: Plans) -> str:
        after = world.copy()
        for plan in plans:
            if plan.order not in DUTIES:
                return "There is no such order"
            if refusal := next(
                filter(None, (errand_objection(after, plan.order, each) for each in plan.errands)), ""
            ):
                return refusal
        return ""

    def candidates(self, world: World) -> Sequence[Plans]:
        group = self.groups(world)[0]
        plans = (self.propose(world, group, goal, (), order) for order, goal in self._notions(world, group))
        return [(plan,) for plan in dict.fromkeys(plans) if plan]

    def sample(self, world: World, dice: Dice) -> Plans | None:
        group = self.groups(world)[0]
        plans = (
            self.propose(world, group, goal, (), order)
            for order, goal in dice.dealt(self._notions(world, group))
        )
        return next(((plan,) for plan in plans if plan), None)

    def _notions(self, world: World, group: Group) -> Iterator[tuple[str, Goal]]:
        at, foes = position(world, group[0]), foes_of(world, group[0])[:2]
        for order in (option.id for option in self.orders(world, group, ())):
            duty = DUTIES[order]
            spots = [
                at.step(n * 1.57 + group[0], 6) for n in range(4 if order in (ADVANCE, MOVE) else duty.moves)
            ]
            lifts = [
                each
                for each in world.all(Place)
                if order == "board" and not DUTIES[order].objection(world, group[0], each)
            ]
            yield from ((order, goal) for goal in (None, *spots, *lifts, *foes * duty.aimed))


def carry_out_plans(world: World, plans: Plans) -> Rule[None]:
    for plan in plans:
        for errand in plan.errands:
            yield from _run(world, plan.order, errand)


def take_up(world: World, unit: Entity) -> Rule[bool]:
    """Open its activation, which closes the last one's. Returns whether it can still do anything."""
    if (current := world.the(c.Phase).current) not in (None, unit):
        note(world, current or 0, done=True)
    world.change(TABLE, c.Phase, current=unit, begun=True)
    yield from take_upkeep(world, unit)
    return on_table(world, unit) and not activity(world, unit).done


def _run(world: World, order: str, errand: Errand) -> Rule[None]:
    unit, duty, target = errand.figure, DUTIES[order], errand.target or 0
    if not (yield from take_up(world, unit)) or not duty.offered(world, unit):
        return
    mode, way = mode_for(world, unit, order), errand.way
    if way and way_objection(world, unit, mode, way):  # those before it have changed the table
        way = way_towards(world, unit, mode, way[-1])
    if way:
        yield from march(world, unit, mode, way)
    if performed := not action_objection(world, order, unit, target):
        yield from duty.perform(world, unit, target)
    more = not march_refusal(world, unit, mode) if on_table(world, unit) else False
    more = more or (on_table(world, unit) and is_armed(world, unit) and best_target(world, unit) is not None)
    if (duty.final and performed) or not more or (order == MOVE and not way):
        note(world, unit, done=True)

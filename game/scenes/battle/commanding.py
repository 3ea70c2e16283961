"""Giving orders to units: one click picks a group, and the next says where it goes or whom it attacks."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from game.art.projection import Pixel
from game.engine.decisions import Option
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Body, Place, aim_point, gap_inches, position
from game.field.geometry import Point
from game.rules.cast import name_of, on_table, rivals_of
from game.rules.marks import Ghost, Hue, Mark, Pin, Ring, Trail
from game.rules.odds import Forecast
from game.rules.plans import Group, Plan, Plans, Preview, Staff
from game.scenes.battle.aiming import Aiming, Pointing, Summary, is_in_sight
from game.scenes.battle.cards import Tab
from game.ui.bindings import with_keys
from game.ui.intents import Command

Goal = Point | Entity | None

_BESIDE_INCHES = 1
_BEST = Option("", "Auto", "", note="The game picks the order to suit where you point.")
_GO = Option("go", "Go!", "", note="Carry out the orders that you have given.")


def is_futile(forecast: Forecast | None) -> bool:
    return forecast is not None and bool(forecast.results) and not (forecast.chance or forecast.wear)


class Commanding(Aiming):
    how, missing = (
        "click a unit, then a spot or a foe. {CONFIRM}: as shown. {NEXT_UNIT}: next. {ALONE}: alone. "
        "{DELEGATE}: computer",
        "Point at the ground or at an enemy",
    )

    def __init__(self, world: World, actor: Entity, aim: Staff) -> None:
        super().__init__(world, actor, aim)
        self.staff, self._groups = aim, list(aim.groups(world))
        self.made: dict[Plan, Preview] = {}
        self.group: Group = ()
        self.draft: Plan | None = None
        self.preview: Preview | None = None
        self._orders: Sequence[Option] = ()
        self._order = ""
        self._goal: Goal = None
        self._inviting: Group = ()  # the group that a click would pick

    @property
    def waiting(self) -> list[Group]:
        """The groups, less the units that have plans."""
        busy = {unit for plan in self.made for unit in plan.group}
        left = (tuple(unit for unit in group if unit not in busy) for group in self._groups)
        return [group for group in left if group]

    def start(self, before: Aiming) -> None:
        """With the first group, unless its shot would be wasted and another's would not."""
        self._pick(first := next(iter(self._groups), ()))
        if self.staff.at_once and self._is_futile:
            for group in self._groups[1:]:
                self._pick(group)
                if self.forecast() and not self._is_futile:
                    return
            self._pick(first)

    def adopt(self, value: Any) -> None:
        self.made = {plan: self.staff.preview(self.world, plan) for plan in value}
        self._pick(())

    def hover(self, pointing: Pointing) -> None:
        self._inviting = self._group_at(pointing)
        if not self._inviting:
            self.cursor = self._on_table(pointing.spot)
            self._head_for(self._goal_at(pointing))

    def click(self, pointing: Pointing) -> bool:
        if group := self._group_at(pointing):
            self._pick(group[:1] if set(group) == set(self.group) else group)
            return False
        return self.draft is not None and self.enter()

    def enter(self) -> bool:
        if self.staff.at_once or not self.group:
            return True
        if self.draft is not None and self.preview is not None:
            self.made = {**{plan: self.made[plan] for plan in self._others}, self.draft: self.preview}
            self._pick(next(iter(self.waiting), ()))
        return False

    def steer(self, way: Pixel) -> bool:
        spot = self._nudged(way)
        under = (
            figure
            for figure, place in self.world.all(Place).items()
            if place.at.distance(spot) <= self.world.get(figure, Body).radius and figure not in self.group
        )
        standing = self.world.the(Battlefield).standing
        lot = next((each for each in standing if not standing[each].footprint.distance(spot)), None)
        self.cursor = spot
        self._head_for(self._goal_at(Pointing(spot, next(under, None), lot)))
        return True

    def obey(self, command: Command) -> bool:
        match command:
            case Command.NEXT_UNIT:
                self._pick(self._next_group())
            case Command.ALONE if self.group:
                self._pick(self._next_member())
            case Command.NEXT | Command.PREVIOUS:
                ids = ["", *(order.id for order in self._orders if not order.refusal)]
                self._give(ids[(ids.index(self._order) + (1 if command is Command.NEXT else -1)) % len(ids)])
            case Command.MORE | Command.LESS if enemies := self._enemies():
                step = 1 if command is Command.MORE else -1
                place = enemies.index(self._goal) + step if self._goal in enemies else 0
                self._go_for(enemies[place % len(enemies)])
            case Command.ERASE | Command.UNDO if self.made:
                dropped = next((plan for plan in self.made if plan not in self._others), list(self.made)[-1])
                del self.made[dropped]
                self._pick(dropped.group)
            case _:
                return False
        return True

    def tabs(self) -> Sequence[Tab]:
        orders = [_BEST, *self._orders] if self.group else []
        tabs = [Tab(each.label, each, each.id == self._order, partial(self._press, each)) for each in orders]
        return tabs if self.staff.at_once else [*tabs, Tab(_GO.label, _GO, not self.group, self.go)]

    def go(self) -> bool:
        self._pick(())
        return True

    def summary(self) -> Summary:
        purse = self.staff.budget(self.world, (*self._others, *filter(None, [self.draft])))
        aside = f"{purse.label} {purse.value}/{purse.full}" if purse else ""
        if self.preview is None:
            return Summary(
                "", aside, f"{len(self.made)} planned", with_keys("{CONFIRM} to go, or click a unit")
            )
        names = [name_of(self.world, unit) for unit in self.group]
        alike = f"{len(names)} x {names[0]}" if names[1:] else names[0]
        who = alike if len(set(names)) == 1 else f"{len(names)} units"
        warning = self.preview.warning or "This shot can do no harm" * self._is_futile
        return Summary(who, aside, self.preview.label, warning, stands_alone=True)

    def refusal(self) -> str:
        if self.group and self.draft is None:
            return self.missing if self._goal is None else "They cannot do that there"
        return self.staff.refusal(self.world, self.value)

    def forecast(self) -> Forecast | None:
        return self.preview and self.preview.forecast

    def marks(self, legal: bool) -> Iterator[Mark]:
        for plan in self._others:
            yield from self._sketch(plan, Hue.GOOD)
            if ends := [self._end_of(errand.figure, errand.way) for errand in plan.errands[:1]]:
                yield from (
                    Pin(end, self.made[plan].label.partition(",")[0], hue=Hue.GOOD) for end in ends if end
                )
        if self.draft and self.preview and not self._inviting:
            yield from self._sketch(self.draft, Hue.WARNING)
            yield from self.preview.marks
        yield from (Ring(unit, Hue.PLAIN) for unit in self._inviting)
        yield from (Ring(unit, Hue.WARNING) for unit in self.group)

    @property
    def _others(self) -> Plans:
        """The plans that giving this group an order would leave standing."""
        return tuple(plan for plan in self.made if set(plan.group).isdisjoint(self.group))

    @property
    def _is_futile(self) -> bool:
        return is_futile(self.forecast())

    def _sketch(self, plan: Plan, hue: Hue) -> Iterator[Mark]:
        for errand in plan.errands:
            if (end := self._end_of(errand.figure, errand.way)) is None:
                continue
            if errand.way and (place := self.world.find(errand.figure, Place)):
                path = (place.at, *errand.way)
                yield Trail(path, hue)
                yield Ghost(errand.figure, end, path[-2].bearing(end), place.altitude)
            if errand.target is not None and is_in_sight(self.world, errand.target):
                yield Trail((end, aim_point(self.world, end, errand.target)), Hue.DANGER)

    def _end_of(self, unit: Entity, way: Sequence[Point]) -> Point | None:
        return way[-1] if way else position(self.world, unit) if on_table(self.world, unit) else None

    def _group_at(self, pointing: Pointing) -> Group:
        """The units that a click there would pick. Under a named order, a friend may be the goal instead."""
        unit = pointing.figure
        if unit is None or (self._order and unit not in self.group and self._propose(unit)):
            return ()
        group = next(
            (each for each in (*(plan.group for plan in self.made), *self.waiting) if unit in each), ()
        )
        return (unit, *(each for each in group if each != unit)) if group else ()

    def _goal_at(self, pointing: Pointing) -> Goal:
        if pointing.figure is not None:
            return pointing.figure
        # The picture of a building hides the street behind it, which is the likelier goal.
        site = self.world.the(Battlefield).standing.get(pointing.building or 0)
        if site and (self._order or not site.footprint.distance(pointing.spot)):
            return pointing.building
        return self._on_table(pointing.spot)

    def _next_group(self) -> Group:
        ring = self.waiting or [plan.group for plan in self.made]
        place = next((n + 1 for n, group in enumerate(ring) if not set(group).isdisjoint(self.group)), 0)
        return ring[place % len(ring)] if ring else ()

    def _next_member(self) -> Group:
        """Each of the group alone in turn, and then the whole of it again."""
        whole = next((each for each in self.waiting if self.group[0] in each), self.group)
        ring = [*((unit,) for unit in whole), whole]
        return ring[(ring.index(self.group) + 1) % len(ring) if len(self.group) == 1 else 0]

    def _enemies(self) -> list[Entity]:
        if not self.group or (here := self._end_of(self.group[0], ())) is None:
            return []
        rivals = rivals_of(self.world, self.actor)
        return sorted(rivals, key=lambda enemy: here.distance(position(self.world, enemy)))

    def _pick(self, group: Group) -> None:
        self.group, self._order, self._inviting = group, "", ()
        self._orders = self.staff.orders(self.world, group, self._others) if group else ()
        self.cursor = self._end_of(group[0], ()) if group else None
        self._head_for(next(iter(self._enemies()), None), afresh=True)

    def _go_for(self, enemy: Entity) -> None:
        self.cursor = position(self.world, enemy)
        self._head_for(enemy)

    def _press(self, order: Option) -> bool:
        again = order.id == self._order and self.draft is not None
        if not order.refusal:
            self._give(order.id)
        return again and self.enter()

    def _give(self, order: str) -> None:
        self._order = order
        self._head_for(self._goal, afresh=True)

    def _head_for(self, goal: Goal, *, afresh: bool = False) -> None:
        if goal == self._goal and not afresh:
            return
        self._goal, self.draft = goal, self._propose(goal)
        if self.draft is None and goal is not None and not isinstance(goal, Point) and not afresh:
            self.draft = self._propose(self.cursor)
        elif isinstance(goal, int) and self._would_ignore(goal):
            self.draft = self._propose(position(self.world, goal)) or self.draft
        if self.draft is None and afresh:
            self.draft = self._propose(None)
        self.preview = self.staff.preview(self.world, self.draft) if self.draft else None
        self.value = (*self._others, *filter(None, [self.draft]))
        errands = self.draft.errands if self.draft else ()
        self.target = next((each.target for each in errands if each.target), None)

    def _would_ignore(self, goal: Entity) -> bool:
        """Sent to something that is no enemy, such as the egg, they would spend their turn where they are."""
        if self._order or self.draft is None or any(each.way or each.target for each in self.draft.errands):
            return False
        placed = all(self.world.has(each, Place) for each in (goal, self.group[0]))
        far = placed and gap_inches(self.world, self.group[0], goal) > _BESIDE_INCHES
        return far and goal not in rivals_of(self.world, self.actor)

    def _propose(self, goal: Goal) -> Plan | None:
        return (
            self.staff.propose(self.world, self.group, goal, self._others, self._order)
            if self.group
            else None
        )


class Deploying(Commanding):
    """Before the battle, when there is nobody to attack."""

    how, missing = (
        "click a unit, then where it should start. {NEXT_UNIT}: next",
        "Point at where it should start",
    )

"""A force's plans for its turn: proposed for a click, previewed and checked."""

import math
from collections.abc import Iterator, Sequence

from game.engine.decisions import Option
from game.engine.dice import Dice
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import Path, length_of, split_at
from game.rules.cards import Gauge
from game.rules.cast import Round, on_table, units_of
from game.rules.plans import Errand, Group, Plan, Plans, Preview, Staff
from game.rules.red_alert.attacks import forecast_of
from game.rules.red_alert.combat import area_marks, caught_by, friends_among
from game.rules.red_alert.moves import berth, bunkers_by, capacity, may_carry, shelter, takes_cover
from game.rules.red_alert.orders import (
    ORDERS,
    Order,
    attacks_of,
    chain_from,
    formations,
    pace_of,
    ready_units,
)
from game.rules.red_alert.profiles import Bunkered, Profile, foes_of, owner_of, points_of
from game.rules.red_alert.room import (
    DRIFT,
    flight_near,
    going,
    must_keep_moving,
    put,
    room_for,
    way_objection,
    way_towards,
)
from game.rules.red_alert.table import TOLERANCE, footprint, gap, radius_of, view

Goal = Point | Entity | None

_SLOT_INCHES = 1.2  # between the centres of a formation


def cost_of(plans: Plans) -> int:
    return sum(ORDERS[plan.order].cost for plan in plans)


def crew_of(plan: Plan) -> tuple[Errand, ...]:
    """Its errands, less those of passengers."""
    return plan.errands[:1] if ORDERS[plan.order].carries else plan.errands


def is_sheltering(world: World, errand: Errand, order: Order) -> bool:
    """Whether its target is a building to enter, and not one to shoot."""
    busting = order.guns and any(gun.tech == "stonebuster" for gun in world.get(errand.figure, Profile).guns)
    return world.has(errand.target or 0, Lot) and takes_cover(world, errand.figure) and not busting


def foresee(world: World, plans: Plans) -> World:
    """The table as the plans' moves would leave it."""
    after = world.copy()
    for plan in plans:
        for errand in plan.errands:
            _apply(after, errand, ORDERS[plan.order])
    return after


def _apply(world: World, errand: Errand, order: Order) -> None:
    if errand.way:
        put(world, errand.figure, errand.way[-1])
    if is_sheltering(world, errand, order) and errand.target in bunkers_by(world, errand.figure):
        shelter(world, errand.figure, errand.target or 0)


def nearest_target(world: World, unit: Entity, order: Order) -> Entity | None:
    profile = world.get(unit, Profile)
    reach = max([2 * order.strikes, *(gun.range * bool(order.guns) for gun in profile.guns)])
    near = sorted(
        (inches, each)
        for each in foes_of(world, unit)
        if (inches := gap(world, unit, each)) <= reach + TOLERANCE
    )
    return next((each for _, each in near if attacks_of(world, unit, order, each)), None)


class Headquarters(Staff, frozen=True):
    def groups(self, world: World) -> Sequence[Group]:
        known = world.cache(_Formations)
        ready = {unit: world.find(unit, Place) for unit in ready_units(world, self.actor)}
        if self.actor not in known or known[self.actor][0] != ready:
            known[self.actor] = ready, formations(world, self.actor)
        return known[self.actor][1]

    def orders(self, world: World, group: Group, made: Plans) -> Sequence[Option]:
        left, profiles = (
            points_of(world, self.actor) - cost_of(made),
            [world.get(each, Profile) for each in group],
        )
        armed, clawed = any(it.guns for it in profiles), any(it.attacks for it in profiles)
        return [
            Option(
                name,
                order.label.replace("Advance and", "Adv +") + f" ({order.cost})" * bool(order.cost),
                order.rule,
                refusal=f"That takes {order.cost} CP" * (order.cost > left),
            )
            for name, order in ORDERS.items()
            if armed >= bool(order.guns)
            and clawed >= order.strikes
            and capacity(world, group[0]) >= order.carries
        ]

    def budget(self, world: World, made: Plans) -> Gauge:
        return Gauge(
            "CP",
            "RED-command-roll",
            points_of(world, self.actor) - cost_of(made),
            points_of(world, self.actor),
        )

    def propose(self, world: World, group: Group, goal: Goal, made: Plans, order: str = "") -> Plan | None:
        group, after = chain_from(world, group[0], list(group)), foresee(world, made)
        allowed = [option.id for option in self.orders(world, group, made) if not option.refusal]
        if order:
            busy = [unit for plan in made for unit in plan.group]
            return plan_for(after, order, group, goal, busy) if order in allowed else None
        plans = (
            plan_for(after, name, group, goal) for name in self._likely(world, group, goal) if name in allowed
        )
        return next((plan for plan in plans if plan and self._suits(after, plan, goal)), None)

    def _likely(self, world: World, group: Group, goal: Goal) -> tuple[str, ...]:
        if goal is None:
            return "fire", "strike", "stay"
        if isinstance(goal, Point):
            return "advance-fire", "advance-strike", "advance", "stay"
        if world.has(goal, Lot) and takes_cover(world, group[0]):
            return "stay", "advance-fire", "advance"
        return "fire", "strike", "advance-fire", "advance-strike", "advance"

    def _suits(self, world: World, plan: Plan, goal: Goal) -> bool:
        """Whether it does what the click asked, and is worth its price."""
        order, lead = ORDERS[plan.order], plan.errands[0]
        if is_sheltering(world, lead, order):
            return not order.guns or nearest_target(foresee(world, (plan,)), lead.figure, order) is not None
        if order.guns or order.strikes:
            there = not isinstance(goal, Point) or bool(lead.way and lead.way[-1].distance(goal) < 1.5)
            return there and any(
                each.target and (goal in (None, each.target) or isinstance(goal, Point))
                for each in plan.errands
            )
        return goal is None or any(each.way for each in plan.errands)

    def preview(self, world: World, plan: Plan) -> Preview:
        order, after = ORDERS[plan.order], foresee(world, (plan,))
        aimed = [each for each in crew_of(plan) if each.target and not is_sheltering(world, each, order)]
        hiding = any(after.has(each, Bunkered) and not world.has(each, Bunkered) for each in plan.group)
        label = f"{'Bunker' if hiding and not order.cost else order.label}, {order.cost} CP"
        target = aimed[0].target or 0 if aimed else 0
        if not (
            attacks := [
                it
                for each in aimed
                if each.target == target
                for it in attacks_of(after, each.figure, order, target)
            ]
        ):
            return Preview(label, warning="Takes cover" * hiding)
        ends = {attack: view(after, attack.attacker, target).end for attack in attacks if attack.gun}
        marks = tuple(mark for attack, end in ends.items() for mark in area_marks(after, attack, end, target))
        count = len(
            {
                it
                for attack, end in ends.items()
                for it in friends_among(after, attack.attacker, caught_by(after, attack, end, target))
            }
        )
        return Preview(
            label, forecast_of(after, attacks, target), marks, f"{count} of ours in the area" * bool(count)
        )

    def objection(self, world: World, plans: Plans) -> str:
        if any(plan.order not in ORDERS for plan in plans):
            return "There is no such order"
        if cost_of(plans) > points_of(world, self.actor):
            return "That takes more CP than there are"
        after = world.copy()
        for plan in plans:
            order, lead = ORDERS[plan.order], plan.group[0]
            if order.carries and (
                len(plan.group) > 1 + capacity(world, lead)
                or not all(may_carry(world, lead, it) for it in plan.group[1:])
            ):
                return "It cannot carry those"
            if not order.carries and set(chain_from(world, lead, list(plan.group))) != set(plan.group):
                return "A formation is two or three of one type, linked within 1 in"
            for errand in plan.errands:
                if refusal := _errand_objection(world, after, plan, errand):
                    return refusal
                _apply(after, errand, order)
        return ""

    def candidates(self, world: World) -> Sequence[Plans]:
        dice = Dice(world.the(Round).number + 99 * self.actor)
        return [self.sample(world, dice) for _ in range(2)]

    def sample(self, world: World, dice: Dice) -> Plans:
        """A whole turn, from a few groups."""
        made: Plans = ()
        for group in dice.shuffled(self.groups(world))[:5]:
            if any(set(group) & set(plan.group) for plan in made):
                continue
            order = dice.pick([it.id for it in self.orders(world, group, made) if not it.refusal])
            goals: tuple[Goal, ...] = (
                position(world, group[0]).step(dice.below(8) * math.tau / 8, 8),
                *foes_of(world, self.actor)[:1],
                *bunkers_by(world, group[0]),
            )
            made += tuple(filter(None, [self.propose(world, group, dice.pick(goals), made, order)]))
        return made


class _Formations(dict[Entity, tuple[dict[Entity, Place | None], list[Group]]]):
    pass


def _errand_objection(world: World, after: World, plan: Plan, errand: Errand) -> str:
    """A spot must be free in the table as it is, or once the plans before it have been played."""
    order, unit, target = ORDERS[plan.order], errand.figure, errand.target
    if target is not None and not (on_table(world, target) or target in world.the(Battlefield).standing):
        return "That target is not on the table"
    if errand not in crew_of(plan):
        near = (
            len(errand.way) == 1 and errand.way[0].distance(position(after, plan.group[0])) <= 3 + TOLERANCE
        )
        return (
            ""
            if near and room_for(after, unit).fits(errand.way[0])
            else "There is no room to set a passenger down"
        )
    if not errand.way:
        return "A carrier must move" * order.carries
    if not order.pace and not must_keep_moving(world, unit):
        return "That order allows no move"
    pace = pace_of(world, unit, order)
    return way_objection(after, unit, pace, errand.way) and way_objection(
        _alone(world, unit), unit, pace, errand.way
    )


def _alone(world: World, unit: Entity) -> World:
    """Without its friends, whose plans may be changed after its own is made."""
    bare = world.copy()
    for friend in units_of(world, owner_of(world, unit)):
        if friend != unit:
            bare.remove(friend, Place)
    return bare


def plan_for(world: World, name: str, group: Group, goal: Goal, busy: Sequence[Entity] = ()) -> Plan | None:
    order, after, errands = ORDERS[name], world.copy(), list[Errand]()
    for unit in group[:1] if order.carries else group:
        way = _way_for(after, unit, order, goal, group, errands, world)
        errand = Errand(unit, way, goal if isinstance(goal, int) else None)
        _apply(after, errand, order)
        if not after.has(unit, Bunkered) or not is_sheltering(after, errand, order):
            named = errand.target is not None and attacks_of(after, unit, order, errand.target)
            errand = Errand(unit, way, errand.target if named else nearest_target(after, unit, order))
        errands.append(errand)
    if order.carries:
        if not errands[0].way:
            return None
        errands += _passengers(world, after, group[0], busy)
    return Plan(name, tuple(errands))


def _way_for(
    world: World, unit: Entity, order: Order, goal: Goal, group: Group, done: list[Errand], before: World
) -> Path:
    at, pace = position(world, unit), pace_of(world, unit, order)
    if goal is None:
        return ()
    spot = goal if isinstance(goal, Point) else _near_side(world, unit, goal)
    if must_keep_moving(world, unit) and going(world, unit, pace).allowance < DRIFT:
        return flight_near(world, unit, at.bearing(spot), DRIFT)
    if not pace:
        return ()
    if done and done[0].way and not (isinstance(goal, int) and world.has(goal, Lot)):
        return _way_to_slot(world, unit, pace, position(before, group[0]), done)
    slowest = min(going(before, each, pace_of(before, each, order)).allowance for each in group)
    way = way_towards(
        world, unit, pace * min(1.0, slowest / going(world, unit, pace).allowance), spot
    ) or way_towards(world, unit, pace, spot)
    return _shortened(world, unit, order, way, goal) if isinstance(goal, int) else way


def _near_side(world: World, unit: Entity, goal: Entity) -> Point:
    at = position(world, unit)
    there = footprint(world, goal).nearest(at) if world.has(goal, Lot) else position(world, goal)
    return there.step(there.bearing(at), radius_of(world, goal) + 0.9)


def _way_to_slot(world: World, unit: Entity, pace: int, lead_was: Point, done: list[Errand]) -> Path:
    """To its old offset from the leader, or else beside a member that has been placed."""
    at, end = position(world, unit), done[0].way[-1]
    ends = [each.way[-1] for each in done if each.way]
    slots = [Point(end.x + at.x - lead_was.x, end.y + at.y - lead_was.y)]
    slots += sorted(
        (it.step(n * math.tau / 6, _SLOT_INCHES) for it in ends for n in range(6)), key=at.distance
    )
    room, best = room_for(world, unit, end, 6), tuple[Point, ...]()
    for slot in [each for each in slots if room.fits(each)][:3] or slots[:1]:
        if (way := way_towards(world, unit, pace, slot)) and min(map(way[-1].distance, ends)) <= 2:
            return way
        best = best or way
    return best


def _shortened(world: World, unit: Entity, order: Order, way: Path, target: Entity) -> Path:
    """No further than the first spot from which all of its attacks would work, with an inch to spare."""
    if (
        not way
        or world.has(unit, Bunkered)
        or must_keep_moving(world, unit)
        or not (order.guns or order.strikes)
    ):
        return way
    path, trial, room, most = (position(world, unit), *way), world.copy(), room_for(world, unit), (0, way)
    for inches in range(1, math.ceil(length_of(path)) + 1):
        part = split_at(path, inches)[0]
        put(trial, unit, part[-1])
        if room.fits(part[-1]) and (count := len(attacks_of(trial, unit, order, target))) > most[0]:
            further = split_at(path, inches + 1)[0]
            most = count, (further if room.fits(further[-1]) and not world.has(target, Lot) else part)[1:]
    return most[1]


def _passengers(world: World, after: World, carrier: Entity, busy: Sequence[Entity]) -> Iterator[Errand]:
    waiting = (
        it
        for it in ready_units(world, owner_of(world, carrier))
        if it not in busy and may_carry(world, carrier, it)
    )
    at = position(after, carrier)
    for unit in list(waiting)[: capacity(world, carrier)]:
        if spot := berth(after, unit, at, at.step(position(world, carrier).bearing(at), 1.2)):
            put(after, unit, spot)
            yield Errand(unit, (spot,))

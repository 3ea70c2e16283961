"""The force: a few plans for each formation, and then the best set of them that its CP will buy."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.ai.rated import Rated, ring
from game.ai.red_alert.replies import Replies
from game.ai.red_alert.temper import Temper
from game.ai.red_alert.worth import attack_worth, peril
from game.ai.tempers import goes_last
from game.engine.decisions import Choice
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.edges import along_edge, opposite
from game.field.figures import position
from game.field.geometry import Box, Point
from game.field.wavefront import Wavefront
from game.rules.cast import Round, on_table
from game.rules.plans import Errand, Group, Plan, Plans
from game.rules.red_alert.combat import Retreat
from game.rules.red_alert.deployment import strip_of
from game.rules.red_alert.moves import takes_cover
from game.rules.red_alert.orders import ORDERS, attacks_of, chain_from
from game.rules.red_alert.profiles import (
    Bunkered,
    Home,
    Profile,
    Turn,
    foes_of,
    is_truck,
    owner_of,
    perks,
    points_of,
    stat,
    type_of,
)
from game.rules.red_alert.room import must_keep_moving, room_for
from game.rules.red_alert.staff import (
    Goal,
    Headquarters,
    crew_of,
    foresee,
    is_sheltering,
    nearest_target,
    plan_for,
)
from game.rules.red_alert.table import gap, in_forest
from game.rules.red_alert.upgrades import MONSTER

_MOST_GROUPS = 14  # that are thought about: there are never the CP to order more
_MOODS = (1, 0.5, 1.8)  # times its caution
_SECOND_THOUGHTS = 4
_FAN_INCHES = 5.5
_BASES = 1.0  # inches that may be added to a range, between centres, with some to spare


class _Idea(NamedTuple):
    """Its worth is against having no order."""

    plan: Plan
    worth: float
    after: World


class Commander:
    def __init__(self, world: World, staff: Headquarters, temper: Temper, *, widely: bool = False) -> None:
        self._widely, self._temper, last = widely, temper, goes_last(world, staff.actor)
        self._caution = temper.caution * (temper.last_caution if last else 1)
        self._spare = temper.spare if last else temper.spare_first
        self.world, self.staff, self.foes = world, staff, foes_of(world, staff.actor)
        self._monsters = [each for each in self.foes if type_of(world, each) == MONSTER]
        self._wary = widely and temper.reply > 0
        groups = sorted(
            staff.groups(world), key=lambda group: -sum(world.get(it, Profile).price or 40 for it in group)
        )
        self._menus = [self._menu(group) for group in groups[:_MOST_GROUPS]] if self.foes else []

    def plans(self) -> list[Plans]:
        """Its orders. One that looks at the replies adds a bolder set and a more timid one."""
        if not (self._wary and self._monsters):
            return [self._buy({})]
        plans = {idea.plan: idea.after for menu in self._menus for idea in menu}
        replies = Replies(self.world, self.staff.actor, self._monsters, plans)
        return [self._buy_warily(replies, mood * self._caution * self._temper.reply) for mood in _MOODS]

    def _buy_warily(self, replies: Replies, dread: float) -> Plans:
        """The danger in a plan depends on where the others go, so it prices and buys by turns."""
        worths, tried = {idea.plan: idea.worth for menu in self._menus for idea in menu}, list[Plans]()
        chosen: Plans | None = None
        while len(tried) < _SECOND_THOUGHTS and chosen not in tried[:-1]:
            tried.append(chosen := self._buy({it: dread * replies.risk(it, chosen) for it in worths}))
        return max(tried, key=lambda each: sum(map(worths.__getitem__, each)) - dread * replies.threat(each))

    def _buy(self, risks: Mapping[Plan, float]) -> Plans:
        """A knapsack, by CP."""
        points = points_of(self.world, self.staff.actor)
        best: dict[int, tuple[float, Plans]] = {0: (0.0, ())}
        for menu in self._menus:
            priced = [(plan, worth - risks.get(plan, 0.0)) for plan, worth, _ in menu]
            for spent, (so_far, plans) in list(best.items()):
                busy = {unit for each in plans for unit in each.group}
                for plan, worth in priced:
                    cost, total = spent + ORDERS[plan.order].cost, so_far + worth
                    if (
                        cost <= points
                        and busy.isdisjoint(plan.group)
                        and total > best.get(cost, (0.0, ()))[0]
                    ):
                        best[cost] = total, (*plans, plan)
        return max(best.values(), key=lambda each: each[0])[1]

    def _menu(self, group: Group) -> list[_Idea]:
        world, points = self.world, points_of(self.world, self.staff.actor)
        allowed = {
            option.id for option in self.staff.orders(world, group, ()) if ORDERS[option.id].cost <= points
        }
        wishes = [(order, goal) for order, goal in self._ideas(group) if order in allowed]
        plans = [plan_for(world, order, group, goal) for order, goal in wishes]
        if self._wary and len(group) > 1:
            spots = [
                (order, goal) for order, goal in wishes if ORDERS[order].pace and isinstance(goal, Point)
            ]
            plans += (self._fanned_out(order, group, spot) for order, spot in spots)
        menu = []
        for plan in dict.fromkeys(filter(None, plans)):
            after = foresee(world, (plan,))
            gain = sum(self._progress(after, each) - self._progress(world, each) for each in plan.group)
            gain += fire_worth(world, after, plan)
            gain -= sum(peril(world, it.figure, it.way) - peril(world, it.figure, ()) for it in crew_of(plan))
            linked = len(chain_from(after, group[0], list(group))) / len(group)
            danger = sum(self._danger(after, each) - self._danger(world, each) for each in plan.group)
            gain -= self._temper.link * (1 - linked)
            menu.append(
                _Idea(plan, gain - self._caution * danger - self._spare * ORDERS[plan.order].cost, after)
            )
        return menu

    def _fanned_out(self, order: str, group: Group, spot: Point) -> Plan:
        """In line abreast of the nearest foe, too far apart for one burst or spray."""
        world, errands = self.world, list[Errand]()
        across = spot.bearing(min((position(world, it) for it in self.foes), key=spot.distance)) + math.pi / 2
        file = sorted(group, key=lambda it: position(world, it).distance(spot.step(across, -99)))
        for place, unit in enumerate(file):
            slot = spot.step(across, _FAN_INCHES * (place - (len(file) - 1) / 2))
            plan = plan_for(world, order, (unit,), slot)
            assert plan is not None  # only a carrier's can fail
            world = foresee(world, (plan,))
            errands += plan.errands
        return Plan(order, tuple(sorted(errands, key=lambda each: group.index(each.figure))))

    def _ideas(self, group: Group) -> Iterator[tuple[str, Goal]]:
        world, lead, at = self.world, group[0], position(self.world, group[0])
        if is_truck(world, lead):
            goal = opposite(world.get(self.staff.actor, Home).edge)
            exits = [
                spot for spot in along_edge(world, goal, 0.5)[::5] if room_for(world, lead, spot).fits(spot)
            ]
            yield from (("advance", spot) for spot in (*sorted(exits, key=at.distance)[:1], *exits[-2:]))
            return
        foe = min(self.foes, key=lambda each: gap(world, lead, each))
        there, profile = position(world, foe), world.get(lead, Profile)
        yield from (("fire", foe), ("strike", foe), ("advance-strike", foe))
        reach = min(
            (gun.range for gun in profile.guns if gun.damage >= max(it.damage for it in profile.guns)),
            default=2,
        )
        if (inches := gap(world, lead, foe)) > reach + 3 * stat(world, lead, "distance"):
            yield from (("advance", foe), ("carry", foe))
            if not self._wary:
                return
        stand_off = there.step(there.bearing(at), min(reach, 12) + 0.5)
        yield from (("advance-fire", foe), ("advance-fire", stand_off), ("advance", stand_off))
        if self._widely and profile.guns:
            yield from self._long_shots(lead, there, reach)
        if inches < 10 and profile.guns:
            yield from (
                ("advance-fire", there.step(there.bearing(at) + turn, min(reach, 14))) for turn in (0.7, -0.7)
            )
        if inches < 10 and profile.attacks and profile.guns:
            yield "advance-fire-strike", foe
        if takes_cover(world, lead) and not world.has(lead, Bunkered):
            standing = world.the(Battlefield).near(Box.around(at, at, 5))
            near = (
                it
                for it in standing
                if standing[it].footprint.distance(there) <= reach
                and standing[it].footprint.distance(at) <= 5
            )
            if (home := max(near, key=lambda it: standing[it].height, default=None)) is not None:
                yield from (("fire", home), ("advance-fire", home), ("stay", home))

    def _long_shots(self, lead: Entity, there: Point, reach: float) -> Iterator[tuple[str, Goal]]:
        at, stride = position(self.world, lead), stat(self.world, lead, "distance")
        back, inches = there.bearing(at), at.distance(there)
        yield from (("advance", at.step(back, strides * stride)) for strides in (3, -1, -2))
        if inches - 2 * stride <= reach + _BASES:
            yield from (("advance-fire", spot) for spot in ring(at, there, 2 * stride))
            rims = {reach, *(band for band in (6, 12) if band < reach)}
            arcs = (there.step(back + turn, rim + _BASES) for rim in sorted(rims) for turn in (0, 0.4, -0.4))
            yield from (("advance-fire", spot) for spot in arcs if at.distance(spot) < 2 * stride + 1)
        if must_keep_moving(self.world, lead):
            yield from (("fire", spot) for spot in ring(at, there, stride)[::2])

    def _progress(self, world: World, unit: Entity) -> float:
        """Being nearer is worth a share of the shots that it will allow."""
        at, profile = position(world, unit), world.get(unit, Profile)
        if is_truck(world, unit):
            field = room_for(world, unit, at).field
            wave = Wavefront.towards(
                field, 0.5, strip_of(field, opposite(world.get(self.staff.actor, Home).edge), 0.5)
            )
            return -1.5 * min(99, wave.inches(at))
        reach = min((gun.range for gun in profile.guns), default=2)
        temper, inches = self._temper, min(at.distance(position(world, each)) for each in self.foes)
        return -profile.price * temper.progress * max(temper.stand_off * reach, inches)

    def _danger(self, world: World, unit: Entity) -> float:
        at, profile, temper, danger = position(world, unit), world.get(unit, Profile), self._temper, 0.0
        for foe in () if self._wary else self._monsters:
            inches = at.distance(position(world, foe)) - 2 * stat(world, foe, "distance") - 1.5
            danger += temper.struck * (inches <= 2 + perks(world, foe).reach_inches) + 0.03
        cover = temper.bunker if world.has(unit, Bunkered) else temper.forest if in_forest(world, unit) else 1
        return (danger or 0.1) * cover * (profile.price or 25) / profile.wounds


def fire_worth(world: World, after: World, plan: Plan) -> float:
    """Of its attacks, made in the world as its moves leave it."""
    order, worth = ORDERS[plan.order], 0.0
    for errand in crew_of(plan):
        hiding = is_sheltering(world, errand, order)
        if target := nearest_target(after, errand.figure, order) if hiding else errand.target:
            worth += sum(
                attack_worth(after, it, target) for it in attacks_of(after, errand.figure, order, target)
            )
    return worth


def rate_fallback(world: World, option: str, aim: Retreat, temper: Temper) -> Iterator[Rated]:
    """Out of a monster's reach while it has blows left, if the CP can be spared."""
    unit, turn = aim.figure, world.the(Turn)
    attacker, force = turn.player, owner_of(world, unit)
    threatened = (
        type_of(world, attacker) == MONSTER
        and turn.attacks
        and on_table(world, attacker)
        and gap(world, attacker, unit) <= 2 + perks(world, attacker).reach_inches
    )
    order = world.the(Round).order
    needed = (
        temper.kept_back * (order.index(force) > order.index(attacker))
        if force in order and attacker in order
        else 0
    )
    if not threatened or (
        points_of(world, force) <= needed
        and world.get(unit, Profile).price < temper.dear
        and not is_truck(world, unit)
    ):
        return
    there, at = position(world, attacker), position(world, unit)
    for turn_by in (0, 0.8, -0.8):
        if route := aim.route(world, at.step(there.bearing(at) + turn_by, aim.allowance)):
            yield Rated(
                (route.way[-1].distance(there) - temper.clear_inches) / 2 - peril(world, unit, route.way),
                Choice(option, route.way),
            )

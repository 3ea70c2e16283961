"""A force's turn: its plans are paid for, and then played phase by phase."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.edges import edges_touched, opposite
from game.field.figures import Place, position
from game.field.geometry import Point
from game.rules.aims import Spot
from game.rules.cast import name_of, on_table, seat_of, units_of
from game.rules.events import Announced, Departed, Entered, Noted
from game.rules.marks import Ghost, Mark
from game.rules.plans import Errand, Plan, Plans
from game.rules.red_alert import profiles as p
from game.rules.red_alert.attacks import Attack, blow, objection, shot
from game.rules.red_alert.combat import Quarry, caught_by, friends_among, make_attack, pay, spots
from game.rules.red_alert.deployment import strip_objection, strip_spots
from game.rules.red_alert.harm import clear_up, d10, meet_hazards
from game.rules.red_alert.moves import enter_bunker, travel
from game.rules.red_alert.options import Options
from game.rules.red_alert.orders import ORDERS, pace_of, ready_units
from game.rules.red_alert.profiles import Profile, Turn, is_model, is_truck, owner_of, wounds_of
from game.rules.red_alert.room import DRIFT, flight_near, must_keep_moving, put, way_objection, way_towards
from game.rules.red_alert.staff import Headquarters, crew_of, is_sheltering
from game.rules.red_alert.table import centre_of

ORDERS_RULE, _REINFORCE = "RED-command-orders", "RED-reinforce"


def begin(world: World, force: Entity) -> Rule[None]:
    for unit in units_of(world, force):
        if world.has(unit, p.Down):
            world.put(unit, p.Down(regrouping=True))
    return nothing()


def take_step(world: World, force: Entity) -> Rule[None]:
    turn = world.the(Turn)
    if turn.plans is None:
        refusal = "" if ready_units(world, force) else "No unit can take orders"
        offer = Offer(
            Option(
                "orders",
                "Orders",
                ORDERS_RULE,
                note=f"{p.points_of(world, force)} CP",
                refusal=refusal,
                aim=Headquarters(force),
            ),
            partial(_pay, world, force),
        )
        yield from _pay(world, force, ()) if refusal else choose(seat_of(world, force), force, "", [offer])
        return
    plans, count = turn.plans, len(turn.plans)
    world.change(TABLE, Turn, stage=turn.stage + 1)
    if turn.stage < count:
        yield from _move(world, plans[turn.stage])
    elif turn.stage == count:
        yield from _drift(world, force, plans)
    elif turn.stage <= 3 * count:
        phase, place = divmod(turn.stage - count - 1, count)
        for errand in crew_of(plans[place]):
            yield from (_strike if phase else _fire)(world, plans[place], errand)
    else:
        yield from _finish(world, force)


def _pay(world: World, force: Entity, plans: Plans) -> Rule[None]:
    world.change(TABLE, Turn, plans=plans)
    for plan in plans:
        order, others = ORDERS[plan.order], len(crew_of(plan)) - 1
        if order.cost or order.strikes:
            rule = "RED-formation-form" if others else ORDERS_RULE
            yield Announced(
                f"{name_of(world, plan.group[0])}{f' and {others} more' * bool(others)}: {order.label}",
                rule=order.rule,
            )
            yield from pay(world, force, order.cost, rule)


def _move(world: World, plan: Plan) -> Rule[None]:
    order = ORDERS[plan.order]
    for errand in (each for each in crew_of(plan) if on_table(world, each.figure)):
        unit, way, pace = errand.figure, errand.way, pace_of(world, errand.figure, order)
        if way and way_objection(world, unit, pace, way):  # the table has changed since it was planned
            way = way_towards(world, unit, pace, way[-1])
        way = way or _drift_of(world, unit)
        if way:
            passengers = [each for each in plan.errands[1:] if order.carries and on_table(world, each.figure)]
            yield from travel(
                world, unit, way, order.rule if order.pace else "RED-unit-always-moving", passengers
            )
        if is_sheltering(world, errand, order):
            yield from enter_bunker(world, unit, errand.target or 0)
        yield from _get_through(world, unit)


def _drift_of(world: World, unit: Entity) -> tuple[Point, ...]:
    return (
        flight_near(world, unit, world.get(unit, Place).facing, DRIFT)
        if must_keep_moving(world, unit)
        else ()
    )


def _drift(world: World, force: Entity, plans: Plans) -> Rule[None]:
    planned = {unit for plan in plans for unit in plan.group}
    for unit in (each for each in units_of(world, force) if each not in planned and on_table(world, each)):
        if way := _drift_of(world, unit):
            yield from travel(world, unit, way, "RED-unit-always-moving")
        yield from _get_through(world, unit)


def _get_through(world: World, unit: Entity) -> Rule[None]:
    """A truck of the convoy."""
    if is_truck(world, unit) and on_table(world, unit):
        goal = opposite(world.get(owner_of(world, unit), p.Home).edge)
        if goal in edges_touched(world, position(world, unit), 0.5):
            yield Departed(unit, "gets through!", rule="RED-scenario-convoy")
            world.remove(unit, Place)
            world.put(unit, p.Escaped())


def _aim(world: World, attack: Attack, preset: Entity | None) -> Rule[Entity | None]:
    """The planned target if it will do, or else the nearest that harms no friend, or the player's choice."""
    there = preset is not None and (on_table(world, preset) or preset in world.the(Battlefield).standing)
    asking = world.the(Options).retarget == "ask"
    if there and not asking and not objection(world, attack, preset or 0):
        return preset
    aim = Quarry(attack.attacker, attack)
    if not asking:
        legal = (
            each for each in aim.figures(world) if is_model(world, each) and not aim.objection(world, each)
        )
        safe = (
            it
            for it in legal
            if not friends_among(world, attack.attacker, caught_by(world, attack, centre_of(world, it), it))
        )
        return next(safe, None)
    options = (
        Option("attack", attack.label, attack.rule, refusal=aim.shortage(world), aim=aim),
        Option("hold", "Hold fire", "RED-combat-fire"),
    )
    choice: Choice = yield Decision(
        seat_of(world, attack.attacker), attack.attacker, "Pick its target", options, "attack", "hold"
    )
    target: Entity | None = choice.value
    return target


def _fire(world: World, plan: Plan, errand: Errand) -> Rule[None]:
    unit, order, fired = errand.figure, ORDERS[plan.order], 0
    preset = None if is_sheltering(world, errand, order) else errand.target
    for gun in sorted(world.get(unit, Profile).guns, key=lambda gun: -gun.damage):
        while (
            fired < order.guns
            and on_table(world, unit)
            and (target := (yield from _aim(world, shot(unit, gun), preset))) is not None
        ):
            if (yield from spots(world, shot(unit, gun), target)):
                fired += 1
                yield from make_attack(world, shot(unit, gun), target)
                break


def _strike(world: World, plan: Plan, errand: Errand) -> Rule[None]:
    unit, blows = errand.figure, world.get(errand.figure, Profile).attacks * ORDERS[plan.order].strikes
    if (
        blows
        and on_table(world, unit)
        and (target := (yield from _aim(world, blow(world, unit), errand.target))) is not None
    ):
        yield from make_attack(world, blow(world, unit), target, blows)


class Comeback(Spot, frozen=True):
    unit: Entity

    def objection(self, world: World, spot: Point) -> str:
        return strip_objection(world, self.unit, spot)

    def snap(self, world: World, pointed: Point) -> Point:
        return min(strip_spots(world, self.unit), key=pointed.distance, default=pointed)

    def candidates(self, world: World) -> Sequence[Point]:
        return strip_spots(world, self.unit)[::12]

    def marks(self, world: World, value: Point | None) -> Iterator[Mark]:
        yield from (Ghost(self.unit, spot) for spot in (value,) if spot)


def _finish(world: World, force: Entity) -> Rule[None]:
    for unit in units_of(world, force):
        if world.find(unit, p.Down) == p.Down(regrouping=True):
            world.remove(unit, p.Down)
            yield Noted(unit, "regroups", rule="RED-combat-regroup")
    lost = {
        world.get(it, Profile): it
        for it in units_of(world, force)
        if not wounds_of(world, it) and not is_truck(world, it)
    }
    if lost and (yield from d10(force, "Reinforcements", _REINFORCE)) >= 9:
        aims = (
            Comeback(force, unit) for _, unit in sorted(lost.items(), key=lambda pair: -pair[0].price)[:8]
        )
        offers = [
            Offer(
                Option(f"return-{it.unit}", name_of(world, it.unit), _REINFORCE, aim=it),
                partial(_come_back, world, it.unit),
            )
            for it in aims
            if it.candidates(world)
        ]
        offers.append(Offer(Option("none", "Nobody", _REINFORCE), nothing))
        yield from choose(
            seat_of(world, force), force, "Reinforcements! Which lost unit returns?", offers, passing="none"
        )
    world.remove(TABLE, Turn)


def _come_back(world: World, unit: Entity, spot: Point) -> Rule[None]:
    world.put(unit, p.Wounds(world.get(unit, Profile).wounds))
    put(world, unit, spot)
    yield Entered(unit, rule=_REINFORCE)
    yield from meet_hazards(world, unit)
    yield from clear_up(world)

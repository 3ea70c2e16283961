"""Putting armies, civilians and monsters on the map."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from game.engine.decisions import Option
from game.engine.dice import Dice
from game.engine.requests import Offer, Roll, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Building
from game.field.edges import along_edge
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.grid import nodes_outward, streets
from game.rules.aims import Spot
from game.rules.cast import on_table, seat_of, units_of
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import PERSONNEL, TRANSPORT
from game.rules.escape.city import is_shelter
from game.rules.escape.figures import (
    MONSTER_RADIUS,
    UNIT_RADIUS,
    cargo_of,
    flies,
    has_trait,
    is_civilian,
    kind_name,
    level_of,
    reveal_givers,
)
from game.rules.escape.harm import after_landing
from game.rules.escape.perks import Way
from game.rules.escape.room import altitude_of, put, room_for, shelter_at
from game.rules.escape.scripts import script_of
from game.rules.escape.transport import stow
from game.rules.events import Entered, TurnBegan
from game.rules.marks import Ghost, Mark
from game.rules.placing import PLACE, Placing
from game.rules.plans import Errand, Group, Plan, Plans, Preview

DEPLOY = "ESC-setup-deploy"
_LEVELS = {PLACE: c.GROUND, "low": c.LOW, "high": c.HIGH}
_HOMES = {"hq": "city_hall", "scientist": "research_center"}
_ELBOW_ROOM = 2.2  # so that one shell or one panic does not take several


def misplacement(world: World, unit: Entity, spot: Point, level: int = c.GROUND) -> str:
    indoors = not level and shelter_at(world, unit, spot) is not None
    if not indoors and not room_for(world, unit, level).fits(spot):
        return "There is no room there"
    if indoors and is_civilian(world, unit):
        civilians = [each for each in world.all(c.Trooper) if is_civilian(world, each)]
        if 3 * (1 + sum(world.has(each, c.Inside) for each in civilians if each != unit)) > len(civilians):
            return "At most a third of the civilians may start indoors"
    return script_of(world).misplacement(world, unit, spot)


class Setting(Placing, frozen=True):
    def figures(self, world: World) -> Sequence[Entity]:
        crowds = [each for each, it in world.all(c.Controlled).items() if it.force == self.actor]
        return [each for each in (*units_of(world, self.actor), *crowds) if on_table(world, each)]

    def misplacement(self, world: World, figure: Entity, spot: Point) -> str:
        return misplacement(world, figure, spot, level_of(world, figure))

    def orders(self, world: World, group: Group, made: Plans) -> Sequence[Option]:
        unit = group[0]
        offered = {"low": flies(world, unit), "high": flies(world, unit), "land": flies(world, unit)}
        offered |= {"board": has_trait(world, unit, PERSONNEL), "unload": cargo_of(world, unit) is not None}
        return [Option(order, order.capitalize(), DEPLOY) for order in offered if offered[order]]

    def propose(
        self, world: World, group: Group, goal: Point | Entity | None, made: Plans, order: str = ""
    ) -> Plan | None:
        if not order:
            return super().propose(world, group, goal, made)
        plan = Plan(
            order, (Errand(group[0], (), goal if order == "board" and isinstance(goal, int) else None),)
        )
        return None if self.objection(world, (plan,)) else plan

    def preview(self, world: World, plan: Plan) -> Preview:
        return super().preview(world, plan) if plan.order == PLACE else Preview(plan.order.capitalize())

    def objection(self, world: World, plans: Plans) -> str:
        (order, unit, target) = plans[0].order, plans[0].group[0], plans[0].errands[0].target
        if len(plans) > 1 or order not in (option.id for option in self.orders(world, (unit,), ())):
            return super().objection(world, plans)
        if order == "board":
            free = (
                target in self.figures(world)
                and has_trait(world, target or 0, TRANSPORT)
                and cargo_of(world, target or 0) is None
            )
            return (
                script_of(world).misplacement(world, unit, position(world, target or 0))
                if free
                else "Pick an empty transport"
            )
        return (
            ""
            if order == "unload"
            else misplacement(world, unit, position(world, unit), _LEVELS.get(order, c.GROUND))
        )


def _rearrange(world: World, plans: Plans) -> Rule[None]:
    order, errand = plans[0].order, plans[0].errands[0]
    unit = errand.figure
    if order == "board":
        stow(world, unit, errand.target or 0)
    elif order == "unload":
        _settle_near(world, cargo_of(world, unit) or 0, position(world, unit), 0)
    else:
        level = level_of(world, unit) if order == PLACE else _LEVELS.get(order, c.GROUND)
        put(world, unit, errand.way[0] if errand.way else position(world, unit), level)
    return nothing()


def _settle_near(world: World, unit: Entity, wanted: Point, elbow_room: float) -> bool:
    level, script = c.LOW * flies(world, unit), script_of(world)
    room = room_for(world, unit, level)
    outdoors = room._replace(field=room_for(world, unit, level, forced=True).field)
    for spot in nodes_outward(
        streets(room.field, UNIT_RADIUS), room.onto_table(wanted), 2 * room.field.width + 2 * room.field.depth
    ):
        spaced = spot.distance(wanted) > 6 or all(
            spot.distance(disc.centre) >= elbow_room for disc in room.others
        )
        if spaced and not script.misplacement(world, unit, spot) and outdoors.fits(spot):
            put(world, unit, spot, level)
            return True
    return False


def set_out(world: World, force: Entity) -> Rule[None]:
    """The game's own deployment, which the player may then change."""
    (seed,) = yield Roll(1, 1_000_000)
    dice, script, field = Dice(seed), script_of(world), world.the(Battlefield)
    crowds = [each for each, it in world.all(c.Controlled).items() if it.force == force]
    yield TurnBegan(force, rule=DEPLOY)
    for unit in (each for each in (*units_of(world, force), *crowds) if not on_table(world, each)):
        centre, spread = script.anchor(world, unit)
        doors = (it.footprint.nearest(centre) for it in _homes(field, kind_name(world, unit), centre))
        if door := next(
            (spot for spot in islice(doors, 4) if not script.misplacement(world, unit, spot)), None
        ):
            put(world, unit, door)
            continue
        share = (1.3 if is_civilian(world, unit) else 1) * math.sqrt(dice.below(100) / 100)
        if not _settle_near(
            world, unit, centre.step(dice.below(360) * math.tau / 360, spread * share), _ELBOW_ROOM
        ):
            world.put(unit, c.Left())  # a boat in a desert, say
    for unit in units_of(world, force):
        if kind_name(world, unit) != "egg" and on_table(world, unit):
            world.change(
                unit, Place, facing=Point(field.width / 2, field.depth / 2).bearing(position(world, unit))
            )


def _homes(field: Battlefield, kind: str, centre: Point) -> list[Building]:
    homes = [it for it in field.standing.values() if kind in _HOMES and is_shelter(it)]
    return sorted(homes, key=lambda it: (it.kind != _HOMES[kind], it.footprint.distance(centre)))


def adjust(world: World, force: Entity) -> Rule[None]:
    offers = (
        Offer(Option("ready", "Deploy as shown", DEPLOY), nothing),
        Offer(
            Option("place", "Rearrange", DEPLOY, aim=Setting(force)),
            partial(_rearrange_and_ask_again, world, force),
        ),
    )
    again = world.has(force, c.Activity)
    prompt = "Is the army where you want it?"
    yield from choose(
        seat_of(world, force), force, prompt, offers, suggested="place" if again else "ready", passing="ready"
    )


def _rearrange_and_ask_again(world: World, force: Entity, plans: Plans) -> Rule[None]:
    world.put(force, c.Activity())
    world.put(TABLE, c.Agenda((("adjust", force), *world.the(c.Agenda).steps)))
    return _rearrange(world, plans)


class Landfall(Spot, frozen=True):
    level: int

    def objection(self, world: World, spot: Point) -> str:
        if not room_for(world, self.actor, self.level).fits(spot):
            return "There is no room there"
        return script_of(world).bad_start(world, self.actor, spot)

    def legal(self, world: World) -> list[Point]:
        known = world.cache(_Landfalls)
        if self not in known:
            room, script = room_for(world, self.actor, self.level), script_of(world)
            spots = script.start_spots(world, self.actor)
            known[self] = [
                spot for spot in spots if room.fits(spot) and not script.bad_start(world, self.actor, spot)
            ]
        return known[self]

    def snap(self, world: World, pointed: Point) -> Point:
        return min(self.legal(world), key=pointed.distance, default=pointed)

    def candidates(self, world: World) -> Sequence[Point]:
        spots = self.legal(world)
        return spots[:: len(spots) // 24 + 1]

    def marks(self, world: World, value: Point | None) -> Iterator[Mark]:
        yield from (Ghost(self.actor, spot, None, altitude_of(self.level)) for spot in (value,) if spot)


class _Landfalls(dict[Landfall, list[Point]]):
    pass


def bring_on(world: World, monster: Entity) -> Rule[None]:
    script, levels = script_of(world), {"Enter here": c.GROUND}
    if script.start_levels(world, monster):
        levels |= hooks.ask(world, monster, hooks.EntryLevels())
    world.cache(_Landfalls).clear()
    aims = {label: aim for label, level in levels.items() if (aim := Landfall(monster, level)).legal(world)}
    offers = [
        Offer(Option(f"enter-{aim.level}", label, DEPLOY, "Enter", aim=aim), partial(_enter, world, aim))
        for label, aim in aims.items()
    ]
    yield TurnBegan(monster, rule=DEPLOY)
    if offers:
        yield from choose(seat_of(world, monster), monster, "Where does it come from?", offers)
    else:  # the edges that it may use are all sea or wall
        room = room_for(world, monster)
        wanted = along_edge(world, script.edges(world, monster)[0], MONSTER_RADIUS)[0]
        yield from _enter(world, Landfall(monster, c.GROUND), room.closest_fit(wanted) or wanted)


def _enter(world: World, aim: Landfall, spot: Point) -> Rule[None]:
    monster, field = aim.actor, world.the(Battlefield)
    put(world, monster, spot, aim.level)
    world.remove(monster, c.Approach)
    world.change(monster, Place, facing=spot.bearing(Point(field.width / 2, field.depth / 2)))
    yield Entered(monster, rule=script_of(world).setup_rule)
    yield from reveal_givers(world, monster, *[Way.FLY] * (aim.level > 0), *[Way.DIG] * (aim.level < 0))
    yield from after_landing(world, monster)
    yield from hooks.announce(world, monster, hooks.Arrived())

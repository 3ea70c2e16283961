"""The special moves: Burrowing, Flight and Teleportation."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.clearance import Clearance, rings
from game.field.figures import Place, face, position, range_inches
from game.field.geometry import SLACK, Box, Point, enters_box
from game.field.paths import Path
from game.field.regions import Hop
from game.rules.aims import Spot
from game.rules.cast import on_table
from game.rules.destroy.assaults import exchange, exchange_forecast
from game.rules.destroy.blows import Blow, close_blow, weight_blow
from game.rules.destroy.components import Allowance, Go, Monster, Perch, Submerged, health_of, points_of
from game.rules.destroy.harm import bear_down, land
from game.rules.destroy.hooks import MoveOffers
from game.rules.destroy.moves import arrive, provocation, set_off
from game.rules.destroy.purchases import POWERS, Listing
from game.rules.destroy.table import (
    RADIUS,
    TOUCH,
    WATER,
    clearance_at,
    eye_at,
    eye_of,
    feet,
    height_at,
    monsters,
    roof_at,
    screen,
)
from game.rules.destroy.targeting import Foes, attack_refusal
from game.rules.destroy.vitals import pay
from game.rules.events import Gait, Moved
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.marks import Ghost, Mark, Pin
from game.rules.odds import Forecast
from game.systems.intents import arc, carry_out, here
from game.systems.movement import Course, Waypoint

BURROWING = POWERS.add(Listing("burrowing", "Burrowing", 2, Part.DRILL))
FLIGHT = POWERS.add(Listing("flight", "Flight", 2, Part.WINGS))
TELEPORTATION = POWERS.add(Listing("teleportation", "Teleportation", 3, Part.HALO, points=3))
_LANDING = "DAM-power-flight-landing"
_APART = 2 * TOUCH


def _fits(clearance: Clearance, spot: Point) -> bool:
    """On the ground or on a roof."""
    nearby = clearance.field.near(Box.around(spot, spot, RADIUS)).values()
    height = max((it.height for it in nearby if not it.footprint.distance(spot)), default=0.0)
    walled = any(it.height > height and it.footprint.distance(spot) < RADIUS - SLACK for it in nearby)
    return not walled and clearance.on_table(spot) and not clearance.figures_under(spot)


class Flight(Hop, frozen=True):
    perches: ClassVar[bool] = True
    inches_a_point: ClassVar[int] = 6

    def clearance(self, world: World) -> Clearance:
        return clearance_at(world, self.figure, 0, gap=_APART)

    def lands(self, clearance: Clearance, spot: Point) -> bool:
        return _fits(clearance, spot)

    def price(self, world: World, spot: Point) -> int:
        return max(1, math.ceil(self.origin(world).distance(spot) / self.inches_a_point - SLACK))

    def marks(self, world: World, value: Path | None) -> Iterator[Mark]:
        if value:
            height = roof_at(world, value[-1])[0]
            yield Ghost(self.figure, value[-1], self.origin(world).bearing(value[-1]), height)
            yield Pin(value[-1], f"{self.price(world, value[-1])} PP", altitude=height + 7)


class Burrow(Flight, frozen=True):
    perches: ClassVar[bool] = False
    inches_a_point: ClassVar[int] = 3

    def lands(self, clearance: Clearance, spot: Point) -> bool:
        return clearance.fits(spot) and clearance.field.terrain_at(spot) not in WATER


class Teleport(Spot, frozen=True):
    perches: ClassVar[bool] = True

    def objection(self, world: World, spot: Point) -> str:
        if not _fits(clearance_at(world, self.actor, 0, gap=_APART), spot):
            return "There is no room there"
        hidden = screen(world, eye_of(world, self.actor), eye_at(world, spot, roof_at(world, spot)[0]))
        return "" if hidden is None else "It cannot see that spot"

    def snap(self, world: World, pointed: Point) -> Point:
        return next((spot for spot in rings(pointed, 1.6) if not self.objection(world, spot)), pointed)

    def candidates(self, world: World) -> Sequence[Point]:
        places = [world.get(each, Place) for each in monsters(world)]
        spots = (
            it.at.step(it.facing + math.pi * (1 + n / 2), far)
            for it in places
            for far in (2.5, 9)
            for n in range(4)
        )
        return [spot for spot in spots if not self.objection(world, spot)]

    def marks(self, world: World, value: Point | None) -> Iterator[Mark]:
        if value is not None:
            yield Ghost(self.actor, value, None, roof_at(world, value)[0])


class Swoop(Foes, frozen=True):
    """Landing on a monster."""

    def price(self, world: World, target: Entity) -> int:
        return math.ceil(range_inches(world, self.actor, target) / Flight.inches_a_point - SLACK)

    def end(self, world: World, target: Entity) -> Point | None:
        there, clearance = position(world, target), clearance_at(world, self.actor, 0)
        back = there.bearing(position(world, self.actor))
        spots = (
            there.step(back + side * n * math.pi / 16, 2 * RADIUS) for n in range(17) for side in (1, -1)
        )
        level = (
            it for it in spots if abs(height_at(world, it, roof_at(world, it)[0]) - feet(world, target)) <= 2
        )
        return next((spot for spot in level if _fits(clearance, spot)), None)

    def objection(self, world: World, target: Entity) -> str:
        if not world.has(target, Monster):
            return "It can land only on a monster"
        if (price := self.price(world, target)) > points_of(world, self.actor):
            return f"That takes {price} PP"
        return "" if self.end(world, target) else "There is no room beside it"

    def buildings(self, world: World) -> Iterable[Entity]:
        return ()

    def blocker(self, world: World, target: Entity) -> Entity | None:
        return None

    def blow(self, world: World) -> Blow:
        return close_blow(world, self.actor, _LANDING, health_of(world, self.actor))

    def forecast(self, world: World, value: Entity) -> Forecast:
        return exchange_forecast(world, self.blow(world), value, free=True)

    def marks(self, world: World, value: Entity | None) -> Iterator[Mark]:
        if value is not None and (end := self.end(world, value)):
            yield Ghost(self.actor, end, end.bearing(position(world, value)), roof_at(world, end)[0])
            yield Pin(end, f"{self.price(world, value)} PP", altitude=7)


def _refusal(world: World, figure: Entity, points: int = 1) -> str:
    go = world.the(Go)
    barred = "It is too frightened" if go.fleeing else "That takes its whole move" if go.moved else ""
    return barred or ("" if points_of(world, figure) >= points else f"That takes {points} PP")


@FLIGHT.answers(MoveOffers)
def offer_to_fly(world: World, owned: Owned, _: MoveOffers) -> Iterator[Offer]:
    figure = owned.owner
    refusal, note = _refusal(world, figure), provocation(world, figure)
    flight, swoop = Flight(figure, Flight.inches_a_point * points_of(world, figure)), Swoop(figure)
    option = Option("fly", "Fly", FLIGHT.rule, "Special", note or "6 in a PP", refusal, flight)
    yield Offer(option, partial(_fly, world, flight))
    why = refusal or attack_refusal(world, figure) or swoop.shortage(world)
    yield Offer(
        Option("swoop", "Land on", _LANDING, "Special", note, why, swoop), partial(_swoop, world, swoop)
    )


@BURROWING.answers(MoveOffers)
def offer_to_burrow(world: World, owned: Owned, _: MoveOffers) -> Iterator[Offer]:
    figure = owned.owner
    burrow = Burrow(figure, Burrow.inches_a_point * points_of(world, figure))
    dry = world.the(Battlefield).terrain_at(burrow.origin(world)) not in WATER
    why = _refusal(world, figure) or (
        "" if dry and not world.has(figure, Perch) else "It must start on the ground"
    )
    note = provocation(world, figure) or "3 in a PP"
    yield Offer(
        Option("burrow", "Burrow", BURROWING.rule, "Special", note, why, burrow),
        partial(_burrow, world, burrow),
    )


@TELEPORTATION.answers(MoveOffers)
def offer_to_teleport(world: World, owned: Owned, _: MoveOffers) -> Iterator[Offer]:
    figure, points = owned.owner, TELEPORTATION.points
    why = _refusal(world, figure, points)
    option = Option(
        "teleport", "Teleport", TELEPORTATION.rule, "Special", f"{points} PP", why, Teleport(figure)
    )
    yield Offer(option, partial(_teleport, world, figure))


def _depart(world: World, figure: Entity, points: int, rule: str) -> Rule[bool]:
    """A parting exchange may have cost it the points."""
    if (
        not (yield from set_off(world, figure, provoking=rule != TELEPORTATION.rule))
        or points_of(world, figure) < points
    ):
        return False
    yield from pay(world, figure, points, rule)
    world.change(TABLE, Go, left=0.0)
    world.remove(figure, Perch, Submerged)
    return True


def _alight(world: World, figure: Entity) -> Rule[None]:
    spot = position(world, figure)
    if (roof := roof_at(world, spot)[1]) is not None:
        yield from bear_down(world, figure, roof)
    yield from arrive(world, figure, (spot, spot))


def _wing_to(world: World, figure: Entity, spot: Point) -> Rule[None]:
    yield Moved(figure, Gait.FLY, position(world, figure).distance(spot), rule="DAM-move-special")
    yield from carry_out(world, figure, arc(world, figure, spot, 13, roof_at(world, spot)[0]))


def _fly(world: World, aim: Flight, way: Path) -> Rule[None]:
    if (yield from _depart(world, aim.figure, aim.price(world, way[-1]), FLIGHT.rule)):
        yield from _wing_to(world, aim.figure, way[-1])
        yield from _alight(world, aim.figure)


def _swoop(world: World, aim: Swoop, target: Entity) -> Rule[None]:
    figure, end = aim.actor, aim.end(world, target)
    if end and (yield from _depart(world, figure, aim.price(world, target), FLIGHT.rule)):
        yield from _wing_to(world, figure, end)
        if on_table(world, target):
            face(world, figure, target)
            world.change(figure, Allowance, attack=False)
            yield from exchange(world, figure, target, aim.blow(world), free=True)
        if on_table(world, figure):
            yield from _alight(world, figure)


def _burrow(world: World, aim: Burrow, way: Path) -> Rule[None]:
    figure, start, end = aim.figure, aim.origin(world), way[-1]
    if not (yield from _depart(world, figure, aim.price(world, end), BURROWING.rule)):
        return
    yield Moved(figure, Gait.TUNNEL, start.distance(end), rule="DAM-move-special")
    yield from carry_out(world, figure, Course((here(world, figure), Waypoint(end)), 7))
    shares = {
        each: enters_box(start, end, it.footprint) for each, it in world.the(Battlefield).along(start, end, 0)
    }
    for _, building in sorted((share, each) for each, share in shares.items() if share is not None):
        yield from land(world, weight_blow(world, figure, "Burrowing", BURROWING.rule), [building])
    yield from _alight(world, figure)


def _teleport(world: World, figure: Entity, spot: Point) -> Rule[None]:
    if (yield from _depart(world, figure, TELEPORTATION.points, TELEPORTATION.rule)):
        yield Moved(figure, Gait.TELEPORT, position(world, figure).distance(spot), rule="DAM-move-special")
        world.change(figure, Place, at=spot, altitude=roof_at(world, spot)[0])
        yield from _alight(world, figure)

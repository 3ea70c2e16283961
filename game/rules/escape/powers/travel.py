"""Flying, Leaping, Teleport, Tunneling and Swimming."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import hypot
from typing import Any, ClassVar

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, nothing
from game.engine.world import Entity, World
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.figures import position
from game.field.geometry import SLACK, Point
from game.field.paths import Path
from game.field.regions import Hop, Route, is_way
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.attacks import Attack, aim_at
from game.rules.escape.builds import POWERS, Listing
from game.rules.escape.city import WATER, building_of, site
from game.rules.escape.figures import (
    activity,
    is_airborne,
    level_of,
    note,
    perk,
    power,
    reveal,
    reveal_givers,
)
from game.rules.escape.measure import LEVEL_INCHES, ground_under, range_of
from game.rules.escape.moves import tall_within, trek_offer
from game.rules.escape.perks import Perk, Way
from game.rules.escape.room import (
    Mode,
    altitude_of,
    pace,
    perch_height,
    put,
    roof_at,
    room_for,
    spot_near,
)
from game.rules.escape.science import is_jammed
from game.rules.escape.strides import begin_move, carry, settle
from game.rules.escape.wrestling import Manoeuvre, grab, melee, strike
from game.rules.events import Gait, Moved
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.marks import Ghost, Mark
from game.rules.odds import Forecast
from game.systems.intents import arc, here
from game.systems.movement import Course, Waypoint

FLYING = POWERS.add(
    Listing(
        "flying", Part.WINGS, 1, range(3, 7), stand_in=True, inches=2, gives=Way.FLY, usual_level=5, favour=1
    )
)
LEAPING = POWERS.add(
    Listing("leaping", Part.SPRINGS, 1, range(1, 6), stand_in=True, inches=3, gives=Way.BOUND)
)
SWIMMING = POWERS.add(
    Listing("swimming", Part.FINS, 1, range(1, 5), stand_in=True, inches=2, gives=Way.SWIM, favour=1)
)
TUNNELING = POWERS.add(
    Listing("tunneling", Part.DRILL, 1, range(3, 7), stand_in=True, inches=1, gives=Way.DIG)
)
TELEPORT = POWERS.add(
    Listing("teleport", Part.HALO, 1, range(3, 7), stand_in=True, inches=2, gives=Way.BOUND)
)


class Bound(Hop, frozen=True):
    """A leap, a teleport or a landing on a roof. Height counts."""

    way: str
    perches: ClassVar[bool] = True

    def clearance(self, world: World) -> Clearance:
        return room_for(world, self.figure)

    def landing(self, world: World, spot: Point) -> tuple[Point, int, Entity | None]:
        if (roof := roof_at(world, self.figure, spot)) is None:
            return spot, c.GROUND, None
        return building_of(world, roof).footprint.centre, site(world, roof).top, roof

    def refusal(self, world: World, value: Any) -> str:
        if not is_way(value) or len(value) != 1:
            return "That needs one spot"
        spot, level, roof = self.landing(world, value[0])
        rise = LEVEL_INCHES * (level - level_of(world, self.figure)) * (self.way != "flying")
        if hypot(self.origin(world).distance(spot), rise) > self.allowance + SLACK:
            return "That is too far"
        if roof is None and self.way == "flying":
            return "Pick a tall building"
        return "" if roof is not None or self.clearance(world).fits(spot) else "There is no room there"

    def route(self, world: World, goal: Point) -> Route | None:
        if roof_at(world, self.figure, goal) is not None and not self.refusal(world, (goal,)):
            return Route((goal,), self.origin(world).distance(goal))
        drop = LEVEL_INCHES * level_of(world, self.figure)
        level = Bound(self.figure, max(0.0, self.allowance**2 - drop**2) ** 0.5, self.way)
        return None if self.way == "flying" else Hop.route(level, world, goal)

    def marks(self, world: World, value: Path | None) -> Iterator[Mark]:
        if value:
            spot, level, roof = self.landing(world, value[-1])
            yield Ghost(self.figure, spot, self.origin(world).bearing(spot), perch_height(world, roof, level))


class Swat(Manoeuvre, frozen=True):
    def beside(self, world: World, target: Entity) -> World:
        after, there = world.copy(), position(world, target)
        begin_move(after, self.actor)
        put(after, self.actor, there.step(there.bearing(position(world, self.actor)), 1.5), c.LOW)
        return after

    def buildings(self, world: World) -> Iterable[Entity]:
        return ()

    def objection(self, world: World, target: Entity) -> str:
        if not is_airborne(world, target) or level_of(world, target) != c.LOW:
            return "Only a low flyer can be swatted"
        if range_of(world, self.actor, target) > _speed(world, self.actor, LEAPING) + SLACK:
            return "That is too far to leap"
        return super().objection(self.beside(world, target), target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        return super().forecast(self.beside(world, value), value)


@FLYING.answers(hooks.MoveOffers)
def offer_to_fly(world: World, owned: Owned, asked: hooks.MoveOffers) -> Iterator[Offer]:
    monster = owned.owner
    for mode, label in ((Mode.LAND, "Fly and land"), (Mode.LOW, "Fly low"), (Mode.HIGH, "Fly high")):
        yield trek_offer(world, monster, mode, label, FLYING.rule, asked.barred or _buried(world, monster))
    if tall_within(world, monster, _speed(world, monster, FLYING) - 2):
        yield _bound_offer(world, monster, "roost", "To a roof", FLYING, asked.barred)


@FLYING.answers(hooks.EntryLevels)
def enter_aloft(world: World, owned: Owned, _: hooks.EntryLevels) -> Iterator[tuple[str, int]]:
    yield from (("Enter low", c.LOW), ("Enter high", c.HIGH))


@LEAPING.answers(hooks.MoveOffers)
def offer_to_leap(world: World, owned: Owned, asked: hooks.MoveOffers) -> Iterator[Offer]:
    monster = owned.owner
    barred = asked.laden or "It is in the air" * is_airborne(world, monster) or _buried(world, monster)
    yield _bound_offer(world, monster, "leap", "Leap", LEAPING, barred)
    for name, play in (("strike", strike), ("grab", grab)):
        aim = Swat(monster, melee(world, monster, name))
        if not (barred or activity(world, monster).either or aim.shortage(world)):
            option = Option(f"swat-{name}", f"Leap and {name}", "ESC-leap-swat", "Strike", aim=aim)
            yield Offer(option, partial(_swat, world, aim.attack, play))


@TELEPORT.answers(hooks.MoveOffers)
def offer_to_teleport(world: World, owned: Owned, asked: hooks.MoveOffers) -> Iterator[Offer]:
    yield _bound_offer(world, owned.owner, "teleport", "Teleport", TELEPORT, asked.laden)


@TUNNELING.answers(hooks.MoveOffers)
def offer_to_tunnel(world: World, owned: Owned, asked: hooks.MoveOffers) -> Iterator[Offer]:
    monster = owned.owner
    unfit = level_of(world, monster) > 0 or ground_under(world, monster) in WATER
    refusal = asked.laden or "It must start on land" * unfit
    for mode, label in ((Mode.SURFACE, "Tunnel and surface"), (Mode.DIG, "Tunnel")):
        yield trek_offer(world, monster, mode, label, TUNNELING.rule, refusal)


@TUNNELING.answers(hooks.EntryLevels)
def enter_below(world: World, owned: Owned, _: hooks.EntryLevels) -> Iterator[tuple[str, int]]:
    yield "Enter underground", c.UNDERGROUND


@SWIMMING.answers(hooks.MoveOffers)
def offer_to_change_depth(world: World, owned: Owned, asked: hooks.MoveOffers) -> Iterator[Offer]:
    monster = owned.owner
    deep = ground_under(world, monster) is Terrain.DEEP
    if deep and not asked.barred and perk(world, monster, Perk.GILLS):
        label = "Swim" if world.has(monster, c.Seabed) else "Sink to the bed"
        option = Option("seabed", label, "ESC-wade-deep", "Move", incidental=True)
        yield Offer(option, partial(_change_depth, world, monster))


def _speed(world: World, monster: Entity, listing: Listing) -> float:
    return pace(world, monster, power(world, monster, listing.id) * listing.inches)


def _buried(world: World, monster: Entity) -> str:
    return "It is under the ground" * (level_of(world, monster) < 0)


def _bound_offer(world: World, monster: Entity, name: str, label: str, way: Listing, refusal: str) -> Offer:
    aim = Bound(monster, _speed(world, monster, way), way.id)
    why = refusal or _buried(world, monster)
    option = Option(name, label, way.rule, "Move", f"{aim.allowance:g} in", why, aim)
    return Offer(option, partial(_bound, world, aim))


def _bound(world: World, aim: Bound, way: Path) -> Rule[None]:
    monster, (spot, level, roof) = aim.figure, aim.landing(world, way[-1])
    yield from reveal(world, monster, aim.way)
    if aim.way == "teleport" and (yield from is_jammed(world, monster)):
        note(world, monster, pinned=True)
        return
    begin_move(world, monster)
    note(world, monster, surprise=aim.way == "teleport")
    gait = {"leaping": Gait.LEAP, "teleport": Gait.TELEPORT}.get(aim.way, Gait.FLY)
    yield Moved(
        monster,
        gait,
        position(world, monster).distance(spot),
        rule="ESC-leap-roof" if roof else f"ESC-core-{aim.way}",
    )
    if gait is Gait.TELEPORT:
        aim_at(world, monster, spot)
    else:
        yield from carry(world, monster, arc(world, monster, spot, 14, perch_height(world, roof, level)))
    yield from settle(world, monster, spot, level, roof)


def _swat(
    world: World, attack: Attack, play: Callable[[World, Attack, Entity], Rule[None]], target: Entity
) -> Rule[None]:
    monster, there = attack.attacker, position(world, target)
    top = there.step(there.bearing(position(world, monster)), 1.5)
    yield from reveal(world, monster, "leaping")
    begin_move(world, monster)
    note(world, monster, acted=True)
    yield Moved(monster, Gait.LEAP, position(world, monster).distance(top), rule="ESC-leap-swat")
    yield from carry(world, monster, Course((here(world, monster), Waypoint(top, altitude_of(c.LOW))), 14))
    put(world, monster, top, c.LOW)
    yield from play(world, attack, target)
    if on_table(world, monster):
        spot = spot_near(world, monster, there)
        yield from carry(
            world, monster, Course((here(world, monster), Waypoint(spot)), 14, faces_ahead=False)
        )
        yield from settle(world, monster, spot)


def _change_depth(world: World, monster: Entity, _: None) -> Rule[None]:
    if world.has(monster, c.Seabed):
        world.remove(monster, c.Seabed)
        return nothing()
    world.put(monster, c.Seabed())
    return reveal_givers(world, monster, Perk.GILLS)

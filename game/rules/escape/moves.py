"""A monster's ways of moving."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import hypot
from typing import Any, ClassVar

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, nothing
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.edges import edges_touched
from game.field.figures import position
from game.field.geometry import SLACK, Box, Point
from game.field.paths import Path
from game.field.regions import Hop, Route, is_way
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.attacks import Attack, aim_at
from game.rules.escape.city import WATER, building_of, site
from game.rules.escape.figures import (
    activity,
    cargo_of,
    is_airborne,
    is_monster,
    level_of,
    note,
    power,
    reveal,
    victim_of,
)
from game.rules.escape.harm import take_off
from game.rules.escape.measure import ADJACENT, LEVEL_INCHES, gap, ground_under, range_of
from game.rules.escape.room import (
    Mode,
    altitude_of,
    going,
    is_level_free,
    perch_height,
    put,
    roof_at,
    room_for,
    speed_of,
    spot_near,
)
from game.rules.escape.science import is_jammed
from game.rules.escape.scripts import script_of
from game.rules.escape.strides import begin_move, carry, go, settle
from game.rules.escape.wrestling import Manoeuvre, grab, melee, strike
from game.rules.events import Departed, Gait, Moved
from game.rules.marks import Ghost, Mark
from game.rules.odds import Forecast
from game.rules.targets import Pick
from game.systems.intents import arc, here
from game.systems.movement import Course, Waypoint

_CLIMB = "ESC-climb-up"


def move_refusal(world: World, figure: Entity) -> str:
    doing = activity(world, figure)
    reasons = {
        "It is held": world.has(figure, c.Held),
        "It is entangled": world.has(figure, c.Bond),
        "It has acted": doing.acted,
        "It has had its move": doing.moved or doing.pinned,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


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
        if range_of(world, self.actor, target) > speed_of(world, self.actor, "leaping") + SLACK:
            return "That is too far to leap"
        return super().objection(self.beside(world, target), target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        return super().forecast(self.beside(world, value), value)


def move_offers(world: World, monster: Entity) -> Iterator[Offer]:
    barred, level, victim = move_refusal(world, monster), level_of(world, monster), victim_of(world, monster)
    laden = barred or ("It is holding a monster" if victim is not None and is_monster(world, victim) else "")
    buried = "It is under the ground" * (level < 0)

    def trek(mode: Mode, label: str, rule: str, refusal: str) -> Offer:
        aim = going(world, monster, mode)
        return Offer(
            Option(mode.value, label, rule, "Move", f"{aim.allowance:g} in", refusal, aim),
            partial(go, world, aim),
        )

    def bound(name: str, label: str, way: str, refusal: str) -> Offer:
        aim = Bound(monster, speed_of(world, monster, way), way)
        option = Option(
            name, label, f"ESC-core-{way}", "Move", f"{aim.allowance:g} in", refusal or buried, aim
        )
        return Offer(option, partial(_bound, world, aim))

    yield trek(Mode.WALK, "Walk", "ESC-core-move", barred or "It is not on the ground" * bool(level))
    if power(world, monster, "flying"):
        for mode, label in ((Mode.LAND, "Fly and land"), (Mode.LOW, "Fly low"), (Mode.HIGH, "Fly high")):
            yield trek(mode, label, "ESC-core-flying", barred or buried)
        if _tall_within(world, monster, speed_of(world, monster, "flying") - 2):
            yield bound("roost", "To a roof", "flying", barred)
    aloft = "It is in the air" * is_airborne(world, monster)
    if power(world, monster, "leaping"):
        yield bound("leap", "Leap", "leaping", laden or aloft)
        for name, play in (("strike", strike), ("grab", grab)):
            aim = Swat(monster, melee(world, monster, name))
            if not (laden or aloft or buried or activity(world, monster).either or aim.shortage(world)):
                option = Option(f"swat-{name}", f"Leap and {name}", "ESC-leap-swat", "Strike", aim=aim)
                yield Offer(option, partial(_swat, world, aim.attack, play))
    if power(world, monster, "teleport"):
        yield bound("teleport", "Teleport", "teleport", laden)
    if power(world, monster, "tunneling"):
        refusal = laden or "It must start on land" * (level > 0 or ground_under(world, monster) in WATER)
        yield trek(Mode.SURFACE, "Tunnel and surface", "ESC-core-tunneling", refusal)
        yield trek(Mode.DIG, "Tunnel", "ESC-core-tunneling", refusal)
    if (
        not barred
        and ground_under(world, monster) is Terrain.DEEP
        and power(world, monster, "swimming")
        and power(world, monster, "immunity-drowning")
    ):
        label = "Swim" if world.has(monster, c.Seabed) else "Sink to the bed"
        yield Offer(
            Option("seabed", label, "ESC-wade-deep", "Move", incidental=True),
            partial(_change_depth, world, monster),
        )
    yield from _climb_offers(world, monster, laden)
    if (
        script_of(world).may_leave(world, monster)
        and not activity(world, monster).acted
        and not world.has(monster, c.Held)
    ):
        refusal = "" if edges_touched(world, position(world, monster), 1) else "It must touch an edge"
        yield Offer(
            Option("leave", "Leave the map", "ESC-core-edge", "Move", "For good", refusal),
            partial(leave, world, monster),
        )


def _tall_within(world: World, monster: Entity, inches: float) -> list[Entity]:
    at = position(world, monster)
    nearby = sorted(world.the(Battlefield).near(Box.around(at, at, inches + 1)))
    return [each for each in nearby if site(world, each).top and gap(world, monster, each) <= inches + SLACK]


def _climb_offers(world: World, monster: Entity, barred: str) -> Iterator[Offer]:
    clings, level, perch, doing = (
        power(world, monster, "clinging"),
        level_of(world, monster),
        world.find(monster, c.Perched),
        activity(world, monster),
    )
    if clings and doing.run_up and not level and barred == "It has had its move":
        barred = ""
    if barred or (level and not perch):
        return
    walls = [perch.building] if perch else _tall_within(world, monster, ADJACENT)
    for goal in (
        goal for goal in (c.LOW, c.HIGH, c.GROUND) if goal != level and (clings or abs(goal - level) == 1)
    ):
        if among := tuple(
            it
            for it in walls
            if site(world, it).top >= goal and (not goal or is_level_free(world, monster, it, goal))
        ):
            label = f"Climb {('down', 'to low', 'to high')[goal]}"
            yield Offer(
                Option(f"climb-{goal}", label, _CLIMB, "Move", aim=Pick(monster, among)),
                partial(_climb, world, monster, goal),
            )


def _climb(world: World, monster: Entity, level: int, building: Entity) -> Rule[None]:
    box, start, before = (
        building_of(world, building).footprint,
        here(world, monster),
        level_of(world, monster),
    )
    swift = abs(level - before) > 1 or activity(world, monster).moved
    yield from reveal(world, monster, *["clinging"] * swift)
    foot = spot_near(
        world,
        monster,
        Point(box.centre.x, box.south - 0.01) if before == site(world, building).top else start.at,
    )
    wall = box.nearest(foot).step(box.nearest(foot).bearing(foot), 1) if level else foot
    spot, height = (
        box.centre if level == site(world, building).top else wall,
        perch_height(world, building, level),
    )
    onward = not level and power(world, monster, "clinging")
    begin_move(world, monster)
    note(world, monster, moved=not onward, run_up=())
    aim_at(world, monster, box.centre)
    yield Moved(
        monster,
        Gait.CLIMB,
        LEVEL_INCHES * abs(level - before),
        rule="ESC-power-clinging" if swift else _CLIMB,
    )
    yield from carry(
        world,
        monster,
        Course(
            (start, Waypoint(wall, start.altitude), Waypoint(wall, height), Waypoint(spot, height)), 7, False
        ),
    )
    yield from settle(world, monster, spot, level, building if level else None)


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
    return reveal(world, monster, "immunity-drowning")


def leave(world: World, figure: Entity, _: None = None) -> Rule[None]:
    cargo = cargo_of(world, figure)
    yield Departed(figure, "leaves the map", rule="ESC-core-edge")
    for each in filter(None, (figure, cargo, victim_of(world, figure))):
        world.put(each, c.Left(with_idol=each == figure and cargo is not None))
        take_off(world, each)

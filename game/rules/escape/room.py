"""Where each figure can go and stand, and setting one down."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.clearance import Clearance, Disc
from game.field.costs import Rates
from game.field.figures import Body, Buried, Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.escape import components as c
from game.rules.escape.armies import PERSONNEL
from game.rules.escape.city import (
    RUBBLE,
    WATER,
    above,
    building_of,
    buildings_at,
    is_shelter,
    land,
    site,
    site_of,
)
from game.rules.escape.components import GROUND, HIGH, LOW, UNDERGROUND
from game.rules.escape.figures import (
    activity,
    are_friends,
    build_of,
    cargo_of,
    flies,
    has_trait,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    level_of,
    perk,
    victim_of,
)
from game.rules.escape.measure import is_floundering
from game.rules.escape.perks import Perk, Way
from game.rules.escape.scripts import script_of
from game.rules.marks import Ghost, Mark
from game.rules.treks import Trek

_ALTITUDES = {UNDERGROUND: 0.0, GROUND: 0.0, LOW: 3.2, HIGH: 6.4}  # as drawn, so that a shadow stays near
_DRY = frozenset(Terrain) - WATER
_ROUGH: Rates = tuple((terrain, 2.0) for terrain in (Terrain.FOREST, Terrain.HILL, *RUBBLE))
_HARDENED_SPEED = 6


class Mode(StrEnum):
    WALK = "walk"
    LOW = "low"
    HIGH = "high"
    LAND = "land"  # fly low, and land at the end
    DIG = "dig"
    SURFACE = "surface"

    @property
    def level(self) -> int:
        """At which it ends."""
        return {Mode.LOW: LOW, Mode.HIGH: HIGH, Mode.DIG: UNDERGROUND}.get(self, GROUND)

    @property
    def aloft(self) -> bool:
        return self in (Mode.LOW, Mode.HIGH, Mode.LAND)


def altitude_of(level: int) -> float:
    return _ALTITUDES[level]


def speed_of(world: World, figure: Entity, way: Way) -> float:
    """In inches."""
    if not is_monster(world, figure):
        kind, cargo = kind_of(world, figure), cargo_of(world, figure)
        speed = kind.flying if way is Way.FLY else kind.swimming or kind.move
        laden = 3 * (cargo is not None and kind_name(world, cargo) == "egg")
        return max(0, speed - laden) / (2 if activity(world, figure).halved else 1)
    build = build_of(world, figure)
    return pace(world, figure, build.move if way is Way.WALK else build.amount(way))


def pace(world: World, monster: Entity, inches: int) -> float:
    """What the scenario and its burden make of one of its speeds."""
    speed = _HARDENED_SPEED if inches and script_of(world).hardened else inches
    victim = victim_of(world, monster)
    return speed / (2 if victim is not None and is_monster(world, victim) else 1)


def top_speed(world: World, monster: Entity) -> float:
    """Over open land."""
    return max(speed_of(world, monster, way) for way in (Way.WALK, Way.FLY, Way.BOUND))


def may_occupy(world: World, unit: Entity) -> bool:
    return has_trait(world, unit, PERSONNEL) and kind_name(world, unit) != "towed-artillery"


def ground_for(world: World, figure: Entity, *, forced: bool = False) -> Battlefield:
    """The city as the figure finds it on foot. Water does not stop a figure that is forced."""
    if is_monster(world, figure):
        field = (
            land(world).only("ghost", lambda _: False)
            if world.has(figure, c.Ghostly)
            else above(world, GROUND)
        )
        at_home = (
            perk(world, figure, Way.SWIM) or perk(world, figure, Perk.GILLS) or world.has(figure, c.Ghostly)
        )
        stranded = world.has(figure, Place) and is_floundering(world, figure)
        return field if forced or at_home or stranded else field.barred(frozenset({Terrain.DEEP}))
    if kind_of(world, figure).swimming:
        field = world.the(Battlefield).only("boats", lambda building: building.kind != "bridge")
        return field if forced else field.barred(_DRY)
    if may_occupy(world, figure) and not forced:
        field = land(world).only("minor", lambda building: site_of(building).is_minor)
    else:
        field = land(world).only("solid", lambda building: building.kind != "stadium")
    return field if forced else field.barred(WATER)


def _others(world: World, figure: Entity, level: int) -> Iterator[Disc]:
    levels, inside, held = world.all(c.Level), world.all(c.Inside), victim_of(world, figure)
    for other, place in world.all(Place).items():
        if (
            other not in (figure, held)
            and other not in inside
            and (levels[other].number if other in levels else 0) == level
        ):
            yield Disc(other, place.at, world.get(other, Body).radius)


def room_for(world: World, figure: Entity, level: int = GROUND, *, forced: bool = False) -> Clearance:
    """What it must be clear of to stop at that level."""
    if level == GROUND:
        field = ground_for(world, figure, forced=forced)
    else:
        field = above(world, level if level > GROUND else HIGH + 1)
    return Clearance(field, world.get(figure, Body).radius, tuple(_others(world, figure, level)))


def shelter_at(world: World, unit: Entity, spot: Point) -> Entity | None:
    homes = buildings_at(world, spot) if may_occupy(world, unit) else ()
    return next((each for each in homes if is_shelter(building_of(world, each))), None)


def roof_at(world: World, monster: Entity, spot: Point) -> Entity | None:
    """A tall building there whose top is free."""
    tall = (each for each in buildings_at(world, spot) if site(world, each).top)
    return next((each for each in tall if is_level_free(world, monster, each, site(world, each).top)), None)


def is_level_free(world: World, monster: Entity, building: Entity, level: int) -> bool:
    perches = world.all(c.Perched).items()
    return not any(
        it.building == building and each != monster and level_of(world, each) == level for each, it in perches
    )


def put(world: World, figure: Entity, spot: Point, level: int = GROUND, perch: Entity | None = None) -> None:
    """Set it there, indoors if it is Personnel on a building that can be occupied."""
    place = world.find(figure, Place)
    world.remove(figure, c.Level, c.Perched, c.Inside, c.Aboard, Buried)
    world.put(figure, Place(spot, perch_height(world, perch, level), place.facing if place else 1.57))
    if level:
        world.put(figure, c.Level(level))
    if level == UNDERGROUND:
        world.put(figure, Buried())
    if perch is not None:
        world.put(figure, c.Perched(perch))
    elif not level and (home := shelter_at(world, figure, spot)) is not None:
        world.put(figure, c.Inside(home))


def perch_height(world: World, perch: Entity | None, level: int) -> float:
    return (
        altitude_of(level)
        if perch is None
        else building_of(world, perch).height * level / site(world, perch).top
    )


def spot_near(
    world: World, figure: Entity, spot: Point, level: int = GROUND, *, forced: bool = False
) -> Point:
    room = room_for(world, figure, level, forced=forced)
    return room.closest_fit(room.onto_table(spot)) or spot


class Going(Trek, frozen=True):
    mode: Mode = Mode.WALK

    def clearance(self, world: World) -> Clearance:
        figure, digging = self.figure, self.mode in (Mode.DIG, Mode.SURFACE)
        room = room_for(
            world, figure, UNDERGROUND if digging else LOW if self.mode is Mode.LAND else self.mode.level
        )
        if self.mode.aloft and (perch := world.find(figure, c.Perched)):
            room = room._replace(
                field=room.field.only(("off", perch.building), building_of(world, perch.building).__ne__)
            )
        monstrous = is_monster(world, figure)

        def blocks(other: Entity) -> bool:
            if digging or world.has(figure, c.Ghostly) or is_civilian(world, other):
                return False
            return is_monster(world, other) or not (monstrous or are_friends(world, figure, other))

        return room._replace(others=tuple(disc for disc in room.others if blocks(disc.figure)))

    def stand(self, world: World) -> Clearance:
        room = room_for(world, self.figure, self.mode.level)
        return (
            room._replace(field=above(world, GROUND))
            if world.has(self.figure, c.Ghostly) and not self.mode.level
            else room
        )

    def may_stop(self, world: World, stand: Clearance, spot: Point) -> bool:
        if self.mode is Mode.SURFACE and stand.field.terrain_at(spot) in WATER:
            return False
        return stand.fits(spot) or (not self.mode.level and shelter_at(world, self.figure, spot) is not None)

    def marks(self, world: World, value: Path | None) -> Iterator[Mark]:
        if value:
            yield Ghost(
                self.figure,
                value[-1],
                (self.origin(world), *value)[-2].bearing(value[-1]),
                altitude_of(self.mode.level),
            )

    def refusal(self, world: World, value: Any) -> str:
        """A flyer may also change its level where it is."""
        if self.mode is not Mode.WALK and value == (self.origin(world),):
            return "" if self.may_stop(world, self.stand(world), value[0]) else "There is no room there"
        return super().refusal(world, value)


def going(world: World, figure: Entity, mode: Mode) -> Going:
    if mode is not Mode.WALK:
        return Going(figure, speed_of(world, figure, Way.FLY if mode.aloft else Way.DIG), (), mode)
    move = speed_of(world, figure, Way.WALK)
    if not is_monster(world, figure):
        return Going(
            figure,
            move,
            () if has_trait(world, figure, PERSONNEL) or kind_of(world, figure).swimming else _ROUGH,
        )
    if world.has(figure, c.Ghostly):
        return Going(figure, move, ())
    if is_floundering(world, figure):
        return Going(figure, 1, ())
    swim = speed_of(world, figure, Way.SWIM)
    deep = 1 if world.has(figure, c.Seabed) or not swim else swim
    return Going(
        figure,
        move,
        ((Terrain.HILL, 2.0), (Terrain.SHALLOW, move / (swim or 2)), (Terrain.DEEP, move / deep)),
    )


def usual_mode(world: World, unit: Entity) -> Mode:
    """A flyer keeps to its level, or takes off."""
    return Mode.HIGH if level_of(world, unit) == HIGH else Mode.LOW if flies(world, unit) else Mode.WALK


def doorway(world: World, unit: Entity, goal: Point) -> Point:
    """An occupant leaves from any point of its building's edge."""
    inside = world.find(unit, c.Inside)
    return building_of(world, inside.building).footprint.nearest(goal) if inside else position(world, unit)

"""Gaps, sight, cover and zones."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.city import Building, Terrain
from game.field.figures import Body, position
from game.field.geometry import Box, Point
from game.field.patches import number_patches
from game.rules.red_alert.profiles import Bunkered, Hazards, is_grounded_unit, type_of
from game.rules.red_alert.upgrades import AIRCRAFT, MONSTER
from game.systems.sight import Eye, first_across

TOLERANCE = 0.001
WATER = frozenset({Terrain.SHALLOW, Terrain.DEEP})
_FIRST_LAVA = 1000  # zones are numbered by their place in `Hazards`, and patches of lava from here


class View(NamedTuple):
    gap: float
    blocker: Entity | None  # negative for a hill
    start: Point
    end: Point
    half_hidden: bool = False


def footprint(world: World, building: Entity) -> Box:
    return world.get(building, Lot).building.footprint


def doors(box: Box) -> tuple[Point, ...]:
    x, y = box.centre
    return Point(x, box.south), Point(box.east, y), Point(x, box.north), Point(box.west, y)


def radius_of(world: World, entity: Entity) -> float:
    return 0.0 if world.has(entity, Lot) or world.has(entity, Bunkered) else world.get(entity, Body).radius


def _ends(world: World, entity: Entity, other: Point) -> list[Eye]:
    """The points that it sees and is seen from."""
    field = world.the(Battlefield)
    if world.has(entity, Lot):
        return [
            (
                footprint(world, entity).nearest(other),
                field.standing[entity].height if entity in field.standing else 0,
            )
        ]
    if bunker := world.find(entity, Bunkered):
        return [(door, 0.5) for door in doors(footprint(world, bunker.building))]
    at, kind = position(world, entity), type_of(world, entity)
    if kind == AIRCRAFT:
        return [(at, max(6.0, roof_height(field, at) + 1))]
    return [(at, (4 if kind == MONSTER else 0.5) + (field.terrain_at(at) is Terrain.HILL))]


def roof_height(field: Battlefield, spot: Point) -> float:
    return max(
        (it.height for it in field.near(Box.around(spot, spot)).values() if not it.footprint.distance(spot)),
        default=0.0,
    )


def _pairs(world: World, one: Entity, other: Entity) -> list[tuple[Eye, Eye]]:
    """The nearest first."""
    pairs = [
        (eye, mark)
        for eye in _ends(world, one, centre_of(world, other))
        for mark in _ends(world, other, eye[0])
    ]
    return pairs if len(pairs) == 1 else sorted(pairs, key=lambda pair: pair[0][0].distance(pair[1][0]))


def centre_of(world: World, entity: Entity) -> Point:
    return footprint(world, entity).centre if world.has(entity, Lot) else position(world, entity)


def _share_a_bunker(world: World, one: Entity, other: Entity) -> bool:
    return world.has(one, Bunkered) and world.find(one, Bunkered) == world.find(other, Bunkered)


def gap(world: World, one: Entity, other: Entity) -> float:
    if (first := radius_of(world, one)) and (second := radius_of(world, other)):
        return max(0.0, position(world, one).distance(position(world, other)) - first - second)
    if _share_a_bunker(world, one, other):
        return 1.0
    (start, _), (end, _) = _pairs(world, one, other)[0]
    return max(0.0, start.distance(end) - first - radius_of(world, other))


def gap_from(world: World, spot: Point, model: Entity) -> float:
    return max(0.0, min(spot.distance(end) for end, _ in _ends(world, model, spot)) - radius_of(world, model))


def _with_hills(field: Battlefield) -> Battlefield:
    if _with_hills not in field.derived:
        walls = field.barred(frozenset({Terrain.HILL})).standing
        standing = {each: it if each > 0 else Building(it.footprint, 1) for each, it in walls.items()}
        field.derived[_with_hills] = Battlefield(field.width, field.depth, field.terrain, standing)
    found: Battlefield = field.derived[_with_hills]
    return found


def view(world: World, viewer: Entity, target: Entity) -> View:
    """By the nearest line that is clear, or else the nearest."""
    pairs, field = _pairs(world, viewer, target), _with_hills(world.the(Battlefield))
    if _share_a_bunker(world, viewer, target):
        return View(1.0, None, pairs[0][0][0], pairs[0][1][0])
    radii, views = radius_of(world, viewer) + radius_of(world, target), []
    for eye, mark in pairs:
        views.append(
            View(
                max(0.0, eye[0].distance(mark[0]) - radii),
                first_across(field, eye, mark, target),
                eye[0],
                mark[0],
            )
        )
        if views[-1].blocker is None:
            hidden = (
                type_of(world, target) == MONSTER
                and first_across(field, eye, (mark[0], mark[1] - 2)) is not None
            )
            return views[-1]._replace(half_hidden=hidden)
    return views[0]


def in_forest(world: World, unit: Entity, *, wholly: bool = False) -> bool:
    if not is_grounded_unit(world, unit) or world.has(unit, Bunkered):
        return False
    at, field = position(world, unit), world.the(Battlefield)
    if field.terrain_at(at) is not Terrain.FOREST:
        return False
    squares = (
        Box(x, y, x + 1, y + 1)
        for x in range(int(at.x) - 1, int(at.x) + 2)
        for y in range(int(at.y) - 1, int(at.y) + 2)
    )
    return not wholly or all(
        field.terrain_at(it.centre) is Terrain.FOREST for it in squares if it.distance(at) < 0.5 - TOLERANCE
    )


def _lava(field: Battlefield) -> list[int]:
    if _lava not in field.derived:
        mask = np.array([terrain is Terrain.LAVA for terrain in field.terrain]).reshape(
            field.depth, field.width
        )
        field.derived[_lava] = number_patches(mask).ravel().tolist() if mask.any() else []
    found: list[int] = field.derived[_lava]
    return found


def has_zones(world: World) -> bool:
    return bool(world.the(Hazards).zones or _lava(world.the(Battlefield)))


def zones_at(world: World, spot: Point) -> Iterator[tuple[int, str]]:
    field = world.the(Battlefield)
    yield from (
        (n, zone.hazard) for n, zone in enumerate(world.the(Hazards).zones) if not zone.box.distance(spot)
    )
    if field.terrain_at(spot) is Terrain.LAVA:
        yield (
            _FIRST_LAVA
            + _lava(field)[
                min(int(spot.y), field.depth - 1) * field.width + min(int(spot.x), field.width - 1)
            ],
            "lava",
        )

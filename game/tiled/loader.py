"""Makes a city of a Tiled map, by the convention in docs/maps.md."""

import re
from pathlib import Path

import numpy as np

from game.errors import fold
from game.field.city import Building, City, Terrain
from game.field.geometry import Box
from game.tiled.advice import CLASSES, warn_of_buildings, warn_of_near_misses, warn_of_spawns
from game.tiled.attributes import keyword, parse_number
from game.tiled.grids import nearest_whole
from game.tiled.limits import MAX_BUILDINGS, MAX_HEIGHT_INCHES, MAX_TOUGHNESS
from game.tiled.objects import MapObject
from game.tiled.reader import Drawing, read_drawing
from game.tiled.report import FlawError, Report, quote
from game.tiled.scenery import CityMap, Scenery

_TRUTHS = dict.fromkeys(("", "true", "yes", "1"), True) | dict.fromkeys(("false", "no", "0"), False)
_TERRAIN = {terrain.value: terrain for terrain in Terrain}
_INCH_MARK = re.compile(r'(inches|inch|in\.?|["\u201d]|\u2032\u2032)$')
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?\s*$)")


def load_city(path: Path) -> CityMap:
    """The city in a Tiled map file. An `InputError` has one line for each fault."""
    report = Report(path)
    city_map = draft_city(read_drawing(path, report), path.stem, report)
    report.refuse_if_faulty()
    return city_map


def draft_city(drawing: Drawing, name: str, report: Report) -> CityMap:
    """As much of the city as can be made out. It is fit to play only if the report has no fault."""
    has_every_tile = not report.faults
    with report.requiring("the map"):
        _check_is_city(drawing)
    terrain = _terrain(drawing, report)
    buildings = _buildings(drawing, report)
    spawns = _spawns(drawing, buildings, report)
    city = City(
        _one_line(drawing.properties, "title") or name,
        drawing.width,
        drawing.depth,
        terrain,
        tuple(building for _, building in buildings),
        tuple(thing.box.centre for thing in spawns),
        _is_urban(drawing, report),
    )
    decorations = [thing for thing in drawing.objects if thing.kind not in CLASSES]
    warn_of_near_misses(decorations, report)
    warn_of_buildings(city, buildings, report)
    warn_of_spawns(city, spawns, report)
    with report.requiring("the map"):
        scenery = drawing.scenery(decorations) if has_every_tile else Scenery(drawing.tile_size, ())
    return CityMap(city, scenery, report.warnings, _one_line(drawing.properties, "description"))


def _one_line(properties: dict[str, str], name: str) -> str:
    return " ".join(properties.get(name, "").split())


def _is_urban(drawing: Drawing, report: Report) -> bool:
    typed = keyword(drawing.properties.get("urban", ""))
    if typed not in _TRUTHS:
        report.fault(f"the map has urban {quote(typed)}; set it to true or false")
    return _TRUTHS.get(typed, True)


def _check_is_city(drawing: Drawing) -> None:
    if drawing.kind == "board":
        raise FlawError(
            "is a platformer board, not a city; choose a city, or set the map property 'kind' to 'city'"
        )
    if drawing.kind != "city":
        raise FlawError(f"has the unknown kind {quote(drawing.kind)}; set the map property 'kind' to 'city'")


def _terrain(drawing: Drawing, report: Report) -> tuple[Terrain, ...]:
    reported = set()
    for name, tile, layer in drawing.painted_terrain():
        if name not in _TERRAIN and tile not in reported:
            reported.add(tile)
            report.fault(
                f"{tile.label}, painted on {layer.label}, has the unknown terrain {quote(name)}; "
                f"change it to one of {', '.join(_TERRAIN)}"
            )
    if next(drawing.painted_terrain(), None) is None and any(layer.tiles for layer in drawing.layers):
        report.warn("no painted tile has a 'terrain' property, so all is ground; add it in the tileset")
    return tuple(_TERRAIN.get(name, Terrain.GROUND) for name in drawing.terrain())


def _buildings(drawing: Drawing, report: Report) -> list[tuple[MapObject, Building]]:
    things = [thing for thing in drawing.objects if thing.kind == "building"]
    with report.requiring("the map"):
        if len(things) > MAX_BUILDINGS:
            raise FlawError(f"has {len(things):,} buildings (the limit is {MAX_BUILDINGS:,}); remove some")
    buildings = []
    for thing in things:
        subject = f"the building, {thing.label},"
        height, toughness, footprint = 0.0, None, None
        with report.checking(subject, thing.box):
            height = _height(thing)
        with report.checking(subject, thing.box):
            toughness = _toughness(thing)
        with report.checking(subject, thing.box):
            footprint = _footprint(thing, drawing, subject, report)
        if footprint:
            kind = fold(keyword(thing.properties.get("kind", ""))).replace("-", "_")
            landmark = _one_line(thing.properties, "landmark")
            buildings.append((thing, Building(footprint, height, kind, landmark, toughness)))
    return buildings


def _height(thing: MapObject) -> float:
    typed = keyword(thing.properties.get("height", ""))
    if not typed:
        # Defaults of a custom class stay in the Tiled project and never reach the map.
        raise FlawError("has no height; add the custom property 'height', in inches, to the building itself")
    inches = parse_number(_DECIMAL_COMMA.sub(".", _INCH_MARK.sub("", typed)), "height")
    if not 0 < inches <= MAX_HEIGHT_INCHES:
        raise FlawError(f"has height {inches:g}; make it more than 0 and at most {MAX_HEIGHT_INCHES} inches")
    return inches


def _toughness(thing: MapObject) -> int | None:
    """A new int property is 0 in Tiled, so 0 means that none was set."""
    typed = keyword(thing.properties.get("toughness", "")) or "0"
    score = parse_number(_DECIMAL_COMMA.sub(".", typed), "toughness")
    if score not in range(MAX_TOUGHNESS + 1):
        raise FlawError(f"has toughness {score:g}; make it a whole number from 1 to {MAX_TOUGHNESS}")
    return int(score) or None


def _footprint(thing: MapObject, drawing: Drawing, subject: str, report: Report) -> Box | None:
    drawn = Box(*map(nearest_whole, thing.box))
    if drawn.west == drawn.east or drawn.north == drawn.south:
        raise FlawError("covers no whole square; draw it as a rectangle at least one tile each way")
    footprint = Box(
        max(drawn.west, 0),
        max(drawn.north, 0),
        min(drawn.east, drawing.width),
        min(drawn.south, drawing.depth),
    )
    if footprint.west >= footprint.east or footprint.north >= footprint.south:
        report.warn(f"{subject} is outside the map and is left out; move it onto the map", drawn)
        return None
    if footprint != drawn:
        report.warn(f"{subject} crosses the edge of the map and is cut off there; move it inwards", drawn)
    if thing.shape not in ("rectangle", "tile"):
        report.warn(f"{subject} is not a rectangle and takes its bounding box; redraw it as one", drawn)
    elif abs(thing.rotation - 90 * round(thing.rotation / 90)) > 0.01:
        report.warn(
            f"{subject} is rotated by {thing.rotation:g} degrees and takes its bounding box; "
            "turn it by right angles only",
            drawn,
        )
    return footprint


def _spawns(drawing: Drawing, buildings: list[tuple[MapObject, Building]], report: Report) -> list[MapObject]:
    """Those that are in a legal place."""
    things = [thing for thing in drawing.objects if thing.kind == "spawn"]
    if not things and drawing.has_every_object:
        report.fault("the map has no spawn; add a visible point object of class 'spawn' for each monster")
    walls = [(thing, each.footprint) for thing, each in buildings if each.kind != "bridge"]
    west, north, east, south = np.array([footprint for _, footprint in walls]).reshape(-1, 4).T
    legal = []
    for thing in things:
        subject = f"the spawn, {thing.label},"
        x, y = thing.box.centre
        if thing.box.west != thing.box.east or thing.box.north != thing.box.south:
            report.warn(
                f"{subject} is not a point, so its centre is used; replace it with a point", thing.box
            )
        if not (0 <= x <= drawing.width and 0 <= y <= drawing.depth):
            report.fault(
                f"{subject} is outside the map, at ({x:g}, {y:g}); "
                f"move it within the {drawing.width} x {drawing.depth} squares",
                thing.box,
            )
        elif (inside := np.flatnonzero((west < x) & (x < east) & (north < y) & (y < south))).size:
            report.fault(
                f"{subject} is inside a building, {walls[inside[0]][0].label}; move it outside", thing.box
            )
        else:
            legal.append(thing)
    return legal

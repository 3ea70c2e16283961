"""Makes a city of a Tiled map, by the convention in docs/maps.md."""

import re
from difflib import get_close_matches
from pathlib import Path

import numpy as np

from game.errors import fold
from game.field.city import Building, City, Terrain
from game.field.geometry import Box, Point
from game.tiled.attributes import keyword, parse_number
from game.tiled.grids import nearest_whole
from game.tiled.limits import MAX_BUILDINGS, MAX_HEIGHT_INCHES
from game.tiled.objects import MapObject
from game.tiled.reader import Drawing, read_drawing
from game.tiled.report import FlawError, Report, quote
from game.tiled.scenery import CityMap

_CLASSES = ("building", "spawn")
_TERRAIN = {terrain.value: terrain for terrain in Terrain}
_INCH_MARK = re.compile(r'(inches|inch|in\.?|["\u201d]|\u2032\u2032)$')
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?\s*$)")


def load_city(path: Path) -> CityMap:
    """The city in a Tiled map file. An `InputError` has one line for each fault."""
    report = Report(path)
    drawing = read_drawing(path, report)
    with report.requiring("the map"):
        _check_is_city(drawing)
    terrain = _terrain(drawing, report)
    buildings = _buildings(drawing, report)
    spawns = _spawns(drawing, buildings, report)
    report.refuse_if_faulty()

    decorations = [thing for thing in drawing.objects if thing.kind not in _CLASSES]
    _warn_of_near_misses(decorations, report)
    with report.requiring("the map"):
        scenery = drawing.scenery(decorations)
    title = " ".join(drawing.properties.get("title", "").split()) or path.stem
    city = City(title, drawing.width, drawing.depth, terrain, tuple(each for _, each in buildings), spawns)
    return CityMap(city, scenery, report.warnings)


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
        height, footprint = 0.0, None
        with report.checking(subject):
            height = _height(thing)
        with report.checking(subject):
            footprint = _footprint(thing, drawing, subject, report)
        if footprint:
            kind = fold(keyword(thing.properties.get("kind", ""))).replace("-", "_")
            landmark = " ".join(thing.properties.get("landmark", "").split())
            buildings.append((thing, Building(footprint, height, kind, landmark)))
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
        report.warn(f"{subject} is outside the map and is left out; move it onto the map")
        return None
    if footprint != drawn:
        report.warn(f"{subject} crosses the edge of the map and is cut off there; move it inwards")
    if thing.shape not in ("rectangle", "tile"):
        report.warn(f"{subject} is not a rectangle and takes its bounding box; redraw it as one")
    elif abs(thing.rotation - 90 * round(thing.rotation / 90)) > 0.01:
        report.warn(
            f"{subject} is rotated by {thing.rotation:g} degrees and takes its bounding box; "
            "turn it by right angles only"
        )
    return footprint


def _spawns(
    drawing: Drawing, buildings: list[tuple[MapObject, Building]], report: Report
) -> tuple[Point, ...]:
    things = [thing for thing in drawing.objects if thing.kind == "spawn"]
    if not things and drawing.has_every_object:
        report.fault("the map has no spawn; add a visible point object of class 'spawn' for each monster")
    west, north, east, south = np.array([each.footprint for _, each in buildings]).reshape(-1, 4).T
    for thing in things:
        subject = f"the spawn, {thing.label},"
        x, y = thing.box.centre
        if thing.box.west != thing.box.east or thing.box.north != thing.box.south:
            report.warn(f"{subject} is not a point, so its centre is used; replace it with a point")
        if not (0 <= x <= drawing.width and 0 <= y <= drawing.depth):
            report.fault(
                f"{subject} is outside the map, at ({x:g}, {y:g}); "
                f"move it within the {drawing.width} x {drawing.depth} squares"
            )
        elif (inside := np.flatnonzero((west < x) & (x < east) & (north < y) & (y < south))).size:
            report.fault(f"{subject} is inside a building, {buildings[inside[0]][0].label}; move it outside")
    return tuple(thing.box.centre for thing in things)


def _warn_of_near_misses(decorations: list[MapObject], report: Report) -> None:
    """A class that is misspelt, or typed into the name, would make a building vanish unnoticed."""
    words = {thing.kind or keyword(thing.name) for thing in decorations}
    meant = {word: get_close_matches(word[:40], _CLASSES, n=1, cutoff=0.8) for word in words}
    for thing in decorations:
        guess = meant[thing.kind or keyword(thing.name)]
        if not thing.kind and "height" in thing.properties:
            guess = ["building"]
        if guess:
            report.warn(
                f"{thing.label} is only decoration; if it is a {guess[0]}, set its class to {guess[0]!r}"
            )

"""Reads objects as Tiled draws them: tile, template and object merged, then aligned and turned."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.field.geometry import Box, Point
from game.tiled.attributes import class_of, flag, number, parse_number, properties_of, whole
from game.tiled.files import find_file, read_tree
from game.tiled.grids import Area
from game.tiled.layers import FlatLayer
from game.tiled.report import RESAVE, FlawError, Report, quote
from game.tiled.tilesets import FLIP_MASK, Palette, TileRef, Tileset

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
# Where a tile object's position lies on its picture, as shares of its width and height.
_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class MapObject(Struct, frozen=True):
    label: str  # as messages name it
    name: str
    kind: str  # its class in lower case
    shape: str  # "rectangle", "tile" or one of _SHAPES
    box: Box  # around what Tiled draws, in squares from the map's top-left corner
    rotation: float  # degrees clockwise
    properties: dict[str, str]
    tile: TileRef | None
    flips: int  # the top bits of its gid


class _Source(Struct, frozen=True):
    """An object element, with the palette of the file that it is in."""

    element: Element
    palette: Palette


class ObjectReader:
    def __init__(
        self,
        path: Path,
        palette: Palette,
        known_tilesets: dict[Path, Tileset],
        area: Area,
        tile_size: tuple[int, int],
        report: Report,
    ) -> None:
        self._path, self._palette, self._known_tilesets = path, palette, known_tilesets
        self._area, self._tile_size, self._report = area, tile_size, report
        self._templates: dict[str, _Source | None] = {}
        self.read_all = True  # false once a fault has hidden what some object is

    def read(self, layer: FlatLayer) -> list[MapObject]:
        """The layer's visible objects, in file order."""
        objects = []
        for position, element in enumerate(layer.element.findall("object"), 1):
            if not flag(element, "visible", True):
                continue
            label = _label(element, position, layer)
            try:
                if thing := self._object(element, label, layer):
                    objects.append(thing)
            except FlawError as flaw:
                self._report.fault(f"{label} {flaw}")
                self.read_all = False
        return objects

    def _template(self, source: str) -> _Source | None:
        """A broken template is reported once, for the first object that uses it."""
        if source not in self._templates:
            self._templates[source] = None
            try:
                path = find_file(source, self._path, self._report)
                root = read_tree(path, "template")
                if (element := root.find("object")) is None:
                    raise FlawError(f"holds no object; {RESAVE}")
                palette = Palette(root, path, self._report, self._known_tilesets)
            except FlawError as flaw:
                raise FlawError(f"needs the template {quote(source)}, which {flaw}") from None
            self._templates[source] = _Source(element, palette)
        return self._templates[source]

    def _object(self, own: Element, label: str, layer: FlatLayer) -> MapObject | None:
        sources = [_Source(own, self._palette)]  # each overrides those before it
        if source := own.get("template"):
            if (template := self._template(source)) is None:
                return None
            sources.insert(0, template)
        merged = Element("object", sources[0].element.attrib | own.attrib)
        if not flag(merged, "visible", True):
            return None

        tile, gid, outline = None, 0, None
        for each in reversed(sources):
            if tile is None and (gid := whole(each.element, "gid", 0)):
                tile = each.palette.use(gid)
            if outline is None:
                outline = next((child for child in each.element if child.tag in _SHAPES), None)
        if tile and tile.tileset.fault and not tile.tileset.facts:
            self.read_all = False  # its class and properties may have been the tile's
            return None
        kind, properties = (tile.facts.kind, tile.facts.properties) if tile else ("", {})
        for each in sources:
            kind = class_of(each.element) or kind
            properties = properties | properties_of(each.element)

        shape = "tile" if tile else "rectangle" if outline is None else outline.tag
        rotation = number(merged, "rotation")
        origin = Point(number(own, "x") + layer.offset[0], number(own, "y") + layer.offset[1])
        corners = _tile_corners(merged, tile) if tile else _shape_corners(merged, outline)
        box = self._bounds(corners, origin, rotation)
        return MapObject(
            label, merged.get("name", ""), kind, shape, box, rotation, properties, tile, gid & FLIP_MASK
        )

    def _bounds(self, corners: list[Point], origin: Point, rotation: float) -> Box:
        cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
        xs = [(origin.x + x * cos - y * sin) / self._tile_size[0] - self._area.x for x, y in corners]
        ys = [(origin.y + x * sin + y * cos) / self._tile_size[1] - self._area.y for x, y in corners]
        # Rounding drops the noise that sines leave in right angles.
        return Box(*(round(edge, 9) + 0.0 for edge in (min(xs), min(ys), max(xs), max(ys))))


def _label(element: Element, position: int, layer: FlatLayer) -> str:
    object_id, name = element.get("id", ""), element.get("name")
    which = object_id[:12] if object_id.isdecimal() else f"number {position}"
    return f"object {which}{f' ({quote(name)})' if name else ''} on {layer.label}"


def _rectangle(west: float, north: float, width: float, height: float) -> list[Point]:
    return [Point(x, y) for x in (west, west + width) for y in (north, north + height)]


def _tile_corners(element: Element, tile: TileRef) -> list[Point]:
    tile_width, tile_height = (max(pixels, 1) for pixels in tile.size)
    width, height = number(element, "width") or tile_width, number(element, "height") or tile_height
    across, down = _ANCHORS.get(tile.tileset.alignment, _ANCHORS["bottomleft"])
    # The tileset's drawing offset stretches with the object.
    west = width * (tile.tileset.offset[0] / tile_width - across)
    north = height * (tile.tileset.offset[1] / tile_height - down)
    return _rectangle(west, north, width, height)


def _shape_corners(element: Element, outline: Element | None) -> list[Point]:
    if outline is None or outline.tag not in ("point", "polygon", "polyline"):
        return _rectangle(0, 0, number(element, "width"), number(element, "height"))
    pairs = (pair.partition(",") for pair in outline.get("points", "").split())
    return [Point(parse_number(x, "x"), parse_number(y, "y")) for x, _, y in pairs] or [Point(0, 0)]

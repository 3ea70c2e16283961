"""Reads any Tiled map into a `Drawing`, which knows nothing of what kind of map it is."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from msgspec import Struct

from game.tiled.attributes import keyword, properties_of, whole
from game.tiled.cutting import TileCutter
from game.tiled.files import read_tree
from game.tiled.grids import Gids, declared_area, nearest_whole, unpack_layers
from game.tiled.layers import FlatLayer, visible_layers
from game.tiled.limits import MAX_OBJECTS
from game.tiled.objects import MapObject, ObjectReader
from game.tiled.report import FlawError, Report, quote
from game.tiled.scenery import Layer, Prop, Scenery
from game.tiled.tilesets import FLIP_MASK, Palette, TileRef, Tileset

BOARD_TERRAIN = ("brick", "ladder", "box", "start")


class TileLayer(Struct, frozen=True):
    label: str  # as messages name it
    gids: Gids  # rows of squares
    tiles: dict[int, TileRef]  # for each gid that it uses
    opacity: float


class Drawing(Struct, frozen=True):
    """Everything visible on a map, with (0, 0) at its top-left corner and a square as the unit."""

    width: int
    depth: int
    tile_size: tuple[int, int]
    properties: dict[str, str]
    layers: list[TileLayer]  # bottom first
    objects: list[MapObject]  # in file order
    has_every_object: bool  # false if a fault kept one out

    @property
    def kind(self) -> str:
        if declared := self.properties.get("kind"):
            return keyword(declared)
        return "board" if any(name in BOARD_TERRAIN for name, _, _ in self.painted_terrain()) else "city"

    def painted_terrain(self) -> Iterator[tuple[str, TileRef, TileLayer]]:
        for layer in self.layers:
            for tile in layer.tiles.values():
                if name := _terrain_of(tile):
                    yield name, tile, layer

    def terrain(self) -> list[str]:
        """Row by row, the terrain of the topmost tile that has one, or else an empty string."""
        names = [""] * (self.width * self.depth)
        for layer in self.layers:
            of_gid = {gid: _terrain_of(tile) for gid, tile in layer.tiles.items()}
            names = [of_gid.get(gid) or below for gid, below in zip(_squares(layer), names, strict=True)]
        return names

    def scenery(self, decorations: Iterable[MapObject]) -> Scenery:
        """The looks of a map that has no faults."""
        shown = [(thing, thing.tile) for thing in decorations if thing.tile]
        painted = {gid: tile for layer in self.layers for gid, tile in layer.tiles.items()}
        cutter = TileCutter([*painted.values(), *(tile for _, tile in shown)])
        looks = {gid: cutter.cut(tile, gid & FLIP_MASK) for gid, tile in painted.items()}
        layers = (Layer(tuple(map(looks.get, _squares(layer))), layer.opacity) for layer in self.layers)
        props = (
            Prop(cutter.cut(tile, thing.flips, nearest_whole(thing.rotation / 90)), thing.box, thing.kind)
            for thing, tile in shown
        )
        return Scenery(self.tile_size, tuple(layers), tuple(props))


def read_drawing(path: Path, report: Report) -> Drawing:
    """Faults that leave the rest readable go in the report; any other refuses the map at once."""
    with report.requiring("the file"):
        root = read_tree(path, "map")
    return drawing_of(root, path, report)


def drawing_of(root: Element, path: Path, report: Report) -> Drawing:
    """The same for a map in memory, which names its files as if it were saved at the path."""
    with report.checking("the map"):
        _check_orientation(root)
    with report.requiring("the map"):
        area = declared_area(root)
        tile_size = whole(root, "tilewidth", least=1), whole(root, "tileheight", least=1)
        report.refuse_if_faulty()

        layers = visible_layers(root, report)
        tile_layers = [layer for layer in layers if layer.element.tag == "layer"]
        object_layers = [layer for layer in layers if layer.element.tag == "objectgroup"]
        _check_object_count(object_layers)
        area, grids = unpack_layers(tile_layers, area, tile_size, report)
        known_tilesets: dict[Path, Tileset] = {}
        palette = Palette(root, path, report, known_tilesets)

    painted = [_look_up(layer, gids, palette, report) for layer, gids in zip(tile_layers, grids, strict=True)]
    reader = ObjectReader(path, palette, known_tilesets, area, tile_size, report)
    objects = [thing for layer in object_layers for thing in reader.read(layer)]
    for tileset in palette.tilesets:
        if tileset.fault:  # had the map used it, that would be a fault
            report.warn(f"the unused {tileset.fault}")
    return Drawing(area.width, area.depth, tile_size, properties_of(root), painted, objects, reader.read_all)


def _check_orientation(root: Element) -> None:
    orientation = root.get("orientation", "orthogonal")
    if keyword(orientation) != "orthogonal":
        raise FlawError(f"is {quote(orientation)}; set Orientation to Orthogonal in Map > Map Properties")


def _check_object_count(layers: list[FlatLayer]) -> None:
    count = sum(len(layer.element.findall("object")) for layer in layers)
    if count > MAX_OBJECTS:
        raise FlawError(f"has {count:,} objects (the limit is {MAX_OBJECTS:,}); remove some")


def _look_up(layer: FlatLayer, gids: Gids, palette: Palette, report: Report) -> TileLayer:
    tiles = {}
    with report.checking(layer.label):
        for gid in np.unique(gids[gids != 0]).tolist():
            tiles[gid] = palette.use(gid)
    return TileLayer(layer.label, gids, tiles, layer.opacity)


def _squares(layer: TileLayer) -> list[int]:
    return list(layer.gids.ravel().tolist())


def _terrain_of(tile: TileRef) -> str:
    return keyword(tile.facts.properties.get("terrain", ""))

"""Has pytmx cut the sheets into tiles and read the flips. Only this module imports pytmx."""

from collections.abc import Callable, Iterable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import pytmx
from msgspec.structs import replace

from game.tiled.scenery import Cutout, Tile
from game.tiled.tilesets import Sheet, TileRef, Tileset, check_tile_count

_Rect = tuple[int, int, int, int]


class TileCutter:
    """The pictures of the given tiles, which must all exist."""

    def __init__(self, tiles: Iterable[TileRef]) -> None:
        tiles = set(tiles)
        tilesets = {tile.tileset for tile in tiles}
        check_tile_count(tilesets)
        # Tiles are numbered afresh, since each template numbers them in its own way.
        self._first_gids: dict[Tileset, int] = {}
        root, next_gid = Element("map"), 1
        for tileset in tilesets:
            if tileset.sheet:
                self._first_gids[tileset] = next_gid
                root.append(_plain_tileset(tileset.sheet, next_gid))
                next_gid += tileset.sheet.tile_count
        self._map = pytmx.TiledMap(image_loader=_rectangle_loader, load_all=False)
        self._map.filename = "map.tmx"  # pytmx wants one, though it opens nothing
        for tile in tiles:
            for tile_id, _ in tile.frames:
                if tile_id not in tile.tileset.pictures:
                    self._index(tile, tile_id)
        self._map.parse_xml(root)
        self._frames = {
            tile: tuple((self._cutout(tile, tile_id), duration) for tile_id, duration in tile.frames)
            for tile in tiles
        }

    def cut(self, tile: TileRef, flips: int, quarter_turns: int = 0) -> Tile:
        _, flags = pytmx.pytmx.decode_gid(flips)
        diagonal = bool(flags.flipped_diagonally)
        across, down = bool(flags.flipped_horizontally), bool(flags.flipped_vertically)
        for _ in range(quarter_turns % 4):
            diagonal, across, down = not diagonal, not down, across
        return Tile(self._frames[tile], diagonal, across, down)

    def _index(self, tile: TileRef, tile_id: int) -> int:
        return int(self._map.register_gid(self._first_gids[tile.tileset] + tile_id))

    def _cutout(self, tile: TileRef, tile_id: int) -> Cutout:
        if tile.tileset.sheet is None or tile_id in tile.tileset.pictures:
            return tile.tileset.pictures[tile_id]
        x, y, width, height = self._map.images[self._index(tile, tile_id)]
        return replace(tile.tileset.sheet.picture, x=x, y=y, width=width, height=height)


def _plain_tileset(sheet: Sheet, first_gid: int) -> Element:
    numbers = {
        "firstgid": first_gid,
        "tilewidth": sheet.tile_size[0],
        "tileheight": sheet.tile_size[1],
        "margin": sheet.margin,
        "spacing": sheet.spacing,
    }
    tileset = Element("tileset", {name: str(value) for name, value in numbers.items()})
    # pytmx cuts one margin too far, so it is told of a picture one margin smaller.
    width, height = sheet.picture.width - sheet.margin, sheet.picture.height - sheet.margin
    SubElement(tileset, "image", source="sheet.png", width=str(width), height=str(height))
    return tileset


def _rectangle_loader(*_: Any, **__: Any) -> Callable[[_Rect, Any], _Rect]:
    return lambda rect, _flags: rect

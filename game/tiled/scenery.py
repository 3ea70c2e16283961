"""What a map looks like, as plain data: which piece of which picture goes where."""

from pathlib import Path

from msgspec import Struct

from game.field.city import City
from game.field.geometry import Box


class Cutout(Struct, frozen=True):
    """A rectangle of an image file, in its pixels."""

    image: Path | bytes  # or, from a record, the RGBA pixels of just this rectangle
    x: int
    y: int
    width: int
    height: int
    transparent: str | None = None  # the tileset's colour key, as rrggbb


class Tile(Struct, frozen=True):
    frames: tuple[tuple[Cutout, int], ...]  # each with its milliseconds; a still tile has one frame
    flip_diagonal: bool = False  # applied first, as in Tiled
    flip_across: bool = False
    flip_down: bool = False


class Layer(Struct, frozen=True):
    tiles: tuple[Tile | None, ...]  # laid out like City.terrain
    opacity: float = 1.0


class Prop(Struct, frozen=True):
    """A tile object that is only decoration."""

    tile: Tile
    box: Box  # inches
    kind: str  # its class in lower case, such as "tree" or "car"; may be empty


class Scenery(Struct, frozen=True):
    tile_size: tuple[int, int]  # the map's own pixels to an inch
    layers: tuple[Layer, ...]  # bottom first
    props: tuple[Prop, ...] = ()

    @property
    def images(self) -> list[Path]:
        painted = (filter(None, layer.tiles) for layer in self.layers)
        tiles = {prop.tile for prop in self.props}.union(*painted)
        images = {cutout.image for tile in tiles for cutout, _ in tile.frames}
        return sorted(image for image in images if isinstance(image, Path))


class CityMap(Struct, frozen=True):
    city: City
    scenery: Scenery
    warnings: tuple[str, ...] = ()
    description: str = ""

    @property
    def ground(self) -> City:
        return self.city

"""A map's tilesets: what each tile means, and which picture it comes from."""

import re
import struct
from bisect import bisect_right
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct, field

from game.tiled.attributes import class_of, number, properties_of, whole
from game.tiled.files import find_file, read_start, read_tree
from game.tiled.limits import MAX_TILES
from game.tiled.report import FlawError, Report, quote
from game.tiled.scenery import Cutout

# A gid is a tile's number in the map; its top four bits say how the tile is flipped.
GID_MASK = 0x0FFFFFFF
FLIP_MASK = 0xE0000000

_PNG = b"\x89PNG\r\n\x1a\n"
_OTHER_PICTURES = (b"\xff\xd8", b"GIF8", b"BM", b"RIFF")


class Sheet(Struct, frozen=True):
    """One picture that is cut into a grid of tiles."""

    picture: Cutout
    tile_size: tuple[int, int]
    margin: int
    spacing: int

    def fit(self, pixels: int, axis: int) -> int:
        return max(0, (pixels - self.margin + self.spacing) // (self.tile_size[axis] + self.spacing))

    @property
    def tile_count(self) -> int:
        return self.fit(self.picture.width, 0) * self.fit(self.picture.height, 1)


class TileFacts(Struct, frozen=True):
    kind: str = ""  # its class
    properties: dict[str, str] = field(default_factory=dict)
    frames: tuple[tuple[int, int], ...] = ()  # tile ids with their milliseconds


class Tileset(Struct, eq=False):
    label: str  # as messages name it
    sheet: Sheet | None = None
    pictures: dict[int, Cutout] = field(default_factory=dict)  # of a collection, by tile id
    facts: dict[int, TileFacts] = field(default_factory=dict)
    alignment: str = ""
    offset: tuple[float, float] = (0, 0)
    # Held back until a tile is used, because a spare tileset does the map no harm.
    fault: str = ""
    tile_faults: dict[int, str] = field(default_factory=dict)

    def has(self, tile_id: int) -> bool:
        return tile_id in self.pictures or (self.sheet is not None and tile_id < self.sheet.tile_count)


class TileRef(Struct, frozen=True):
    tileset: Tileset
    id: int

    @property
    def label(self) -> str:
        return f"tile {self.id} of {self.tileset.label}"

    @property
    def facts(self) -> TileFacts:
        return self.tileset.facts.get(self.id) or TileFacts()

    @property
    def frames(self) -> tuple[tuple[int, int], ...]:
        """Like Tiled, this skips the frames whose tiles have been removed."""
        frames = tuple(frame for frame in self.facts.frames if self.tileset.has(frame[0]))
        return frames or ((self.id, 0),)

    @property
    def size(self) -> tuple[int, int]:
        if picture := self.tileset.pictures.get(self.id):
            return picture.width, picture.height
        return self.tileset.sheet.tile_size if self.tileset.sheet else (0, 0)


class Palette:
    """Looks tiles up by gid, in the tilesets that a map or a template lists."""

    def __init__(self, root: Element, path: Path, report: Report, known: dict[Path, Tileset]) -> None:
        self._report = report
        by_first_gid = {
            whole(element, "firstgid", 1, least=1): _open_tileset(element, path, report, known)
            for element in root.findall("tileset")
        }
        self._first_gids = sorted(by_first_gid)
        self.tilesets = [by_first_gid[gid] for gid in self._first_gids]

    def use(self, gid: int) -> TileRef:
        gid &= GID_MASK
        if index := bisect_right(self._first_gids, gid):
            tile = TileRef(self.tilesets[index - 1], gid - self._first_gids[index - 1])
            if fault := tile.tileset.fault or tile.tileset.tile_faults.get(tile.id):
                self._report.fault(fault)
                return tile
            if tile.tileset.has(tile.id):
                return tile
        raise FlawError(f"uses tile number {gid}, which is in no tileset; replace that tile in Tiled")


def check_tile_count(tilesets: set[Tileset]) -> None:
    count = sum(tileset.sheet.tile_count for tileset in tilesets if tileset.sheet)
    if count > MAX_TILES:
        raise FlawError(f"uses sheets of {count:,} tiles (the limit is {MAX_TILES:,}); use smaller ones")


def _open_tileset(element: Element, path: Path, report: Report, known: dict[Path, Tileset]) -> Tileset:
    source = element.get("source")
    tileset = Tileset(f"tileset {quote(source or element.get('name', ''))}")
    try:
        if source:
            path = find_file(source, path, report)
            if path in known:
                return known[path]
            known[path] = tileset
            element = read_tree(path, "tileset")
        _fill(tileset, element, path, report)
    except FlawError as flaw:
        tileset.fault = f"{tileset.label} {flaw}"
    return tileset


def _fill(tileset: Tileset, element: Element, path: Path, report: Report) -> None:
    tileset.alignment = element.get("objectalignment", "")
    if (offset := element.find("tileoffset")) is not None:
        tileset.offset = number(offset, "x"), number(offset, "y")
    for tile in element.findall("tile"):
        tile_id = whole(tile, "id", least=0)
        frames = tuple(
            (whole(frame, "tileid", least=0), max(1, whole(frame, "duration", 1)))
            for frame in tile.findall("animation/frame")
        )
        tileset.facts[tile_id] = TileFacts(class_of(tile), properties_of(tile), frames)
        if (image := tile.find("image")) is not None:
            try:
                tileset.pictures[tile_id] = _part(_picture(image, path, report), tile)
            except FlawError as flaw:
                tileset.tile_faults[tile_id] = f"{TileRef(tileset, tile_id).label} {flaw}"
    if (image := element.find("image")) is not None:
        tileset.sheet = sheet = Sheet(
            _picture(image, path, report),
            (whole(element, "tilewidth", least=1), whole(element, "tileheight", least=1)),
            whole(element, "margin", 0, least=0),
            whole(element, "spacing", 0, least=0),
        )
        if sheet.fit(whole(image, "width", 0) or sheet.picture.width, 0) != sheet.fit(sheet.picture.width, 0):
            report.warn(
                f"the image of {tileset.label} has changed width, so tiles may look wrong; "
                "open the map in Tiled and let it adjust them"
            )


def _picture(image: Element, named_in: Path, report: Report) -> Cutout:
    source = image.get("source")
    if not source:
        raise FlawError("has no image file; choose one in Tiled's tileset properties")
    try:
        path = find_file(source, named_in, report)
        header = read_start(path, 24)
        size = _png_size(header)
        if size is None and path.suffix.lower() == ".png" and not header.startswith(_OTHER_PICTURES):
            raise FlawError("is not a picture; export it again as PNG")
    except FlawError as flaw:
        raise FlawError(f"needs the image {quote(source)}, which {flaw}") from None
    # Tiled goes by the picture itself, which may have grown since the tileset was saved.
    width, height = size or (whole(image, "width", least=1), whole(image, "height", least=1))
    colour_key = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", image.get("trans", "").strip().lower())
    return Cutout(path, 0, 0, width, height, colour_key[1] if colour_key else None)


def _png_size(header: bytes) -> tuple[int, int] | None:
    if len(header) < 24 or not header.startswith(_PNG):
        return None
    width, height = struct.unpack(">II", header[16:24])
    return width, height


def _part(picture: Cutout, tile: Element) -> Cutout:
    """A tile in a collection may show only a rectangle of its picture."""
    x, y = whole(tile, "x", 0, least=0), whole(tile, "y", 0, least=0)
    width = min(whole(tile, "width", picture.width), picture.width - x)
    height = min(whole(tile, "height", picture.height), picture.height - y)
    if width < 1 or height < 1:
        raise FlawError("shows nothing of its image; correct its Image Rect in Tiled")
    return Cutout(picture.image, x, y, width, height, picture.transparent)

"""Unpacks tile layers, in any encoding, finite or infinite, into grids of gids of one size."""

import base64
import math
import sys
import zlib
from xml.etree.ElementTree import Element

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.tiled.attributes import flag, whole
from game.tiled.layers import FlatLayer
from game.tiled.limits import MAX_BYTES, MAX_MEGABYTES, MAX_SIDE
from game.tiled.report import RESAVE, FlawError, Report, quote
from game.tiled.tilesets import GID_MASK

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Gids = NDArray[np.uint32]

_BYTES_PER_SQUARE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class Area(Struct, frozen=True):
    """A rectangle of squares, in Tiled's coordinates."""

    x: int
    y: int
    width: int
    depth: int


class _Chunk(Struct, frozen=True):
    layer_index: int
    area: Area
    data: Element  # names the encoding
    content: Element  # holds the cells


def nearest_whole(value: float) -> int:
    """Halves always round up, so moving a thing by whole squares never changes its size."""
    return math.floor(round(value, 6) + 0.5)


def declared_area(root: Element) -> Area | None:
    """The area of a finite map. That of an infinite one is known only from its paint."""
    if flag(root, "infinite", False):
        return None
    area = Area(0, 0, whole(root, "width", least=1), whole(root, "height", least=1))
    _check_size(area.width, area.depth)
    return area


def unpack_layers(
    layers: list[FlatLayer], area: Area | None, tile_size: tuple[int, int], report: Report
) -> tuple[Area, list[Gids]]:
    chunks: list[_Chunk] = []
    for index, layer in enumerate(layers):
        with report.checking(layer.label):
            chunks += _chunks(index, layer, area, tile_size)
    _check_unpacked_size(sum(chunk.area.width * chunk.area.depth for chunk in chunks))
    if area is None:
        _check_spread([chunk.area for chunk in chunks])
    else:
        _check_unpacked_size(len(layers) * area.width * area.depth)

    unpacked: list[tuple[_Chunk, Gids]] = []
    for chunk in chunks:
        with report.checking(layers[chunk.layer_index].label):
            unpacked.append((chunk, _unpack(chunk)))
    if area is None:
        if len(unpacked) < len(chunks):
            report.refuse_if_faulty()  # without all the paint, no position can be trusted
        area = _painted_area(unpacked)
        _check_size(area.width, area.depth)
        _check_unpacked_size(len(layers) * area.width * area.depth)

    grids = [np.zeros((area.depth, area.width), np.uint32) for _ in layers]
    for chunk, gids in unpacked:
        _paste(gids, chunk.area.x - area.x, chunk.area.y - area.y, grids[chunk.layer_index])
    return area, grids


def _check_size(width: int, depth: int, qualifier: str = "") -> None:
    if max(width, depth) > MAX_SIDE:
        raise FlawError(
            f"is too large at {qualifier}{width} x {depth} squares; "
            f"resize it or erase stray tiles to fit {MAX_SIDE} x {MAX_SIDE}"
        )


def _check_unpacked_size(squares: int) -> None:
    if squares * _BYTES_PER_SQUARE > MAX_BYTES:
        raise FlawError(f"is too large once unpacked (the limit is {MAX_MEGABYTES} MB); merge some layers")


def _check_spread(areas: list[Area]) -> None:
    """Tiled saves no empty chunk, so the paint reaches at least the inner edges of the outermost."""
    if areas:
        width = max(area.x for area in areas) - min(area.x + area.width for area in areas) + 2
        depth = max(area.y for area in areas) - min(area.y + area.depth for area in areas) + 2
        _check_size(max(width, 1), max(depth, 1), "no less than ")


def _chunks(index: int, layer: FlatLayer, area: Area | None, tile_size: tuple[int, int]) -> list[_Chunk]:
    data = layer.element.find("data")
    if data is None:
        raise FlawError(f"has no tile data; {RESAVE}")
    x, y = (nearest_whole(pixels / size) for pixels, size in zip(layer.offset, tile_size, strict=True))
    places = [(chunk, chunk) for chunk in data.findall("chunk")]
    if not places and (area or len(data) or (data.text or "").strip()):
        places = [(layer.element, data)]
    return [
        _Chunk(
            index,
            Area(
                x + whole(frame, "x", 0),
                y + whole(frame, "y", 0),
                whole(frame, "width", area.width if area else None, least=1),
                whole(frame, "height", area.depth if area else None, least=1),
            ),
            data,
            content,
        )
        for frame, content in places
    ]


def _unpack(chunk: _Chunk) -> Gids:
    encoding, text = chunk.data.get("encoding", ""), chunk.content.text or ""
    count = chunk.area.width * chunk.area.depth
    try:
        if encoding == "base64":
            packed = base64.b64decode(text)
            raw = _decompress(packed, chunk.data.get("compression", ""), count * _BYTES_PER_SQUARE)
            gids = np.frombuffer(raw, "<u4")
        elif encoding == "csv":
            gids = _parse_gids(text.replace(",", " ").split(maxsplit=count)[: count + 1], count)
        elif not encoding:
            gids = _parse_gids([tile.get("gid", "0") for tile in chunk.content.findall("tile")], count)
        else:
            raise FlawError(f"has the unknown encoding {quote(encoding)}; set Tile Layer Format to CSV")
        return gids.reshape(chunk.area.depth, chunk.area.width)
    except (ValueError, OverflowError, zlib.error, zstd.ZstdError):
        raise FlawError(f"has damaged or incomplete tile data; {RESAVE}") from None


def _parse_gids(cells: list[str], count: int) -> Gids:
    if len(cells) != count:
        raise ValueError("wrong number of cells")
    # Scripts that write maps often give a flipped tile as a signed number.
    gids = np.array([int(cell) for cell in cells], np.int64)
    if gids.min() < -(2**31) or gids.max() >= 2**32:
        raise ValueError("not a gid")
    return gids.astype(np.uint32)


def _decompress(packed: bytes, compression: str, size: int) -> bytes:
    """Stops one byte past the expected size, however much more the data would unpack to."""
    if not compression:
        return packed
    if compression not in ("zlib", "gzip", "zstd"):
        raise FlawError(f"has the unknown compression {quote(compression)}; set Tile Layer Format to CSV")
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    raw = stream.decompress(packed, size + 1)
    if not stream.eof:
        raise ValueError("the stream is cut off or too long")
    return raw


def _painted_area(unpacked: list[tuple[_Chunk, Gids]]) -> Area:
    xs: list[int] = []
    ys: list[int] = []
    for chunk, gids in unpacked:
        rows, columns = np.nonzero(gids & GID_MASK)
        if rows.size:
            xs += chunk.area.x + int(columns.min()), chunk.area.x + int(columns.max())
            ys += chunk.area.y + int(rows.min()), chunk.area.y + int(rows.max())
    if not xs:
        raise FlawError("is infinite and has no tiles, so it has no size; paint its ground")
    return Area(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _paste(gids: Gids, x: int, y: int, grid: Gids) -> None:
    """Whatever an offset pushes over the edge of the map is dropped."""
    west, east = max(x, 0), min(x + gids.shape[1], grid.shape[1])
    north, south = max(y, 0), min(y + gids.shape[0], grid.shape[0])
    if west < east and north < south:
        part = gids[north - y : south - y, west - x : east - x]
        np.copyto(grid[north:south, west:east], part, where=(part & GID_MASK) != 0)

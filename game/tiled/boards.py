"""Super Game Level boards as Tiled maps, read and written, by the convention in docs/level.md."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.field.board import Board, Landscape, Square
from game.paths import ASSETS
from game.rules.level.survey import board_faults, board_warnings
from game.tiled.files import read_tree
from game.tiled.reader import BOARD_TERRAIN, Drawing, read_drawing
from game.tiled.report import FlawError, Report, quote
from game.tiled.scenery import Scenery
from game.tiled.writing import VERSION, add_element, add_properties

TILESET = ASSETS / "tiles" / "board.tsx"

_PIXELS = 16
_LANDSCAPE = {kind.name.lower(): kind for kind in Landscape} | {"": Landscape.AIR}


class BoardMap(Struct, frozen=True):
    ground: Board
    scenery: Scenery
    warnings: tuple[str, ...] = ()
    description: str = ""


def load_board(path: Path, *, any_rows: bool = False) -> BoardMap:
    """The board in a Tiled map file. An `InputError` has one line for each fault.

    `any_rows` lets starts in the first and last rows through, for a caller that has no options yet.
    """
    report = Report(path)
    board_map = draft_board(read_drawing(path, report), path.stem, report, any_rows=any_rows)
    report.refuse_if_faulty()
    return board_map


def draft_board(drawing: Drawing, name: str, report: Report, *, any_rows: bool = False) -> BoardMap:
    """As much of the board as can be made out. It is fit to play only if the report has no fault."""
    has_every_tile = not report.faults
    with report.requiring("the map"):
        if drawing.kind != "board":
            raise FlawError(
                f"is of the kind {quote(drawing.kind)}, not a platformer board; "
                "choose a board, or set the map property 'kind' to 'board'"
            )
    title, description = (
        " ".join(drawing.properties.get(key, "").split()) for key in ("title", "description")
    )
    board = Board(title or name, _rows(drawing, report))
    if has_every_tile:  # otherwise the starts may be among those that are missing
        for fault in board_faults(board, any_rows=any_rows):
            report.fault(fault)
    for thing in drawing.objects:
        if thing.kind in (*BOARD_TERRAIN, "spawn"):
            report.warn(f"{thing.label} is only decoration; paint starts and landscape on a tile layer")
    if not report.faults:
        for warning in board_warnings(board):
            report.warn(warning)
    with report.requiring("the map"):
        scenery = drawing.scenery(drawing.objects) if has_every_tile else Scenery(drawing.tile_size, ())
    return BoardMap(board, scenery, report.warnings, description)


def _rows(drawing: Drawing, report: Report) -> tuple[str, ...]:
    for name, tile, layer in drawing.painted_terrain():
        if name not in _LANDSCAPE:
            report.fault(
                f"{tile.label}, painted on {layer.label}, has the unknown terrain {quote(name)}; "
                f"change it to one of {', '.join(BOARD_TERRAIN)}"
            )
    letters = "".join(_LANDSCAPE.get(name, Landscape.AIR) for name in drawing.terrain())
    return tuple(letters[start : start + drawing.width] for start in range(0, len(letters), drawing.width))


def tile_class(board: Board, square: Square, masonry: str = "clay") -> str:
    """The stock tile that suits a square, or nothing for air. Bricks are capped on their open sides."""
    x, y = square
    kind, open_above, open_below = (
        board.at(square),
        (x, y - 1) in board.passable,
        (x, y + 1) in board.passable,
    )
    if kind is Landscape.START:
        return "start_hanging" if open_below and not open_above else "start"
    if kind is not Landscape.BRICK:
        return "" if kind is None or kind is Landscape.AIR else kind.name.lower()
    wear = (x * x * 3 + y * 5 + x * y) % 7
    if open_above:
        return masonry + ("_ledge" if open_below else "_top_worn" if wear < 3 else "_top")
    return masonry + ("_bottom" if open_below else {0: "_cracked", 1: "_worn", 2: "_worn"}.get(wear, ""))


def board_tree(board: Board, tileset: Element, properties: Mapping[str, str] = {}) -> Element:
    """The board as a map in the stock tiles, given `linked_tileset` or `embedded_tileset`."""
    size = {"width": board.width, "height": board.height}
    layout = {"orientation": "orthogonal", "renderorder": "right-down", **size}
    layout |= {
        "tilewidth": _PIXELS,
        "tileheight": _PIXELS,
        "infinite": 0,
        "nextlayerid": 2,
        "nextobjectid": 1,
    }
    root = Element("map", VERSION | {name: str(value) for name, value in layout.items()})
    title = "".join(filter(str.isprintable, " ".join(board.title.split())))  # XML cannot hold every letter
    add_properties(root, {"kind": "board", "title": title, **properties})
    root.append(tileset)
    gids = [
        ",".join(str(stock_gids().get(tile_class(board, (x, y)), 0)) for x in range(board.width))
        for y in range(board.height)
    ]
    layer = add_element(root, "layer", id=1, name="Landscape", **size)
    add_element(layer, "data", encoding="csv").text = "\n" + ",\n".join(gids) + "\n"
    return root


def linked_tileset(source: str) -> Element:
    """`source` is the way from the map to a copy of the stock tileset."""
    return Element("tileset", firstgid="1", source=source)


def embedded_tileset(picture: str) -> Element:
    """The stock tileset, for a map that needs no other file but a copy of its picture."""
    tileset = read_tree(TILESET, "tileset")
    kept = {name: value for name, value in tileset.attrib.items() if name not in VERSION}
    tileset.attrib = {"firstgid": "1", **kept}
    next(tileset.iter("image")).set("source", picture)
    return tileset


@cache
def stock_gids() -> dict[str, int]:
    """By each tile's class."""
    return {
        tile.attrib["type"]: 1 + int(tile.attrib["id"]) for tile in read_tree(TILESET, "tileset").iter("tile")
    }

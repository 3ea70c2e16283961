"""The starter kit: a map, with all that Tiled needs to edit it in the same folder."""

import json
import os
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

from game.errors import InputError
from game.field.board import Board, Landscape
from game.field.city import Building, Terrain
from game.field.geometry import Box
from game.tiled.boards import board_tree, linked_tileset
from game.tiled.kinds import KINDS
from game.tiled.limits import MAX_SIDE
from game.tiled.planning.plan import Plan
from game.tiled.planning.tmx import KIND_ENUM, TILES, add_building, map_tree
from game.tiled.reader import BOARD_TERRAIN
from game.tiled.writing import add_element, xml_bytes

MAP_FILE = "map.tmx"
PROJECT_FILE = "map.tiled-project"
BOARD_SIZE = (24, 14)
_LEAST_BOARD = 8  # squares a side

Kit = dict[str, bytes]  # the content of each file, by its path within the folder


def city_kit(plan: Plan) -> Kit:
    return {
        MAP_FILE: xml_bytes(map_tree(plan, "tiles")),
        **_tiles("ground.*", "props.tsx", "props/*.png"),
        **{f"templates/{name}.tx": xml_bytes(template) for name, template in _templates().items()},
        **_project(),
    }


def board_kit(title: str, width: int, height: int) -> Kit:
    """A floor and a ceiling, since gravity can flip, with a start at each end and a ledge between them."""
    if not (_LEAST_BOARD <= width <= MAX_SIDE and _LEAST_BOARD <= height <= MAX_SIDE):
        raise InputError(
            f"A new board's size is from {_LEAST_BOARD} to {MAX_SIDE} a side, not {width}x{height}."
        )
    board, ground, middle = Board.blank(title, width, height), height - 2, width // 2
    ledge = range(max(2, middle - 3), min(width - 2, middle + 3))
    for kind, squares in (
        (Landscape.BRICK, [(x, y) for x in range(width) for y in (0, height - 1)]),
        (Landscape.BRICK, [(x, ground - 2) for x in ledge]),
        (Landscape.LADDER, [(ledge[0], y) for y in range(ground - 2, ground + 1)]),
        (Landscape.BOX, [(middle, ground - 2)]),
        (Landscape.START, [(1, ground), (width - 2, ground)]),
    ):
        board = board.painted(squares, kind)
    tree = board_tree(board, linked_tileset("tiles/board.tsx"))
    return {MAP_FILE: xml_bytes(tree), **_tiles("board.*"), **_project()}


def write_kit(folder: Path, kit: Kit) -> Path:
    """Write all of it or none of it, and never over anything. Returns the path of the map."""
    for name in kit:
        if os.path.lexists(folder / name):
            raise InputError(
                f"{folder / name} already exists, and is never overwritten. Choose a new folder."
            )
    made: list[Path] = []
    try:
        for name, content in kit.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(content)
    except OSError as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise InputError(f"{error.filename or folder} could not be written: {error.strerror}.") from error
    return folder / MAP_FILE


def title_from(name: str) -> str:
    """A folder's name as a title. XML cannot hold every letter that a file name can."""
    words = "".join(letter if letter.isprintable() and letter not in "-_" else " " for letter in name).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "New City"


def _tiles(*patterns: str) -> Kit:
    paths = sorted(path for pattern in patterns for path in TILES.glob(pattern))
    return {f"tiles/{path.relative_to(TILES).as_posix()}": path.read_bytes() for path in paths}


def _templates() -> dict[str, Element]:
    templates = {name: Element("template") for name in ("spawn", *KINDS)}
    add_element(add_element(templates["spawn"], "object", type="spawn"), "point")
    for kind, (width, depth, height) in KINDS.items():
        building = add_building(templates[kind], Building(Box(0, 0, width, depth), height, kind))
        del building.attrib["x"], building.attrib["y"]
    return templates


def _project() -> Kit:
    # A class's defaults never reach the map, so each is the value that means "not set".
    building: list[dict[str, object]] = [
        {"name": "height", "type": "float", "value": 0},
        {"name": "kind", "type": "string", "propertyType": KIND_ENUM, "value": ""},
        {"name": "landmark", "type": "string", "value": ""},
        {"name": "toughness", "type": "int", "value": 0},
    ]
    types = [
        _class("building", "#ffffc850", building),
        _class("spawn", "#ff78d26e", []),
        _enum(KIND_ENUM, sorted(KINDS)),
        _enum("terrain", [*Terrain, *BOARD_TERRAIN]),
    ]
    project = {
        "folders": ["."],
        "propertyTypes": [{"id": number, **each} for number, each in enumerate(types, 1)],
    }
    session = {
        "project": PROJECT_FILE,
        "activeFile": MAP_FILE,
        "openFiles": [MAP_FILE],
        "expandedProjectPaths": [".", "templates"],
    }
    files = {PROJECT_FILE: project, "map.tiled-session": session}
    return {name: json.dumps(content, indent=4).encode() + b"\n" for name, content in files.items()}


def _class(name: str, colour: str, members: list[dict[str, object]]) -> dict[str, object]:
    return {
        "name": name,
        "type": "class",
        "color": colour,
        "useAs": ["object", "tile"],
        "members": members,
    }


def _enum(name: str, values: list[str]) -> dict[str, object]:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}

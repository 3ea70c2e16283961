"""Turns a plan into a Tiled map that uses our tilesets."""

from functools import cache
from random import Random
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from game.field.city import Building
from game.field.grid import Mask
from game.paths import ASSETS
from game.tiled.files import read_tree
from game.tiled.planning.plan import Plan, Stamp
from game.tiled.writing import VERSION, add_element, add_properties

TILES = ASSETS / "tiles"
PIXELS = 16
KIND_ENUM = "building_kind"

_FLIP_ACROSS, _FLIP_DOWN = 1 << 31, 1 << 30


class _Catalogue(NamedTuple):
    """Our tiles by their gids in a new map."""

    brushes: dict[str, dict[int, list[int]]]  # by material, then by the corners that the tile covers
    stamps: dict[str, int]
    prop_sizes: dict[str, tuple[int, int]]
    first_prop: int


@cache
def _catalogue() -> _Catalogue:
    ground, props = (read_tree(TILES / name, "tileset") for name in ("ground.tsx", "props.tsx"))
    found = _Catalogue({}, {}, {}, 1 + int(ground.attrib["tilecount"]))
    for brush in ground.iter("wangset"):
        tiles = found.brushes[brush.attrib["name"]] = {0: [0]}
        for tile in brush.iter("wangtile"):
            corners = int("".join(tile.attrib["wangid"].split(",")[1::2]), 2)
            tiles.setdefault(corners, []).append(1 + int(tile.attrib["tileid"]))
    for tile in ground.findall("tile[@type]"):
        found.stamps[tile.attrib["type"]] = 1 + int(tile.attrib["id"])
    for tile in props.findall("tile"):
        image = next(tile.iter("image")).attrib
        name = image["source"].removeprefix("props/").removesuffix(".png")
        found.stamps[name] = found.first_prop + int(tile.attrib["id"])
        found.prop_sizes[name] = int(image["width"]), int(image["height"])
    return found


def map_tree(plan: Plan, tiles_folder: str) -> Element:
    """`tiles_folder` is the way from the map to the tilesets."""
    size = {"width": plan.width, "height": plan.depth, "tilewidth": PIXELS, "tileheight": PIXELS}
    layout = {"orientation": "orthogonal", "renderorder": "right-down", **size, "infinite": 0}
    root = Element("map", VERSION | {name: str(value) for name, value in layout.items()})
    add_properties(root, plan.properties)
    add_element(root, "tileset", firstgid=1, source=f"{tiles_folder}/ground.tsx")
    add_element(root, "tileset", firstgid=_catalogue().first_prop, source=f"{tiles_folder}/props.tsx")
    # A road runs on under a bridge, so that it gets no kerb there, and is then rubbed out over the water.
    afloat = plan.ground["road"] & (plan.ground["shore"] | plan.ground["quay"])
    for name, mask in plan.ground.items():
        if mask.any():
            _add_layer(root, name.capitalize(), _brushed(name, mask, afloat & (name == "road")))
    markings = [[0] * plan.width for _ in range(plan.depth)]
    for (x, y), stamp in plan.markings.items():
        markings[y][x] = 0 if afloat[y, x] else _gid(stamp)
    _add_layer(root, "Markings", markings)
    _add_objects(root, plan)
    layers = [*root.findall("layer"), *root.findall("objectgroup")]
    for counter, elements in (("nextlayerid", layers), ("nextobjectid", list(root.iter("object")))):
        for number, element in enumerate(elements, 1):
            element.attrib = {"id": str(number), **element.attrib}
        root.set(counter, str(len(elements) + 1))
    return root


def add_building(parent: Element, building: Building) -> Element:
    west, north, east, south = (round(edge * PIXELS) for edge in building.footprint)
    element = add_element(
        parent, "object", type="building", x=west, y=north, width=east - west, height=south - north
    )
    facts = {name: getattr(building, name) for name in ("height", "kind", "landmark", "toughness")}
    add_properties(element, {name: value for name, value in facts.items() if value}, {"kind": KIND_ENUM})
    element.set("name", building.landmark or building.kind)
    return element


def _brushed(layer: str, mask: Mask, erased: Mask) -> list[list[int]]:
    """As Tiled's terrain brush would paint it. A corner is covered if all four squares round it are."""
    wide = np.pad(mask, 1, "edge")
    covered = wide[:-1, :-1] & wide[:-1, 1:] & wide[1:, :-1] & wide[1:, 1:]
    corners = covered[:-1, 1:] * 8 + covered[1:, 1:] * 4 + covered[1:, :-1] * 2 + covered[:-1, :-1]
    corners[erased] = 0
    tiles, chance = _catalogue().brushes[layer.split()[0]], Random(layer)
    return [[code and chance.choice(tiles[code]) for code in row] for row in corners.tolist()]


def _gid(stamp: Stamp) -> int:
    return _catalogue().stamps[stamp.name] | stamp.flip_across * _FLIP_ACROSS | stamp.flip_down * _FLIP_DOWN


def _add_layer(root: Element, name: str, gids: list[list[int]]) -> None:
    layer = add_element(root, "layer", name=name, width=len(gids[0]), height=len(gids))
    rows = ",\n".join(",".join(map(str, row)) for row in gids)
    add_element(layer, "data", encoding="csv").text = f"\n{rows}\n"


def _add_objects(root: Element, plan: Plan) -> None:
    props = add_element(root, "objectgroup", name="Props")
    for foot, stamp in sorted(plan.props, key=lambda prop: prop[0].y):
        width, height = _catalogue().prop_sizes[stamp.name]
        x, y = round(foot.x * PIXELS - width / 2), round(foot.y * PIXELS)
        add_element(props, "object", gid=_gid(stamp), x=x, y=y, width=width, height=height)
    buildings = add_element(root, "objectgroup", name="Buildings", color="#ffc850")
    for building in sorted(plan.buildings, key=lambda each: (each.footprint.south, each.footprint.west)):
        add_building(buildings, building)
    spawns = add_element(root, "objectgroup", name="Spawns", color="#78d26e")
    for seat, at in enumerate(plan.spawns, 1):
        spawn = add_element(
            spawns, "object", name=seat, type="spawn", x=round(at.x * PIXELS), y=round(at.y * PIXELS)
        )
        add_element(spawn, "point")

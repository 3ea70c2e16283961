"""Small maps written in place, for what the saved forms do not show."""

import base64
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pytest

from game.errors import InputError
from game.tiled.loader import load_city

FORMS = Path(__file__).parent / "forms"
BROKEN = Path(__file__).parent / "broken"
SHEET = '<image source="sheet.png" width="64" height="48"/>'
ROAD, PARK, PLAIN, BRICK = 1, 2, 3, 4  # gids in the default tileset


def element(tag, inside="", **attributes):
    written = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{tag}{written}>{inside}</{tag}>"


def properties(**values):
    return element("properties", "".join(element("property", name=k, value=v) for k, v in values.items()))


def tileset(inside=SHEET, **attributes):
    terrain = {ROAD: "road", PARK: "park", BRICK: "brick"}
    tiles = "".join(element("tile", properties(terrain=name), id=gid - 1) for gid, name in terrain.items())
    defaults = {"firstgid": 1, "name": "town", "tilewidth": 16, "tileheight": 16}
    return element("tileset", tiles + inside, **defaults | attributes)


def layer(*gids, **attributes):
    """A 4 x 4 layer that starts with these gids."""
    cells = ",".join(map(str, [*gids, *[0] * (16 - len(gids))]))
    return element("layer", element("data", cells, encoding="csv"), **{"name": "land"} | attributes)


def packed_layer(packed, compression):
    data = element("data", base64.b64encode(packed).decode(), encoding="base64", compression=compression)
    return element("layer", data, name="land")


def chunked_layer(*corners):
    chunks = "".join(element("chunk", "1,1,1,1", x=x, y=y, width=2, height=2) for x, y in corners)
    return element("layer", element("data", chunks, encoding="csv"), name="land")


def objects(*things, **attributes):
    return element("objectgroup", "".join(things), **{"name": "things"} | attributes)


def building(inside=None, **attributes):
    defaults = {"id": 1, "type": "building", "x": 16, "y": 16, "width": 32, "height": 16}
    return element("object", properties(height=6) if inside is None else inside, **defaults | attributes)


def spawn(x=0, y=0, **attributes):
    return element("object", "<point/>", **{"id": 9, "type": "spawn", "x": x, "y": y} | attributes)


ONE_SPAWN = objects(spawn(), name="spawns")
ONE_TILESET = tileset()


class Sketch:
    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "town.tmx"

    def write(self, *parts, tilesets=ONE_TILESET, spawns=ONE_SPAWN, **attributes):
        defaults = {"orientation": "orthogonal", "width": 4, "height": 4, "tilewidth": 16, "tileheight": 16}
        text = element("map", tilesets + "".join(parts) + spawns, **defaults | attributes)
        self.path.write_text(text, encoding="utf-8")
        return self.path

    def load(self, *parts, **options):
        return load_city(self.write(*parts, **options))

    def faults(self, *parts, **options):
        return faults_of(self.write(*parts, **options))


def faults_of(path):
    """The sentences of the refusal, each without the file name that it must start with."""
    with pytest.raises(InputError) as refusal:
        load_city(path)
    lines = str(refusal.value).splitlines()
    assert all(line.startswith(f"{path}: ") and "; " in line and line.endswith(".") for line in lines), lines
    return [line.removeprefix(f"{path}: ") for line in lines]

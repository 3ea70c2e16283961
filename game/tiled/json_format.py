"""Turns Tiled's JSON into the element tree of its XML, so that one reader serves both."""

from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.tiled.report import RESAVE, FlawError

Record = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group"}


def tree_from_json(record: Record) -> Element:
    kind = record.get("type")
    # Files from older versions of Tiled do not say what they are.
    if kind == "map" or (kind is None and "layers" in record):
        root = _element("map", record)
        _append(root, (_tileset(tileset) for tileset in _records(record, "tilesets")))
        _append(root, (_layer(layer) for layer in _records(record, "layers")))
        return root
    if kind == "tileset" or (kind is None and "tilewidth" in record):
        return _tileset(record)
    if kind == "template":
        root = Element("template")
        _append(root, (_tileset(tileset) for tileset in _records(record, "tileset")))
        _append(root, (_object(thing) for thing in _records(record, "object")))
        return root
    return Element("unknown")


def _append(parent: Element, children: Iterable[Element]) -> None:
    # Given a generator, extend() would replace any error in it with a TypeError.
    parent.extend(list(children))


def _records(record: Record, key: str) -> list[Record]:
    value = record.get(key) or []
    entries = [value] if isinstance(value, dict) else value
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise FlawError(f"is damaged (its {key!r} is not as Tiled writes it); {RESAVE}")
    return entries


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value).encode().decode()  # the round trip rejects lone surrogates


def _element(tag: str, record: Record) -> Element:
    element = Element(tag)
    for key, value in record.items():
        if isinstance(value, str | int | float):
            element.set(key, _text(value))
    properties = record.get("properties")
    if isinstance(properties, dict):  # before Tiled 1.2
        entries = [{"name": name, "value": value} for name, value in properties.items()]
    else:
        entries = _records(record, "properties")
    if entries:
        _append(SubElement(element, "properties"), (_element("property", entry) for entry in entries))
    return element


def _tileset(record: Record) -> Element:
    tileset = _with_image(_element("tileset", record), record)
    _append(tileset, (_element("tileoffset", offset) for offset in _records(record, "tileoffset")))
    for entry in _tile_records(record):
        tile = _with_image(_element("tile", entry), entry)
        _append(
            SubElement(tile, "animation"),
            (_element("frame", frame) for frame in _records(entry, "animation")),
        )
        tileset.append(tile)
    return tileset


def _tile_records(tileset: Record) -> list[Record]:
    if not isinstance(tileset.get("tiles"), dict) and "tileproperties" not in tileset:
        return _records(tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    tiles: dict[str, Record] = {}
    for table in _records(tileset, "tiles"):
        for key in table:
            for entry in _records(table, key):
                tiles[key] = {**entry, "id": key}
    for table in _records(tileset, "tileproperties"):
        for key, properties in table.items():
            tiles.setdefault(key, {"id": key})["properties"] = properties
    return list(tiles.values())


def _with_image(element: Element, record: Record) -> Element:
    if record.get("image"):
        keys = {
            "source": "image",
            "width": "imagewidth",
            "height": "imageheight",
            "trans": "transparentcolor",
        }
        element.append(_element("image", {name: record.get(key) for name, key in keys.items()}))
    return element


def _layer(record: Record) -> Element:
    kind = _text(record.get("type"))
    if kind not in _LAYER_TAGS and kind != "imagelayer":
        raise FlawError(f"is damaged (one of its layers has no known type); {RESAVE}")
    layer = _element(_LAYER_TAGS.get(kind, kind), record)
    _append(layer, (_layer(child) for child in _records(record, "layers")))
    _append(layer, (_object(thing) for thing in _records(record, "objects")))
    if "data" in record or "chunks" in record:
        data = SubElement(layer, "data", encoding=layer.get("encoding") or "csv")
        data.set("compression", layer.get("compression", ""))
        data.text = _cells(record)
        for entry in _records(record, "chunks"):
            chunk = _element("chunk", entry)
            chunk.text = _cells(entry)
            data.append(chunk)
    return layer


def _cells(record: Record) -> str:
    cells = record.get("data", "")
    if not isinstance(cells, list):
        return _text(cells)
    return ",".join([str(cell).removesuffix(".0") for cell in cells])  # to JSON, 1.0 is 1


def _object(record: Record) -> Element:
    thing = _element("object", record)
    for shape in ("point", "ellipse", "capsule", "text"):
        if record.get(shape):
            SubElement(thing, shape)
    for shape in ("polygon", "polyline"):
        if corners := _records(record, shape):
            points = " ".join(f"{_text(corner.get('x'))},{_text(corner.get('y'))}" for corner in corners)
            SubElement(thing, shape, points=points)
    return thing

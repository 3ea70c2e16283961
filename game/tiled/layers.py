"""Flattens a map's groups into a list of its visible layers."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.tiled.attributes import flag, number
from game.tiled.limits import MAX_GROUP_DEPTH
from game.tiled.report import FlawError, Report, quote

_LAYER_TAGS = {"layer": "layer", "objectgroup": "layer", "group": "group"}


class FlatLayer(Struct, frozen=True):
    element: Element
    label: str  # as messages name it
    offset: tuple[float, float]  # pixels, with its groups' offsets added
    opacity: float


def visible_layers(root: Element, report: Report) -> list[FlatLayer]:
    """Tile and object layers, bottom first."""
    return list(_walk(FlatLayer(root, "the map", (0, 0), 1), 0, report))


def _walk(group: FlatLayer, depth: int, report: Report) -> Iterator[FlatLayer]:
    with report.requiring(group.label):
        if depth > MAX_GROUP_DEPTH:
            raise FlawError(f"is nested more than {MAX_GROUP_DEPTH} groups deep; move it up")
    for element in group.element:
        if element.tag not in _LAYER_TAGS or not flag(element, "visible", True):
            continue
        label = f"{_LAYER_TAGS[element.tag]} {quote(element.get('name', ''))}"
        layer = FlatLayer(element, label, group.offset, group.opacity)
        with report.checking(label):
            offset = (
                group.offset[0] + number(element, "offsetx"),
                group.offset[1] + number(element, "offsety"),
            )
            opacity = group.opacity * min(max(number(element, "opacity", 1), 0), 1)
            layer = FlatLayer(element, label, offset, opacity)
        if element.tag == "group":
            yield from _walk(layer, depth + 1, report)
        else:
            yield layer

"""Builds the XML that Tiled reads."""

from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

VERSION = {"version": "1.8", "tiledversion": "1.8.2"}

_TYPES = {int: "int", float: "float", bool: "bool"}


def add_element(parent: Element, tag: str, **attributes: object) -> Element:
    return ElementTree.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(parent: Element, values: Mapping[str, object], enums: Mapping[str, str] = {}) -> None:
    """`enums` names the project's type for each property that Tiled should show as a list."""
    group = add_element(parent, "properties")
    for name, value in sorted(values.items()):
        entry = add_element(group, "property", name=name)
        if type(value) in _TYPES:
            entry.set("type", _TYPES[type(value)])
        if name in enums:
            entry.set("propertytype", enums[name])
        entry.set("value", str(value).lower() if isinstance(value, bool) else str(value))


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    text: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return text + b"\n"

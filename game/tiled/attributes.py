"""Checked values out of an element's attributes and custom properties."""

import unicodedata
from xml.etree.ElementTree import Element

from game.tiled.report import FlawError, quote

_LARGEST = 2**32


def keyword(typed: str) -> str:
    """Letter case, outer spaces and the full-width letters of a Japanese keyboard do not matter."""
    return unicodedata.normalize("NFKC", typed).strip().casefold()


def parse_number(text: str, name: str) -> float:
    try:
        value = float(text)
    except ValueError:
        raise FlawError(f"has {name} {quote(text)}, which is not a number; correct it") from None
    if not abs(value) < _LARGEST:  # also true of nan
        raise FlawError(f"has {name} {quote(text)}, which is out of range; correct it")
    return value


def number(element: Element, name: str, default: float | None = 0.0) -> float:
    text = element.get(name, "").strip()
    if text:
        return parse_number(text, name)
    if default is None:
        raise FlawError(f"has no {name}; set it in Tiled and save again")
    return default


def whole(element: Element, name: str, default: int | None = None, least: int = -_LARGEST) -> int:
    value = number(element, name, default)
    if value != int(value):
        raise FlawError(f"has {name} {value:g}, which is not a whole number; correct it")
    if value < least:
        raise FlawError(f"has {name} {value:g}; make it at least {least}")
    return int(value)


def flag(element: Element, name: str, default: bool) -> bool:
    text = keyword(element.get(name, ""))
    return text not in ("0", "false") if text else default


def class_of(element: Element) -> str:
    """Tiled 1.9 wrote `class`; earlier and later versions write `type`."""
    return keyword(element.get("class", "")) or keyword(element.get("type", ""))


def properties_of(element: Element) -> dict[str, str]:
    """Custom properties by their names in lower case. The members of a class-typed one are not ours."""
    return {
        keyword(entry.get("name", "")): entry.get("value", entry.text or "").strip()
        for group in element.findall("properties")
        for entry in group.findall("property")
        if entry.get("type") != "class"
    }

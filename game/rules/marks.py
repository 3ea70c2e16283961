"""Shapes on the table, in inches. Rules say what is there or would be, and the screen draws it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, runtime_checkable

from game.engine.world import Entity, World
from game.field.geometry import Box, Point


class Hue(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    WARNING = "warning"
    DANGER = "danger"


class Circle(NamedTuple):
    centre: Point
    radius: float
    hue: Hue = Hue.PLAIN
    filled: bool = True  # false for a range, which is only outlined


class Strip(NamedTuple):
    start: Point
    end: Point
    width: float
    hue: Hue = Hue.PLAIN


class Wedge(NamedTuple):
    centre: Point
    bearing: float  # of its middle
    spread: float  # radians from edge to edge
    radius: float
    hue: Hue = Hue.PLAIN


class Trail(NamedTuple):
    points: tuple[Point, ...]
    hue: Hue = Hue.PLAIN


class Ghost(NamedTuple):
    """Where a figure would stand."""

    figure: Entity
    at: Point
    facing: float | None = None
    altitude: float = 0.0


class Ring(NamedTuple):
    """Picks out a figure or a building: one that a blast would catch, say."""

    subject: Entity
    hue: Hue = Hue.WARNING


class Pin(NamedTuple):
    """A few words at a spot: a goal, a key building, an order."""

    at: Point
    label: str
    rule: str = ""
    hue: Hue = Hue.PLAIN
    altitude: float = 0.0


class Hazard(StrEnum):
    FIRE = "fire"
    RADIATION = "radiation"
    ELECTRICITY = "electricity"
    GAS = "gas"
    GOO = "goo"
    SMOKE = "smoke"


class Zone(NamedTuple):
    """Everything within `reach` of the box, which may be a single point."""

    hazard: Hazard
    box: Box
    reach: float = 0.0
    altitude: float = 0.0  # of a roof that it is on


Mark = Circle | Strip | Wedge | Trail | Ghost | Ring | Pin | Zone


@runtime_checkable
class Marked(Protocol):
    """An aim that can show on the table what a value would do. The value is None before there is one."""

    def marks(self, world: World, value: Any) -> Iterable[Mark]: ...

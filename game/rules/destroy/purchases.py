"""How a power is listed, and how it is bought."""

from typing import NamedTuple

from msgspec import Struct

from game.rules.cards import Tag
from game.rules.events import Style
from game.rules.hooks import Power, PowerList
from game.rules.looks import Feature, Part

TYPES = ("fire", "cold", "acid", "electricity", "radiation", "cosmic", "mystical", "physical")
MODIFIERS = {"armor-piercing": 2, "continuous": 5}  # of a Blast, with their prices
AREA_STEP = 2  # inches of radius, and their price


class Ray(NamedTuple):
    """What makes a power an aimed attack."""

    against: str  # the score that resists it
    style: Style
    spreads: bool = False  # it may have an area
    tunable: bool = False  # it may have a modifier, and be bought more than once


class Listing(Power):
    def __init__(
        self,
        power: str,
        name: str,
        cost: int,
        part: Part,
        *,
        detail: str = "",
        size: int = 1,  # how much of the part it grows
        points: int = 0,  # the fewest Power Points that are of any use
        typed: bool = False,
        ray: Ray | None = None,
    ) -> None:
        super().__init__(rule_of(power), name, types=TYPES if typed else (), part=part)
        self.cost, self.points, self.ray = cost, points, ray
        self.feature = Feature(part, size, detail)

    @property
    def spreads(self) -> bool:
        return self.ray is not None and self.ray.spreads

    @property
    def tunable(self) -> bool:
        return self.ray is not None and self.ray.tunable

    @property
    def wounds(self) -> bool:
        return self.ray is not None and self.ray.against in ("armor", "health")


POWERS = PowerList[Listing]()


def rule_of(power: str) -> str:
    return f"DAM-power-{power}"


class Purchase(Struct, frozen=True):
    id: str
    type: str = ""
    area: int = 0  # inches of radius
    modifier: str = ""

    @property
    def name(self) -> str:
        return f"{self.type.capitalize()} {POWERS[self.id].name}".strip()

    @property
    def tag(self) -> Tag:
        extra = f"{self.area} in area" if self.area else self.modifier.removeprefix("armor-")
        return Tag(f"{self.name} ({extra})" if extra else self.name, rule_of(self.id))

    @property
    def feature(self) -> Feature:
        usual = POWERS[self.id].feature
        return Feature(usual.part, usual.level + bool(self.area or self.modifier), self.type or usual.detail)

    @property
    def ray(self) -> Ray | None:
        return POWERS[self.id].ray

    def cost(self, *, strict: bool = False) -> int:
        return POWERS[self.id].cost + self.area * (2 if strict else 1) + MODIFIERS.get(self.modifier, 0)

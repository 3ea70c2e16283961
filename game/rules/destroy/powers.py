"""The price list of powers, and what each grows on the body."""

from typing import NamedTuple

from msgspec import Struct

from game.rules.cards import Tag
from game.rules.looks import Feature, Part

TYPES = ("fire", "cold", "acid", "electricity", "radiation", "cosmic", "mystical", "physical")
MODIFIERS = {"armor-piercing": 2, "continuous": 5}  # of a Blast, with their prices
AREA_STEP = 2  # inches of radius, and their price


class Listing(NamedTuple):
    name: str
    cost: int
    part: Part
    detail: str = ""
    level: int = 1  # how much of the part it grows


POWERS = {
    "blast": Listing("Blast", 1, Part.EMITTER),
    "drain-life": Listing("Drain Life", 3, Part.SUCKERS),
    "explosion": Listing("Explosion", 3, Part.CORE),
    "goo": Listing("Goo", 1, Part.GLANDS),
    "scare": Listing("Scare", 1, Part.EYES),
    "burrowing": Listing("Burrowing", 2, Part.DRILL),
    "flight": Listing("Flight", 2, Part.WINGS),
    "swimming": Listing("Swimming", 1, Part.FINS),
    "teleportation": Listing("Teleportation", 3, Part.HALO),
    "absorption": Listing("Absorption", 2, Part.WARD),
    "blob": Listing("Blob", 3, Part.OOZE),
    "camouflage": Listing("Camouflage", 2, Part.MOTTLE),
    "extra-limb": Listing("Extra Limb", 4, Part.LIMB),
    "force-field": Listing("Force Field", 2, Part.SHIELD),
    "incredible-speed": Listing("Incredible Speed", 2, Part.STREAKS),
    "maul": Listing("Maul", 2, Part.WEAPON, "claws"),
    "big-maul": Listing("Big Maul", 4, Part.WEAPON, "claws", 3),
    "nimble": Listing("Nimble", 1, Part.SPRINGS),
    "pointy-bits": Listing("Pointy Bits", 3, Part.SPIKES, level=2),
    "regeneration": Listing("Regeneration", 2, Part.SPROUTS),
    "rubbery": Listing("Rubbery", 2, Part.SLIME),
    "stretching": Listing("Stretching", 1, Part.COILS),
    "tail": Listing("Tail", 1, Part.CLUB),
    "venomous": Listing("Venomous", 5, Part.STINGER),
}
TYPED = ("blast", "absorption")
SPREADING = ("blast", "goo", "scare")  # they may have an area
AIMED = (*SPREADING, "drain-life")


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
        listing = POWERS[self.id]
        return Feature(
            listing.part, listing.level + bool(self.area or self.modifier), self.type or listing.detail
        )

    def cost(self, *, strict: bool = False) -> int:
        return POWERS[self.id].cost + self.area * (2 if strict else 1) + MODIFIERS.get(self.modifier, 0)

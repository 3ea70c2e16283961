"""What a player brings: a monster, units, or both. The monster's prices are stand-ins."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from game.rules.looks import Part
from game.rules.red_alert.weapons import Gun

BUDGET, BODY_PRICE, MOST_POWERS = 200, 40, 3
MONSTER, AIRCRAFT, VEHICLE, INFANTRY, OBJECT = "monster", "aircraft", "vehicle", "infantry", "object"
STATS = ("distance", "dexterity", "toughness", "instinct")


class Chassis(NamedTuple):
    price: int
    mounts: int
    stats: tuple[int, int, int, int]


class Upgrade(NamedTuple):
    name: str
    price: int
    only: str = ""  # the type that it is for
    most: int = 1


class Knack(NamedTuple):
    name: str
    price: int
    part: Part


TYPES = {
    AIRCRAFT: Chassis(5, 5, (6, 4, 3, 3)),
    VEHICLE: Chassis(3, 3, (4, 3, 4, 3)),
    INFANTRY: Chassis(1, 1, (2, 3, 2, 2)),
}
UPGRADES = {
    "booster": Upgrade("Booster Rockets", 5, AIRCRAFT),
    "rotors": Upgrade("Rotors", 1, AIRCRAFT),
    "hoist": Upgrade("Hoist", 3, AIRCRAFT),
    "amphibious": Upgrade("Amphibious", 1, VEHICLE),
    "skimmer": Upgrade("Skimmer", 3, VEHICLE),
    "transport": Upgrade("Transport", 3, VEHICLE),
    "drop": Upgrade("Drop Troopers", 3, INFANTRY),
    "jump": Upgrade("Jump Troopers", 3, INFANTRY),
    "super": Upgrade("Super Troopers", 1, INFANTRY),
    "close-combat": Upgrade("Close Combat", 1, most=3),
    "hazard-armor": Upgrade("Hazard Armor", 3),
    "massive": Upgrade("Massive Size", 5),
    "self-destruct": Upgrade("Self Destruct", 1),
    "shield": Upgrade("Shield Generator", 3),
    "stealth": Upgrade("Stealth", 3),
    "targeting": Upgrade("Targeting System", 3),
}
KNACKS = {
    "flight": Knack("Flight", 15, Part.WINGS),
    "reach": Knack("Long Reach", 10, Part.COILS),
    "aquatic": Knack("Aquatic", 5, Part.FINS),
    "hide": Knack("Thick Hide", 5, Part.PLATES),
}


def _steps(least: int, most: int, price: int) -> dict[int, int]:
    return {score: (score - least) * price for score in range(least, most + 1)}


# For each of a monster's scores, the price of each value.
SCORES = {
    "distance": _steps(3, 6, 12),
    "dexterity": _steps(3, 7, 5),
    "toughness": {4: 0, 5: 10, 6: 25, 7: 45},
    "instinct": _steps(3, 7, 2),
    "wounds": _steps(15, 40, 5),
    "natural_attacks": _steps(1, 5, 12),
    "natural_damage": _steps(1, 3, 10),
}


class Beast(Struct, frozen=True):
    distance: int = 3
    dexterity: int = 3
    toughness: int = 4
    instinct: int = 3
    wounds: int = 15
    natural_attacks: int = 1
    natural_damage: int = 1
    guns: tuple[Gun, ...] = ()
    knacks: tuple[str, ...] = ()

    @property
    def price(self) -> int:
        scores = sum(prices[getattr(self, score)] for score, prices in SCORES.items())
        return (
            BODY_PRICE
            + scores
            + sum(map(power_price, self.guns))
            + sum(KNACKS[each].price for each in self.knacks)
        )


def power_price(gun: Gun) -> int:
    return gun.price * (2 if gun.kind == "pulsegun" else 1)


class Design(Struct, frozen=True):
    name: str
    type: str
    count: int = 1
    upgrades: tuple[str, ...] = ()
    guns: tuple[Gun, ...] = ()

    @property
    def price(self) -> int:
        """Of each."""
        return (
            TYPES[self.type].price
            + sum(UPGRADES[each].price for each in self.upgrades)
            + sum(gun.price for gun in self.guns)
        )


class Build(Struct, frozen=True, dict=True):
    monster: Beast | None = None
    units: tuple[Design, ...] = ()
    pool: int = BUDGET  # what it was designed for

    @cached_property
    def points(self) -> int:
        return (self.monster.price if self.monster else 0) + sum(
            each.price * each.count for each in self.units
        )

    @property
    def headcount(self) -> int:
        return sum(each.count for each in self.units)

    @property
    def massive(self) -> int:
        return sum(each.count for each in self.units if "massive" in each.upgrades)

    @property
    def advanced(self) -> int:
        return sum(each.count for each in self.units for gun in each.guns if gun.tech)

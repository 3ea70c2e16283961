"""What a player brings: a monster, units, or both. The monster's prices are stand-ins."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from game.rules.red_alert.upgrades import AIRCRAFT, INFANTRY, KNACKS, UPGRADES, VEHICLE, Perks, perks_from
from game.rules.red_alert.weapons import Gun

BUDGET, BODY_PRICE, MOST_POWERS = 200, 40, 3
STATS = ("distance", "dexterity", "toughness", "instinct")


class Chassis(NamedTuple):
    price: int
    mounts: int
    stats: tuple[int, int, int, int]


TYPES = {
    AIRCRAFT: Chassis(5, 5, (6, 4, 3, 3)),
    VEHICLE: Chassis(3, 3, (4, 3, 4, 3)),
    INFANTRY: Chassis(1, 1, (2, 3, 2, 2)),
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
    def perks(self) -> Perks:
        return perks_from(self.upgrades)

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
        return sum(each.count for each in self.units if each.perks.bulky)

    @property
    def advanced(self) -> int:
        return sum(each.count for each in self.units for gun in each.guns if gun.tech)

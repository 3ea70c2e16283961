"""The units, and an army's design."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from game.rules.escape.builds import POOL

CLOSE, CONTROL, PERSONNEL, TARGETING, TRANSPORT = (
    "close-assault",
    "crowd-control",
    "personnel",
    "targeting",
    "transport",
)
FIREPOWER, BOMBARDMENT, BLAST = "firepower", "bombardment", "blast"
NET = "entangle"  # like a Blast, a kind of attack that units and monsters share


class Kind(NamedTuple):
    name: str
    cost: int
    attack: int
    evade: int
    toughness: int
    morale: int
    move: int
    weapon: str = ""
    dice: int = 0
    traits: tuple[str, ...] = ()
    flying: int = 0
    swimming: int = 0
    life: int = 1


_SOLDIERS = (CLOSE, CONTROL, PERSONNEL)
UNITS = {
    "hq": Kind("HQ", 0, 0, 13, 2, 5, 3, traits=(CONTROL, PERSONNEL, TARGETING)),
    "infantry": Kind("Infantry", 2, 4, 14, 1, 3, 3, FIREPOWER, 1, _SOLDIERS),
    "special-forces": Kind("Special forces", 3, 6, 15, 2, 5, 3, FIREPOWER, 1, (*_SOLDIERS, TARGETING)),
    "truck": Kind("Truck", 1, 0, 12, 1, 2, 7, traits=(TRANSPORT,)),
    "apc": Kind("APC", 2, 3, 13, 6, 3, 6, FIREPOWER, 1, (TRANSPORT,)),
    "ifv": Kind("IFV", 3, 3, 13, 8, 4, 6, FIREPOWER, 2, (TRANSPORT,)),
    "medium-tank": Kind("Medium tank", 4, 3, 13, 11, 4, 5, FIREPOWER, 2),
    "battle-tank": Kind("Battle tank", 6, 4, 13, 13, 4, 6, FIREPOWER, 3),
    "towed-artillery": Kind("Towed gun", 4, 3, 10, 2, 3, 0, BOMBARDMENT, 3, (PERSONNEL,)),
    "mobile-artillery": Kind("Mobile gun", 6, 3, 12, 9, 3, 5, BOMBARDMENT, 3),
    "patrol-boat": Kind("Patrol boat", 5, 3, 11, 8, 4, 0, FIREPOWER, 2, (TRANSPORT,), swimming=4),
    "attack-helicopter": Kind("Gunship", 7, 5, 15, 5, 4, 0, FIREPOWER, 3, (TARGETING,), 12),
    "transport-helicopter": Kind("Lift copter", 3, 0, 14, 3, 2, 0, traits=(TRANSPORT,), flying=12),
    "bombing-raid": Kind("Bombing raid", 3, 2, 0, 0, 0, 0, BOMBARDMENT, 5),
    "missile-strike": Kind("Missile strike", 4, 5, 0, 0, 0, 0, BOMBARDMENT, 4),
    "flying-tank": Kind("Flying tank", 16, 5, 14, 10, 5, 10, FIREPOWER, 4, flying=12, life=10),
    "jetpack-troopers": Kind("Jetpacks", 6, 4, 15, 3, 5, 2, FIREPOWER, 2, _SOLDIERS, 8),
    "laser-cannon": Kind("Laser cannon", 8, 5, 12, 10, 4, 4, BLAST, 5),
    "scientist": Kind("Scientist", 6, 4, 14, 0, 5, 3, traits=(PERSONNEL,)),
}
CIVILIANS = {
    "crowd": Kind("Crowd", 0, 0, 10, 0, 2, 3, traits=(PERSONNEL,)),
    "police": Kind("Police", 0, 2, 12, 1, 3, 7, FIREPOWER, 1, (CONTROL, PERSONNEL)),
    "firefighters": Kind("Firefighters", 0, 0, 11, 2, 3, 6),
    "idol": Kind("Idol", 0, 0, 13, 0, 3, 3, traits=(PERSONNEL,)),
    "egg": Kind("Egg", 0, 0, 13, 0, 6, 0),
}
KINDS = UNITS | CIVILIANS
FOR_SALE = tuple(kind for kind in UNITS if kind != "hq")
STRIKES = ("bombing-raid", "missile-strike")
SCIENCE_CORPS = ("flying-tank", "jetpack-troopers", "laser-cannon", "scientist")
MODERN = ("attack-helicopter", "missile-strike", "ifv", "battle-tank")
MOST_SCIENTISTS = 2


def rule_of(kind: str) -> str:
    return "ESC-cradle-egg" if kind == "egg" else f"ESC-{'civilian' if kind in CIVILIANS else 'unit'}-{kind}"


class Army(Struct, frozen=True, tag="army"):
    units: dict[str, int] = {}  # how many of each kind, besides the HQ
    idol: bool = False
    pool: int = POOL  # what it was designed for

    @property
    def points(self) -> int:
        return self.spent_on(*self.units)

    def spent_on(self, *kinds: str) -> int:
        return sum(UNITS[kind].cost * self.units.get(kind, 0) for kind in kinds)

    def with_more(self, kind: str, more: int = 1) -> "Army":
        counts = {each: self.units.get(each, 0) + more * (each == kind) for each in FOR_SALE}
        return Army({each: count for each, count in counts.items() if count}, self.idol, self.pool)


def army_faults(army: Army, pool: int) -> Iterator[str]:
    if army.points > pool:
        yield f"It costs {army.points} points, and may cost {pool} (ESC-army-pool)."
    if (spent := army.spent_on(*STRIKES)) > pool // 3:
        yield f"It spends {spent} points on raids and strikes, and may spend {pool // 3} (ESC-army-limits)."
    if army.units.get("scientist", 0) > MOST_SCIENTISTS:
        yield f"It may have at most {MOST_SCIENTISTS} scientists (ESC-army-limits)."

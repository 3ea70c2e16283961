"""Weapons, which units and monsters build from the same tables."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice
from game.rules.cards import Tag

_LONG = {6: 1, 12: 3, 18: 5, 24: 7}
_DAMAGE = {0: 0, 1: 1, 2: 3, 3: 5}
# For each class, the price of each size of each part.
CLASSES = {
    "blastgun": {"damage": _DAMAGE, "range": _LONG},
    "burstgun": {"damage": _DAMAGE, "range": _LONG, "radius": {2: 3, 4: 5, 6: 7}},
    "pulsegun": {"damage": _DAMAGE, "range": {3: 3, 6: 5, 9: 7}},
    "spraygun": {"damage": _DAMAGE, "range": {6: 1, 9: 3, 12: 5}, "width": {1: 1, 2: 3, 3: 5}},
}
TECHS = {"forcegun": 5, "freezegun": 5, "gasgun": 5, "poisongun": 3, "psychegun": 3, "stonebuster": 5}
PARTS = ("damage", "range", "radius", "width")
AREAS = ("pulsegun", "spraygun")
_MAY_BE_HARMLESS = ("forcegun", "freezegun", "gasgun")


class Gun(Struct, frozen=True):
    kind: str
    damage: int
    range: int
    radius: int = 0
    width: int = 0
    tech: str = ""

    @property
    def price(self) -> int:
        return sum(prices[getattr(self, part)] for part, prices in CLASSES[self.kind].items()) + TECHS.get(
            self.tech, 0
        )

    @property
    def power_cost(self) -> int:
        """In AP, as a monster's power."""
        return -(-self.price // 3)

    @property
    def rule(self) -> str:
        return f"RED-weapon-{self.kind}"

    @property
    def name(self) -> str:
        return f"{self.tech.removesuffix('gun')} {self.kind.removesuffix('gun')}".strip().capitalize()

    @property
    def tag(self) -> Tag:
        return Tag(
            f"{self.name} {self.damage} ({self.range} in)",
            f"RED-tech-{self.tech}" if self.tech else self.rule,
        )

    def as_class(self, kind: str) -> "Gun":
        """With each part at the nearest size that the class has."""
        sizes = {
            part: min(CLASSES[kind].get(part, {0: 0}), key=lambda it: abs(it - getattr(self, part)))
            for part in PARTS
        }
        return replace(self, kind=kind, **sizes)


def gun_faults(gun: Gun) -> Iterator[str]:
    for part in PARTS:
        sizes, size = CLASSES[gun.kind].get(part, {0: 0}), getattr(gun, part)
        if size not in sizes and part in CLASSES[gun.kind]:
            yield f"A {gun.kind}'s {part} is one of {', '.join(map(str, sizes))}, not {size} ({gun.rule})."
        elif size not in sizes:
            yield f"A {gun.kind} has no {part} ({gun.rule})."
    if gun.damage == 0 and gun.tech not in _MAY_BE_HARMLESS:
        yield "Only a forcegun, a freezegun or a gasgun may have damage 0 (RED-tech-no-damage)."
    if gun.tech == "gasgun" and gun.kind not in AREAS:
        yield "Only a spraygun or a pulsegun can be a gasgun (RED-tech-gasgun)."


def random_gun(dice: Dice) -> Gun:
    kind = dice.pick((*CLASSES, "blastgun", "blastgun"))
    sizes = {part: dice.pick([size for size in prices if size]) for part, prices in CLASSES[kind].items()}
    gun = replace(Gun(kind, 1, 6), **sizes, tech="" if dice.below(3) else dice.pick(tuple(TECHS)))
    return replace(gun, tech="") if any(gun_faults(gun)) else gun

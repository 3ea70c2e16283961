"""A monster's design. The ladder, the derived scores and the first thirteen prices are stand-ins."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice
from game.rules.cards import Tag
from game.rules.hooks import Bought
from game.rules.looks import Feature, Part

ATTRIBUTES = ("strength", "reflexes", "health", "mind")
LADDER = (0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 19)
POOL, HIGH_POOL = 30, 45
BASE_LIFE = 30  # the number to tune: 10 Life is worth about 13 points of win rate against armies


class Listing(NamedTuple):
    name: str
    rule: str
    part: Part
    price: int  # a level; 0 for the ladder
    levels: range = range(1, 2)
    inches: int = 0  # a level
    types: tuple[str, ...] = ("",)


def _core(power: str, part: Part, price: int, least: int = 1, most: int = 1, inches: int = 0) -> Listing:
    return Listing(
        power.replace("-", " ").title(), f"ESC-core-{power}", part, price, range(least, most + 1), inches
    )


POWERS = {
    "blast": _core("blast", Part.EMITTER, 0, 2, 7)._replace(types=("", "fiery")),
    "entangle": _core("entangle", Part.GLANDS, 0, 2, 5),
    "armor": _core("armor", Part.PLATES, 2, 1, 2),
    "natural-weapon": _core("natural-weapon", Part.WEAPON, 2, 1, 2),
    "extra-attack": _core("extra-attack", Part.LIMB, 6),
    "speed": _core("speed", Part.STREAKS, 1, 1, 3),
    "regeneration": _core("regeneration", Part.SPROUTS, 2, 1, 3),
    "flying": _core("flying", Part.WINGS, 1, 3, 6, 2),
    "leaping": _core("leaping", Part.SPRINGS, 1, 1, 5, 3),
    "swimming": _core("swimming", Part.FINS, 1, 1, 4, 2),
    "tunneling": _core("tunneling", Part.DRILL, 1, 3, 6, 1),
    "teleport": _core("teleport", Part.HALO, 1, 3, 6, 2),
    "immunity": _core("immunity", Part.WARD, 1)._replace(types=("drowning", "fire")),
    "all-round-sense": Listing("360 Degree Sense", "ESC-power-all-round-sense", Part.EYES, 3),
    "acid-blood": Listing("Acid for Blood", "ESC-power-acid-blood", Part.SLIME, 5),
    "clinging": Listing("Clinging", "ESC-power-clinging", Part.SUCKERS, 1),
    "cocoon": Listing("Cocoon", "ESC-power-cocoon", Part.COILS, 5),
    "defensive-adaptation": Listing(
        "Defensive Adaptation", "ESC-power-defensive-adaptation", Part.SPIKES, 2, range(1, 100)
    ),
    "food-source": Listing("Food Source", "ESC-power-food-source", Part.FANGS, 3),
    "incorporeal": Listing("Incorporeal", "ESC-power-incorporeal", Part.WISPS, 5),
    "psychic-link": Listing("Psychic Link", "ESC-power-psychic-link", Part.BRAIN, 5),
}


def key_of(bought: Bought) -> str:
    """Each Immunity is a power of its own."""
    return f"immunity-{bought.type}" if bought.id == "immunity" else bought.id


def price_of(bought: Bought) -> int:
    return POWERS[bought.id].price * bought.level or LADDER[bought.level]


def tag_of(bought: Bought) -> Tag:
    listing = POWERS[bought.id]
    size = (
        f" {listing.inches * bought.level} in"
        if listing.inches
        else f" {bought.level}" * (len(listing.levels) > 1)
    )
    name = (
        f"Immune to {bought.type}"
        if bought.id == "immunity"
        else f"{bought.type.capitalize()} {listing.name}"
    )
    return Tag(f"{name}{size}".strip(), listing.rule)


def element_of(blast: Bought) -> str:
    return "fire" if blast.type else "nuclear"


def feature_of(bought: Bought) -> Feature:
    listing = POWERS[bought.id]
    details = {
        "blast": element_of(bought),
        "entangle": "silk",
        "natural-weapon": "claws",
        "immunity": bought.type,
    }
    return Feature(
        listing.part, min(3, 1 + (bought.level - listing.levels[0] + 1) // 2), details.get(bought.id, "")
    )


class Build(Struct, frozen=True, dict=True, tag="monster"):
    strength: int = 5
    reflexes: int = 4
    health: int = 5
    mind: int = 2
    powers: tuple[Bought, ...] = ()
    pool: int = POOL  # what it was designed for

    @cached_property
    def owned(self) -> dict[str, Bought]:
        return {key_of(bought): bought for bought in self.powers}

    def level(self, power: str) -> int:
        return self.owned[power].level if power in self.owned else 0

    def score(self, attribute: str) -> int:
        score: int = getattr(self, attribute)
        return score

    @property
    def points(self) -> int:
        return sum(LADDER[self.score(each)] for each in ATTRIBUTES) + sum(map(price_of, self.powers))

    @property
    def evade(self) -> int:
        return 10 + (self.reflexes + 1) // 2

    @property
    def toughness(self) -> int:
        return 3 + self.health // 2 + self.level("armor")

    @property
    def life(self) -> int:
        return BASE_LIFE + 5 * self.health + 2 * self.mind

    @property
    def move(self) -> int:
        return 4 + self.reflexes // 2 + self.level("speed")

    def with_power(self, bought: Bought) -> "Build":
        """In place of any that it has of the kind. At level 0 that is removed."""
        kept = {**self.owned, key_of(bought): bought}
        return replace(self, powers=tuple(each for each in kept.values() if each.level))


def design_faults(build: Build) -> Iterator[str]:
    """Those that no budget would mend."""
    for attribute in ATTRIBUTES:
        if not 1 <= build.score(attribute) <= 10:
            yield (
                f"{attribute.capitalize()} must be from 1 to 10, not {build.score(attribute)} "
                "(ESC-core-ladder)."
            )
    for bought in build.powers:
        name, rule, _, _, levels, _, types = POWERS[bought.id]
        if bought.level not in levels:
            wanted = f"a level from {levels[0]} to {levels[-1]}" if len(levels) > 1 else "no levels"
            yield f"{name} has {wanted}, not {bought.level} ({rule})."
        if bought.type not in types:
            yield f"{name} needs a type, one of: {', '.join(filter(None, types))} ({rule})."
    for bought in build.owned.values():
        if Counter(map(key_of, build.powers))[key_of(bought)] > 1:
            yield f"{POWERS[bought.id].name} can be bought only once ({POWERS[bought.id].rule})."


def monster_faults(build: Build, pool: int) -> list[str]:
    if found := list(design_faults(build)):
        return found
    return [f"It costs {build.points} points, and may cost {pool} (ESC-core-pool)."] * (build.points > pool)


def warnings(build: Build) -> list[str]:
    spikes = build.level("defensive-adaptation")
    return [
        *["Defensive Adaptation does nothing unless another monster plays."] * bool(spikes),
        *["With under 3 dice, Defensive Adaptation will seldom hurt."] * (0 < spikes < 3),
        *["With Strength under 3 it cannot trample."] * (build.strength < 3),
    ]


def random_build(dice: Dice, pool: int = POOL) -> Build:
    build = replace(Build(3, 2, 3, 1) if pool >= POOL // 2 else Build(1, 1, 1, 1), pool=pool)
    for _ in range(pool):
        if dice.below(3):
            attribute = dice.pick((*ATTRIBUTES, "strength", "health"))
            changed = replace(build, **{attribute: build.score(attribute) + 1})
        else:
            power = dice.pick((*POWERS, "blast", "blast", "flying", "swimming"))
            changed = build.with_power(
                Bought(power, dice.pick(POWERS[power].levels[:4]), dice.pick(POWERS[power].types))
            )
        build = build if monster_faults(changed, pool) else changed
    return build

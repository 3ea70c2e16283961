"""A monster's design. The ladder and the derived scores are stand-ins."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice
from game.rules.cards import Tag
from game.rules.escape.perks import Perk, Way
from game.rules.hooks import Bought, Hooked, PowerList, Powers
from game.rules.looks import Feature, Part

ATTRIBUTES = ("strength", "reflexes", "health", "mind")
LADDER = (0, 1, 2, 3, 4, 6, 8, 10, 13, 16, 19)
POOL, HIGH_POOL = 30, 45
BASE_LIFE = 30  # the number to tune: 10 Life is worth about 13 points of win rate against armies


class Listing(Hooked):
    def __init__(
        self,
        power: str,
        part: Part,
        price: int,  # a level; 0 for the ladder
        levels: range = range(1, 2),
        *,
        name: str = "",
        stand_in: bool = False,
        inches: int = 0,  # a level
        types: tuple[str, ...] = ("",),
        gives: Perk | Way | Mapping[str, Perk] | None = None,  # if by type, each is a power of its own
        label: str = "{Type} {name}",
        details: Mapping[str, str] | None = None,  # of its part, by type; by default the type itself
        usual_level: int = 0,  # for a monster from another game; by default the least
        favour: int = 0,  # its extra lots in the draw for a random build
        warnings: Callable[[int], Iterable[str]] = lambda level: (),
    ) -> None:
        super().__init__(power)
        self.name = name or power.replace("-", " ").title()
        self.rule = f"ESC-{'core' if stand_in else 'power'}-{power}"
        self.part, self.price, self.levels, self.inches, self.types = part, price, levels, inches, types
        self.types_are_apart = isinstance(gives, Mapping)
        self.gives = gives if isinstance(gives, Mapping) else dict.fromkeys(types, gives) if gives else {}
        self.label, self.details, self.usual_level = label, details or {}, usual_level or levels[0]
        self.favour, self.warnings = favour, warnings

    def name_for(self, kind: str) -> str:
        return self.label.format(type=kind, Type=kind.capitalize(), name=self.name).strip()


POWERS = PowerList[Listing]()


def key_of(bought: Bought) -> str:
    return f"{bought.id}-{bought.type}" if bought.type and POWERS[bought.id].types_are_apart else bought.id


def gift_of(bought: Bought) -> Perk | Way | None:
    return POWERS[bought.id].gives.get(bought.type)


def price_of(bought: Bought) -> int:
    return POWERS[bought.id].price * bought.level or LADDER[bought.level]


def tag_of(bought: Bought) -> Tag:
    listing = POWERS[bought.id]
    size = (
        f" {listing.inches * bought.level} in"
        if listing.inches
        else f" {bought.level}" * (len(listing.levels) > 1)
    )
    return Tag(f"{listing.name_for(bought.type)}{size}", listing.rule)


def feature_of(bought: Bought) -> Feature:
    listing = POWERS[bought.id]
    size = min(3, 1 + (bought.level - listing.levels[0] + 1) // 2)
    return Feature(listing.part, size, listing.details.get(bought.type, bought.type))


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

    @cached_property
    def hooked(self) -> Powers:
        return Powers(self.powers)

    @cached_property
    def gifts(self) -> dict[Perk | Way, int]:
        """The amount of each perk that it has, and the inches of each way."""
        found: dict[Perk | Way, int] = {}
        for bought in self.powers:
            if isinstance(gift := gift_of(bought), Way):
                found[gift] = max(found.get(gift, 0), bought.level * POWERS[bought.id].inches)
            elif gift:
                found[gift] = found.get(gift, 0) + bought.level
        return found

    def amount(self, gift: Perk | Way) -> int:
        return self.gifts.get(gift, 0)

    def givers(self, gift: Perk | Way) -> list[Bought]:
        return [bought for bought in self.powers if gift_of(bought) is gift] if gift in self.gifts else []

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
        return 3 + self.health // 2 + self.amount(Perk.TOUGHNESS)

    @property
    def life(self) -> int:
        return BASE_LIFE + 5 * self.health + 2 * self.mind

    @property
    def move(self) -> int:
        return 4 + self.reflexes // 2 + self.amount(Perk.MOVE)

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
        listing = POWERS[bought.id]
        name, rule, levels, types = listing.name, listing.rule, listing.levels, listing.types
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
    return [
        *(warning for bought in build.powers for warning in POWERS[bought.id].warnings(bought.level)),
        *["With Strength under 3 it cannot trample."] * (build.strength < 3),
    ]


def random_build(dice: Dice, pool: int = POOL) -> Build:
    build = replace(Build(3, 2, 3, 1) if pool >= POOL // 2 else Build(1, 1, 1, 1), pool=pool)
    favourites = sorted(POWERS.values(), key=lambda listing: -listing.favour)
    lots = (*POWERS, *(listing.id for listing in favourites for _ in range(listing.favour)))
    for _ in range(pool):
        if dice.below(3):
            attribute = dice.pick((*ATTRIBUTES, "strength", "health"))
            changed = replace(build, **{attribute: build.score(attribute) + 1})
        else:
            power = dice.pick(lots)
            changed = build.with_power(
                Bought(power, dice.pick(POWERS[power].levels[:4]), dice.pick(POWERS[power].types))
            )
        build = build if monster_faults(changed, pool) else changed
    return build

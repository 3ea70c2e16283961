"""A monster's design, and what makes it legal."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.world import TABLE, World
from game.rules.destroy.purchases import AREA_STEP, MODIFIERS, POWERS, TYPES, Purchase
from game.rules.hooks import Bought, Powers, Question
from game.rules.rulebook import USUAL, Billing

ATTRIBUTES = ("strength", "armor", "power", "movement", "health")
SCORE_COSTS = dict(enumerate((-4, -3, -2, -1, 0, 1, 2, 4, 7, 11), 1))
BUDGET, GREATEST_BUDGET = 10, 15


class Faults(Question[str], frozen=True):
    """Why the owner may not have the power. It is asked of a build, so there is no table."""

    weakness: str
    owned: frozenset[str]


class Build(Struct, frozen=True, dict=True):
    strength: int = 5
    armor: int = 5
    power: int = 5
    movement: int = 5
    health: int = 5
    weakness: str = "mystical"
    powers: tuple[Purchase, ...] = ()
    wins: int = 0  # in a campaign

    @cached_property
    def owned(self) -> dict[str, Purchase]:
        return {purchase.id: purchase for purchase in self.powers}

    @cached_property
    def hooked(self) -> Powers:
        return Powers(tuple(Bought(purchase.id, type=purchase.type) for purchase in self.powers))

    @cached_property
    def has_rays(self) -> bool:
        return any(purchase.ray for purchase in self.powers)

    @property
    def budget(self) -> int:
        return min(GREATEST_BUDGET, BUDGET + self.wins)

    def score(self, attribute: str) -> int:
        score: int = getattr(self, attribute)
        return score

    def points(self, *, strict: bool = False) -> int:
        scores = sum(SCORE_COSTS[self.score(attribute)] for attribute in ATTRIBUTES)
        return scores + sum(purchase.cost(strict=strict) for purchase in self.powers)


def faults(build: Build, billing: Billing = USUAL) -> list[str]:
    """Each names the rule that it breaks. Wins count everywhere but in a match that is not a campaign's."""
    least = int(billing.options.get("min_attribute", 1))
    found = [
        f"{attribute.upper()} must be from {least} to 10, not {score} (DAM-build-attribute-cost)."
        for attribute in ATTRIBUTES
        if not least <= (score := build.score(attribute)) <= 10
    ]
    if build.weakness not in TYPES:
        found.append(f"It needs a weakness, one of: {', '.join(TYPES)} (DAM-build-weakness).")
    if build.wins < 0:
        found.append("It cannot have fewer than 0 wins (DAM-variant-experience).")
    found += _power_faults(build)
    if found:
        return found
    budget = BUDGET if billing.scenario and billing.options.get("campaign") != "on" else build.budget
    if (points := build.points(strict=billing.options.get("area_cost") == "strict")) > budget:
        outside = " outside a campaign" * (budget < build.budget)
        return [f"It costs {points} points, and may cost {budget}{outside} (DAM-build-budget)."]
    return []


def _power_faults(build: Build) -> Iterator[str]:
    for power, copies in Counter(purchase.id for purchase in build.powers).items():
        if copies > 1 and not POWERS[power].tunable:
            yield f"{POWERS[power].name} can be bought only once (DAM-build-powers)."
    yield from POWERS.ask_of(build.hooked, World(), TABLE, Faults(build.weakness, frozenset(build.owned)))
    for purchase in build.powers:
        name = POWERS[purchase.id].name
        if POWERS[purchase.id].types and purchase.type not in TYPES:
            yield f"{name} needs a type, one of: {', '.join(TYPES)} (DAM-power-{purchase.id})."
        if purchase.area and not POWERS[purchase.id].spreads:
            yield f"{name} cannot have an area (DAM-power-area-effect)."
        elif purchase.area < 0 or purchase.area % AREA_STEP:
            yield f"An area is 2, 4, 6... inches, not {purchase.area} (DAM-power-area-effect)."
        if purchase.modifier and not POWERS[purchase.id].tunable:
            yield f"{name} cannot be {purchase.modifier} (DAM-power-{purchase.modifier})."
        elif purchase.modifier and purchase.area:
            yield f"A {name} can have only one modifier (DAM-build-powers)."


def warnings(build: Build) -> list[str]:
    return [
        f"{power.name} takes {power.points} Power Points, and it never has more than {build.power}."
        for power in map(POWERS.__getitem__, build.owned)
        if build.power < power.points
    ] + ["With POWER 1 its attack powers roll only 2 dice."] * (build.power == 1 and build.has_rays)


def random_build(dice: Dice) -> Build:
    build = replace(Build(weakness=dice.pick(TYPES)), **{each: 4 + dice.below(2) for each in ATTRIBUTES})
    for _ in range(24):
        if dice.below(3):
            attribute = dice.pick(ATTRIBUTES)
            changed = replace(build, **{attribute: build.score(attribute) + 1})
        else:
            changed = replace(build, powers=(*build.powers, _random_purchase(dice)))
        build = build if faults(changed) else changed
    return build


def _random_purchase(dice: Dice) -> Purchase:
    power = dice.pick((*POWERS, "blast", "blast", "blast"))
    extra = dice.pick(("", "area", *MODIFIERS))
    return Purchase(
        power,
        dice.pick(TYPES) if POWERS[power].types else "",
        AREA_STEP if extra == "area" and POWERS[power].spreads else 0,
        extra if extra in MODIFIERS and POWERS[power].tunable else "",
    )

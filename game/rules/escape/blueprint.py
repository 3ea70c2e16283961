"""An Escape monster as the lab shows it."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.rules.blueprints import Blueprint, Dial, Edit, Shelf, judged
from game.rules.escape.builds import (
    ATTRIBUTES,
    HIGH_POOL,
    POOL,
    POWERS,
    Build,
    key_of,
    monster_faults,
)
from game.rules.hooks import Bought
from game.rules.musters import pool_trait

Faults = Callable[[Build], list[str]]

_GISTS = ("Hits and hurls", "Aims and dodges", "Life, Toughness", "Acts first")
_MOST_SHOWN = 7


def blueprint(build: Build) -> Blueprint:
    def faults(changed: Build) -> list[str]:
        return monster_faults(changed, max(changed.pool, build.points - 1))

    trait = pool_trait(
        build.pool,
        (POOL, HIGH_POOL),
        "ESC-core-pool",
        lambda pool: judged(replace(build, pool=pool), lambda it: monster_faults(it, pool)),
    )
    return blueprint_within(build, build.pool, faults)._replace(traits=(trait,))


def blueprint_within(build: Build, pool: int, faults: Faults) -> Blueprint:
    scores = []
    for attribute, gist in zip(ATTRIBUTES, _GISTS, strict=True):
        up, down = (
            judged(replace(build, **{attribute: build.score(attribute) + step}), faults) for step in (1, -1)
        )
        scores.append(
            Dial(attribute.upper(), "ESC-core-attributes", build.score(attribute), 10, up, down, gist)
        )
    powers = sorted(POWERS, key=lambda power: POWERS[power].name)
    shelves = tuple(
        Shelf(POWERS[it].name, POWERS[it].rule, tuple(_power_dials(build, it, faults))) for it in powers
    )
    left = f"{pool - build.points} of {pool} points left"
    return Blueprint(tuple(scores), left, shelves, left, ())


def _power_dials(build: Build, power: str, faults: Faults) -> Iterator[Dial]:
    listing = POWERS[power]
    for kind in listing.types:
        owned = build.owned.get(key_of(Bought(power, 1, kind)))
        level, least = owned.level if owned and owned.type == kind else 0, listing.levels[0]
        up = judged(build.with_power(Bought(power, max(least, level + 1), kind)), faults)
        down = judged(build.with_power(Bought(power, (level - 1) * (level > least), kind)), faults)
        most, reads = (
            max(level, min(_MOST_SHOWN, listing.levels[-1])),
            f"{level * listing.inches} in" * bool(level * listing.inches),
        )
        yield Dial(
            listing.name_for(kind),
            listing.rule,
            level,
            most,
            up,
            down if level else Edit(refusal="It does not have that."),
            reads=reads,
        )

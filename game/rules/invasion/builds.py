"""A monster's Invasion build, and what follows from it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Literal

import msgspec

from game.errors import InputError
from game.rules.hooks import Bought
from game.rules.invasion.components import Scores
from game.rules.invasion.hooks import POWERS


class Build(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    stomp: int
    blast: int | Literal["N/A"]
    brawl: int
    roar: int
    power_roll: int
    powers: tuple[Bought, ...] = ()
    kind: str = msgspec.field(default="rogue-anomaly", name="class")

    @property
    def scores(self) -> Scores:
        return Scores(self.stomp, None if self.blast == "N/A" else self.blast, self.brawl, self.roar)

    @property
    def tough(self) -> int:
        return (self.scores.blast or 0) + self.brawl + 1

    @property
    def hits(self) -> int:
        return 2 * self.tough + self.brawl + 3


def read_build(section: Mapping[str, Any]) -> Build:
    try:
        build = msgspec.convert(section, Build)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from error
    if found := list(faults(build)):
        raise InputError(" ".join(found))
    return build


def faults(build: Build) -> Iterator[str]:
    stomp, blast, brawl, roar = msgspec.structs.astuple(build.scores)
    ranges = (("STOMP", stomp, 1), ("BLAST", blast or 0, 0), ("BRAWL", brawl, 0), ("ROAR", roar, 0))
    for name, score, least in ranges:
        if not least <= score <= 4:
            yield f"{name} must be from {least} to 4, not {score}."
    spent, budget = sum(score for _, score, _ in ranges), 11 if blast is None else 9
    if spent > budget:
        yield f"The scores add up to {spent}, and only {budget} points are allowed."
    if (cost := sum(bought.level for bought in build.powers)) > roar + build.power_roll:
        yield f"The powers cost {cost}, and ROAR plus the power roll is {roar + build.power_roll}."
    for bought in build.powers:
        if not 1 <= bought.level <= POWERS[bought.id].levels:
            yield f"{POWERS[bought.id].name} goes up to level {POWERS[bought.id].levels}."
    for power, copies in Counter(bought.id for bought in build.powers).items():
        if copies > POWERS[power].copies:
            yield f"{POWERS[power].name} can be bought only {POWERS[power].copies} times."

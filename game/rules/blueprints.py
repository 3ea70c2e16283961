"""A build as the lab shows it. Each edit is worked out beforehand, so the lab knows no rules."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.rules.cards import Tag


class Edit(NamedTuple):
    build: Any = None  # what it would become
    refusal: str = ""


def judged(build: Any, faults: Callable[[Any], Sequence[str]]) -> Edit:
    """The edit that leads to this build, unless that breaks a rule."""
    found = faults(build)
    return Edit(refusal=found[0]) if found else Edit(build)


class Dial(NamedTuple):
    label: str
    rule: str
    level: int | None  # None where it does not apply
    most: int
    up: Edit
    down: Edit
    gist: str = ""  # what it is for, in three or four words
    reads: str = ""  # shown in place of the level: "12 in", say


class Shelf(NamedTuple):
    """One power: a dial for each kind of it."""

    label: str
    rule: str
    dials: tuple[Dial, ...]


class Trait(NamedTuple):
    """One of several."""

    label: str
    value: Tag
    choices: dict[Tag, Edit]


class Weapon(NamedTuple):
    """An attack that is put together from parts."""

    label: str
    rule: str
    points: int
    dials: tuple[Dial, ...]
    traits: tuple[Trait, ...]
    remove: Edit


class Blueprint(NamedTuple):
    scores: tuple[Dial, ...]
    score_budget: str
    powers: tuple[Shelf, ...]
    power_budget: str
    traits: tuple[Trait, ...]
    settled: bool = False  # it has a career, so it can grow but cannot be made anew
    power_source: str = ""  # where the budget for powers comes from
    weapons: tuple[Weapon, ...] = ()
    new_weapons: tuple[tuple[Tag, Edit], ...] = ()  # ways to add one

    @property
    def can_grow(self) -> bool:
        dials = (*self.scores, *(dial for shelf in self.powers for dial in shelf.dials))
        return self.settled and any(not dial.up.refusal for dial in dials)

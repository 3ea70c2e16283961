"""A build as the lab shows it. Each edit is worked out beforehand, so the lab knows no rules."""

from typing import Any, NamedTuple


class Tag(NamedTuple):
    label: str
    rule: str


class Edit(NamedTuple):
    build: Any = None  # what it would become
    refusal: str = ""


class Dial(NamedTuple):
    label: str
    rule: str
    level: int | None  # None where it does not apply
    most: int
    up: Edit
    down: Edit
    gist: str = ""  # what it is for, in three or four words


class Shelf(NamedTuple):
    """One power: a dial for each kind of it."""

    label: str
    rule: str
    dials: tuple[Dial, ...]


class Trait(NamedTuple):
    """One of several, at no cost."""

    label: str
    value: Tag
    choices: dict[Tag, Edit]


class Blueprint(NamedTuple):
    scores: tuple[Dial, ...]
    score_budget: str
    powers: tuple[Shelf, ...]
    power_budget: str
    traits: tuple[Trait, ...]
    settled: bool = False  # it has a career, so it can grow but cannot be made anew
    power_source: str = ""  # where the budget for powers comes from

    @property
    def can_grow(self) -> bool:
        dials = (*self.scores, *(dial for shelf in self.powers for dial in shelf.dials))
        return self.settled and any(not dial.up.refusal for dial in dials)

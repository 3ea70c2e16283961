"""Everything that the core of Invasion asks of powers, and tells them."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from game.engine.requests import Offer
from game.engine.world import Entity, World
from game.rules.hooks import Moment, Owned, Power, PowerList, Question
from game.rules.odds import Modifier
from game.rules.rulebook import Tag

POWERS = PowerList()


class Sum(Enum):
    """The numbers that a power can simply add to."""

    TURN_ORDER = auto()
    HEALING_DICE = auto()
    WRIGGLING_DICE = auto()  # resisting a grab, or striking to break free
    GRAB_SCORE = auto()
    SECOND_MOVE_INCHES = auto()
    RANGE_BANDS_NEARER = auto()


class Packet(Struct, frozen=True):
    """One lot of damage."""

    target: Entity
    total: int
    rule: str
    cause: Entity | None = None  # who gets the credit
    close: bool = False  # dealt by a strike
    modifiers: tuple[Modifier, ...] = ()


class Grip(NamedTuple):
    """A grab that has been won."""

    attacker: Entity
    victim: Entity
    successes: int
    margin: int


class ExtraDie(NamedTuple):
    rule: str
    label: str
    sides: int


class Bonuses(Question[Modifier], frozen=True):
    to: Sum


class StrikeDice(Question[ExtraDie], frozen=True):
    """Dice added to the total when this kind of strike hits."""

    strike: str


class Backlash(Question[Packet], frozen=True):
    """What taking this packet sends back."""

    packet: Packet


class TurnOffers(Question[Offer], frozen=True):
    pass


class GrabOffers(Question[Offer], frozen=True):
    grip: Grip


class EscapeOffers(Question[Offer], frozen=True):
    holder: Entity


class Statuses(Question[Tag], frozen=True):
    pass


class Deployed(Moment, frozen=True):
    pass


class Charging(Moment, frozen=True):
    """The step of a turn's start that follows the military strike."""


class RoundEnding(Moment, frozen=True):
    pass


def bonuses(world: World, figure: Entity, to: Sum) -> tuple[Modifier, ...]:
    return tuple(POWERS.ask(world, figure, Bonuses(to)))


def total_of(modifiers: tuple[Modifier, ...]) -> int:
    return sum(modifier.amount for modifier in modifiers)


def adds_level_to(power: Power, *sums: Sum) -> None:
    @power.answers(Bonuses)
    def add_level(world: World, owned: Owned, question: Bonuses) -> Iterator[Modifier]:
        if question.to in sums:
            yield Modifier(power.rule, power.name, owned.level)

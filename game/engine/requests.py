"""What a rule can yield. A rule is a generator, and each request is answered before it goes on."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from game.engine.decisions import Choice, Decision, Option, Seat
from game.engine.world import Entity


class Roll(Struct, frozen=True):
    """Answered with the faces. Dice live outside the match, so tests script them and nobody peeks."""

    count: int
    sides: int = 6


class Settle(Struct, frozen=True):
    """Answered when the systems have brought everything to rest."""


class Throw(NamedTuple):
    """Dice that were rolled for somebody."""

    figure: Entity
    faces: tuple[int, ...]
    sides: int = 6
    need: int | None = None  # for a check: this or less on a die is a success
    over: bool = False  # this or more, instead


class Event(Struct, frozen=True, kw_only=True):
    """Something to show. Answered when a screen has animated it, or at once if there is no screen."""

    rule: str
    known_to: frozenset[Seat] | None = None  # None for everybody

    @property
    def rules(self) -> tuple[str, ...]:
        """Every rule that had a part in it."""
        return (self.rule,)

    @property
    def throws(self) -> tuple[Throw, ...]:
        return ()


T = TypeVar("T")

Request = Decision | Roll | Settle | Event
Rule = Generator[Request, Any, T]


class Offer(NamedTuple):
    """An option, and the rule that plays it given the value that it was aimed at."""

    option: Option
    play: Callable[[Any], Rule[None]]


def nothing(_: object = None) -> Rule[None]:
    yield from ()


def choose(
    seat: Seat,
    actor: Entity,
    prompt: str,
    offers: Sequence[Offer],
    *,
    suggested: str = "",
    passing: str = "",
    reaction: bool = False,
) -> Rule[None]:
    """Put the offers to a seat, and play the one that it takes."""
    options = tuple(offer.option for offer in offers)
    choice: Choice = yield Decision(seat, actor, prompt, options, suggested, passing, reaction)
    yield from next(offer for offer in offers if offer.option.id == choice.option).play(choice.value)

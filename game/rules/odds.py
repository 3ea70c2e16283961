"""Exact chances, and the forecast that the odds panel and the computer players both read."""

import math
from collections.abc import Hashable, Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Any, Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from game.engine.world import World

K = TypeVar("K", bound=Hashable)
Chances = Mapping[int, float]

CERTAINLY_NONE: Chances = {0: 1.0}


def merged(outcomes: Iterable[tuple[K, float]]) -> dict[K, float]:
    chances: dict[K, float] = {}
    for outcome, chance in outcomes:
        if chance:
            chances[outcome] = chances.get(outcome, 0.0) + chance
    return chances


def die(sides: int, plus: int = 0) -> Chances:
    return {face + plus: 1 / sides for face in range(1, sides + 1)}


def added(first: Chances, second: Chances) -> Chances:
    return merged((a + b, p * q) for a, p in first.items() for b, q in second.items())


@cache
def successes(dice: int, chance: float) -> Chances:
    ways = range(dice + 1)
    return merged((n, math.comb(dice, n) * chance**n * (1 - chance) ** (dice - n)) for n in ways)


def mean(chances: Chances) -> float:
    return sum(outcome * chance for outcome, chance in chances.items())


def at_least(chances: Chances, least: int) -> float:
    return sum(chance for outcome, chance in chances.items() if outcome >= least)


class Modifier(Struct, frozen=True):
    rule: str
    label: str
    amount: int


class Pool(Struct, frozen=True):
    label: str
    dice: int
    need: int | None  # this or less on a die is a success; None where the dice are read another way
    modifiers: tuple[Modifier, ...]
    reads: str = ""  # that other way, whole: "2d6 + 4 against 13", or "6 dice, sixes explode"


class Tone(StrEnum):
    BAD = "bad"
    FAIR = "fair"
    GOOD = "good"


class Result(Struct, frozen=True):
    label: str
    chance: float
    tone: Tone


class Forecast(Struct, frozen=True):
    goal: str  # what the good results do: "to hurt"
    results: tuple[Result, ...]  # exhaustive and exclusive, worst first
    pools: tuple[Pool, ...] = ()
    facts: tuple[str, ...] = ()
    losses: Chances = {}  # the target's, not capped by what it has left
    wear: float = 0.0  # the mean harm to the target's defence
    risk: Chances = {}  # the attacker's own losses

    @property
    def chance(self) -> float:
        return sum(result.chance for result in self.results if result.tone is Tone.GOOD)


@runtime_checkable
class Foreseeable(Protocol):
    """An aim that can say what will come of a value."""

    def forecast(self, world: World, value: Any) -> Forecast: ...


def loss_results(losses: Chances, left: int, finish: str = "K.O.") -> tuple[Result, ...]:
    """No harm, up to three bands of harm, and the blow that takes all that is `left`."""
    harms = [loss for loss, chance in losses.items() if 0 < loss < left and chance > 0.002]
    width = max(1, math.ceil(max(harms, default=1) / 3))
    bands = [(low, low + width if low <= 2 * width else left) for low in range(1, 3 * width + 1, width)]
    results = [Result("No harm", losses.get(0, 0.0), Tone.BAD)]
    for low, past in ((low, min(past, left)) for low, past in bands if low < left):
        label = str(low) if past == low + 1 else f"{low}+" if past == left else f"{low}-{past - 1}"
        results.append(Result(label, at_least(losses, low) - at_least(losses, past), Tone.GOOD))
    results.append(Result(finish, at_least(losses, max(1, left)), Tone.GOOD))
    return tuple(result for result in results if result.chance > 1e-12)


@cache
def totals(dice: int) -> Chances:
    """Of so many six-sided dice."""
    return added(totals(dice - 1), die(6)) if dice > 0 else CERTAINLY_NONE


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 1e-9 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "<1" if chance < 0.5 else ">99"
    return f"{chance * 100:.0f}"

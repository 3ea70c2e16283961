"""A script lists the answers that it thinks of, each with a worth. The levels differ in how they pick."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.engine.decisions import Choice
from game.field.geometry import Point
from game.systems.ai import Situation


class Rated(NamedTuple):
    worth: float
    choice: Choice


Script = Callable[[Situation, bool], Iterable[Rated]]  # told whether to think of long shots too
TemperedScript = Callable[..., Iterable[Rated]]  # the same, and it takes a `temper`


def ranked(script: Script, situation: Situation, *, widely: bool = False) -> list[Rated]:
    """The best first. It is never empty."""
    found = sorted(script(situation, widely), key=lambda each: -each.worth)
    return found or [Rated(0.0, situation.decision.idlest(situation.world))]


def best_legal(situation: Situation, answers: Iterable[Rated]) -> Rated:
    """A script sees only its seat's view, so it may think of something that a secret rules out."""
    world, decision = situation.world, situation.decision
    legal = (each for each in answers if not decision.refusal(world, each.choice))
    return next(legal, None) or Rated(0.0, decision.idlest(world))


def first_legal(situation: Situation, answers: Iterable[Rated]) -> Choice:
    return best_legal(situation, answers).choice


def play_best(script: Script, situation: Situation) -> Choice:
    return first_legal(situation, ranked(script, situation))


def ring(at: Point, facing: Point, inches: float) -> list[Point]:
    """Eight spots all round, for a script that is thinking widely."""
    return [at.step(at.bearing(facing) + n * math.tau / 8, inches) for n in range(8)]

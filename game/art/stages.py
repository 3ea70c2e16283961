"""Drawing that is too dear for one frame, written as a generator that yields between its stages."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Stages = Generator[None, None, T]


def finished(stages: Stages[T]) -> T:
    while True:
        try:
            next(stages)
        except StopIteration as done:
            result: T = done.value
            return result

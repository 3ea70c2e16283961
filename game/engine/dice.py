"""Dice whose whole state is one integer, and that roll alike on every computer (SplitMix64)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Dice:
    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    def below(self, limit: int) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return (bits ^ bits >> 31) * limit >> 64

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.below(sides) + 1 for _ in range(count))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return list(self.dealt(items))

    def dealt(self, items: Iterable[T]) -> Iterator[T]:
        """In a random order, one at a time."""
        left = list(items)
        while left:
            yield left.pop(self.below(len(left)))


def derived_seed(seed: int, *numbers: int) -> int:
    """A seed for a stream that tells nothing about the first one."""
    for number in numbers:
        seed = Dice(Dice(seed).below(1 << 64) ^ number).below(1 << 64)
    return seed

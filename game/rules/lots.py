"""Drawing lots. They go through the match's dice, so tests can script them too."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.requests import Roll, Rule

T = TypeVar("T")


def draw_one(items: Sequence[T]) -> Rule[T]:
    (face,) = (yield Roll(1, len(items))) if len(items) > 1 else (1,)
    drawn: T = items[face - 1]
    return drawn


def draw_order(items: Sequence[T]) -> Rule[list[T]]:
    left, order = list(items), []
    while left:
        order.append((yield from draw_one(left)))
        left.remove(order[-1])
    return order

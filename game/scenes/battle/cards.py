"""A decision's options as the screen groups them: cards, their variants, and amounts to step through."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.decisions import Decision, Option


class Tab(NamedTuple):
    """A button in the row above the cards."""

    label: str
    option: Option  # what explains it, and says whether it is refused
    chosen: bool
    press: Callable[[], bool]  # returns whether the answer is now to be given


class Card(NamedTuple):
    name: str
    options: tuple[Option, ...]

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if not option.refusal]

    @property
    def lead(self) -> Option:
        return (self.open_options or self.options)[0]

    def variants(self, current: Option) -> list[Option]:
        """One for each label: the current option, and the others at the amounts nearest to its."""
        alike: dict[object, list[Option]] = {}
        for option in self.options:
            alike.setdefault(option.label if option.amounts else option.id, []).append(option)
        return [
            current if current in options else min(options, key=lambda each: _unlikeness(each, current))
            for options in alike.values()
        ]

    def stepped(self, current: Option, amount: str, step: int) -> Option | None:
        """The open option with the next greater or smaller amount, and the others as near as may be."""
        now = dict(current.amounts).get(amount, 0)

        def gap(option: Option) -> int:
            return (dict(option.amounts).get(amount, now) - now) * step

        further = [each for each in self.open_options if each.label == current.label and gap(each) > 0]
        return min(further, key=lambda each: (gap(each), _unlikeness(each, current)), default=None)


def cards_of(decision: Decision) -> list[Card]:
    grouped: dict[str, list[Option]] = {}
    for option in decision.options:
        grouped.setdefault(option.card or option.label, []).append(option)
    return [Card(name, tuple(options)) for name, options in grouped.items()]


def _unlikeness(option: Option, other: Option) -> tuple[bool, int]:
    wanted = dict(other.amounts)
    return bool(option.refusal), sum(abs(value - wanted.get(name, value)) for name, value in option.amounts)

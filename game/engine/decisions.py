"""What a seat may be asked, and what counts as an answer. Screens and computer players read the same."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from game.engine.dice import Dice
from game.engine.world import Entity, World

Seat = int


class Aim(Struct, frozen=True):
    """What an option needs besides being picked: a target, a path, a spot."""

    def refusal(self, world: World, value: Any) -> str:
        """Why this value will not do, or nothing if it will."""
        raise NotImplementedError

    def candidates(self, world: World) -> Sequence[Any]:
        """Legal values: all of them if they can be listed, otherwise a good spread."""
        raise NotImplementedError

    def sample(self, world: World, dice: Dice) -> Any:
        """A legal value at random, or None. Where candidates are dear, it works out only the one."""
        return next(dice.dealt(self.candidates(world)), None)


class Option(Struct, frozen=True):
    id: str
    label: str
    rule: str
    card: str = ""  # options that name the same card are shown as its variants
    note: str = ""  # a word or two on what it gives or costs
    refusal: str = ""  # why it cannot be picked now
    aim: Aim | None = None
    final: bool = False  # it cannot be taken back, so a screen asks first
    incidental: bool = False  # always on offer, so no reason by itself to keep a turn going
    # Options with one label and different amounts, such as (("PP", 3),), are shown as one, with steppers.
    amounts: tuple[tuple[str, int], ...] = ()


class Choice(Struct, frozen=True):
    option: str
    value: Any = None


CONCEDE = Choice("concede-the-match")  # answers any decision, in a game that allows it


class Decision(Struct, frozen=True):
    seat: Seat
    actor: Entity
    prompt: str
    options: tuple[Option, ...]
    suggested: str = ""  # the option that a screen starts on
    passing: str = ""  # the option that does nothing more
    reaction: bool = False  # it falls in somebody else's turn

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if not option.refusal]

    @property
    def forced(self) -> Choice | None:
        """The only possible answer, if there is just one."""
        match self.open_options:
            case [Option(id=only, aim=None)]:
                return Choice(only)
        return None

    def idlest(self, world: World) -> Choice:
        """A legal answer that takes no thought: to pass, if it may."""
        options = sorted(self.open_options, key=lambda each: (each.id != self.passing, each.aim is not None))
        return next(
            Choice(option.id, value)
            for option in options
            for value in (option.aim.candidates(world) if option.aim else (None,))
        )

    def refusal(self, world: World, choice: Choice) -> str:
        option = next((option for option in self.options if option.id == choice.option), None)
        if option is None:
            return f"There is no option {choice.option!r}"
        if option.refusal:
            return option.refusal
        if option.aim is None:
            return "" if choice.value is None else f"{option.label} takes no target"
        return option.aim.refusal(world, choice.value)

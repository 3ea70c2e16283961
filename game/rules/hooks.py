"""How powers join in. The core asks questions and announces moments; it never names a power."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from game.engine.requests import Rule
from game.engine.world import Component, Entity, World
from game.rules.looks import Part

A = TypeVar("A")


class Question(Struct, Generic[A], frozen=True):
    """Something that powers may have a say in. Answering changes nothing, so forecasts can ask it too."""


class Moment(Struct, frozen=True):
    """A point in play at which powers may act."""


class Bought(Struct, frozen=True):
    id: str
    level: int = 1
    type: str = ""
    against: str = ""  # the kind of foe that it was bought for


class Powers(Component, frozen=True, dict=True):
    bought: tuple[Bought, ...]

    @cached_property
    def listeners(self) -> dict[tuple[Entity, type], list[tuple[Callable[..., Any], "Owned"]]]:
        """The hooks looked up so far."""
        return {}


class Owned(NamedTuple):
    """One figure's copy of a power."""

    owner: Entity
    slot: int
    level: int
    type: str
    against: str = ""


Q = TypeVar("Q", bound=Question[Any])
M = TypeVar("M", bound=Moment)
Answerer = Callable[[World, Owned, Q], Iterable[Any]]
Reaction = Callable[[World, Owned, M], Rule[None]]


class Hooked:
    """A power's answers and reactions."""

    def __init__(self, power: str) -> None:
        self.id = power
        self.hooks: dict[type, list[Callable[[World, Owned, Any], Any]]] = {}

    def answers(self, question: type[Q]) -> Callable[[Answerer[Q]], Answerer[Q]]:
        def register(answerer: Answerer[Q]) -> Answerer[Q]:
            self.hooks.setdefault(question, []).append(answerer)
            return answerer

        return register

    def on(self, moment: type[M]) -> Callable[[Reaction[M]], Reaction[M]]:
        def register(reaction: Reaction[M]) -> Reaction[M]:
            self.hooks.setdefault(moment, []).append(reaction)
            return reaction

        return register


class Power(Hooked):
    def __init__(
        self,
        rule: str,
        name: str,
        *,
        levels: int = 1,
        types: tuple[str, ...] = (),
        foes: tuple[str, ...] = (),
        copies: int | None = 1,  # any number if None; otherwise each is of a different type
        part: Part | None = None,
    ) -> None:
        super().__init__(rule.partition("-power-")[2])
        self.rule, self.name, self.part = rule, name, part
        self.levels, self.types, self.foes, self.copies = levels, types, foes, copies


P = TypeVar("P", bound=Hooked)


class PowerList(dict[str, P]):
    """A rulebook's powers by id. A figure's hooks run in the order in which its sheet lists them."""

    def __init__(self) -> None:
        super().__init__()
        # A game that keeps a figure's powers elsewhere says where.
        self.held_by: Callable[[World, Entity], Powers | None] = lambda world, it: world.find(it, Powers)

    def add(self, power: P) -> P:
        self[power.id] = power
        return power

    def ask(self, world: World, figure: Entity, question: Question[A]) -> list[A]:
        return self.ask_of(self.held_by(world, figure), world, figure, question)

    def ask_of(self, powers: Powers | None, world: World, figure: Entity, question: Question[A]) -> list[A]:
        if not (hooks := self._hooks(powers, figure, type(question))):
            return []
        return [answer for hook, owned in hooks for answer in hook(world, owned, question)]

    def announce(self, world: World, figure: Entity, moment: Moment) -> Rule[None]:
        for hook, owned in self._hooks(self.held_by(world, figure), figure, type(moment)):
            yield from hook(world, owned, moment)

    def _hooks(
        self, powers: Powers | None, figure: Entity, kind: type
    ) -> list[tuple[Callable[..., Any], Owned]]:
        if powers is None:
            return []
        if (figure, kind) not in powers.listeners:
            powers.listeners[figure, kind] = [
                (hook, Owned(figure, slot, bought.level, bought.type, bought.against))
                for slot, bought in enumerate(powers.bought)
                for hook in self[bought.id].hooks.get(kind, ())
            ]
        return powers.listeners[figure, kind]

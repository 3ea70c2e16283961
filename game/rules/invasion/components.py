"""The state of an Invasion battle."""

from msgspec import Struct

from game.engine.world import Component, Entity


class Scores(Component, frozen=True):
    stomp: int
    blast: int | None  # None for N/A
    brawl: int
    roar: int


class Hits(Component, frozen=True):
    current: int
    full: int


class Tough(Component, frozen=True):
    current: int
    full: int


class Layer(Struct, frozen=True):
    label: str
    rule: str
    current: int
    full: int


class Protection(Component, frozen=True):
    """What adds to TOUGH as defence and wears before it, outermost first."""

    layers: tuple[Layer, ...] = ()


class Blood(Component, frozen=True):
    tokens: int = 0


class Prone(Component, frozen=True):
    pass


class Guarding(Component, frozen=True):
    pass


class Lock(Component, frozen=True):
    """Carried by the holder."""

    victim: Entity
    rule: str
    label: str
    score: int
    turns_kept: int = 0


class Held(Component, frozen=True):
    holder: Entity


class Winded(Component, frozen=True):
    """Was held in a lock at some time since turn order was last rolled."""


class Turn(Component, frozen=True):
    figure: Entity
    has_move: bool = True
    actions: int = 1
    has_second_move: bool = False  # earned by making the Move
    acted: bool = False
    over: bool = False

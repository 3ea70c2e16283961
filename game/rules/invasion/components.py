"""The state of an Invasion battle."""

from msgspec import Struct

from game.engine.world import Component, Entity
from game.field.geometry import Point


class Bill(Component, frozen=True):
    scenario: str
    career: bool
    corners: tuple[Point, ...]  # where the two monsters of a bout start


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


class Lineage(Component, frozen=True):
    kind: str  # its class


class Purse(Component, frozen=True):
    mp: int = 0
    kaiju_points: int = 0
    growths: int = 0  # Kaiju Points spent on HITS in this battle


class Stake(Component, frozen=True):
    """Dice paid for, and waiting for the monster's next check."""

    dice: int


class Sheltered(Component, frozen=True):
    """Has paid for the army to leave it alone next turn."""


class Airborne(Component, frozen=True):
    pass


class Below(Component, frozen=True):
    """Submerged, or underground if it is also Buried."""

    turns: int = 1  # of its own, counting the one on which it went under


class Surfaced(Component, frozen=True):
    round: int


class Sinking(Component, frozen=True):
    depth: int


class Cowed(Component, frozen=True):
    dice: int


class Wary(Component, frozen=True):
    """Has not yet played a turn free of intimidation."""


class Retreating(Component, frozen=True):
    """Kept after it has left the table."""


class Fallen(Component, frozen=True):
    scar: str = ""  # the score that it loses a point of


class Turn(Component, frozen=True):
    figure: Entity
    has_move: bool = True
    actions: int = 1
    has_second_move: bool = False  # earned by making the Move
    only_moving: str = ""  # why it may do nothing but move, if that is so
    moved: bool = False
    actions_taken: int = 0
    attacked: bool = False
    wrestled: bool = False  # made, kept or fought a lock
    suffered: tuple[tuple[Entity, Entity], ...] = ()  # who has been burnt this turn, and by whose hazard
    asked: tuple[Entity, ...] = ()  # who has had a question about the present move or action
    willing: tuple[Entity, ...] = ()  # who answered that they would pay for what they need in it
    over: bool = False

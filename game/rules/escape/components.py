"""The state of a game of Escape."""

from typing import NamedTuple, Self

from msgspec.structs import replace

from game.engine.secrets import Secret
from game.engine.world import Component, Entity
from game.field.geometry import Point
from game.rules.escape.builds import Build, key_of
from game.rules.escape.perks import Perk

UNDERGROUND, GROUND, LOW, HIGH = -1, 0, 1, 2


class Bill(Component, frozen=True):
    scenario: str
    urban: bool


class Design(Secret, frozen=True):
    """A monster. Other seats know only the powers that it has shown."""

    build: Build
    pool: int
    shown: tuple[str, ...] = ()
    food: int = 0
    cocooned: bool = False  # it has used its one cocoon
    jaded: int = 0  # levels of Regeneration that it has lost
    friend: Entity | None = None  # of its Psychic Link

    def masked(self) -> Self:
        powers = tuple(each for each in self.build.powers if key_of(each) in self.shown)
        build = replace(self.build, powers=powers)
        return replace(self, build=build, friend=self.friend if build.amount(Perk.FRIEND) else None)


class Trooper(Component, frozen=True):
    kind: str


class Life(Component, frozen=True):
    left: int
    lost: int = 0  # in this phase


class Level(Component, frozen=True):
    """For a figure that is not on the ground."""

    number: int


class Activity(Component, frozen=True):
    """What a figure has done in this Turn."""

    start: Point | None = None  # where it was, once it has moved
    opened: bool = False  # it has taken its upkeep
    moved: bool = False
    acted: bool = False
    done: bool = False
    pinned: bool = False  # it may not move
    either: bool = False  # it may move or act, but not both
    halved: bool = False  # it has just left a transport
    stood: bool = False
    surprise: bool = False
    run_up: tuple[Point, ...] = ()  # the last straight leg of its move
    fed: bool = False
    rage: Entity | None = None  # the side that it must attack
    shelled: bool = False  # a scientist has lent its X-Shells


class Phase(Component, frozen=True):
    side: Entity
    current: Entity | None = None  # the unit that has moved and may yet act
    begun: bool = False


class Holders(Component, frozen=True):
    sides: tuple[Entity, ...] = ()


class Fate(Component, frozen=True):
    """A figure or a building has been destroyed."""

    by: Entity | None  # a side
    by_fire: bool = False


class Left(Component, frozen=True):
    """It has left the map for good."""

    with_idol: bool = False


class Dazed(Component, frozen=True):
    missed: bool = False  # it has lost its activation, and cannot be dazed again before the next


class Prone(Component, frozen=True):
    pass


class Blocking(Component, frozen=True):
    pass


class Ghostly(Component, frozen=True):
    pass


class Seabed(Component, frozen=True):
    """A swimmer has chosen to wade."""


class Sapped(Component, frozen=True):
    """It cannot Recover in its next activation."""


class Cocooned(Component, frozen=True):
    until: int  # the Turn in which it emerges


class Held(Component, frozen=True):
    holder: Entity


class Bond(Component, frozen=True):
    strength: int


class Perched(Component, frozen=True):
    building: Entity


class Inside(Component, frozen=True):
    building: Entity


class Aboard(Component, frozen=True):
    """In a transport or, for an idol, in a monster's hand. It has no place of its own."""

    carrier: Entity
    since: int = 0  # the Turn


class Riding(Component, frozen=True):
    """On the subway."""

    towards: Entity
    away_from: Entity


class Fired(Component, frozen=True):
    """The Turn in which each recharging power was last used."""

    turns: dict[str, int]


class Battering(Component, frozen=True):
    runs: dict[Entity, tuple[int, int]]  # for each building: the last Turn, and the Turns before that


class Burning(Component, frozen=True):
    count: int


class Shaken(Component, frozen=True):
    by: Entity | None
    wreck: Point


class Enraged(Component, frozen=True):
    side: Entity


class Controlled(Component, frozen=True):
    force: Entity


class Command(Component, frozen=True):
    """An army's public books."""

    pool: int
    points: int = 0  # saved reinforcement points
    gained: int = 0
    hq_moved: bool = False


class Strikes(Secret, frozen=True):
    unused: tuple[str, ...]
    spent: int  # points, on all that it has ever bought

    def masked(self) -> Self:
        return replace(self, unused=(), spent=0)


class Laboratory(Secret, frozen=True):
    project: str = ""
    points: int = 0
    weapons: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    jamming: bool = True

    def masked(self) -> Self:
        return replace(self, project="", weapons=self.shown, jamming=True)


class Approach(Secret, frozen=True):
    """The edge that a monster has committed to."""

    edge: str


class Fire(NamedTuple):
    x: int
    y: int
    double: bool = False
    by: Entity | None = None

    @property
    def centre(self) -> Point:
        return Point(self.x + 0.5, self.y + 0.5)


class Fires(Component, frozen=True):
    markers: tuple[Fire, ...] = ()


class Reactor(Component, frozen=True):
    """On the ruin of a nuclear plant."""

    fell: int  # the Turn
    melted: bool = False
    exposed: tuple[Entity, ...] = ()
    safe: bool = False


class Rocket(Component, frozen=True):
    """On a fueled space center."""

    hardened: bool = False


class Segment(Component, frozen=True):
    first: Entity


class Volleys(Component, frozen=True):
    """The buildings that have been fired from in this Turn."""

    buildings: tuple[Entity, ...] = ()


class Treaties(Component, frozen=True):
    alliances: tuple[tuple[Entity, Entity], ...] = ()  # of sides
    parleys: tuple[tuple[Entity, Entity], ...] = ()  # of figures, in this Turn
    asked: tuple[Entity, ...] = ()  # the sides that have proposed something in this Turn
    truce: bool = False  # all have agreed to end the game


class Agenda(Component, frozen=True):
    """The steps to be played before any more phases: each is a name, and whom it is for."""

    steps: tuple[tuple[str, Entity], ...] = ()

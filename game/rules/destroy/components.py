"""The state of a game of Destroy."""

from game.engine.world import TABLE, Component, Entity, World
from game.field.geometry import Point
from game.rules.cast import Round
from game.rules.destroy.builds import Build


class Monster(Component, frozen=True):
    build: Build


class Vitals(Component, frozen=True):
    """The scores that change. A unit of the army has them too."""

    health: int
    points: int = 0
    movement: int = 0
    hurt_by: Entity | None = None


class Allowance(Component, frozen=True):
    """What a monster has left of this turn."""

    attack: bool = True
    regeneration: bool = True
    walked_up_to: tuple[Entity, ...] = ()  # it cannot assault them until the next turn


class Wards(Component, frozen=True):
    field: int = 0  # levels
    camouflage: int = 0  # points


class Festering(Component, frozen=True):
    """A Continuous pool."""

    dice: int
    type: str
    owner: Entity


class Afraid(Component, frozen=True):
    rounds: int
    of: Entity


class Scattered(Component, frozen=True):
    """It has exploded here, and has yet to reform."""

    at: Point


class Submerged(Component, frozen=True):
    pass


class Perch(Component, frozen=True):
    """The building whose strength it has tested on this visit."""

    building: Entity
    clinging: bool


class Engagements(Component, frozen=True):
    pairs: tuple[tuple[Entity, Entity, bool], ...] = ()  # attacker, defender, and whether from the back


class Go(Component, frozen=True):
    """A monster's round."""

    figure: Entity
    left: float  # inches of normal movement
    pace: int = 1  # inches of a charge for each of those
    moved: bool = False
    charged: bool = False
    fleeing: bool = False
    fled: bool = False
    dived: bool = False  # or surfaced
    window: bool = True  # the others have yet to have their say in the latest window
    sighted: tuple[Entity, ...] = ()  # it has walked on from where it could see them
    asked: tuple[Entity, ...] = ()
    waiting: tuple[Entity, ...] = ()  # they want to be asked again as the round closes
    stomped: tuple[Entity, ...] = ()


class Starts(Component, frozen=True):
    """Start points that have yet to be drawn for."""

    spots: tuple[Point, ...]


class Soldier(Component, frozen=True):
    kind: str
    armor: int


class Casualties(Component, frozen=True):
    units: tuple[Entity, ...] = ()  # the earliest first


def build_of(world: World, figure: Entity) -> Build:
    return world.get(figure, Monster).build


def has(world: World, figure: Entity, power: str) -> bool:
    monster = world.find(figure, Monster)
    return monster is not None and power in monster.build.owned


def health_of(world: World, figure: Entity) -> int:
    return max(0, world.get(figure, Vitals).health)


def points_of(world: World, figure: Entity) -> int:
    return world.get(figure, Vitals).points


def own_go(world: World, figure: Entity) -> Go | None:
    go = world.find(TABLE, Go)
    return go if go and go.figure == figure else None


def in_order(world: World) -> list[Entity]:
    """The living monsters, on the table or not, in the order of this turn."""
    order = world.the(Round).order or world.all(Monster)
    return [figure for figure in order if health_of(world, figure)]

"""Who is in a battle and how far it has got: the components that every rulebook keeps for the screen."""

from collections.abc import Collection, Sequence

from game.engine.decisions import Seat
from game.engine.world import Component, Entity, World
from game.field.figures import Place
from game.rules.looks import Appearance

NEUTRAL = -1  # the seat and the team of what nobody plays
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII")


class Side(Component, frozen=True):
    seat: Seat
    team: int


class Identity(Component, frozen=True):
    name: str
    appearance: Appearance


class Force(Component, frozen=True):
    """Stands for an army, off the table. It takes the turns, and has the name and the tally."""


class Unit(Component, frozen=True):
    """A figure that is not a monster."""

    force: Entity | None = None


class Round(Component, frozen=True):
    number: int = 0
    limit: int | None = None
    order: tuple[Entity, ...] = ()
    begun: int = 0  # how many of the order have begun their turns


class Tally(Component, frozen=True):
    """What a figure has been credited with."""

    damage: int = 0
    defeats: tuple[Entity, ...] = ()
    buildings: tuple[Entity, ...] = ()


def leaders(world: World) -> list[Entity]:
    """The monsters and the forces, on the table or not."""
    units = world.all(Unit)
    return [each for each, side in world.all(Side).items() if each not in units and side.seat != NEUTRAL]


def units_of(world: World, force: Entity) -> list[Entity]:
    """On the table or not."""
    return [each for each, unit in world.all(Unit).items() if unit.force == force]


def seat_of(world: World, figure: Entity) -> Seat:
    return world.get(figure, Side).seat


def name_of(world: World, figure: Entity) -> str:
    return world.get(figure, Identity).name


def on_table(world: World, figure: Entity) -> bool:
    return world.has(figure, Place)


def are_enemies(world: World, figure: Entity, other: Entity) -> bool:
    return world.get(figure, Side).team != world.get(other, Side).team


def enemies_of(world: World, figure: Entity) -> list[Entity]:
    return [other for other in world.all(Place) if are_enemies(world, figure, other)]


def rivals_of(world: World, figure: Entity) -> list[Entity]:
    """The enemies that somebody plays."""
    return [other for other in enemies_of(world, figure) if seat_of(world, other) != NEUTRAL]


def team_of(world: World, figure: Entity) -> int:
    return world.get(figure, Side).team


def seats_in(world: World, teams: Collection[int]) -> tuple[Seat, ...]:
    return tuple(sorted({seat_of(world, each) for each in leaders(world) if team_of(world, each) in teams}))


def told_apart(names: Sequence[str]) -> list[str]:
    """A second Gravok is Gravok II."""
    twins = (names[:place].count(name) for place, name in enumerate(names))
    return [f"{name} {_NUMERALS[n - 1]}" if n else name for name, n in zip(names, twins, strict=True)]


def credit(world: World, figure: Entity | None, damage: int = 0, *felled: Entity) -> None:
    """Add to its tally, or to its force's. What it felled may be figures or buildings."""
    unit = None if figure is None else world.find(figure, Unit)
    owner = unit.force if unit else figure
    if owner is not None and (tally := world.find(owner, Tally)):
        defeats = tuple(each for each in felled if world.has(each, Side))
        buildings = tuple(each for each in felled if each not in defeats)
        world.put(owner, Tally(tally.damage + damage, tally.defeats + defeats, tally.buildings + buildings))

"""Wounds and death."""

from collections.abc import Iterable

from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.field.figures import Place
from game.rules.cast import Round, on_table
from game.rules.level.components import Frozen, Loot, Lull, Pawn, square_of
from game.rules.level.events import HpChanged, PawnDied
from game.rules.level.surroundings import Surroundings
from game.rules.odds import Modifier

PIT = "SGL-edge-pit"


def wound(
    world: World, figure: Entity, damage: int, rule: str, modifiers: tuple[Modifier, ...] = ()
) -> Rule[None]:
    """Leaves it on the board even at 0 HP, since several may be wounded before any dies."""
    before = world.get(figure, Pawn).hp
    after = world.change(figure, Pawn, hp=max(0, before - damage)).hp
    _break_lull(world)
    yield HpChanged(figure, before, after, rule=rule, modifiers=modifiers)


def bury_the_slain(world: World, figures: Iterable[Entity]) -> Rule[None]:
    for figure in figures:
        if not world.get(figure, Pawn).hp:
            yield from kill(world, figure, "SGL-death-drop")


def kill(world: World, figure: Entity, rule: str) -> Rule[None]:
    square, held = square_of(world, figure), world.get(figure, Pawn).held
    yield PawnDied(figure, square, held, rule=rule)
    world.change(figure, Pawn, hp=0, held=None)
    world.remove(figure, Place, Frozen)
    if held:
        world.put(TABLE, Loot((*world.the(Loot).lying, (square, held))))
    _break_lull(world)


def take_pit_test(world: World, figure: Entity, rule: str = PIT) -> Rule[None]:
    if on_table(world, figure) and Surroundings.of(world).is_pit(square_of(world, figure)):
        yield from kill(world, figure, rule)


def _break_lull(world: World) -> None:
    world.put(TABLE, Lull(world.the(Round).number))

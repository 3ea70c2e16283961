"""Keeps an enemy's move from stopping for one question after another."""

from game.engine.world import TABLE, Entity, World
from game.rules.invasion.components import Turn
from game.rules.invasion.options import Options

REACTIONS = "INV-option-reactions"


def has_one_question(world: World, figure: Entity) -> bool:
    """Whether it is somebody else's move, in which the figure may be asked only once."""
    turn = world.find(TABLE, Turn)
    return turn is not None and turn.figure != figure and world.the(Options).reactions == "once"


def may_ask(world: World, figure: Entity) -> bool:
    """Saying yes uses up the figure's question."""
    if not has_one_question(world, figure):
        return True
    asked = world.the(Turn).asked
    if figure not in asked:
        world.change(TABLE, Turn, asked=(*asked, figure))
    return figure not in asked


def leave_it_to_need(world: World, figure: Entity) -> None:
    world.change(TABLE, Turn, willing=(*world.the(Turn).willing, figure))


def is_willing(world: World, figure: Entity) -> bool:
    """Whether it has agreed to pay for whatever it turns out to need in this move."""
    return figure in world.the(Turn).willing


def forget_questions(world: World) -> None:
    if world.the(Turn).asked:
        world.change(TABLE, Turn, asked=(), willing=())

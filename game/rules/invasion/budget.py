"""What is left of a turn: one Move and one action, in either order."""

from game.engine.world import TABLE, World
from game.rules.invasion.components import Prone, Turn

MOVE, BLAST, BRAWL, GRAB, HEAL, GUARD, END = CARDS = (
    "Move",
    "Blast",
    "Brawl",
    "Grab",
    "Heal",
    "Guard",
    "End",
)


def action_refusal(world: World, *, on_foot: bool = False) -> str:
    turn = world.the(Turn)
    if not turn.actions:
        return "This turn's action is spent"
    if on_foot and world.has(turn.figure, Prone):
        return "Stand up first"
    return ""


def spend_action(world: World) -> None:
    world.change(TABLE, Turn, actions=world.the(Turn).actions - 1, acted=True)


def finish_turn(world: World) -> None:
    world.change(TABLE, Turn, over=True)

"""What is left of a turn: one Move and one action, in either order."""

from game.engine.world import TABLE, World
from game.field.figures import Buried
from game.rules.invasion.components import Prone, Turn

CARDS = ("Move", "Blast", "Brawl", "Grab", "Other", "Heal", "Guard", "End")
MOVE, BLAST, BRAWL, GRAB, POWER, HEAL, GUARD, END = CARDS

SPENT = "This turn's action is spent"


def action_refusal(world: World, *, on_foot: bool = False, below: bool = False) -> str:
    """Why no action is possible: of those that need a monster on its feet, or can be done underground."""
    turn = world.the(Turn)
    if not turn.actions:
        return SPENT
    if on_foot and world.has(turn.figure, Prone):
        return "Stand up first"
    if not below and world.has(turn.figure, Buried):
        return "Surface first"
    return turn.only_moving


def spend_action(world: World, *, attack: bool = False) -> None:
    turn = world.the(Turn)
    taken, attacked = turn.actions_taken + 1, turn.attacked or attack
    world.change(TABLE, Turn, actions=turn.actions - 1, actions_taken=taken, attacked=attacked)


def give_up_moving(world: World) -> None:
    world.change(TABLE, Turn, has_move=False, has_second_move=False)


def finish_turn(world: World) -> None:
    world.change(TABLE, Turn, over=True)

"""Plays any game, badly."""

from game.engine.decisions import Choice
from game.engine.dice import Dice
from game.systems.ai import Situation

_RARELY = 20  # it would otherwise give up within a turn or two of every game


def play_randomly(situation: Situation) -> Choice:
    world, decision, seed, _ = situation
    dice = Dice(seed)
    options = dice.shuffled(decision.open_options)
    if dice.below(_RARELY):
        options.sort(key=lambda option: option.final)
    for option in options:
        if option.aim is None:
            return Choice(option.id)
        if (value := option.aim.sample(world, dice)) is not None:
            return Choice(option.id, value)
    raise RuntimeError(f"No option of {decision} has a legal answer")

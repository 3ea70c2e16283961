"""What the computer makes of things in Red Alert. The unit is a point of a model's price."""

from game.ai.tempers import Weights


class Temper(Weights, frozen=True):
    first_shot: float = 0.0  # of an inch less of table to cross, to the side with the longer reach

    # A force's.
    caution: float = 1.0  # times all of the danger to a unit
    last_caution: float = 1.0  # times that, when it goes last in the round
    struck: float = 0.2  # the share of a unit's price that is at stake within a monster's move
    reply: float = 0.0  # of the best that the monsters could do to the whole force, in place of that
    bunker: float = 0.35  # the share of the danger that is left in one
    forest: float = 0.8
    progress: float = 0.014  # the share of its price that an inch nearer is worth
    stand_off: float = 0.6  # the share of its range at which it is content
    link: float = 6  # of keeping a formation whole
    spare: float = 0.4  # of a CP that is kept for initiative
    spare_first: float = 0.4  # and for Fallback, when the enemy is still to play
    kept_back: float = 6  # CP that it keeps for its own turn, rather than pull a cheap unit back
    dear: float = 25  # the price of a unit that it always pulls back
    clear_inches: float = 4  # that a Fallback must put between them

    # A monster's.
    pull: float = 0.7  # of an inch nearer
    nearness: float = 5  # the inches at which a prize lures half as much
    stirring: float = 0.3  # what a move must gain
    blows: float = 1.0  # that a spot allows
    fire: float = 0.0  # of the shots that would meet it there
    unseen: float = 0.6  # the chance that a unit which cannot see it finds a spot that can
    least_attack: float = 0.5


USUAL = Temper()

"""Names for designs whose makers have not thought of one yet."""

from game.engine.dice import Dice

_STARTS = "Brum Crag Drel Fung Glob Grum Hurl Klax Morv Narg Oob Plag Quor Skrim Thrum Ulg Vorp Wam Yub Zarn"
_ENDS = "adon alisk athon ax ella gorp idon inator oclast olith omba onk oth ulax umbus urga"
_BADGES = "Amber Brass Copper Flint Grey Iron Midnight Northern Scarlet Silver"
_BODIES = "Brigade Column Guard Lancers Legion Patrol Rangers Watch"


def invent_force_name(dice: Dice) -> str:
    return f"{dice.pick(_BADGES.split())} {dice.pick(_BODIES.split())}"


def invent_name(dice: Dice) -> str:
    return dice.pick(_STARTS.split()) + dice.pick(_ENDS.split())

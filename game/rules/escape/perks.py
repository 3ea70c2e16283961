"""What the rules read of a monster's powers. A power's listing says which of these it gives."""

from enum import StrEnum, auto


class Perk(StrEnum):
    """A monster has as much of one as the levels of the powers that give it."""

    TOUGHNESS = auto()
    MOVE = auto()
    STRIKE_DICE = auto()
    BEAM = auto()  # the dice of a shot that recharges
    REGROWTH = auto()  # what the Anti-Regeneration ray wears down
    FIREPROOF = auto()
    GILLS = auto()  # it does not flounder in deep water
    WATCHFUL = auto()  # it cannot be surprised or taken from behind
    GRIP = auto()  # it climbs any height as part of a walk
    FRIEND = auto()  # it shares the mind of a crowd or an idol


class Way(StrEnum):
    """Of getting about. A monster has the speed of the fastest power that gives it one."""

    WALK = auto()
    FLY = auto()
    SWIM = auto()
    DIG = auto()
    BOUND = auto()  # straight to a spot, over whatever is between

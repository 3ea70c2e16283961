"""What the computer makes of things in Escape. The unit is an army point."""

from game.ai.tempers import Weights


class Temper(Weights, frozen=True):
    # An army's.
    caution: float = 1.0  # times all of the danger to a unit
    last_caution: float = 1.0  # times that, when it goes last in the Turn
    struck: float = 0.12  # the share of a unit's cost that is at stake within the monster's move
    pelted: float = 0.048  # and within its throw
    exposure: float = 0.0  # of the exact chance of its being destroyed next Turn
    worst_loss: float = 0.0  # of the most that the whole army stands to lose, since the monster picks one
    unseen: float = 0.5  # the share of that chance that is left out of sight
    rear: float = 0.0  # of being behind it
    spacing: float = 0.08  # of each friend close by
    closing: float = 0.01  # of an inch nearer, to a unit that has a shot
    seeking: float = 0.06  # and to one that has none
    haste: float = 0.125  # the share by which those grow each Turn
    shelling_inches: float = 9
    alarm_inches: float = 12  # within which the unarmed run
    friendly_fire: float = 0.3
    least_strike: float = 1.2  # that a raid or a missile is spent on

    # An army's, as it deploys.
    muster: float = 0.0  # of all that moving a unit from where the game set it out would gain
    middle: float = 0.08  # of an inch nearer to it
    vantage: float = 2.0  # of seeing every approach
    elbow_room: float = 0.8  # from each friend close by
    battery: float = 0.02  # the same three, to artillery, which would rather not be seen
    hiding: float = 1.0
    scatter: float = 2.0

    # A monster's.
    landfall: float = 0.0  # of the fire that would greet it where it enters
    landfall_inch: float = 0.2  # from the guns
    pull: float = 0.12  # of an inch nearer
    hunger: float = 1 / 6  # the share by which that grows each Turn
    nearness: float = 6  # the inches at which a prize lures half as much
    elusive: float = 0.6  # the share of its lure that a flyer keeps
    menace: float = 0.0  # how much more a unit is worth for the harm that it can do
    cover: float = 0.5  # the share of a gun's fire that is left out of its sight
    shelter: float = (
        0.6  # of the fire that it escapes underground or incorporeal, as the guns close in anyway
    )
    resting: float = 0.35  # of the Life that it would recover
    respite: float = 0.0  # how much that grows with its lead over their fire
    race: float = 0.0  # of the fire that a gun's end would spare it, in place of the gun's usual worth
    recharge: float = 1.0  # the price of firing its Blast
    trampling: float = 1.0
    stirring: float = 0.05  # what a move must gain


USUAL = Temper()

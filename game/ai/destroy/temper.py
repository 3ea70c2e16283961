"""What the computer makes of things in Destroy. The unit is a point of an ordinary monster's health."""

from game.ai.tempers import Weights


class Temper(Weights, frozen=True):
    foresight: float = 0.0  # the weight of a duel's searched chances, which then replace its rules of thumb
    eagerness: float = 0.01  # to assault
    kill: float = 4.1  # on top of the health that it takes
    goo: float = 0.12  # for each point of MOVEMENT
    scare: float = 0.28  # for each round
    lingering: float = 0.8  # of the damage still to come
    ward: float = 0.7  # of the damage that a Force Field spares it
    camouflage: float = 0.69
    regrowth: float = 1.2  # the most that it pays for a point of health

    thrift: float = 0.7  # the share of their best use that saved Power Points are worth
    last_thrift: float = 0.35  # when it is nearly dead
    least_price: float = 0.04  # of a Power Point

    caution: float = 0.65  # of its own wounds in an exchange
    boldening: float = 0.12  # the caution that it loses each turn, unless it leads

    pull: float = 0.035  # of an inch nearer to the fight
    stand_off: float = 0.53  # the share of its range at which a gunner is content
    stirring: float = 0.016  # what a move must gain
    shot: float = 0.4  # that a spot allows
    follow_up: float = 0.95  # of the charge that a walk sets up
    charged: float = 1.0  # of being within an enemy's charge
    welcome: float = 0.42  # of that, when it would win the exchange
    fired_on: float = 0.32
    unseen: float = 0.3  # the share of those dangers that is left out of sight
    last_danger: float = 1.0  # times them all, when it goes last
    poise: float = 0.41  # of having an enemy within its own next charge
    parting: float = 1.0  # of the free strike for breaking away


USUAL = Temper()

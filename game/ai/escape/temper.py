"""What the computer makes of things in Escape. The unit is an army point."""

from game.ai.tempers import Weights


class Temper(Weights, frozen=True):
    # An army's.
    caution: float = 1.0  # times all of the danger to a unit
    last_caution: float = 1.43  # times that, when it goes last in the Turn
    guarding: float = 0.35  # and when the monster is after something else, which the guns must deny it
    struck: float = 0.35  # the share of a unit's cost that is at stake within the monster's move
    pelted: float = 0.09  # and within its throw
    low_flying: float = 3.0  # times that, to a flyer that is not high
    exposure: float = 0.0  # of the exact chance of its being destroyed next Turn
    worst_loss: float = 0.0  # of the most that the whole army stands to lose, since the monster picks one
    unseen: float = 0.56  # the share of that chance that is left out of sight
    rear: float = 0.35  # of being behind it
    spacing: float = 0.15  # of each friend close by
    closing: float = 0.003  # of an inch nearer, to a unit that has a shot
    seeking: float = 0.07  # and to one that has none
    haste: float = 0.14  # the share by which those grow each Turn
    shelling_inches: float = 9
    alarm_inches: float = 12  # within which the unarmed run
    friendly_fire: float = 0.3
    least_strike: float = 1.0  # that a raid or a missile is spent on
    least_volley: float = 0.25  # the share of its firepower below which it lets the monster come first

    # An army's, as it deploys.
    middle: float = 0.15  # of an inch nearer to the middle
    vantage: float = 0.0  # of seeing every approach
    elbow_room: float = 0.8  # from each friend close by
    battery: float = 0.02  # the same three, to artillery, which would rather not be seen
    hiding: float = 0.0
    scatter: float = 2.0

    # A monster's.
    landfall: float = 0.0  # of the fire that would greet it where it enters
    landfall_inch: float = 0.1  # from the guns
    pull: float = 0.14  # of an inch nearer
    race_pull: float = 0.08  # the same in a race, where closing has its price in fire
    hunger: float = 0.11  # the share by which those grow each Turn
    nearness: float = 6  # the inches at which a prize lures half as much
    elusive: float = 0.8  # the share of its lure that a flyer keeps
    menace: float = 2.2  # how much more a unit is worth for the harm that it can do
    cover: float = 0.45  # the share of a gun's fire that is left out of its sight
    shelter: float = 0.6  # of the fire that it escapes underground or incorporeal
    resting: float = 0.45  # of the Life that it would recover
    bracing: float = 0.85  # of the fire that a Block would stop
    margin: float = 2.5  # its Life over the fire to come, above which it neither rests nor blocks
    zeal: float = 1.15  # of the fire that a gun's end would spare it
    a_unit: float = 1.0  # a gun's worth whatever its fire, as the game goes on while it stands
    a_turn: float = 0.3  # the price of time
    a_late_turn: float = 2.0  # and when it is running out
    blinding: float = 0.8  # of the artillery's end, for that of its only spotter
    chase: float = 1.0  # the Turns that it takes to gain a move on a gun
    least_deed: float = 1.0  # with nothing as good to do, it lets the enemy come first
    recharge: float = 0.4  # the price of firing its Blast
    trampling: float = 1.14
    stirring: float = 0.06  # what a move must gain

    # Looking ahead, for an army.
    foresight: float = 0.0  # of the monster's best reply
    respite: float = 0.3  # the share of that which is left when the guns will move again first
    wariness: float = 0.2  # how much the monster is taken to mind the fire that it would then meet
    riposte: float = 0.7  # of that fire
    doubt: float = 1.5  # a reply that is so much worse is about a third as likely
    idling: float = 0.6  # of its blocking or resting instead
    panic: float = 0.7  # of the shots that would be lost by those who see a gun destroyed
    berth: float = 0.05  # of the chance that a gun is destroyed in two Turns
    patience: float = 1.0  # of the fire that a Block would have stopped, had the army not held
    shells: float = 2.0  # the shots with X-Shells that a gun will have, once it is beside the scientist
    charge: float = 0.85  # of a laser's shot, since holding its fire loses it only a Turn

    # Looking ahead, for a monster.
    prognosis: float = 0.0  # the share of each gun's stake that is set by searching the race to its end
    dread: float = 0.0  # of the army's best reply
    heedless: float = 0.3  # the share of that which is left when it is not wary
    shyness: float = 0.1  # how much each gun is taken to mind the monster's next blow
    follow_up: float = 0.55  # of that blow
    peeping: float = 0.8  # the share of that blow which is left against a gun that is out of sight
    second_string: float = 0.2  # of the next best
    solace: float = 0.15  # of a Strike on its target, in place of the next blow at it if it falls
    rehearsal: float = 0.85  # of the reply as the script plays it, beside that worked out from the odds
    falling: float = 3.0  # for each level, of the chance that the reply dazes it
    last_legs: float = 5.0  # of the chance that the reply is the end of it
    least_mending: float = 1.0  # the Life that a Turn's rest must gain, after the guns have fired
    prowl: float = 1.2  # times its pull, since it also sees the fire that closing would cost


USUAL = Temper()

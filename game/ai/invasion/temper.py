"""What the computer makes of things in Invasion. The unit is a blow: see `race`."""

from game.ai.tempers import Weights


class Temper(Weights, frozen=True):
    finish: float = 1.35  # on top of the blow that a defeat saves
    dread: float = 1.6  # of its own wounds
    patience: float = (
        16  # the round by which it has stopped playing safe, so that two cowards still settle it
    )
    eagerness: float = 1.0  # the share by which an attack is worth more by then
    first_blood: float = 2.0  # times an attack while nobody is hurt, when waiting wins nothing better

    grab: float = 1.0  # of what the odds promise, as are the next four
    wind: float = 1.3
    blast: float = 1.0
    eruption: float = 0.83
    cloud: float = 0.66
    lock: float = 1.1  # of the turns that it should cost the victim
    grip: float = 1.35  # of keeping one
    flooring: float = 0.15  # a Move lost, and a die more for whoever hits it first
    stranding: float = 0.6  # the share of a turn lost by one that is left prone and out of reach
    charge: float = 0.07  # each one that would still be there next turn, had it held its fire
    healing: float = 1.4  # against a blow of the same size, until its patience wears thin
    guard: float = 0.13  # the share of a threat that guarding turns aside
    backlash: float = 1.1  # of the harm that it does itself in breaking a lock

    stirring: float = 0.06  # a move must be better than standing still by this much
    promise: float = 0.45  # of next turn's best attack
    readiness: float = 0.3  # for having any
    caution: float = 1.15  # of the enemy's
    last_promise: float = 0.85  # times those, when it goes last in the round
    last_caution: float = 1.0
    lurk: float = 0.07  # for each inch by which the nearest enemy is out of next turn's reach
    gun_inches: float = 6.7  # the gap at which a gunner is content
    out_of_sight: float = 0.6  # a blast needs a move first, which may not be enough
    slips_away: float = 0.64  # a gunner can fire and step out of reach again
    will_come: float = 0.7  # a brawler that can close the gap will probably do so

    # Only `hard` searches a duel.
    foresight: float = 0.0  # the share of each price that is set by its effect on the chance of winning
    chase: float = 0.0  # of how the next turns would go from a spot
    instinct: float = 0.0  # of the script's own guess at that
    wariness: float = 0.0  # of the foe's blows in those turns
    respite: float = 0.0  # of what either could heal in one
    fading: float = 0.0  # the share of its worth that each keeps of the one before


USUAL = Temper()

"""The `easy` player: the script, with the mistakes that a beginner makes."""

from game.ai.rated import Script, first_legal, ranked
from game.engine.decisions import Choice
from game.engine.dice import Dice, derived_seed
from game.rules.cast import Round
from game.rules.plans import Plan
from game.systems.ai import Situation

_RUNNERS_UP = 6
_FORGOTTEN_PERCENT = 30  # of an army's orders


def play_carelessly(script: Script, percent: int, situation: Situation) -> Choice:
    """So often it overlooks its best answer. It also forgets some of its units."""
    world, decision, seed, _ = situation
    dice, answers = Dice(seed), ranked(script, situation, widely=True)
    best = first_legal(situation, answers)
    if isinstance(best.value, tuple) and best.value and isinstance(best.value[0], Plan):
        # It may be asked again in the same turn, and must forget the same units.
        turn = world.the(Round).number
        kept = (plan for plan in best.value if derived_seed(turn, plan.group[0]) % 100 >= _FORGOTTEN_PERCENT)
        fewer = Choice(best.option, tuple(kept))
        return decision.idlest(world) if decision.refusal(world, fewer) else fewer
    if len(answers) < 2 or dice.below(100) >= percent:
        return best
    return first_legal(situation, [*dice.shuffled(answers[1 : 1 + _RUNNERS_UP]), *answers])

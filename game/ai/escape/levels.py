"""How far `hard` searches, and how often `easy` slips."""

from game.ai.escape.errands import errand_of
from game.ai.escape.race import is_race
from game.ai.escape.script import blows_in_escape, rate_escape
from game.ai.escape.signs import signs_in_escape
from game.ai.escape.temper import USUAL
from game.ai.escape.worth import prizes
from game.ai.judges import Scales
from game.ai.rated import first_legal, ranked
from game.ai.search import Search
from game.engine.decisions import Choice
from game.rules.escape.figures import monsters
from game.systems.ai import Situation

SCALES = Scales("escape", signs_in_escape, blows_in_escape, 0.02)


class _Foresight(Search):
    """In a race its script has searched the replies itself, over more spots than forks could sort."""

    def __call__(self, situation: Situation) -> Choice:
        world = situation.world
        if any(is_race(world, prizes(world, it)) and not errand_of(world, it) for it in monsters(world)):
            return first_legal(situation, ranked(self.own_script, situation, widely=True))
        return super().__call__(situation)


SEARCH = _Foresight(
    "escape",
    rate_escape,
    USUAL,
    SCALES.judge,
    steps=2000,
    turns=3,
    width=6,
    trust=0.003,
    doubt=5,
    moods=(0.3, 2.5),
    armies=True,
)
LAPSES = 70  # in a hundred answers

"""How far `hard` searches, and how often `easy` slips."""

from game.ai.invasion.script import blows_in_invasion, rate_invasion, steps_done
from game.ai.invasion.signs import signs_in_invasion
from game.ai.invasion.temper import USUAL
from game.ai.judges import Scales
from game.ai.search import Search

SCALES = Scales("invasion", signs_in_invasion, blows_in_invasion, 0.04)
SEARCH = Search(
    "invasion",
    rate_invasion,
    USUAL,
    SCALES.judge,
    steps=2000,
    turns=3,
    width=5,
    trust=0.025,
    doubt=0.7,
    done=steps_done,
    rote=("chase",),
)
LAPSES = 55  # in a hundred answers

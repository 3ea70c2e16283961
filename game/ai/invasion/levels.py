"""How far `hard` searches, and how often `easy` slips."""

from game.ai.invasion.script import blows_in_invasion, rate_invasion
from game.ai.invasion.signs import signs_in_invasion
from game.ai.invasion.temper import USUAL
from game.ai.judges import Scales
from game.ai.search import Search

SCALES = Scales("invasion", signs_in_invasion, blows_in_invasion, 0.04)
SEARCH = Search(
    "invasion", rate_invasion, USUAL, SCALES.judge, steps=1300, turns=3, width=8, trust=0.01, doubt=1.5
)
LAPSES = 55  # in a hundred answers

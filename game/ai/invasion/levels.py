"""How far `hard` searches, and how often `easy` slips."""

from functools import partial

from game.ai.invasion.script import blows_in_invasion, rate_invasion, steps_done
from game.ai.invasion.signs import signs_in_invasion
from game.ai.invasion.temper import USUAL
from game.ai.invasion.verdict import judge_invasion
from game.ai.judges import Scales
from game.ai.search import Search

SCALES = Scales("invasion", signs_in_invasion, blows_in_invasion, 0.04)
SEARCH = Search(
    "invasion",
    rate_invasion,
    USUAL,
    partial(judge_invasion, SCALES),
    steps=2500,
    turns=3,
    width=7,
    trust=0.008,
    doubt=1.0,
    done=steps_done,
    rote=("chase",),
)
LAPSES = 55  # in a hundred answers

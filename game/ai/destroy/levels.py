"""How far `hard` searches, and how often `easy` slips."""

from functools import partial

from game.ai.destroy.attacks import blows_in_destroy
from game.ai.destroy.script import rate_destroy, steps_done
from game.ai.destroy.signs import signs_in_destroy
from game.ai.destroy.temper import USUAL
from game.ai.destroy.verdict import judge_destroy
from game.ai.judges import Scales
from game.ai.search import Search

SCALES = Scales("destroy", signs_in_destroy, blows_in_destroy, 0.1)
SEARCH = Search(
    "destroy",
    rate_destroy,
    USUAL,
    partial(judge_destroy, SCALES),
    steps=3000,
    turns=3,
    width=8,
    trust=0.03,
    doubt=0.7,
    shifts=2,
    done=steps_done,
)
LAPSES = 45  # in a hundred answers

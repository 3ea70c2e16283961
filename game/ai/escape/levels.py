"""How far `hard` searches, and how often `easy` slips."""

from game.ai.escape.script import blows_in_escape, rate_escape
from game.ai.escape.signs import signs_in_escape
from game.ai.escape.temper import USUAL
from game.ai.judges import Scales
from game.ai.search import Search

SCALES = Scales("escape", signs_in_escape, blows_in_escape, 0.02)
SEARCH = Search(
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

"""How far `hard` searches, and how often `easy` slips."""

from game.ai.judges import Scales
from game.ai.red_alert.script import blows_in_red_alert, rate_red_alert
from game.ai.red_alert.signs import signs_in_red_alert
from game.ai.red_alert.temper import USUAL
from game.ai.search import Search

SCALES = Scales("red-alert", signs_in_red_alert, blows_in_red_alert, 0.004)
SEARCH = Search(
    "red-alert",
    rate_red_alert,
    USUAL,
    SCALES.judge,
    steps=1200,
    turns=2,
    width=6,
    trust=0.0008,
    doubt=25,
    armies=True,
)
LAPSES = 40  # in a hundred answers

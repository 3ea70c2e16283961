"""Who can take a seat."""

from collections.abc import Sequence
from functools import partial

from game.ai.destroy import temper as destroy
from game.ai.destroy.attacks import blows_in_destroy
from game.ai.destroy.script import has_moved, rate_destroy
from game.ai.destroy.signs import signs_in_destroy
from game.ai.destroy.verdict import judge_destroy
from game.ai.escape import temper as escape
from game.ai.escape.script import blows_in_escape, rate_escape
from game.ai.escape.signs import signs_in_escape
from game.ai.invasion import temper as invasion
from game.ai.invasion.script import blows_in_invasion, rate_invasion
from game.ai.invasion.signs import signs_in_invasion
from game.ai.judges import Scales
from game.ai.lapses import play_carelessly
from game.ai.level import temper as level
from game.ai.level.replies import Wary
from game.ai.level.script import play_level, play_level_carelessly
from game.ai.random_player import play_randomly
from game.ai.rated import play_best
from game.ai.red_alert import temper as red_alert
from game.ai.red_alert.script import blows_in_red_alert, rate_red_alert
from game.ai.red_alert.signs import signs_in_red_alert
from game.ai.search import Search
from game.ai.tempers import tuned
from game.engine.decisions import Seat
from game.systems.ai import Slow, Thinker

HUMAN, RANDOM, EASY, NORMAL, HARD = PLAYERS = ("human", "random", "easy", "normal", "hard")

SCALES = {
    scales.game: scales
    for scales in (
        Scales("invasion", signs_in_invasion, blows_in_invasion, 0.04),
        Scales("destroy", signs_in_destroy, blows_in_destroy, 0.1),
        Scales("escape", signs_in_escape, blows_in_escape, 0.02),
        Scales("red-alert", signs_in_red_alert, blows_in_red_alert, 0.004),
    )
}
_ALL = (
    Search(
        "invasion",
        rate_invasion,
        invasion.USUAL,
        SCALES["invasion"].judge,
        steps=1300,
        turns=3,
        width=8,
        trust=0.01,
        doubt=1.5,
    ),
    Search(
        "destroy",
        rate_destroy,
        destroy.USUAL,
        partial(judge_destroy, SCALES["destroy"]),
        steps=1500,
        turns=3,
        width=8,
        trust=0.03,
        doubt=0.7,
        shifts=2,
        under_way=has_moved,
    ),
    Search(
        "escape",
        rate_escape,
        escape.USUAL,
        SCALES["escape"].judge,
        steps=2000,
        turns=3,
        width=6,
        trust=0.003,
        doubt=5,
        moods=(0.3, 2.5),
        armies=True,
    ),
    Search(
        "red-alert",
        rate_red_alert,
        red_alert.USUAL,
        SCALES["red-alert"].judge,
        steps=1200,
        turns=2,
        width=6,
        trust=0.0008,
        doubt=25,
        armies=True,
    ),
)
SEARCHES = {search.game: search for search in _ALL}
# In a hundred answers.
LAPSES = {"invasion": 55, "destroy": 45, "escape": 70, "red-alert": 40, "level": 28}


def _levels(game: str) -> dict[str, Thinker]:
    if (search := SEARCHES.get(game)) is None:
        easy, hard = (
            partial(play_level_carelessly, LAPSES[game]),
            partial(play_level, temper=tuned(level.USUAL, game), sight=Wary),
        )
        return {EASY: easy, NORMAL: play_level, HARD: Slow(hard, play_level)}
    easy, normal = partial(play_carelessly, search.script, LAPSES[game]), partial(play_best, search.script)
    return {EASY: Slow(easy, normal), NORMAL: Slow(normal, normal), HARD: Slow(search, normal)}


def thinkers_for(game: str, players: Sequence[str]) -> dict[Seat, Thinker]:
    levels = {RANDOM: play_randomly, **_levels(game)}
    return {seat: levels[player] for seat, player in enumerate(players) if player != HUMAN}

"""Who can take a seat."""

from collections.abc import Sequence
from functools import partial

from game.ai.destroy import levels as destroy
from game.ai.escape import levels as escape
from game.ai.invasion import levels as invasion
from game.ai.judges import Scales
from game.ai.lapses import play_carelessly
from game.ai.level import temper as level
from game.ai.level.replies import Wary
from game.ai.level.script import play_level, play_level_carelessly
from game.ai.random_player import play_randomly
from game.ai.rated import play_best
from game.ai.red_alert import levels as red_alert
from game.ai.search import Search
from game.ai.tempers import tuned
from game.engine.decisions import Seat
from game.systems.ai import Slow, Thinker

HUMAN, RANDOM, EASY, NORMAL, HARD = PLAYERS = ("human", "random", "easy", "normal", "hard")

_MONSTER_GAMES = (invasion, destroy, escape, red_alert)
SCALES: dict[str, Scales] = {each.SEARCH.game: each.SCALES for each in _MONSTER_GAMES}
SEARCHES: dict[str, Search] = {each.SEARCH.game: each.SEARCH for each in _MONSTER_GAMES}
LAPSES: dict[str, int] = {each.SEARCH.game: each.LAPSES for each in _MONSTER_GAMES} | {"level": 28}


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

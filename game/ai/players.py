"""Who can take a seat."""

from collections.abc import Sequence
from functools import partial

from game.ai.destroy.script import rate_destroy
from game.ai.escape.script import rate_escape
from game.ai.invasion.script import play_invasion
from game.ai.level.script import play_level
from game.ai.random_player import play_randomly
from game.ai.rated import play_best
from game.ai.red_alert.script import rate_red_alert
from game.engine.decisions import Seat
from game.systems.ai import Thinker

HUMAN, RANDOM, NORMAL = PLAYERS = ("human", "random", "normal")

_SCRIPTS: dict[str, Thinker] = {
    "invasion": play_invasion,
    "destroy": partial(play_best, rate_destroy),
    "escape": partial(play_best, rate_escape),
    "red-alert": partial(play_best, rate_red_alert),
    "level": play_level,
}


def thinkers_for(game: str, players: Sequence[str]) -> dict[Seat, Thinker]:
    levels = {RANDOM: play_randomly, NORMAL: _SCRIPTS[game]}
    return {seat: levels[player] for seat, player in enumerate(players) if player != HUMAN}

"""Who can take a seat."""

from collections.abc import Sequence

from game.ai.invasion.script import play_invasion
from game.ai.level.script import play_level
from game.ai.random_player import play_randomly
from game.engine.decisions import Seat
from game.systems.ai import Thinker

HUMAN, RANDOM, NORMAL = PLAYERS = ("human", "random", "normal")

_SCRIPTS: dict[str, Thinker] = {"invasion": play_invasion, "level": play_level}


def thinkers_for(game: str, players: Sequence[str]) -> dict[Seat, Thinker]:
    levels = {RANDOM: play_randomly, NORMAL: _SCRIPTS[game]}
    return {seat: levels[player] for seat, player in enumerate(players) if player != HUMAN}

"""Who can take a seat."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from game.ai.invasion.script import play_invasion
from game.ai.level.script import play_level
from game.ai.random_player import play_randomly
from game.engine.decisions import Seat
from game.systems.ai import Thinker

HUMAN, RANDOM, NORMAL = PLAYERS = ("human", "random", "normal")

_SCRIPTS: dict[str, Thinker] = {"invasion": play_invasion, "level": play_level} | {
    name.replace("_", "-"): getattr(import_module(f"game.ai.{name}.script"), f"play_{name}")
    for name in ("destroy", "escape", "red_alert")
    if find_spec(f"game.ai.{name}") and find_spec(f"game.ai.{name}.script")
}


def thinkers_for(game: str, players: Sequence[str]) -> dict[Seat, Thinker]:
    levels = {RANDOM: play_randomly, NORMAL: _SCRIPTS.get(game, play_randomly)}
    return {seat: levels[player] for seat, player in enumerate(players) if player != HUMAN}

"""Which screen shows which game."""

from pathlib import Path
from typing import Any

from game.rules.catalogue import MONSTER_GAMES
from game.scenes.battle.scene import BattleScene
from game.scenes.career.tour import tour_behind
from game.scenes.level.scene import LevelScene
from game.scenes.match import MatchScene
from game.scenes.saves.replay import ReplayScene
from game.scenes.stack import Scene, SceneStack
from game.storage.lineup import Lineup
from game.storage.records.files import blaming
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing

Feature = Lineup[Any] | Showing[Any] | Replay


def open_feature(stack: SceneStack, feature: Feature, source: Path | None = None) -> None:
    """A saved battle of a tour opens over that tour, which is where it will lead."""
    scene = scene_for(stack, feature, source)
    if isinstance(feature, Showing) and (tour := tour_behind(stack, feature.lineup)):
        stack.push(tour)
    stack.push(scene)


def scene_for(stack: SceneStack, feature: Feature, source: Path | None = None) -> Scene:
    """`source` is the record that it came from, which takes the blame if it cannot be shown."""
    if source is not None:
        with blaming(source):
            return scene_for(stack, feature)
    game = (feature if isinstance(feature, Lineup) else feature.lineup).game
    screen: type[MatchScene[Any]] = BattleScene if game in MONSTER_GAMES else LevelScene
    return ReplayScene(stack, feature, screen) if isinstance(feature, Replay) else screen(stack, feature)

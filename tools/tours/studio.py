"""The whole game, driven with no hands."""

import time
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.ai.players import HUMAN, NORMAL, thinkers_for
from game.engine.requests import Event
from game.scenes.app import App
from game.scenes.battle.scene import BattleScene
from game.scenes.lab.workshop import WorkshopScene
from game.scenes.stack import Speed
from game.scenes.tips import tips
from game.storage.lineup import Lineup, Seating, stock_lineup
from game.storage.monsters import find_sheet
from game.systems.ai import Situation
from game.tiled.scenery import CityMap
from game.ui.form import Form
from game.ui.intents import Command, Intent

FRAME = 1 / 30
MOST_FRAMES = 40_000


class NeverHappenedError(Exception):
    """These dice never led to the state that was to be pictured."""


class Studio:
    """Drives the game by intents, with the computer standing in for the human."""

    def __init__(self, seed: int) -> None:
        self.app, self.seed = App(), seed
        self.stack = self.app.stack
        self.stack.preferences.seen.update(tips())

    def press(self, *intents: Intent) -> None:
        for intent in intents:
            self.stack.handle(intent)
            self.stack.update(0)

    def use(self, widget: str, intent: Intent = Command.CONFIRM) -> None:
        form = getattr(self.stack.top, "form", None)
        assert isinstance(form, Form)
        form.focus = widget
        assert form.focused.id == widget
        self.press(intent)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.stack.update(FRAME)

    def watch_sparring(self) -> None:
        """The bouts are fought in another process, so this takes real time."""
        shop = self.stack.top
        assert isinstance(shop, WorkshopScene)
        while shop.sparring.total.bouts < 48 and not shop.sparring.broken:
            self.wait(FRAME)
            time.sleep(FRAME)

    def fight(self, *sheets: str, game: str = "invasion", scenario: str = "", human: int = 0) -> BattleScene:
        players = [HUMAN if seat == human else NORMAL for seat in range(len(sheets))]
        seats = tuple(
            Seating(players[seat], find_sheet(game, name), seat) for seat, name in enumerate(sheets)
        )
        return self.open(replace(stock_lineup((HUMAN, NORMAL), self.seed, game, scenario), seats=seats))

    def open(self, lineup: Lineup[CityMap]) -> BattleScene:
        while len(self.stack.scenes) > 1:
            self.stack.top.close()
        battle = BattleScene(self.stack, lineup)
        self.stack.push(battle)
        return battle

    def play_until(self, battle: BattleScene, done: Callable[[], object], speed: Speed = Speed.FAST) -> None:
        preferences, playback = self.stack.preferences, battle.playback
        preferences.human_speed = preferences.computer_speed = speed
        stand_in = thinkers_for(playback.lineup.game, [NORMAL])[0]
        for _ in range(MOST_FRAMES):
            if done():
                preferences.human_speed = preferences.computer_speed = Speed.NORMAL
                return
            if self.stack.top is not battle:
                break
            if (question := playback.question) and (
                choice := stand_in(Situation(playback.world.copy(), question, 0))
            ):
                playback.decide(choice)
            self.stack.update(FRAME)
        raise NeverHappenedError

    def play_to(self, battle: BattleScene, wanted: Callable[[Event], bool]) -> None:
        log = battle.playback.referee.log
        self.play_until(battle, lambda: log and wanted(log[-1]))

    def play_to_option(self, battle: BattleScene, option: str) -> None:
        self.play_until(
            battle,
            lambda: battle.helm and option in [each.id for each in battle.helm.orders.decision.open_options],
        )
        self.wait(1.6)

    def pick(self, battle: BattleScene, option: str) -> None:
        """Play on until it could be used on an enemy, and take it up."""
        self.play_until(
            battle, lambda: battle.helm and option in [each.id for each in battle.helm.orders.attacks]
        )
        assert battle.helm is not None
        battle.helm.orders.select(next(each for each in battle.helm.orders.attacks if each.id == option))
        self.wait(1.6)

    def sights(self, battle: BattleScene, sights: dict[str, Callable[[Event], bool]]) -> Iterator[str]:
        """The name of each, just after it has happened."""
        while sights:
            self.play_to(battle, lambda event: any(wanted(event) for wanted in sights.values()))
            name = next(name for name, wanted in sights.items() if wanted(battle.playback.referee.log[-1]))
            del sights[name]
            self.wait(0.45)
            yield name

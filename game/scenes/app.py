"""The window's loop."""

import pygame

from game.art.monsters import portrait
from game.rules.looks import Appearance, Look
from game.scenes.battle.scene import BattleScene
from game.scenes.stack import Preferences, SceneStack, Speed
from game.scenes.title import TitleScene
from game.storage.lineup import Lineup
from game.tiled.scenery import CityMap
from game.ui.controls import Controls
from game.ui.intents import Command
from game.ui.window import Window

_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of jumping


def _icon() -> pygame.Surface:
    return portrait(Appearance(Look(head="angler", skin="#28a8a8")), (32, 32))


class App:
    def __init__(self, lineup: Lineup[CityMap] | None = None, speed: str = "normal") -> None:
        self.window = Window("Kaiju Matinee", _icon())
        self.stack = SceneStack(Preferences(Speed(speed), Speed(speed)))
        self._controls = Controls(self.window.to_canvas)
        self.stack.push(TitleScene(self.stack))
        if lineup is not None:
            self.stack.push(BattleScene(self.stack, lineup))

    def frame(self, dt: float) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.stack.quit()
            for intent in self._controls.read(event):
                if intent is Command.FULL_SCREEN:
                    self.window.toggle_full_screen()
                else:
                    self.stack.handle(intent)
        for intent in self._controls.repeats(dt):
            self.stack.handle(intent)
        self.stack.update(dt)
        self.window.take_text(bool(self.stack.scenes) and self.stack.top.typing)
        self.stack.draw(self.window.canvas)
        self.window.present()


def run_game(lineup: Lineup[CityMap] | None = None, speed: str = "normal") -> None:
    app, clock = App(lineup, speed), pygame.Clock()
    try:
        while app.stack.scenes:
            app.frame(min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))
    finally:
        app.stack.clear()
        pygame.display.quit()

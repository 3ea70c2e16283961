"""The window's loop."""

import gc
from contextlib import suppress
from pathlib import Path

import pygame

from game.art.lettering import Face
from game.art.monsters import portrait
from game.art.palette import CREAM, INK, RED
from game.errors import InputError
from game.rules.looks import Appearance, Look
from game.scenes.codex.scene import open_codex
from game.scenes.launch import Feature, scene_for
from game.scenes.stack import Preferences, SceneStack, Speed
from game.scenes.title import TitleScene
from game.storage.crashes import report_crash
from game.ui.controls import Controls
from game.ui.intents import Command
from game.ui.panels import Line, Note
from game.ui.window import CANVAS, Window

_APOLOGY_SECONDS = 15
_FRAMES_A_SECOND = 60
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of jumping


def _icon() -> pygame.Surface:
    return portrait(Appearance(Look(head="angler", skin="#28a8a8")), (32, 32))


class App:
    def __init__(self, speed: str = "normal") -> None:
        self.window = Window("Kaiju Matinee", _icon())
        self.stack = SceneStack(Preferences(Speed(speed), Speed(speed)))
        self._controls = Controls(self.window.to_canvas)
        self.stack.push(TitleScene(self.stack))

    def frame(self, dt: float) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.stack.quit()
            for intent in self._controls.read(event):
                if intent is Command.FULL_SCREEN:
                    self.window.toggle_full_screen()
                elif intent is Command.CODEX and self.stack.scenes:
                    open_codex(self.stack)
                else:
                    self.stack.handle(intent)
        for intent in self._controls.repeats(dt):
            self.stack.handle(intent)
        self.stack.update(dt)
        self.window.take_text(bool(self.stack.scenes) and self.stack.top.typing)
        self.stack.draw(self.window.canvas)
        self.window.present()


def run_game(feature: Feature | None = None, speed: str = "normal", source: Path | None = None) -> None:
    """`source` is the record that the feature came from, if any."""
    app, clock = App(speed), pygame.Clock()
    gc.freeze()  # or each full collection would spend two frames going through the modules
    try:
        if feature is not None:
            app.stack.push(scene_for(app.stack, feature, source))
        while app.stack.scenes:
            app.frame(min(clock.tick(_FRAMES_A_SECOND) / 1000, _LONGEST_FRAME))
    except InputError:
        raise
    except Exception as error:
        crash = report_crash(error, _rescue(app.stack))
        with suppress(Exception):  # the terminal is told too
            _apologise(app.window, str(crash))
        raise crash from error
    finally:
        app.stack.clear()
        pygame.display.quit()


def _rescue(stack: SceneStack) -> list[str]:
    rescued = []
    while stack.scenes:
        scene = stack.scenes.pop()
        try:
            rescued.append(scene.rescue())
            scene.closed()
        except Exception as error:
            rescued.append(f"Something could not be saved: {error}")
    return list(filter(None, rescued))


def _apologise(window: Window, text: str) -> None:
    """For a player who has no terminal to read."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return
    window.canvas.set_clip(None)
    window.canvas.fill(INK)
    note = Note([Line(line, CREAM, Face.BODY) for line in text.splitlines()], 600)
    note.box.center = CANVAS.center
    note.draw(window.canvas, RED)
    for _ in range(10 * _APOLOGY_SECONDS):
        window.present()
        if pygame.event.peek((pygame.QUIT, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)):
            return
        pygame.time.wait(100)

"""The window's loop."""

from contextlib import suppress
from pathlib import Path

import pygame

from game.ai.study import Study
from game.art.lettering import Face
from game.art.monsters import portrait
from game.art.palette import CREAM, INK, RED
from game.audio.cues import Sfx
from game.errors import InputError
from game.rules.looks import Appearance, Look
from game.scenes.codex.scene import open_codex
from game.scenes.commands import CommandsScene
from game.scenes.launch import Feature, open_feature
from game.scenes.stack import Scene, SceneStack
from game.scenes.title import TitleScene
from game.storage.crashes import report_crash
from game.storage.settings import Preferences, SettingsFile, Speed
from game.ui.banner import Banner
from game.ui.bindings import BINDINGS
from game.ui.controls import Controls, Keyboard, learn_layout
from game.ui.form import Form
from game.ui.intents import Clicked, Command, Intent
from game.ui.keys import read_keys
from game.ui.memory import give_back, settle_in
from game.ui.pacing import Pacing
from game.ui.panels import Line, Note
from game.ui.window import CANVAS, Window

_APOLOGY_SECONDS = 15
_FRAMES_A_SECOND = 60
_WINDOW_EVENTS = (pygame.QUIT, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def _icon() -> pygame.Surface:
    return portrait(Appearance(Look(head="angler", skin="#28a8a8")), (32, 32))


class App:
    def __init__(self, speed: str | None = None) -> None:
        """`speed` stands in for the player's own, for this run."""
        file, trouble = SettingsFile(read_keys), ""
        try:
            preferences = file.load()
        except InputError as error:
            preferences, trouble = (
                Preferences(),
                f"The usual settings are in use, and your file is kept. {error}",
            )
        if speed is not None:
            file.lend(preferences, human_speed=Speed(speed), computer_speed=Speed(speed))
        self.window = Window("Kaiju Matinee", _icon(), preferences.full_screen, preferences.window_scale)
        BINDINGS.reset()
        learn_layout()
        self.stack = SceneStack(preferences, file)
        self.stack.notice, self.stack.obey = trouble, self.obey
        self.controls, self.banner, self._pacing = Controls(self.window.to_canvas), Banner(), Pacing()
        self.stack.push(TitleScene(self.stack))

    def find_devices(self) -> None:
        """Call it after the first picture, as the search can be slow."""
        from game.audio.mixer import open_sound

        self.controls.pads.start()
        self.stack.sound = open_sound()
        self.stack.apply_preferences()

    def frame(self, dt: float) -> None:
        self._take_input(dt)
        self._play(dt)
        self.window.present()

    def paced_frame(self, dt: float) -> None:
        """The same, but most are left out while the game is only waiting for the player."""
        if self._take_input(dt) or (self.stack.scenes and self.stack.top.busy()):
            self._pacing.wake()
        if (seconds := self._pacing.due(dt)) is not None:
            self._play(seconds)
            (self.window.present_changes if self._pacing.resting else self.window.present)()

    def obey(self, intent: Intent) -> None:
        """A few commands mean the same on every screen."""
        stack = self.stack
        if not stack.scenes:
            return
        if intent is Command.FULL_SCREEN:
            stack.preferences.full_screen = not stack.preferences.full_screen
            stack.save_preferences()
        elif stack.top.listening:
            stack.handle(intent)
        elif intent is Command.CODEX:
            open_codex(stack)
        elif intent is Command.COMMANDS and not isinstance(stack.top, CommandsScene):
            stack.push(CommandsScene(stack))
        elif isinstance(form := getattr(stack.top, "form", None), Form):
            self._work(form, intent)
        else:
            stack.handle(intent)

    def _work(self, form: Form, intent: Intent) -> None:
        """Every form ticks and clicks alike."""
        focus, widget = form.focus, form.focused
        pressed = intent is Command.CONFIRM or (
            isinstance(intent, Clicked) and widget.box.collidepoint(intent.at)
        )
        self.stack.handle(intent)
        if pressed or intent is Command.BACK:
            self.stack.sound.play(Sfx.BACK if not pressed else Sfx.REFUSE if widget.refusal else Sfx.CONFIRM)
        elif form.focus != focus:
            self.stack.sound.play(Sfx.TICK)

    def _take_input(self, dt: float) -> bool:
        """Returns whether the player did anything, or anything happened to the window."""
        stirred = False
        for event in pygame.event.get():
            stirred |= event.type in _WINDOW_EVENTS
            if event.type == pygame.QUIT:
                self.stack.quit()
            for intent in self.controls.read(event, self._keyboard):
                stirred = True
                self.obey(intent)
        for intent in self.controls.repeats(dt):
            stirred = True
            self.obey(intent)
        return stirred

    @property
    def _keyboard(self) -> Keyboard:
        top = self.stack.top if self.stack.scenes else Scene(self.stack)
        return Keyboard.RAW if top.listening else Keyboard.TEXT if top.typing else Keyboard.COMMANDS

    def _play(self, dt: float) -> None:
        stack, pads = self.stack, self.controls.pads
        if stack.littered:
            stack.littered = False
            give_back()
        stack.update(dt)
        self.banner.update(dt, pads.news, stack.notice)
        stack.notice = pads.news = ""
        self.window.shape(stack.preferences.full_screen, stack.preferences.window_scale)
        self.window.take_text(self._keyboard is Keyboard.TEXT)
        stack.draw(self.window.canvas)
        self.banner.draw(self.window.canvas)


def run_game(feature: Feature | None = None, speed: str | None = None, source: Path | None = None) -> None:
    """`source` is the record that the feature came from, if any."""
    app, clock = App(speed), pygame.Clock()
    app.stack.study = study = Study()
    settle_in()
    try:
        if feature is not None:
            open_feature(app.stack, feature, source)
        app.frame(0)
        app.find_devices()
        study.open()
        while app.stack.scenes:
            app.paced_frame(clock.tick(_FRAMES_A_SECOND) / 1000)
    except InputError:
        raise
    except Exception as error:
        crash = report_crash(error, _rescue(app.stack))
        with suppress(Exception):  # the terminal is told too
            _apologise(app.window, str(crash))
        raise crash from error
    finally:
        app.stack.clear()
        app.stack.save_preferences()
        app.stack.sound.close()
        study.close()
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
        if pygame.event.peek((pygame.QUIT, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)):
            return
        pygame.time.wait(100)

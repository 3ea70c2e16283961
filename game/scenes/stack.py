"""The scene stack. The top scene gets the input and the time; drawing starts at the topmost opaque one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Surface

from game.ai.study import Study
from game.art.flashes import allow_flashes
from game.art.palette import use_colour_blind_sides
from game.audio.cues import Music
from game.audio.sound import Sound
from game.errors import InputError
from game.storage.lineup import Lineup
from game.storage.settings import Preferences as Preferences
from game.storage.settings import SettingsFile
from game.storage.settings import Speed as Speed
from game.ui.bindings import BINDINGS
from game.ui.intents import Intent


class Scene:
    opaque = True
    typing = False  # text input stays off elsewhere, or held keys would open an input-method window
    listening = False  # for a key to bind
    music: Music | None = None  # None leaves it to the scenes below

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack

    def handle(self, intent: Intent) -> None:
        pass

    def update(self, dt: float) -> None:
        pass

    def draw(self, canvas: Surface) -> None:
        raise NotImplementedError

    def busy(self) -> bool:
        """Something is playing out. A scene that is only waiting for the player gets fewer frames."""
        return False

    def rule_at_hand(self) -> str:
        """The id of the rule that it is showing, where the codex should open."""
        return ""

    def lineup_at_hand(self) -> Lineup[Any] | None:
        """The match that it is showing, whose options the codex lists."""
        return None

    def resume(self) -> None:
        """The scene above has closed."""

    def may_close(self, close: Callable[[], None]) -> bool:
        """A scene with unsaved work says no, asks the player, and calls `close` if they mean it."""
        return True

    def rescue(self) -> str:
        """The game has crashed: save whatever would be lost, and say where."""
        return ""

    def closed(self) -> None:
        """It has left the stack."""

    def close(self) -> None:
        self.stack.close(self)


class SceneStack:
    def __init__(self, preferences: Preferences | None = None, file: SettingsFile | None = None) -> None:
        self.preferences = preferences or Preferences()
        self.scenes: list[Scene] = []
        self.sound = Sound()
        self.study: Study | None = None  # without one, computer players think inside the frame
        self.notice = ""  # for the window to show once, over whatever scene is on top
        self.obey: Callable[[Intent], None] = self.handle  # the window adds the commands of every screen
        self.littered = False  # a match has closed, and its memory has yet to be given back
        self._file = file
        self.apply_preferences()

    def apply_preferences(self) -> None:
        preferences = self.preferences
        self.sound.set_volumes(preferences.music_volume / 100, preferences.effects_volume / 100)
        use_colour_blind_sides(preferences.colour_blind)
        allow_flashes(preferences.flashes)
        BINDINGS.choose(preferences.keys)

    def save_preferences(self) -> None:
        """Call it after changing any. It never raises: trouble becomes a notice."""
        self.apply_preferences()
        try:
            if self._file is not None:
                self._file.save(self.preferences)
        except InputError as error:
            self.notice = f"The settings are not saved. {error}"

    @property
    def lineup(self) -> Lineup[Any] | None:
        return next(filter(None, (scene.lineup_at_hand() for scene in reversed(self.scenes))), None)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def close(self, scene: Scene) -> None:
        """Close it, and all that is above it."""
        while scene in self.scenes:
            self.scenes.pop().closed()
        if self.scenes:
            self.top.resume()

    def quit(self) -> None:
        """Close every scene, stopping at one that has a question to ask first."""
        while self.scenes and (scene := self.top).may_close(partial(self._quit_past, scene)):
            self.scenes.pop().closed()

    def _quit_past(self, scene: Scene) -> None:
        self.close(scene)
        self.quit()

    def clear(self) -> None:
        while self.scenes:
            self.scenes.pop().closed()

    def handle(self, intent: Intent) -> None:
        if self.scenes:
            self.top.handle(intent)

    def update(self, dt: float) -> None:
        if self.scenes:
            self.top.update(dt)
        self.sound.update(dt, next((each.music for each in reversed(self.scenes) if each.music), Music.TITLE))

    def draw(self, canvas: Surface) -> None:
        floor = max((place for place, scene in enumerate(self.scenes) if scene.opaque), default=0)
        for scene in self.scenes[floor:]:
            scene.draw(canvas)

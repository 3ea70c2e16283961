"""The scene stack. The top scene gets the input and the time; drawing starts at the topmost opaque one."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from pygame import Surface

from game.audio.sound import Sound
from game.ui.intents import Intent


class Speed(Enum):
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def rate(self) -> float:
        return {Speed.NORMAL: 1.0, Speed.FAST: 2.5}.get(self, math.inf)


@dataclass
class Preferences:
    human_speed: Speed = Speed.NORMAL
    computer_speed: Speed = Speed.NORMAL
    shake: bool = True


class Scene:
    opaque = True
    typing = False  # text input stays off elsewhere, or held keys would open an input-method window

    def __init__(self, stack: "SceneStack") -> None:
        self.stack = stack

    def handle(self, intent: Intent) -> None:
        pass

    def update(self, dt: float) -> None:
        pass

    def draw(self, canvas: Surface) -> None:
        raise NotImplementedError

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
    def __init__(self, preferences: Preferences | None = None) -> None:
        self.preferences = preferences or Preferences()
        self.scenes: list[Scene] = []
        self.sound = Sound()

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

    def draw(self, canvas: Surface) -> None:
        floor = max((place for place, scene in enumerate(self.scenes) if scene.opaque), default=0)
        for scene in self.scenes[floor:]:
            scene.draw(canvas)

"""Turns the keyboard, the mouse and gamepads into intents."""

import string
from collections.abc import Callable, Iterator
from enum import Enum, auto
from pathlib import Path

import pygame

from game.art.projection import Pixel
from game.ui.bindings import BINDINGS
from game.ui.intents import (
    DIRECTIONS,
    PANS,
    Clicked,
    Command,
    Dragged,
    Dropped,
    Intent,
    Keyed,
    Numbered,
    Pointed,
    Scrolled,
    Typed,
)
from game.ui.keys import key_word
from game.ui.pad_buttons import PLAIN, SHIFT, SHIFTED
from game.ui.pads import Pads, Press

_REPEAT_AFTER, _REPEAT_EVERY = 0.25, 0.045
_POSITIONS = 512


class Keyboard(Enum):
    """What the scene on top wants of the keys."""

    COMMANDS = auto()
    TEXT = auto()  # keys that write something mean nothing else
    RAW = auto()  # to bind one


class Controls:
    def __init__(self, to_canvas: Callable[[Pixel], Pixel]) -> None:
        self.pads = Pads()
        self._to_canvas = to_canvas
        self._held: dict[int | Press, tuple[Intent, float]] = {}  # each with the seconds until it repeats
        self._dragging_from: Pixel | None = None

    def read(self, event: pygame.Event, keyboard: Keyboard = Keyboard.COMMANDS) -> Iterator[Intent]:
        for press in self.pads.read(event):
            BINDINGS.on_pad = True
            shifted = self.pads.is_down(Press(press.pad, SHIFT)) and press.button in SHIFTED
            if command := (SHIFTED if shifted else PLAIN).get(press.button):
                yield self._hold(press, command)
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            BINDINGS.on_pad = False
        if event.type == pygame.KEYDOWN and (intent := _meaning(event, keyboard)):
            yield self._hold(event.key, intent)
        elif event.type == pygame.KEYMAPCHANGED:
            learn_layout()
        elif event.type == pygame.TEXTINPUT:
            yield Typed(event.text)
        elif event.type == pygame.DROPFILE:
            yield Dropped(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._dragging_from = None
            self.pads.release_all()
        else:
            yield from self._read_mouse(event)

    def repeats(self, dt: float) -> Iterator[Intent]:
        """Only directions repeat, so a key held too long never answers the next question."""
        for key, (intent, wait) in list(self._held.items()):
            if not (self.pads.is_down(key) if isinstance(key, Press) else pygame.key.get_pressed()[key]):
                del self._held[key]
            elif wait > dt:
                self._held[key] = (intent, wait - dt)
            else:
                self._held[key] = (intent, _REPEAT_EVERY)
                yield intent

    def _hold(self, key: int | Press, intent: Intent) -> Intent:
        self._held.pop(key, None)
        if intent in DIRECTIONS or intent in PANS or intent is Command.ERASE:
            self._held[key] = (intent, _REPEAT_EVERY if intent in PANS else _REPEAT_AFTER)
        return intent

    def _read_mouse(self, event: pygame.Event) -> Iterator[Intent]:
        if event.type == pygame.MOUSEMOTION:
            at = self._to_canvas(event.pos)
            if self._dragging_from is not None:
                yield Dragged((at[0] - self._dragging_from[0], at[1] - self._dragging_from[1]))
                self._dragging_from = at
            yield Pointed(at, bool(getattr(event, "buttons", (False,))[0]))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            yield Pointed(self._to_canvas(event.pos))
            yield Clicked(self._to_canvas(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (
            pygame.BUTTON_MIDDLE,
            pygame.BUTTON_RIGHT,
        ):
            self._dragging_from = self._to_canvas(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging_from = None
        elif event.type == pygame.MOUSEWHEEL:
            yield Scrolled((event.x, -event.y))


def learn_layout() -> None:
    """So that hints name the real keys before any has been pressed."""
    # pygame's only view of the layout: this type looks a key up by its position.
    position_of = pygame.key.ScancodeWrapper(range(_POSITIONS))  # type: ignore[arg-type]
    for key in string.ascii_lowercase + string.punctuation:
        BINDINGS.learn(int(position_of[ord(key)]), key)


def _meaning(event: pygame.Event, keyboard: Keyboard) -> Intent | None:
    position = getattr(event, "scancode", 0)
    key = key_word(event.key, position)
    BINDINGS.learn(position, key)
    if keyboard is Keyboard.RAW and key != "esc":
        return Keyed(key)
    if keyboard is Keyboard.TEXT and (len(key) == 1 or key in ("space", "plus", "minus")):
        return None
    if len(key) == 1 and key in "123456789":
        return Numbered(int(key))
    if key == "tab" and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        return Command.PREVIOUS
    return BINDINGS.commands.get(key)

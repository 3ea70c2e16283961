"""Gamepads. Any that is plugged in speaks for whoever's turn it is, so none is ever tied to a seat."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
# What each axis presses when pushed towards its low and its high end.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("Left", "Right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("Up", "Down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("RS left", "RS right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("RS up", "RS down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "RT"),
}
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
# The likeliest order on a pad that SDL does not know.
_PLAIN_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3")
_AXIS_END = 32767
_PRESSED, _RELEASED = 0.55, 0.35  # apart, so that a worn stick does not chatter


class Press(NamedTuple):
    pad: int
    button: str


class Pads:
    def __init__(self) -> None:
        self.news = ""  # of a pad that has come or gone
        self._open: dict[int, controller.Controller | pygame.joystick.JoystickType] = {}
        self._down: dict[tuple[int, str, int], str] = {}  # by pad, kind of control and its number

    def start(self) -> None:
        """Those already plugged in are announced like any other."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def is_down(self, press: Press) -> bool:
        return any(pad == press.pad and held == press.button for (pad, _, _), held in self._down.items())

    def release_all(self) -> None:
        self._down.clear()

    def read(self, event: pygame.Event) -> Iterator[Press]:
        pad = getattr(event, "instance_id", -1)
        if event.type == pygame.JOYDEVICEADDED:
            self._add(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._remove(pad)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            button = _BUTTONS.get(event.button, "") if event.type == pygame.CONTROLLERBUTTONDOWN else ""
            yield from self._hold((pad, "button", event.button), button)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            yield from self._lean(pad, event.axis, event.value / _AXIS_END)
        elif isinstance(self._open.get(pad), pygame.joystick.JoystickType):  # a known pad sends both kinds
            yield from self._read_plain(pad, event)

    def _read_plain(self, pad: int, event: pygame.Event) -> Iterator[Press]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) and event.button < len(_PLAIN_BUTTONS):
            button = _PLAIN_BUTTONS[event.button] if event.type == pygame.JOYBUTTONDOWN else ""
            yield from self._hold((pad, "button", event.button), button)
        elif event.type == pygame.JOYAXISMOTION and event.axis in _LEFT_STICK:
            yield from self._lean(pad, event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            yield from self._hold((pad, "hat", 0), ("", "Right", "Left")[event.value[0]])
            yield from self._hold((pad, "hat", 1), ("", "Up", "Down")[event.value[1]])

    def _lean(self, pad: int, axis: int, value: float) -> Iterator[Press]:
        control, button = (pad, "axis", axis), _AXES[axis][value > 0]
        if axis in _LEFT_STICK and (pad, "axis", sum(_LEFT_STICK) - axis) in self._down:
            return  # one way at a time, or a slanted push would skip about a menu
        needed = _RELEASED if self._down.get(control) == button else _PRESSED
        yield from self._hold(control, button if abs(value) > needed else "")

    def _hold(self, control: tuple[int, str, int], button: str) -> Iterator[Press]:
        before = self._down.pop(control, "")
        if button:
            self._down[control] = button
            if button != before:
                yield Press(control[0], button)

    def _add(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            stick = pygame.joystick.Joystick(index)
            if (pad := stick.get_instance_id()) not in self._open:
                self._open[pad] = controller.Controller(index) if controller.is_controller(index) else stick
                self.news = "A controller is ready. Start lists its buttons."

    def _remove(self, pad: int) -> None:
        self._down = {control: button for control, button in self._down.items() if control[0] != pad}
        if self._open.pop(pad, None) is not None:
            self.news = "A controller is unplugged. Plug it in again, or go on with another or the keys."

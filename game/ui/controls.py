"""Turns the keyboard and the mouse into intents."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.art.projection import Pixel
from game.ui.intents import (
    DIRECTIONS,
    PANS,
    Clicked,
    Command,
    Dragged,
    Dropped,
    Intent,
    Numbered,
    Pointed,
    Scrolled,
    Typed,
)

_BY_KEY: dict[int, Intent] = {
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_TAB: Command.NEXT,
    pygame.K_PAGEUP: Command.PAGE_UP,
    pygame.K_PAGEDOWN: Command.PAGE_DOWN,
    pygame.K_SPACE: Command.PASS,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_F11: Command.FULL_SCREEN,
    pygame.K_w: Command.PAN_UP,
    pygame.K_s: Command.PAN_DOWN,
    pygame.K_a: Command.PAN_LEFT,
    pygame.K_d: Command.PAN_RIGHT,
    pygame.K_l: Command.LOG,
    pygame.K_v: Command.MAP,
    pygame.K_i: Command.INSPECT,
    pygame.K_f: Command.SPEED,
    pygame.K_r: Command.AGAIN,
    pygame.K_z: Command.UNDO,
    pygame.K_t: Command.TEST,
    pygame.K_e: Command.MORE,
    pygame.K_q: Command.LESS,
    pygame.K_n: Command.NEXT_UNIT,
    pygame.K_g: Command.ALONE,
    pygame.K_c: Command.DELEGATE,
    pygame.K_x: Command.THREAT,
    pygame.K_m: Command.MINIMAP,
    pygame.K_h: Command.HINT,
    pygame.K_F1: Command.CODEX,
    **{pygame.K_1 + n: Numbered(n + 1) for n in range(9)},
    **{pygame.K_KP_1 + n: Numbered(n + 1) for n in range(9)},
}
# These go by where the key is, so that they work alike on every layout.
_BY_POSITION: dict[int, Intent] = {
    pygame.KSCAN_W: Command.PAN_UP,
    pygame.KSCAN_S: Command.PAN_DOWN,
    pygame.KSCAN_A: Command.PAN_LEFT,
    pygame.KSCAN_D: Command.PAN_RIGHT,
    **{pygame.KSCAN_1 + n: Numbered(n + 1) for n in range(9)},
}
_REPEAT_AFTER, _REPEAT_EVERY = 0.25, 0.045


def _meaning(event: pygame.Event) -> Intent | None:
    position = getattr(event, "scancode", 0)
    intent = _BY_POSITION.get(position) or _BY_KEY.get(event.key)
    if intent is None and event.key > 127 and pygame.KSCAN_A <= position <= pygame.KSCAN_Z:
        intent = _BY_KEY.get(pygame.K_a + position - pygame.KSCAN_A)  # a letter of another alphabet
    if intent is Command.NEXT and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        return Command.PREVIOUS
    return intent


class Controls:
    def __init__(self, to_canvas: Callable[[Pixel], Pixel]) -> None:
        self._to_canvas = to_canvas
        self._held: dict[int, tuple[Intent, float]] = {}  # each with the seconds until it repeats
        self._dragging_from: Pixel | None = None

    def read(self, event: pygame.Event) -> Iterator[Intent]:
        if event.type == pygame.KEYDOWN and (intent := _meaning(event)):
            if intent in DIRECTIONS or intent in PANS or intent is Command.ERASE:
                self._held[event.key] = (intent, _REPEAT_EVERY if intent in PANS else _REPEAT_AFTER)
            yield intent
        elif event.type == pygame.TEXTINPUT:
            yield Typed(event.text)
        elif event.type == pygame.DROPFILE:
            yield Dropped(Path(event.file))
        elif event.type == pygame.MOUSEMOTION:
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
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._dragging_from = None
        elif event.type == pygame.MOUSEWHEEL:
            yield Scrolled((event.x, -event.y))

    def repeats(self, dt: float) -> Iterator[Intent]:
        """Only directions repeat, so a key held too long never answers the next question."""
        down = pygame.key.get_pressed()
        for key, (intent, wait) in list(self._held.items()):
            if not down[key]:
                del self._held[key]
            elif wait > dt:
                self._held[key] = (intent, wait - dt)
            else:
                self._held[key] = (intent, _REPEAT_EVERY)
                yield intent

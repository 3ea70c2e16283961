"""Which key means which command. A key goes by the word that the settings file uses for it."""

from collections.abc import Mapping

import pygame

from game.errors import InputError, fold
from game.storage.text import by_known_key, one_line
from game.ui.intents import Command

# These keep their meaning whatever else is bound, so that nobody can lock themselves out.
FIXED = {
    "up": Command.UP,
    "down": Command.DOWN,
    "left": Command.LEFT,
    "right": Command.RIGHT,
    "enter": Command.CONFIRM,
    "esc": Command.BACK,
    "tab": Command.NEXT,
    "shift-tab": Command.PREVIOUS,
    "backspace": Command.ERASE,
}
_USUAL = {command: key for key, command in FIXED.items()} | {
    Command.PAGE_UP: "page-up",
    Command.PAGE_DOWN: "page-down",
    Command.PASS: "space",
    Command.LOG: "l",
    Command.MAP: "v",
    Command.INSPECT: "i",
    Command.SPEED: "f",
    Command.AGAIN: "r",
    Command.UNDO: "z",
    Command.TEST: "t",
    Command.MORE: "e",
    Command.LESS: "q",
    Command.NEXT_UNIT: "n",
    Command.ALONE: "g",
    Command.DELEGATE: "c",
    Command.THREAT: "x",
    Command.MINIMAP: "m",
    Command.HINT: "h",
    Command.CODEX: "f1",
    Command.COMMANDS: "f2",
    Command.FULL_SCREEN: "f11",
    Command.PAN_UP: "w",
    Command.PAN_LEFT: "a",
    Command.PAN_DOWN: "s",
    Command.PAN_RIGHT: "d",
}
# These go by where the key is, so that they make a cross on every layout.
PAN_POSITIONS = {
    pygame.KSCAN_W: Command.PAN_UP,
    pygame.KSCAN_A: Command.PAN_LEFT,
    pygame.KSCAN_S: Command.PAN_DOWN,
    pygame.KSCAN_D: Command.PAN_RIGHT,
}
_NAMED = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_SPACE: "space",
    pygame.K_PAGEUP: "page-up",
    pygame.K_PAGEDOWN: "page-down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_INSERT: "insert",
    pygame.K_DELETE: "delete",
    pygame.K_KP_PLUS: "plus",
    pygame.K_KP_MINUS: "minus",
    **{pygame.K_F1 + n: f"f{n + 1}" for n in range(12)},
    **{pygame.K_KP_1 + n: str(n + 1) for n in range(9)},
}
_LAST_LATIN = 0x24F


def key_word(code: int, position: int = 0) -> str:
    """Empty for a key that cannot be bound, such as Shift."""
    if pygame.KSCAN_1 <= position <= pygame.KSCAN_9:
        return str(position - pygame.KSCAN_1 + 1)
    if code in _NAMED:
        return _NAMED[code]
    if code > _LAST_LATIN and pygame.KSCAN_A <= position <= pygame.KSCAN_Z:
        return chr(pygame.K_a + position - pygame.KSCAN_A)  # such keyboards have the Latin letter on it too
    return chr(code).lower() if 0 < code <= _LAST_LATIN and chr(code).isprintable() else ""


def key_label(key: str) -> str:
    return key.replace("-", "+" if key == "shift-tab" else " ").title() if len(key) > 1 else key.upper()


def command_word(command: Command) -> str:
    return command.name.lower()


def why_not_bound(key: str, command: Command) -> str:
    if not key:
        return "That key cannot be used."
    if key in "123456789" or FIXED.get(key, command) is not command:
        return f"{key_label(key)} always keeps its own meaning."
    return ""


def assign_keys(chosen: Mapping[str, str], pan_keys: Mapping[Command, str]) -> dict[Command, str]:
    """Each command's key. One whose usual key was taken gets a key that was given up, or else none."""
    wanted = {Command[word.upper()]: key for word, key in chosen.items()}
    return _overlay(_overlay(_USUAL, pan_keys), wanted)


def _overlay(usual: Mapping[Command, str], wanted: Mapping[Command, str]) -> dict[Command, str]:
    taken = {key: command for command, key in wanted.items() if key}
    keys = {**usual, **wanted}
    for command, key in usual.items():
        if command not in wanted and key in taken:
            while key in taken:
                key = usual[taken[key]]
            keys[command] = "" if key in FIXED else key
    return keys


def read_keys(typed: object) -> dict[str, str]:
    """The `keys` table of the settings file."""
    chosen: dict[str, str] = {}
    for word, value in by_known_key(typed, map(command_word, Command), "In [keys]: ").items():
        text = one_line(value, f"keys.{word}", 40)
        key = key_word(ord(text)) if len(text) == 1 else fold(text)
        if key not in _NAMED.values() and key not in FIXED and len(key) != 1:
            raise InputError(f"In [keys]: There is no key called {text!r}, for {word}.")
        if refusal := why_not_bound(key, Command[word.upper()]):
            raise InputError(f"In [keys]: {refusal}")
        if key in chosen.values():
            raise InputError(f"In [keys]: {key_label(key)} is given to two commands.")
        chosen[word] = key
    return chosen

"""The keys in force and the device in hand, for reading input and for naming it in hints."""

import re
from collections.abc import Mapping

from game.ui.intents import DIRECTIONS, Command
from game.ui.keys import FIXED, PAN_POSITIONS, assign_keys, key_label
from game.ui.pad_buttons import BUTTON_NAMES


class Bindings:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.on_pad = False  # the last thing pressed was on a pad
        self._pan_keys: dict[Command, str] = {}
        self.choose({})

    def choose(self, chosen: Mapping[str, str]) -> None:
        self._chosen = dict(chosen)
        self.keys = assign_keys(chosen, self._pan_keys)
        self.commands = {key: command for command, key in self.keys.items() if key} | FIXED

    def learn(self, position: int, key: str) -> None:
        """What the keyboard's layout has at a position."""
        command = PAN_POSITIONS.get(position)
        if command and key and self._pan_keys.get(command) != key:
            self._pan_keys = {each: old for each, old in self._pan_keys.items() if old != key}
            self._pan_keys[command] = key
            self.choose(self._chosen)


BINDINGS = Bindings()  # one window, one keyboard


def key_name(command: Command) -> str:
    """What to press for it, on whichever of the keyboard and a pad was used last: "Esc", "Z", "LT+B"."""
    return BUTTON_NAMES[command] if BINDINGS.on_pad else key_label(BINDINGS.keys[command]) or "no key"


def with_keys(text: str) -> str:
    """Fills in `{UNDO}` and other commands' names, and `{ARROWS}` and `{PAN}` for their sets of four."""
    return re.sub(r"\{([A-Z_]+)\}", lambda found: _name(found[1]), text)


def _name(word: str) -> str:
    if word == "ARROWS":
        usual = all(BINDINGS.keys[command] in FIXED for command in DIRECTIONS)
        return "D-pad" if BINDINGS.on_pad else "Arrows" if usual else _cross("")
    if word == "PAN":
        return "Right stick" if BINDINGS.on_pad else _cross("PAN_")
    return key_name(Command[word])


def _cross(prefix: str) -> str:
    names = [key_name(Command[prefix + way]) for way in ("UP", "LEFT", "DOWN", "RIGHT")]
    return ("" if max(map(len, names)) == 1 else "/").join(names)

"""The player's settings, and the file that keeps them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

import tomli_w

from game.errors import InputError, fold, pick_name
from game.storage.home import create_file, replace_file, user_folder
from game.storage.text import by_known_key, one_line, parse_toml, read_limited, whole_number
from game.storage.typed_files import check_version

VERSION = 1
LIMITS = {"music_volume": 100, "effects_volume": 100, "window_scale": 12}

_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_LONGEST_WORD = 200

KeyReader = Callable[[object], dict[str, str]]  # checks the table of keys, which means nothing in this layer


class Speed(StrEnum):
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
    flashes: bool = True
    colour_blind: bool = False
    minimap: bool = True
    end_turn_guard: bool = True
    full_screen: bool = False
    window_scale: int = 0  # 0 is the largest that fits
    music_volume: int = 60
    effects_volume: int = 80
    seen: set[str] = field(default_factory=set)  # tips that are shown only once
    keys: dict[str, str] = field(default_factory=dict)  # by command, where they are not the usual ones


class SettingsFile:
    def __init__(self, read_keys: KeyReader) -> None:
        self.path: Path = user_folder("settings.toml")
        self._read_keys = read_keys
        self._written = b""
        self._lent: dict[str, tuple[Any, Any]] = {}  # by name, the value for now and the player's own
        self._held = asdict(Preferences())  # what the game had when it last read or wrote the file

    def load(self) -> Preferences:
        """Raises InputError if it is damaged, and leaves it as it is."""
        if not self.path.exists():
            return Preferences()
        try:
            preferences = read_preferences(read_limited(self.path), self._read_keys)
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from error
        self._written, self._held = write_preferences(preferences), asdict(preferences)
        return preferences

    def lend(self, preferences: Preferences, **values: object) -> None:
        """Change some for this run only, as the command line does."""
        for name, value in values.items():
            self._lent[name] = value, getattr(preferences, name)
            setattr(preferences, name, value)

    def save(self, preferences: Preferences) -> None:
        """Writes only if something has changed. A file that we did not write goes to `old` first."""
        self._lent = {
            name: pair for name, pair in self._lent.items() if getattr(preferences, name) == pair[0]
        }
        preferences = replace(preferences, **{name: own for name, (_, own) in self._lent.items()})
        if asdict(preferences) == self._held:
            return
        content = write_preferences(preferences)
        try:
            there = read_limited(self.path) if self.path.exists() else content
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from error
        if there not in (content, self._written):
            create_file(user_folder("old"), "settings", ".toml", there)
        replace_file(self.path, content)
        self._written, self._held = content, asdict(preferences)


def write_preferences(preferences: Preferences) -> bytes:
    table = {"version": VERSION, **asdict(preferences), "seen": sorted(preferences.seen)}
    return tomli_w.dumps(table).encode()


def read_preferences(content: bytes, read_keys: KeyReader) -> Preferences:
    typed = parse_toml(content)
    check_version(typed, VERSION)
    table = by_known_key(typed, ["version", *(each.name for each in fields(Preferences))])
    table.pop("version", None)
    keys = read_keys(table.pop("keys", {}))
    return Preferences(**{key: _read_value(key, value) for key, value in table.items()}, keys=keys)


def _read_value(key: str, value: object) -> Any:
    usual = getattr(Preferences(), key)
    if isinstance(usual, Speed):
        return Speed(pick_name(one_line(value, key, _LONGEST_WORD), map(str, Speed), key))
    if isinstance(usual, bool):
        if isinstance(value, list | Mapping) or (word := fold(str(value))) not in _SWITCHES:
            raise InputError(f"{key} must be true or false, not {value!r:.40}.")
        return _SWITCHES[word]
    if isinstance(usual, set):
        if not isinstance(value, list):
            raise InputError(f"{key} must be a list in [ ], not {value!r:.40}.")
        return {one_line(tip, key, _LONGEST_WORD) for tip in value}
    if (number := whole_number(value, key)) > LIMITS[key]:
        raise InputError(f"{key} must be from 0 to {LIMITS[key]}, not {number}.")
    return number

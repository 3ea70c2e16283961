"""Platformer characters: small drawings, ready-made or the user's own, one to a TOML file."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w
from msgspec import Struct

from game.errors import InputError, fold
from game.paths import ASSETS
from game.rules.looks import Look
from game.rules.rulebook import Sheet
from game.storage.home import create_file, user_folder
from game.storage.text import by_known_key, one_line, parse_toml, read_limited
from game.storage.typed_files import check_version, retire, rewrite, typed_files

VERSION = 1
SIDE = 14  # with its outline, a drawing fills a square of the board
CLEAR = "."
INKS = "Ttukswcfbyrgip"  # the first three are the team's colour: light, plain and dark
LONGEST_NAME = 12

_GAME = "level"


class Character(Struct, frozen=True):
    name: str
    rows: tuple[str, ...] = (CLEAR * SIDE,) * SIDE  # facing right

    @property
    def blank(self) -> bool:
        return not "".join(self.rows).strip(CLEAR)

    @property
    def sheet(self) -> Sheet:
        """As it takes a seat, drawing and all, so that a saved match needs no other file."""
        return Sheet(self.name, Look(), {_GAME: self.rows})


class CharacterFile(NamedTuple):
    path: Path | None  # None for a ready-made one
    character: Character | None
    fault: str = ""  # why there is no character


@cache
def stock_characters() -> dict[str, Character]:
    return {path.stem: read_character(path) for path in sorted((ASSETS / "characters").glob("*.toml"))}


def user_characters() -> list[CharacterFile]:
    """Every file in the user's folder. One that cannot be read is listed with its reason."""
    files = []
    for path in typed_files("characters"):
        try:
            files.append(CharacterFile(path, read_character(path)))
        except InputError as error:
            files.append(CharacterFile(path, None, str(error)))
    return files


def character_of(sheet: Sheet, seat: int) -> Character:
    """The sheet's own drawing, or else the ready-made one of its name, or else one for its seat."""
    stock, rows = stock_characters(), sheet.builds.get(_GAME)
    if isinstance(rows, list | tuple) and not _fault_of(drawn := tuple(map(str, rows))):
        return Character(sheet.name, drawn)
    return stock.get(fold(sheet.name)) or list(stock.values())[seat % len(stock)]


def read_character(path: Path) -> Character:
    try:
        return _from_tables(parse_toml(read_limited(path)))
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from error


def save_character(character: Character, over: Path | None = None, opened: Character | None = None) -> Path:
    """Write a new file, or replace the one that held `opened` when it was read."""
    _from_tables({"name": character.name, "rows": list(character.rows)})  # never write what cannot be read
    content = _written(character)
    if over is None:
        return create_file(user_folder("characters"), character.name, ".toml", content)
    rewrite("characters", over, content, _written(opened) if opened else None)
    return over


def delete_character(path: Path) -> None:
    retire("characters", path)


def _written(character: Character) -> bytes:
    return tomli_w.dumps({"version": VERSION, "name": character.name, "rows": character.rows}).encode()


def _from_tables(typed: Mapping[str, Any]) -> Character:
    check_version(typed, VERSION)
    fields = by_known_key(typed, ("version", "name", "rows"))
    if not (name := one_line(fields.get("name", ""), "name", LONGEST_NAME)):
        raise InputError('It has no name. Add a line such as name = "Dodo".')
    lines = fields.get("rows")
    lines = lines.split() if isinstance(lines, str) else lines
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise InputError(f"rows must be a list of {SIDE} lines in quotes, a letter for each pixel.")
    rows = tuple(line.strip().replace("\u2026", CLEAR * 3) for line in lines)  # word processors join dots
    if fault := _fault_of(rows):
        raise InputError(fault)
    return Character(name, rows)


def _fault_of(rows: tuple[str, ...]) -> str:
    if len(rows) != SIDE:
        return f"It has {len(rows)} rows, not {SIDE}."
    for number, row in enumerate(rows, 1):
        if len(row) != SIDE:
            return f"Row {number} has {len(row)} pixels, not {SIDE}."
        if strange := row.strip(CLEAR + INKS):
            return f"Row {number} has the unknown ink {strange[0]!r}. The inks are {CLEAR + INKS}"
    return "Nothing is drawn." if Character("", rows).blank else ""

"""Platformer characters: small drawings, ready-made or the user's own, one to a TOML file."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import tomli_w

from game.errors import InputError
from game.paths import ASSETS
from game.storage.home import create_file, replace_file, user_folder

SIDE = 14  # with its outline, a drawing fills a square of the board
CLEAR = "."
INKS = "Ttukswcfbyrgip"  # the first three are the team's colour: light, plain and dark
LONGEST_NAME = 12

_FORMAT = 1
_MOST_BYTES = 16_384


class Character(msgspec.Struct, frozen=True):
    name: str
    rows: tuple[str, ...] = (CLEAR * SIDE,) * SIDE  # facing right

    @property
    def blank(self) -> bool:
        return not "".join(self.rows).strip(CLEAR)


class CharacterFile(NamedTuple):
    path: Path
    character: Character | None
    fault: str = ""  # why there is no character


@cache
def stock_characters() -> dict[str, Character]:
    return {path.stem: read_character(path) for path in sorted((ASSETS / "characters").glob("*.toml"))}


def user_characters() -> list[CharacterFile]:
    """Every file in the user's folder. One that cannot be read is listed with its reason."""
    files = []
    for path in sorted(user_folder("characters").glob("[!.]*.[tT][oO][mM][lL]")):
        try:
            files.append(CharacterFile(path, read_character(path)))
        except InputError as error:
            files.append(CharacterFile(path, None, str(error)))
    return files


def save_character(character: Character, over: Path | None = None) -> Path:
    """Write a new file in the user's folder, or replace the one that it was read from."""
    if fault := _fault_of(character):
        raise InputError(f"This character {fault}.")
    fields = {"format": _FORMAT, "name": character.name, "rows": character.rows}
    content = tomli_w.dumps(fields).encode()
    if over is None:
        return create_file(user_folder("characters"), character.name, ".toml", content)
    replace_file(over, content)
    return over


def read_character(path: Path) -> Character:
    fields = _read_fields(path)
    version = fields.get("format")
    if type(version) is not int or version < 1:
        raise InputError(f"{path.name} has no format version; add the line: format = {_FORMAT}")
    if version > _FORMAT:
        raise InputError(f"{path.name} was saved by a newer version of the game (format {version}).")
    try:
        written = msgspec.convert(fields, Character)
    except msgspec.ValidationError as error:
        raise InputError(f"{path.name} is not a character: {error}.") from error
    character = Character(" ".join(written.name.split()), tuple(row.strip() for row in written.rows))
    if fault := _fault_of(character):
        raise InputError(f"{path.name} {fault}.")
    return character


def _read_fields(path: Path) -> dict[str, object]:
    try:
        if not path.is_file():  # opening a pipe would wait for ever
            raise InputError(f"{path.name} is not a file.")
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
        if len(content) > _MOST_BYTES:
            raise InputError(
                f"{path.name} is too large for a character (the limit is {_MOST_BYTES:,} bytes)."
            )
        wide = content[:2] in (b"\xff\xfe", b"\xfe\xff")  # Notepad's "Unicode"
        return tomllib.loads(content.decode("utf-16" if wide else "utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror or error}.") from error
    except UnicodeError as error:
        raise InputError(f"{path.name} is not UTF-8 text; save it again as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path.name} is not valid TOML: {error}.") from error


def _fault_of(character: Character) -> str:
    if not (0 < len(character.name) <= LONGEST_NAME and character.name.isprintable()):
        return f"needs a name of 1 to {LONGEST_NAME} letters"
    if len(character.rows) != SIDE:
        return f"has {len(character.rows)} rows, not {SIDE}"
    for number, row in enumerate(character.rows, 1):
        if len(row) != SIDE:
            return f"has {len(row)} pixels in row {number}, not {SIDE}"
        if strange := row.strip(CLEAR + INKS):
            return f"has the unknown ink {strange[0]!r} in row {number}; use {CLEAR + INKS}"
    return "has nothing drawn" if character.blank else ""

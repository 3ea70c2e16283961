"""Sheets of monsters and forces: the TOML files that the lab writes and that people type."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli_w
from msgspec import Struct, structs

from game.errors import InputError, pick_name
from game.rules.catalogue import MONSTER_GAMES
from game.rules.looks import HEAD_NAMES, HIDE_NAMES, PLAN_NAMES, Look
from game.rules.rulebook import Sheet
from game.storage.text import by_known_key, one_line, parse_toml, read_limited, whole_number
from game.storage.typed_files import check_version

VERSION = 1
LONGEST_NAME = 40
_LONGEST_STORY = 1000
_SECTIONS = tuple(MONSTER_GAMES)
_LOOK_NAMES = {"plan": PLAN_NAMES, "head": HEAD_NAMES, "hide": HIDE_NAMES}


class Filed(Struct, frozen=True):
    """A sheet, and the rest of what its file holds."""

    sheet: Sheet
    path: Path | None = None  # None until it is first saved
    tours: dict[str, int] = {}  # for each game, the stops of the career tour that it has won


def is_force(sheet: Sheet) -> bool:
    """In every game that it can play."""
    return all(MONSTER_GAMES[game].is_force(build) for game, build in sheet.builds.items()) and bool(
        sheet.builds
    )


def read_sheet(path: Path) -> Filed:
    try:
        return _from_tables(parse_toml(read_limited(path)), path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def write_sheet(filed: Filed) -> bytes:
    sheet = filed.sheet
    look = {} if is_force(sheet) and sheet.look == Look() else structs.asdict(sheet.look)
    tables = {
        "version": VERSION,
        "name": sheet.name,
        "story": sheet.story,
        "look": {key: value for key, value in look.items() if value},
        **{game: MONSTER_GAMES[game].write_build(build) for game, build in sheet.builds.items()},
        "tour": filed.tours,
    }
    return tomli_w.dumps({key: value for key, value in tables.items() if value}).encode()


def _from_tables(typed: Mapping[str, Any], path: Path) -> Filed:
    check_version(typed, VERSION)
    tables = by_known_key(typed, ("version", "name", "story", "look", "tour", *_SECTIONS))
    if not (name := one_line(tables.get("name", ""), "name", LONGEST_NAME)):
        raise InputError('It has no name. Add a line such as name = "Gravok" above the first [section].')
    sections = {game: tables[game] for game in _SECTIONS if game in tables}
    if not sections:
        raise InputError(f"It has no section for any game. Add one, such as [{_SECTIONS[0]}].")
    builds = {game: _read_build(game, section) for game, section in sections.items()}
    story = one_line(tables.get("story", ""), "story", _LONGEST_STORY)
    stops = by_known_key(tables.get("tour", {}), _SECTIONS, "[tour] ")
    return Filed(
        Sheet(name, read_look(tables.get("look", {})), builds, story),
        path,
        {game: whole_number(won, f"[tour] {game}") for game, won in stops.items()},
    )


def _read_build(game: str, section: object) -> Any:
    try:
        if not isinstance(section, Mapping):
            raise InputError(f"This must be a table, not {section!r:.40}.")
        return MONSTER_GAMES[game].read_build(section)
    except InputError as error:
        raise InputError(f"[{game}] {error}") from error


def read_look(table: object) -> Look:
    fields = {}
    for key, value in by_known_key(table, Look.__struct_fields__, "[look] ").items():
        if not (text := one_line(value, f"[look] {key}", 40)):
            continue
        try:
            fields[key] = pick_name(text, _LOOK_NAMES[key], key) if key in _LOOK_NAMES else _colour(text)
        except InputError as error:
            raise InputError(f"[look] {key}: {error}") from error
    return Look(**fields)


def _colour(text: str) -> str:
    digits = text.lower().removeprefix("#")
    if not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise InputError(f'{text!r} is not a colour such as "#3f8c5c".')
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))

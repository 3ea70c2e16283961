"""Reads monster sheets."""

import tomllib
from pathlib import Path

import msgspec

from game.errors import InputError
from game.rules.catalogue import GAMES
from game.rules.looks import Look
from game.rules.rulebook import Sheet


def read_sheet(path: Path) -> Sheet:
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        builds = {game: book.read_build(tables[game]) for game, book in GAMES.items() if game in tables}
        look = msgspec.convert(tables.get("look", {}), Look)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, InputError) as error:
        raise InputError(f"{path}: {error}") from error
    return Sheet(tables["name"], look, builds, tables.get("story", ""))

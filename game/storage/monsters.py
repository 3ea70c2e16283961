"""The stock monsters and forces and the user's own: finding, listing, saving and deleting them."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import InputError, fold, pick_name
from game.paths import ASSETS
from game.rules.rulebook import Sheet
from game.storage.home import create_file, user_folder
from game.storage.sheets import Filed, is_force, read_sheet, write_sheet
from game.storage.typed_files import retire, rewrite, typed_files

MONSTERS, FORCES = _FOLDERS = ("monsters", "forces")


class Unreadable(NamedTuple):
    path: Path
    reason: str


@cache
def _stock() -> dict[str, Sheet]:
    paths = [path for kind in _FOLDERS for path in sorted((ASSETS / kind).glob("*.toml"))]
    return {path.stem: read_sheet(path).sheet for path in paths}


@cache
def stock_sheets(game: str) -> dict[str, Sheet]:
    return {name: sheet for name, sheet in _stock().items() if game in sheet.builds}


def own_monsters() -> tuple[list[Filed], list[Unreadable]]:
    return own_sheets(MONSTERS)


def own_sheets(*folders: str) -> tuple[list[Filed], list[Unreadable]]:
    """From both folders, unless one is named. A bad file is reported, and left as it is."""
    good, bad = [], []
    for path in (path for folder in folders or _FOLDERS for path in typed_files(folder)):
        try:
            good.append(read_sheet(path))
        except InputError as error:
            bad.append(Unreadable(path, str(error).replace(str(path), path.name, 1)))
    return sorted(good, key=lambda filed: filed.sheet.name.casefold()), bad


def sheet_names(game: str | None) -> dict[str, Sheet]:
    """Every sheet that can play the game, or any game, by the name that a command takes."""
    stock = stock_sheets(game) if game else _stock()
    own = {filed.path.stem: filed.sheet for filed in own_sheets()[0] if filed.path and _plays(filed, game)}
    return {**stock, **{name: own[name] for name in own if fold(name) not in stock}}


def _plays(filed: Filed, game: str | None) -> bool:
    return game is None or game in filed.sheet.builds


def find_sheet(game: str, typed: str) -> Sheet:
    """By a stock name, the name of one of the user's own, or a path."""
    sheet = find_file(game, typed).sheet
    if game not in sheet.builds:
        raise InputError(f"{typed}: It has no [{game}] section, so it cannot play that game.")
    return sheet


def find_file(game: str | None, typed: str) -> Filed:
    """Where two have the name, one that can play the game is meant."""
    path, stock = Path(typed), [Filed(_stock()[fold(typed)])] if fold(typed) in _stock() else []
    if stock and _plays(stock[0], game):
        return stock[0]
    if path.suffix.lower() == ".toml" or len(path.parts) > 1:
        return read_sheet(path)
    good, bad = own_sheets()
    by_file = [filed for filed in good if filed.path and fold(filed.path.stem) == fold(typed)]
    if found := [*by_file, *(filed for filed in good if fold(filed.sheet.name) == fold(typed)), *stock]:
        return max(found, key=lambda filed: _plays(filed, game))
    for unreadable in bad:
        if fold(unreadable.path.stem) == fold(typed):
            return read_sheet(unreadable.path)
    with suppress(OSError, ValueError):
        if path.is_file():
            return read_sheet(path)
    return Filed(sheet_names(game)[pick_name(typed, sheet_names(game), "monster or force")])


def save_monster(filed: Filed, opened: Filed | None = None) -> Filed:
    """Write a monster or a force to its file, or to a new one. `opened` is how it stood when it was read."""
    content = write_sheet(filed)
    if filed.path is None:
        folder = user_folder(FORCES if is_force(filed.sheet) else MONSTERS)
        return replace(filed, path=create_file(folder, filed.sheet.name, ".toml", content))
    rewrite(_folder_of(filed.path), filed.path, content, write_sheet(opened) if opened else None)
    return filed


def delete_monster(path: Path) -> None:
    retire(_folder_of(path), path)


def _folder_of(path: Path) -> str:
    return FORCES if path.parent == user_folder(FORCES) else MONSTERS

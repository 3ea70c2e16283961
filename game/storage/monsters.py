"""The stock monsters and the user's own: finding, listing, saving and deleting them."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import InputError, fold, pick_name
from game.paths import ASSETS
from game.rules.rulebook import Sheet
from game.storage.home import create_file, user_folder
from game.storage.sheets import Filed, read_sheet, write_sheet
from game.storage.typed_files import retire, rewrite, typed_files


class Unreadable(NamedTuple):
    path: Path
    reason: str


@cache
def stock_sheets(game: str) -> dict[str, Sheet]:
    paths = [path for kind in ("monsters", "forces") for path in sorted((ASSETS / kind).glob("*.toml"))]
    sheets = {path.stem: read_sheet(path).sheet for path in paths}
    return {name: sheet for name, sheet in sheets.items() if game in sheet.builds}


def own_monsters() -> tuple[list[Filed], list[Unreadable]]:
    """A bad file is reported beside the good ones, and left as it is."""
    good, bad = [], []
    for path in typed_files("monsters"):
        try:
            good.append(read_sheet(path))
        except InputError as error:
            bad.append(Unreadable(path, str(error).replace(str(path), path.name, 1)))
    return sorted(good, key=lambda filed: filed.sheet.name.casefold()), bad


def sheet_names(game: str) -> dict[str, Sheet]:
    """Every monster that can play the game, by the name that a command takes."""
    own = {
        filed.path.stem: filed.sheet
        for filed in own_monsters()[0]
        if filed.path and game in filed.sheet.builds
    }
    return {**stock_sheets(game), **{name: own[name] for name in own if fold(name) not in stock_sheets(game)}}


def find_sheet(game: str, typed: str) -> Sheet:
    """By a stock name, the name of one of the user's own, or a path."""
    sheet = find_file(game, typed).sheet
    if game not in sheet.builds:
        raise InputError(f"{typed}: It has no [{game}] section, so it cannot play that game.")
    return sheet


def find_file(game: str, typed: str) -> Filed:
    path = Path(typed)
    if fold(typed) in stock_sheets(game):
        return Filed(stock_sheets(game)[fold(typed)])
    if path.suffix.lower() == ".toml" or len(path.parts) > 1:
        return read_sheet(path)
    good, bad = own_monsters()
    by_file = [filed for filed in good if filed.path and fold(filed.path.stem) == fold(typed)]
    if found := by_file or [filed for filed in good if fold(filed.sheet.name) == fold(typed)]:
        return found[0]
    for unreadable in bad:
        if fold(unreadable.path.stem) == fold(typed):
            return read_sheet(unreadable.path)
    with suppress(OSError, ValueError):
        if path.is_file():
            return read_sheet(path)
    return Filed(sheet_names(game)[pick_name(typed, sheet_names(game), "monster")])


def save_monster(filed: Filed, opened: Filed | None = None) -> Filed:
    """Write it to its file, or to a new one. `opened` is how it stood when it was read."""
    content = write_sheet(filed)
    if filed.path is None:
        return replace(filed, path=create_file(user_folder("monsters"), filed.sheet.name, ".toml", content))
    rewrite("monsters", filed.path, content, write_sheet(opened) if opened else None)
    return filed


def delete_monster(path: Path) -> None:
    retire("monsters", path)

"""Finds Super Game Level boards, stock ones and the user's own, and saves those that players build."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import InputError, fold, pick_name
from game.field.board import Board
from game.paths import MAPS
from game.rules.level.survey import board_faults
from game.storage.home import create_file, entries_of, numbered, replace_file, user_folder
from game.storage.maps import MAP_SUFFIXES, map_in
from game.tiled.boards import TILESET, BoardMap, board_tree, embedded_tileset, load_board
from game.tiled.writing import xml_bytes

DEFAULT_BOARD = "hopscotch"


class BoardFile(NamedTuple):
    name: str  # by which a command finds it
    path: Path
    board_map: BoardMap | None
    fault: str = ""  # why there is no board


def stock_boards() -> dict[str, Path]:
    """The default first."""
    paths = sorted((MAPS / "boards").glob("*.tmx"), key=lambda path: (path.stem != DEFAULT_BOARD, path))
    return {path.stem: path for path in paths}


@cache
def stock_board(name: str) -> BoardMap:
    return load_board(stock_boards()[name])


def board_paths() -> dict[str, Path]:
    """The stock boards, and then the user's. A name that is taken gets a number."""
    found = stock_boards()
    for entry in sorted(entries_of(user_folder("boards")), key=lambda entry: entry.stem):
        if (path := map_in(entry)).suffix.lower() in MAP_SUFFIXES and path not in found.values():
            taken = set(map(fold, found))
            found[next(name for name in numbered(entry.stem) if fold(name) not in taken)] = path
    return found


def all_boards() -> list[BoardFile]:
    """Stock boards first. One that cannot be played is listed with its reason, and left as it is."""
    files = []
    for name, path in board_paths().items():
        try:
            files.append(BoardFile(name, path, _load(path)))
        except InputError as error:
            files.append(BoardFile(name, path, None, str(error).replace(str(path), path.name)))
    return files


def find_board(typed: str) -> BoardMap:
    """A stock or user's board by its name, or any board by its path."""
    known = board_paths()
    try:
        path = known[pick_name(typed, known, "board")]
    except InputError:
        path = map_in(Path(typed))
        if path.suffix.lower() not in MAP_SUFFIXES and len(path.parts) < 2:
            raise
    return _load(path)


def save_board(board: Board, title: str) -> Path:
    """Write a new map in the user's folder, never over another."""
    if faults := board_faults(board, any_rows=True):
        raise InputError(f"This cannot be saved: {faults[0]}.")
    folder, picture = user_folder("boards"), TILESET.with_suffix(".png").read_bytes()
    # Named after its content, so that boards keep their looks when a later release redraws the tiles.
    tiles = f"tiles/board-{hashlib.sha256(picture).hexdigest()[:8]}.png"
    if not (folder / tiles).exists():
        replace_file(folder / tiles, picture)
    tree = board_tree(replace(board, title=title), embedded_tileset(tiles))
    return create_file(folder, title, ".tmx", xml_bytes(tree))


def _load(path: Path) -> BoardMap:
    """Whether a start may be in the first or last row is judged when a match starts, by its options."""
    return stock_board(path.stem) if path in stock_boards().values() else load_board(path, any_rows=True)

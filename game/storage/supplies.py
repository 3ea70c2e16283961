"""Where each game gets its maps and its cast, so that the commands need not know one game from another."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from game.errors import InputError, fold, pick_name
from game.rules.catalogue import MONSTER_GAMES
from game.rules.level.book import BUILD
from game.rules.rulebook import Rulebook, Sheet
from game.storage import boards, maps, monsters
from game.storage.characters import read_character, stock_characters, user_characters


class AnyMap(Protocol):
    @property
    def ground(self) -> Any: ...

    @property
    def warnings(self) -> tuple[str, ...]: ...


class Supplies(NamedTuple):
    default_map: str
    map_names: Callable[[], Iterable[str]]
    find_map: Callable[[str], AnyMap]
    stock_sheets: Callable[[], Mapping[str, Sheet]]
    sheet_names: Callable[[], Iterable[str]]
    find_sheet: Callable[[str], Sheet]
    mapless: tuple[str, ...] = ()  # the scenarios that make their own ground


def supplies_for(game: str) -> Supplies:
    return _for_monsters(MONSTER_GAMES[game]) if game in MONSTER_GAMES else _FOR_THE_PLATFORMER


def _for_monsters(book: Rulebook) -> Supplies:
    return Supplies(
        default_map=maps.DEFAULT_MAP,
        map_names=lambda: [*maps.stock_maps(), *maps.user_maps()],
        find_map=maps.find_map,
        stock_sheets=partial(monsters.stock_sheets, book.id),
        sheet_names=partial(monsters.sheet_names, book.id),
        find_sheet=partial(monsters.find_sheet, book.id),
    )


def _character_files() -> dict[str, Path]:
    """The user's own, by name. A stock character keeps its name."""
    files = {file.path.stem: file.path for file in user_characters() if file.path}
    return {name: path for name, path in files.items() if fold(name) not in stock_characters()}


def _find_character(typed: str) -> Sheet:
    own = _character_files()
    try:
        name = pick_name(typed, [*stock_characters(), *own], "character")
    except InputError:
        if (path := Path(typed)).suffix.lower() != ".toml" and len(path.parts) < 2:
            raise
        return read_character(path).sheet
    return (read_character(own[name]) if name in own else stock_characters()[name]).sheet


_FOR_THE_PLATFORMER = Supplies(
    default_map=boards.DEFAULT_BOARD,
    map_names=boards.board_paths,
    find_map=boards.find_board,
    stock_sheets=lambda: {name: character.sheet for name, character in stock_characters().items()},
    sheet_names=lambda: [*stock_characters(), *_character_files()],
    find_sheet=_find_character,
    mapless=(BUILD.id,),
)

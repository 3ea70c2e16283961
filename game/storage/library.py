"""Finds monsters and maps by the names that people give for them."""

from functools import cache
from pathlib import Path

from game.errors import InputError, pick_name
from game.paths import ASSETS, MAPS
from game.rules.rulebook import Sheet
from game.storage.sheets import read_sheet
from game.tiled.loader import load_city
from game.tiled.scenery import CityMap

DEFAULT_MAP = "harbour"
_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


@cache
def stock_sheets(game: str) -> dict[str, Sheet]:
    sheets = {path.stem: read_sheet(path) for path in sorted((ASSETS / "monsters").glob("*.toml"))}
    return {name: sheet for name, sheet in sheets.items() if game in sheet.builds}


def find_sheet(game: str, typed: str) -> Sheet:
    sheets = stock_sheets(game)
    return sheets[pick_name(typed, sheets, "monster")]


def stock_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}


@cache
def stock_map(name: str) -> CityMap:
    return load_city(stock_maps()[name])


def find_map(typed: str) -> CityMap:
    """A stock map by its name, or any map by its path."""
    try:
        return stock_map(pick_name(typed, stock_maps(), "map"))
    except InputError:
        path = Path(typed)
        if typed and (path.suffix.lower() in _MAP_SUFFIXES or len(path.parts) > 1 or _is_file(path)):
            return load_city(path)
        raise


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the system is no file
        return False

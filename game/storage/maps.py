"""Finds maps by the names that people give for them."""

from functools import cache
from pathlib import Path

from game.errors import InputError, pick_name
from game.paths import MAPS
from game.tiled.loader import load_city
from game.tiled.scenery import CityMap

DEFAULT_MAP = "harbour"
_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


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

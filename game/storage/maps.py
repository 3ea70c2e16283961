"""Finds maps by the names that people give for them: stock ones, the user's own and random ones."""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec import Struct

from game.errors import InputError, fold, pick_name
from game.paths import MAPS
from game.storage.home import entries_of, file_stem, numbered, user_folder
from game.tiled.kit import MAP_FILE, city_kit, write_kit
from game.tiled.loader import draft_city, load_city
from game.tiled.planning.generator import USUAL_SIZE, generate
from game.tiled.planning.plan import Plan
from game.tiled.planning.tmx import map_tree
from game.tiled.reader import drawing_of, read_drawing
from game.tiled.report import Remark, Report
from game.tiled.scenery import CityMap

DEFAULT_MAP = "harbour"

_OWN_SUFFIXES = (".tmx", ".tmj")  # which nothing but a map has
MAP_SUFFIXES = (*_OWN_SUFFIXES, ".json", ".xml")
_RANDOM_NAME = re.compile(r"random-([0-9]{1,18})")

Stamp = tuple[int, int] | None  # when a file was saved and its size, if it is there


class Survey(Struct, frozen=True):
    """What was found in a map file, sound or not."""

    draft: CityMap | None  # as much as could be made out
    remarks: tuple[Remark, ...]  # faults first
    stamps: dict[Path, Stamp]  # of the map and every file that it names

    @property
    def city_map(self) -> CityMap | None:
        return None if any(remark.is_fault for remark in self.remarks) else self.draft

    def is_stale(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in self.stamps.items())


def survey(path: Path) -> Survey:
    report, draft = Report(path), None
    before = _stamp(path)  # so that a save during the reading is noticed too
    with suppress(InputError):  # its faults are in the report
        draft = draft_city(read_drawing(path, report), path.stem, report)
    return Survey(
        draft, tuple(report.remarks), {file: _stamp(file) for file in report.files} | {path: before}
    )


def stock_maps() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MAPS.glob("*.tmx"))}


@cache
def stock_map(name: str) -> CityMap:
    return load_city(stock_maps()[name])


def user_maps() -> dict[str, Path]:
    """Those in the user's folder and in the folders within it. A name that is taken gets a number."""
    found: dict[str, Path] = {}
    taken = set(map(fold, stock_maps()))
    for entry in entries_of(user_folder("maps")):
        inside = [path for path in entries_of(entry) if path.suffix.lower() in _OWN_SUFFIXES]
        named = [
            (entry.name + ("" if fold(path.stem) == "map" else f"-{path.stem}"), path) for path in inside
        ]
        if not inside and entry.suffix.lower() in MAP_SUFFIXES:
            named = [(entry.stem, entry)]
        for name, path in named:
            name = next(each for each in numbered(name) if fold(each) not in taken)
            found[name] = path
            taken.add(fold(name))
    return found


def new_user_map(title: str, plan: Plan) -> Path:
    """Write a starter kit to a new folder among the user's maps."""
    plan.properties["title"] = title
    folders = (user_folder("maps") / name for name in numbered(file_stem(title)))
    return write_kit(next(each for each in folders if not os.path.lexists(each)), city_kit(plan))


def random_city(seed: int) -> CityMap:
    """The city that `kaiju map new --generate` writes for this seed."""
    path = MAPS / f"random-{seed}.tmx"  # it is never written, but finds the tilesets from there
    report = Report(path)
    drawing = drawing_of(map_tree(generate(*USUAL_SIZE, seed), "../assets/tiles"), path, report)
    city_map = draft_city(drawing, path.stem, report)
    report.refuse_if_faulty()
    return city_map


def find_map(typed: str) -> CityMap:
    """A stock or user's map by its name, `random-SEED`, or any map by its path."""
    if (seed := random_seed_in(typed)) is not None:
        return random_city(seed)
    path = locate_map(typed)
    return stock_map(path.stem) if path in stock_maps().values() else load_city(path)


def random_seed_in(typed: str) -> int | None:
    seed = _RANDOM_NAME.fullmatch(fold(typed))
    return int(seed[1]) if seed else None


def locate_map(typed: str, stock: dict[str, Path] | None = None) -> Path:
    """The file that a name or a path means. A kit's folder stands for the map in it."""
    known = (stock or stock_maps()) | user_maps()
    try:
        return known[pick_name(typed, known, "map")]
    except InputError:
        path = map_in(Path(typed))
        if typed and (path.suffix.lower() in MAP_SUFFIXES or len(path.parts) > 1 or _stamp(path)):
            return path
        raise


def map_in(path: Path) -> Path:
    """The map of a kit, given its folder or its project. Any other path is returned as it is."""
    inside = path.with_name(MAP_FILE) if path.suffix == ".tiled-project" else path / MAP_FILE
    return inside if _stamp(inside) else path


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size

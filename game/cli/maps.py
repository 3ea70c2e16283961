"""`kaiju map new`, `check` and `render`."""

import argparse
import io
import json
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from game.errors import InputError, fold
from game.field.board import Landscape
from game.rules.hosting import shortfalls
from game.storage.boards import board_paths
from game.storage.home import replace_file
from game.storage.lineup import fresh_seed
from game.storage.maps import locate_map, random_city, random_seed_in, stock_maps
from game.tiled.boards import BoardMap, draft_board
from game.tiled.kit import BOARD_SIZE, PROJECT_FILE, board_kit, city_kit, title_from, write_kit
from game.tiled.loader import draft_city
from game.tiled.planning.generator import STARTER_SIZE, USUAL_SIZE, crossroads, generate
from game.tiled.reader import read_drawing
from game.tiled.report import Report
from game.tiled.scenery import CityMap

NAME = "map"
HELP = "Start, check or draw a map made in Tiled."

_MAP_HELP = "a Tiled map, a kit's folder, or a map's name"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    new, check, render = (
        actions.add_parser(name, help=text, description=text, allow_abbrev=False)
        for name, text in (
            ("new", "Write a playable map, with the tiles, templates and project to edit it in Tiled."),
            ("check", "List a map's faults, or describe it if it has none."),
            ("render", "Draw a map as the game shows it."),
        )
    )
    new.add_argument("folder", metavar="DIR", type=Path, help="nothing in it is ever overwritten")
    new.add_argument("--kind", type=fold, choices=("city", "board"), default="city")
    new.add_argument("--generate", action="store_true", help="fill the map with a whole city")
    new.add_argument("--size", type=_size, metavar="WxH", help="in squares, such as 48x36")
    new.add_argument("--seed", type=int, help="the same seed generates the same city")
    new.set_defaults(action=_new)
    check.add_argument("file", metavar="FILE", help=_MAP_HELP)
    check.add_argument("--json", action="store_true", help="print one JSON object")
    check.set_defaults(action=_check)
    render.add_argument("file", metavar="FILE", help=_MAP_HELP)
    render.add_argument("picture", metavar="OUT.png", type=Path)
    render.set_defaults(action=_render)


def run(arguments: argparse.Namespace) -> int:
    arguments.action(arguments)
    return 0


def _size(typed: str) -> tuple[int, int]:
    plain = unicodedata.normalize("NFKC", typed).strip()
    if not (sides := re.fullmatch(r"([0-9]{1,9}) *[xX\u00d7*,] *([0-9]{1,9})", plain)):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a width and a height, such as 48x36")
    return int(sides[1]), int(sides[2])


def _new(arguments: argparse.Namespace) -> None:
    folder, size = arguments.folder, arguments.size
    title, generating = title_from(folder.absolute().name), arguments.generate or arguments.seed is not None
    if arguments.kind == "board":
        if generating:
            raise InputError("Only a city can be generated. Leave out --generate and --seed for a board.")
        kit = board_kit(title, *(size or BOARD_SIZE))
    elif generating:
        seed = fresh_seed() if arguments.seed is None else arguments.seed
        width, depth = size or USUAL_SIZE
        kit = city_kit(generate(width, depth, seed))
    else:
        plan = crossroads(*(size or STARTER_SIZE))
        plan.properties["title"] = title
        kit = city_kit(plan)
    path = write_kit(folder, kit)
    game = "--game level " if arguments.kind == "board" else ""
    _say(f"Wrote {path}.\nEdit it: open {folder / PROJECT_FILE} in Tiled.")
    _say(f'Play it: kaiju play {game}--map "{path}"')


def _check(arguments: argparse.Namespace) -> None:
    loaded = _load(arguments.file)
    facts = _city_facts(loaded) if isinstance(loaded, CityMap) else _board_facts(loaded)
    if arguments.json:
        print(json.dumps({**facts, "warnings": loaded.warnings}))
        return
    counts = (f"{len(facts[key])} {key}" for key in ("buildings", "spawns", "starts") if key in facts)
    width, height = facts["size"]
    _say(f"{facts['title']}: a playable {facts['kind']} of {width} x {height}, with {' and '.join(counts)}.")
    for warning in loaded.warnings:
        _say(f"Warning: {warning}")
    for need in facts.get("cannot_host", ()):
        _say(f"Warning: it cannot host {need['scenario']} ({need['game']}), which needs {need['needs']}.")


def _render(arguments: argparse.Namespace) -> None:
    # pygame is slow to import, so the commands that draw nothing go without it.
    import pygame

    from game.art.city.miniature import panorama
    from game.art.level.landscape import board_picture
    from game.art.level.pixels import SQUARE

    if arguments.picture.suffix.lower() != ".png":
        raise InputError(f"The picture is a PNG, so its name must end in .png, unlike {arguments.picture}.")
    loaded, content = _load(arguments.file), io.BytesIO()
    if isinstance(loaded, CityMap):
        picture = panorama(loaded)
    else:
        board = loaded.ground
        picture = board_picture(board, loaded, (board.width * SQUARE, board.height * SQUARE))
    pygame.image.save(picture, content, "png")
    if arguments.picture.resolve() in {image.resolve() for image in loaded.scenery.images}:
        raise InputError(f"{arguments.picture} is one of the map's own tile images. Choose another name.")
    replace_file(arguments.picture, content.getvalue())
    _say(f"Wrote {arguments.picture}.")


def _load(typed: str) -> CityMap | BoardMap:
    from game.art.city.cutouts import check_images

    if (seed := random_seed_in(typed)) is not None:
        return random_city(seed)
    path = locate_map(typed, board_paths() | stock_maps())
    report = Report(path)
    drawing = read_drawing(path, report)
    loaded = (draft_board if drawing.kind == "board" else draft_city)(drawing, path.stem, report)
    check_images(loaded.scenery, report)
    report.refuse_if_faulty()
    return loaded


def _city_facts(city_map: CityMap) -> dict[str, Any]:
    city = city_map.city
    buildings = [
        {"x": west, "y": north, "w": east - west, "h": south - north, "height": _plain(building.height)}
        for building in sorted(city.buildings, key=lambda building: building.footprint)
        for west, north, east, south in [building.footprint]
    ]
    return {
        "kind": "city",
        "title": city.title,
        "size": [city.width, city.depth],
        "urban": city.urban,
        "terrain": dict(sorted(Counter(city.terrain).items())),
        "buildings": buildings,
        "building_kinds": dict(sorted(Counter(each.kind for each in city.buildings if each.kind).items())),
        "spawns": [[_plain(x), _plain(y)] for x, y in sorted(city.spawns)],
        "cannot_host": [
            {"game": need.game, "scenario": need.title, "needs": missing}
            for need, missing in shortfalls(city).items()
        ],
    }


def _board_facts(board_map: BoardMap) -> dict[str, Any]:
    board = board_map.ground
    return {
        "kind": "board",
        "title": board.title,
        "size": [board.width, board.height],
        "terrain": dict(
            sorted(Counter(Landscape(each).name.lower() for each in "".join(board.rows)).items())
        ),
        "starts": sorted(board.starts),
    }


def _plain(number: float) -> float:
    """6, not 6.0."""
    return int(number) if number == int(number) else number


def _say(text: str) -> None:
    """A map's names may hold letters that the terminal cannot show."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))

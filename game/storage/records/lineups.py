"""A line-up as it is stored: whole, with its sheets and every pixel of its map, and no file's name."""

from typing import Annotated, Any

import msgspec
import pygame
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.ai.players import PLAYERS
from game.errors import InputError
from game.field.geometry import Box
from game.rules.catalogue import GAMES
from game.rules.rulebook import Sheet
from game.storage.lineup import Lineup, Seating
from game.storage.sheets import read_look
from game.tiled.boards import BoardMap
from game.tiled.limits import MAX_SIDE
from game.tiled.pictures import Pictures
from game.tiled.scenery import CityMap, Cutout, Layer, Prop, Scenery, Tile

_MAPS: dict[str, type[CityMap | BoardMap]] = {"city": CityMap, "board": BoardMap}

Size = Annotated[int, Meta(ge=1, le=16_384)]


class _Picture(Struct, frozen=True, array_like=True):
    width: Size
    height: Size
    rgba: bytes
    transparent: Annotated[str, Meta(pattern="^[0-9a-fA-F]{6}$")] | None


class _Tile(Struct, frozen=True, array_like=True):
    frames: Annotated[tuple[tuple[int, int], ...], Meta(min_length=1)]  # a picture, and its milliseconds
    flips: tuple[bool, bool, bool]


class _Scenery(Struct, frozen=True):
    pictures: tuple[_Picture, ...]
    tiles: tuple[_Tile, ...]
    layers: tuple[tuple[tuple[int | None, ...], float], ...]
    props: tuple[tuple[int, Box, str], ...]
    tile_size: tuple[Size, Size]


class StoredLineup(Struct, frozen=True):
    game: str
    scenario: str
    seats: tuple[Seating, ...]
    options: dict[str, str]
    seed: str  # it may be longer than a stored number
    tour_stop: int | None
    map_kind: str
    map: dict[str, Any]
    scenery: _Scenery


def store_lineup(lineup: Lineup[Any]) -> StoredLineup:
    game, fields = lineup.game, asdict(lineup.map)
    seats = tuple(replace(seat, sheet=_only(game, seat.sheet)) for seat in lineup.seats)
    kind = next(kind for kind, shape in _MAPS.items() if isinstance(lineup.map, shape))
    scenery = _store_scenery(fields.pop("scenery"))
    # Warnings name the designer's files.
    fields["warnings"] = ()
    return StoredLineup(
        game,
        lineup.scenario,
        seats,
        lineup.options,
        str(lineup.seed),
        lineup.tour_stop,
        kind,
        fields,
        scenery,
    )


def read_lineup(stored: StoredLineup) -> Lineup[Any]:
    rules = GAMES[stored.game]
    seats = []
    for seat in stored.seats:
        if seat.player not in PLAYERS:
            raise InputError(f"It has a kind of player, {seat.player!r:.40}, that this version lacks.")
        builds = msgspec.convert(seat.sheet.builds, dict[str, rules.build_type])  # type: ignore[name-defined]
        look = read_look(asdict(seat.sheet.look))
        seats.append(replace(seat, sheet=replace(seat.sheet, builds=builds, look=look)))
    shape = _MAPS[stored.map_kind]
    types = {field.name: field.type for field in msgspec.structs.fields(shape) if field.name != "scenery"}
    fields = {name: msgspec.convert(value, types[name]) for name, value in stored.map.items()}
    whole = shape(**fields, scenery=_read_scenery(stored.scenery))
    _check_size(whole)
    scenario = rules.scenario(stored.scenario).id
    return Lineup(rules.id, scenario, whole, tuple(seats), stored.options, int(stored.seed), stored.tour_stop)


def _only(game: str, sheet: Sheet) -> Sheet:
    return replace(sheet, builds={game: sheet.builds[game]} if game in sheet.builds else {})


def _check_size(whole: CityMap | BoardMap) -> None:
    width = whole.ground.width
    depth = whole.city.depth if isinstance(whole, CityMap) else whole.ground.height
    counts = {len(layer.tiles) for layer in whole.scenery.layers}
    counts |= {len(whole.city.terrain)} if isinstance(whole, CityMap) else set()
    if not (0 < width <= MAX_SIDE and 0 < depth <= MAX_SIDE and counts <= {width * depth}):
        raise ValueError("its map is not the size that it says")


def _store_scenery(scenery: Scenery) -> _Scenery:
    tiles: dict[Tile, int] = {}
    cutouts: dict[Cutout, int] = {}

    def number(tile: Tile) -> int:
        return tiles.setdefault(tile, len(tiles))

    layers = tuple(
        (tuple(None if tile is None else number(tile) for tile in layer.tiles), layer.opacity)
        for layer in scenery.layers
    )
    props = tuple((number(prop.tile), prop.box, prop.kind) for prop in scenery.props)
    stored = tuple(
        _Tile(
            tuple((cutouts.setdefault(cutout, len(cutouts)), time) for cutout, time in tile.frames),
            (tile.flip_diagonal, tile.flip_across, tile.flip_down),
        )
        for tile in tiles
    )
    source = Pictures()
    pictures = tuple(
        _Picture(
            cutout.width,
            cutout.height,
            pygame.image.tobytes(source.cut(cutout), "RGBA"),
            cutout.transparent,
        )
        for cutout in cutouts
    )
    return _Scenery(pictures, stored, layers, props, scenery.tile_size)


def _read_scenery(stored: _Scenery) -> Scenery:
    if any(len(each.rgba) != 4 * each.width * each.height for each in stored.pictures):
        raise ValueError("a tile is not the size that it says")
    cutouts = [Cutout(each.rgba, 0, 0, each.width, each.height, each.transparent) for each in stored.pictures]
    tiles = [
        Tile(tuple((cutouts[picture], time) for picture, time in tile.frames), *tile.flips)
        for tile in stored.tiles
    ]
    layers = tuple(
        Layer(tuple(None if number is None else tiles[number] for number in numbers), opacity)
        for numbers, opacity in stored.layers
    )
    return Scenery(
        stored.tile_size, layers, tuple(Prop(tiles[n], box, kind) for n, box, kind in stored.props)
    )

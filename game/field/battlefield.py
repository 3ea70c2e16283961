"""The city as it stands now. It is replaced whole when a building falls, and its caches with it."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby
from typing import Any

from game.engine.world import TABLE, Component, Entity, World
from game.field.city import Building, City, Terrain
from game.field.geometry import Box, Point

_BLOCK = 4  # inches to a side of the blocks by which buildings are looked up
_STRIDE = 8  # inches of a long line that are looked up at a time

_Span = tuple[int, int, int, int]  # the first column and row of some blocks, and the last


class Lot(Component, frozen=True):
    """Marks a building's entity, standing or fallen."""

    number: int  # its place in City.buildings, or past the end for a part of one that a game has cut up
    building: Building


class Battlefield(Component, frozen=True, dict=True):
    width: int
    depth: int
    terrain: tuple[Terrain, ...]
    standing: dict[Entity, Building]

    def terrain_at(self, point: Point) -> Terrain:
        column = min(max(int(point.x), 0), self.width - 1)
        return self.terrain[min(max(int(point.y), 0), self.depth - 1) * self.width + column]

    def near(self, box: Box) -> Mapping[Entity, Building]:
        """Every standing building that touches the box, and perhaps a few more."""
        span = _span_of(box)
        if (found := self._spans.get(span)) is None:
            found = self._spans[span] = {}
            for block in _blocks_in(span):
                found.update(self._blocks.get(block, ()))
        return found

    def along(self, start: Point, end: Point, margin: float) -> Iterator[tuple[Entity, Building]]:
        """Every standing building within the margin of a line, and some more. A few may come twice."""
        strides, first = math.ceil(start.distance(end) / _STRIDE) or 1, start
        for stride in range(1, strides + 1):
            last = start.blend(end, stride / strides)
            yield from self.near(Box.around(first, last, margin)).items()
            first = last

    @cached_property
    def _spans(self) -> dict[_Span, dict[Entity, Building]]:
        return {}

    @cached_property
    def derived(self) -> dict[object, Any]:
        """Room for whatever is worked out from this state of the city alone."""
        return {}

    @cached_property
    def _blocks(self) -> dict[tuple[int, int], dict[Entity, Building]]:
        blocks: dict[tuple[int, int], dict[Entity, Building]] = {}
        for entity, building in self.standing.items():
            for block in _blocks_in(_span_of(building.footprint)):
                blocks.setdefault(block, {})[entity] = building
        return blocks

    def only(self, key: Hashable, keep: Callable[[Building], bool]) -> "Battlefield":
        """The city as it is for somebody who steps over the other buildings. It is cached under the key."""
        if (Battlefield.only, key) not in self.derived:
            kept = {entity: building for entity, building in self.standing.items() if keep(building)}
            self.derived[Battlefield.only, key] = Battlefield(self.width, self.depth, self.terrain, kept)
        found: Battlefield = self.derived[Battlefield.only, key]
        return found

    def barred(self, terrains: frozenset[Terrain]) -> "Battlefield":
        """The city as it is for somebody who cannot enter those terrains.

        Each patch of them stands as a building of no height, under a negative number that is no entity.
        """
        if (Battlefield.barred, terrains) not in self.derived:
            walls = {-1 - n: Building(box, 0) for n, box in enumerate(self._patches(terrains))}
            field = Battlefield(self.width, self.depth, self.terrain, {**self.standing, **walls})
            self.derived[Battlefield.barred, terrains] = field if walls else self
        found: Battlefield = self.derived[Battlefield.barred, terrains]
        return found

    def _patches(self, terrains: frozenset[Terrain]) -> Iterator[Box]:
        """Boxes that cover those terrains: each row's runs, joined to like runs in the rows below."""
        tops: dict[tuple[int, int], int] = {}
        for row in range(self.depth + 1):
            runs, column = [], 0
            for inside, run in groupby(
                self.terrain[row * self.width : (row + 1) * self.width], terrains.__contains__
            ):
                west, column = column, column + len(list(run))
                if inside:
                    runs.append((west, column))
            yield from (
                Box(west, top, east, row) for (west, east), top in tops.items() if (west, east) not in runs
            )
            tops = {run: tops.get(run, row) for run in runs}

    def paved(self, footprints: Iterable[Box], surface: Terrain) -> tuple[Terrain, ...]:
        terrain = list(self.terrain)
        for west, north, east, south in footprints:
            for row in range(max(0, int(north)), min(self.depth, math.ceil(south))):
                for column in range(max(0, int(west)), min(self.width, math.ceil(east))):
                    terrain[row * self.width + column] = surface
        return tuple(terrain)


def _span_of(box: Box) -> _Span:
    west, north, east, south = box
    return int(west // _BLOCK), int(north // _BLOCK), int(east // _BLOCK), int(south // _BLOCK)


def _blocks_in(span: _Span) -> list[tuple[int, int]]:
    west, north, east, south = span
    return [(column, row) for column in range(west, east + 1) for row in range(north, south + 1)]


def lay_out(world: World, city: City, *, roads: frozenset[str] = frozenset()) -> None:
    """Put a city on the table. Buildings of the kinds in `roads` are only a surface to walk on."""
    standing = {
        world.spawn(Lot(number, building)): building
        for number, building in enumerate(city.buildings)
        if building.kind not in roads
    }
    field = Battlefield(city.width, city.depth, city.terrain, standing)
    decks = [building.footprint for building in city.buildings if building.kind in roads]
    world.put(TABLE, Battlefield(city.width, city.depth, field.paved(decks, Terrain.ROAD), standing))


def raze(world: World, building: Entity, *, rubble: bool = True) -> None:
    field = world.the(Battlefield)
    standing = dict(field.standing)
    footprint = standing.pop(building).footprint
    terrain = field.paved([footprint], Terrain.RUBBLE) if rubble else field.terrain
    world.put(TABLE, Battlefield(field.width, field.depth, terrain, standing))


def remodel(world: World, entity: Entity, building: Building) -> None:
    """Give a standing building another height or kind. Its `Lot` keeps what the map said."""
    field = world.the(Battlefield)
    world.put(
        TABLE, Battlefield(field.width, field.depth, field.terrain, {**field.standing, entity: building})
    )

"""A city as its designer drew it: what the rules need to know, and nothing about its looks."""

from enum import StrEnum

from msgspec import Struct

from game.field.geometry import Box, Point


class Terrain(StrEnum):
    GROUND = "ground"
    ROAD = "road"
    PARK = "park"
    FOREST = "forest"
    SHALLOW = "shallow"
    DEEP = "deep"
    RUBBLE = "rubble"
    HILL = "hill"
    LAVA = "lava"
    TAR = "tar"
    ACID = "acid"


class Building(Struct, frozen=True):
    footprint: Box  # whole inches
    height: float  # inches
    kind: str = ""  # lower case
    landmark: str = ""  # its name, if it has one
    toughness: int | None = None  # in place of its kind's, in games that have the score


class City(Struct, frozen=True):
    title: str
    width: int  # inches, west to east
    depth: int  # inches, north to south
    terrain: tuple[Terrain, ...]  # a square inch each, row by row from the north-west
    buildings: tuple[Building, ...] = ()
    spawns: tuple[Point, ...] = ()  # in the order in which seats take them
    urban: bool = True  # false for wild country, where bare ground does not burn

"""The stock tiles, for landscape that no map painted: pieces from a kit, and bricks laid in play."""

from functools import cache
from xml.etree import ElementTree

import pygame
from pygame import Surface

from game.art.level.pixels import SQUARE
from game.paths import ASSETS


@cache
def stock_tiles() -> dict[str, Surface]:
    """By their class in Tiled."""
    sheet = pygame.image.load(ASSETS / "tiles" / "board.png")
    tiles = {}
    for entry in ElementTree.parse(ASSETS / "tiles" / "board.tsx").iter("tile"):
        row, column = divmod(int(entry.attrib["id"]), sheet.width // SQUARE)
        tiles[entry.attrib["type"]] = sheet.subsurface(column * SQUARE, row * SQUARE, SQUARE, SQUARE)
    return tiles

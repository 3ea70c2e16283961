"""The stock tiles, for landscape that no map painted: pieces from a kit, and bricks laid in play."""

from functools import cache

import pygame
from pygame import Surface

from game.art.level.pixels import SQUARE, box_of
from game.field.board import Board, Square
from game.tiled.boards import TILESET, stock_gids, tile_class


@cache
def stock_tiles() -> dict[str, Surface]:
    """By their class in Tiled."""
    sheet = pygame.image.load(TILESET.with_suffix(".png"))
    places = {name: divmod(gid - 1, sheet.width // SQUARE) for name, gid in stock_gids().items()}
    return {name: sheet.subsurface(box_of((column, row))) for name, (row, column) in places.items()}


def stock_tile(board: Board, square: Square) -> Surface | None:
    return stock_tiles().get(tile_class(board, square))

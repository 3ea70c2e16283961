"""A board's landscape, in the map's own tiles wherever it is still as the map had it."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from game.art.city.cutouts import TileCutter, Timing, frame_at, timing
from game.art.level.backdrop import draw_pit, draw_sky
from game.art.level.pixels import SQUARE, box_of
from game.art.level.tiles import stock_tile, stock_tiles
from game.art.palette import INK
from game.art.projection import Pixel
from game.field.board import Board, Square
from game.tiled.boards import BoardMap

Stack = list[tuple[tuple[Surface, ...], Timing]]  # a square's tiles from the back, each with its frames


class LandscapePicture:
    def __init__(self, board_map: BoardMap | None) -> None:
        """A board that the players build has no map."""
        self._map, self._cutter = board_map, TileCutter()
        self._board: Board | None = None
        self._stacks: dict[Square, Stack] = {}

    def draw(
        self, canvas: Surface, origin: Pixel, board: Board, seconds: float, lifts: Mapping[Square, int]
    ) -> None:
        """`lifts` nudges the front tile of some squares down the screen, or up it."""
        if board is not self._board:
            self._board, self._stacks = board, {}
        squares = list(squares_in_view(canvas, origin, board))
        solids = [
            box_of(each, origin) for each in squares if each not in board.passable and each not in lifts
        ]
        canvas.fblits([(_backing(), box.move(-1, -1)) for box in solids])
        lifted = []
        for square in squares:
            if (stack := self._stacks.get(square)) is None:
                stack = self._stacks[square] = self._stack(board, square)
            for frames, durations in stack:
                tile = frames[frame_at(durations, seconds) if len(frames) > 1 else 0]
                if square in lifts and frames is stack[-1][0]:
                    lifted.append((tile, box_of(square, origin).move(0, lifts[square])))
                else:
                    canvas.blit(tile, box_of(square, origin))
        canvas.fblits(lifted)
        self._draw_props(canvas, origin, seconds)

    def _draw_props(self, canvas: Surface, origin: Pixel, seconds: float) -> None:
        for prop in self._map.scenery.props if self._map else ():
            west, north, east, south = (round(edge * SQUARE) for edge in prop.box)
            box = Rect(west, north, east - west, south - north).move(origin)
            if box.colliderect(canvas.get_clip()):
                frames = self._cutter.frames(prop.tile, box.size)
                canvas.blit(frames[frame_at(timing(prop.tile), seconds)], box)

    def _stack(self, board: Board, square: Square) -> Stack:
        stack: Stack = []
        if self._map is not None:
            place = square[1] * board.width + square[0]
            stack = [
                (self._cutter.frames(tile, (SQUARE, SQUARE), layer.opacity), timing(tile))
                for layer in self._map.scenery.layers
                if (tile := layer.tiles[place]) is not None
            ]
            if stack and self._map.ground.at(square) is board.at(square):
                return stack
        stock = stock_tile(board, square)
        return [*stack, ((stock,), (0,))] if stock else stack


def squares_in_view(canvas: Surface, origin: Pixel, board: Board) -> Iterator[Square]:
    view = canvas.get_clip().move(-origin[0], -origin[1]).inflate(8, 8)
    columns = range(max(0, view.left // SQUARE), min(board.width, view.right // SQUARE + 1))
    for y in range(max(0, view.top // SQUARE), min(board.height, view.bottom // SQUARE + 1)):
        yield from ((x, y) for x in columns)


def draw_lava(canvas: Surface, origin: Pixel, board: Board, down: int, seconds: float) -> None:
    """In exactly the squares that kill."""
    clip, y = canvas.get_clip(), board.height - 1 if down > 0 else 0
    for x in range(board.width):
        box = box_of((x, y), origin)
        if (x, y) in board.passable and (x, y) not in board.ladders and box.colliderect(clip):
            canvas.set_clip(box.inflate(0, 12).clip(clip))
            wave = Rect(box.x - x % 2 * SQUARE, box.y, 2 * SQUARE, SQUARE)
            draw_pit(canvas, wave, seconds, overturned=down < 0)
    canvas.set_clip(clip)


def draw_bedrock(canvas: Surface, origin: Pixel) -> None:
    """What lies beyond the board's edge, which is solid too."""
    view = canvas.get_clip()
    corner = [edge - (edge - start) % SQUARE for edge, start in zip(view.topleft, origin, strict=True)]
    canvas.blit(_bedrock(view.size), corner)


@lru_cache(maxsize=2)
def _bedrock(size: Pixel) -> Surface:
    wall, tiles = Surface((size[0] + SQUARE, size[1] + SQUARE)), stock_tiles()
    for x, y in product(range(wall.width // SQUARE), range(wall.height // SQUARE)):
        wall.blit(tiles["stone_cracked" if (x * x + 3 * y) % 11 == 0 else "stone"], box_of((x, y)))
    wall.fill((84, 72, 104), special_flags=pygame.BLEND_RGB_MULT)
    return wall


def board_picture(board: Board, board_map: BoardMap | None, room: Pixel) -> Surface:
    """The whole board, as large as fits."""
    whole = Surface((board.width * SQUARE, board.height * SQUARE))
    draw_sky(whole, whole.get_rect(), (0, 0), 0, overturned=False)
    LandscapePicture(board_map).draw(whole, (0, 0), board, 0, {})
    draw_lava(whole, (0, 0), board, 1, 0)
    scale = min(room[0] / whole.width, room[1] / whole.height)
    size = [max(1, int(side * scale)) for side in whole.size]
    return whole if scale >= 1 else pygame.transform.smoothscale(whole, size)


@cache
def _backing() -> Surface:
    """The outline and the shadow of a solid square, which its neighbours then cover."""
    backing = Surface((SQUARE + 4, SQUARE + 4), pygame.SRCALPHA)
    backing.fill((*INK, 40), (4, 4, SQUARE, SQUARE))
    backing.fill((52, 36, 64), (1, 0, SQUARE, SQUARE + 2))
    backing.fill((52, 36, 64), (0, 1, SQUARE + 2, SQUARE))
    return backing

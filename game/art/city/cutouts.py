"""A map's own tiles as surfaces of the size at which the game shows them."""

import pygame

from game.errors import InputError
from game.tiled.pictures import Pictures, load_image
from game.tiled.report import Report, quote
from game.tiled.scenery import Cutout, Scenery, Tile

Timing = tuple[int, ...]  # the milliseconds of each frame


def timing(tile: Tile) -> Timing:
    return tuple(milliseconds for _, milliseconds in tile.frames)


def frame_at(durations: Timing, seconds: float) -> int:
    left = int(seconds * 1000) % max(1, sum(durations))
    for frame, milliseconds in enumerate(durations):
        left -= milliseconds
        if left < 0:
            return frame
    return 0


class TileCutter:
    """Makes each tile once."""

    def __init__(self) -> None:
        self._pictures = Pictures()
        self._frames: dict[tuple[Tile, tuple[int, int], float], tuple[pygame.Surface, ...]] = {}

    def frames(self, tile: Tile, size: tuple[int, int], opacity: float = 1.0) -> tuple[pygame.Surface, ...]:
        key = tile, size, opacity
        if key not in self._frames:
            self._frames[key] = tuple(self._frame(tile, cutout, size, opacity) for cutout, _ in tile.frames)
        return self._frames[key]

    def _frame(self, tile: Tile, cutout: Cutout, size: tuple[int, int], opacity: float) -> pygame.Surface:
        piece = self._pictures.cut(cutout)
        if cutout.transparent:
            keyed = (pygame.surfarray.array3d(piece) == tuple(bytes.fromhex(cutout.transparent))).all(axis=2)
            pygame.surfarray.pixels_alpha(piece)[keyed] = 0
        if tile.flip_diagonal:
            piece = pygame.transform.flip(pygame.transform.rotate(piece, -90), True, False)
        piece = pygame.transform.scale(pygame.transform.flip(piece, tile.flip_across, tile.flip_down), size)
        if opacity < 1:
            piece.fill((255, 255, 255, round(max(0, opacity) * 255)), special_flags=pygame.BLEND_RGBA_MULT)
        return piece


def check_images(scenery: Scenery, report: Report) -> None:
    """The map's loader reads only the start of each image, so one that is cut off is found here."""
    for path in scenery.images:
        try:
            load_image(path)
        except InputError:
            report.fault(f"the image {quote(str(path))} is damaged or cut off; export it again as PNG")

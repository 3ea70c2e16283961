"""A map's own tiles as surfaces of the size at which the game shows them."""

from pathlib import Path

import pygame

from game.errors import InputError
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
    """Reads each image once, and cuts each tile from it once."""

    def __init__(self) -> None:
        self._images: dict[Path, pygame.Surface] = {}
        self._frames: dict[tuple[Tile, tuple[int, int], float], tuple[pygame.Surface, ...]] = {}

    def frames(self, tile: Tile, size: tuple[int, int], opacity: float = 1.0) -> tuple[pygame.Surface, ...]:
        key = tile, size, opacity
        if key not in self._frames:
            self._frames[key] = tuple(self._frame(tile, cutout, size, opacity) for cutout, _ in tile.frames)
        return self._frames[key]

    def _frame(self, tile: Tile, cutout: Cutout, size: tuple[int, int], opacity: float) -> pygame.Surface:
        piece = pygame.Surface((cutout.width, cutout.height), pygame.SRCALPHA)
        piece.blit(self._image(cutout), (-cutout.x, -cutout.y))
        if cutout.transparent:
            keyed = (pygame.surfarray.array3d(piece) == tuple(bytes.fromhex(cutout.transparent))).all(axis=2)
            pygame.surfarray.pixels_alpha(piece)[keyed] = 0
        if tile.flip_diagonal:
            piece = pygame.transform.flip(pygame.transform.rotate(piece, -90), True, False)
        piece = pygame.transform.scale(pygame.transform.flip(piece, tile.flip_across, tile.flip_down), size)
        if opacity < 1:
            piece.fill((255, 255, 255, round(max(0, opacity) * 255)), special_flags=pygame.BLEND_RGBA_MULT)
        return piece

    def _image(self, cutout: Cutout) -> pygame.Surface:
        if isinstance(path := cutout.image, bytes):
            return pygame.image.frombytes(path, (cutout.width, cutout.height), "RGBA")
        if path not in self._images:
            self._images[path] = _load(path)
        return self._images[path]


def check_images(scenery: Scenery, report: Report) -> None:
    """The map's loader reads only the start of each image, so one that is cut off is found here."""
    for path in scenery.images:
        try:
            _load(path)
        except InputError:
            report.fault(f"the image {quote(str(path))} is damaged or cut off; export it again as PNG")


def _load(path: Path) -> pygame.Surface:
    try:
        return pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise InputError(f"The tileset image {path} cannot be read ({error}); export it again.") from error

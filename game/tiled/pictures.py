"""The pixels behind a map's cutouts."""

from pathlib import Path

import pygame

from game.errors import InputError
from game.tiled.scenery import Cutout


class Pictures:
    """Reads each image once."""

    def __init__(self) -> None:
        self._images: dict[Path, pygame.Surface] = {}

    def cut(self, cutout: Cutout) -> pygame.Surface:
        size = cutout.width, cutout.height
        if isinstance(source := cutout.image, bytes):
            image = pygame.image.frombytes(source, size, "RGBA")
        elif source in self._images:
            image = self._images[source]
        else:
            image = self._images[source] = load_image(source)
        piece = pygame.Surface(size, pygame.SRCALPHA)
        piece.blit(image, (-cutout.x, -cutout.y))
        return piece


def load_image(path: Path) -> pygame.Surface:
    try:
        return pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise InputError(f"The tileset image {path} cannot be read ({error}); export it again.") from error

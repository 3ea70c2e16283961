"""Redraw the city tilesets: python -m tools.draw_tiles"""

from pathlib import Path

from game.paths import ASSETS
from tools.tiles.tilesets import write_ground, write_props


def draw_tiles(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_ground(folder)
    write_props(folder)


if __name__ == "__main__":
    draw_tiles(ASSETS / "tiles")

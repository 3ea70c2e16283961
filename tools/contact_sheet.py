"""Draw the stock monsters from eight sides and through each animation, on one sheet."""

import argparse
import tomllib
from math import tau
from pathlib import Path

import msgspec
import pygame

from game.art.monsters import Animation, Frame, frame, portrait
from game.paths import ASSETS
from game.rules.looks import Appearance, Feature, Look, Part

FEATURES = {
    "lanthorn": (Feature(Part.EMITTER, 3, "laser"), Feature(Part.EYES), Feature(Part.SPIKES)),
    "carillon": (Feature(Part.PLATES, 3), Feature(Part.WEAPON, 1, "claws")),
    "morchella": (Feature(Part.SUCKERS, 2), Feature(Part.SLIME), Feature(Part.SPROUTS, 2)),
    "squallix": (Feature(Part.WINGS), Feature(Part.EMITTER, 2, "lightning")),
}
CELL, FEET = (104, 104), (52, 84)
MOMENTS = (0, 0.15, 0.3, 0.4, 0.5, 0.65, 0.8, 1)
PORTRAITS = {(64, 64): (0, 2), (44, 43): (66, 2), (22, 17): (66, 49)}
BACKDROP, PANEL = (74, 76, 94), (34, 29, 54)


def stock(name: str) -> Appearance:
    table = tomllib.loads((ASSETS / "monsters" / f"{name}.toml").read_text(encoding="utf-8"))
    return Appearance(msgspec.convert(table["look"], Look), FEATURES[name])


def strips(appearance: Appearance, animations: list[Animation]) -> dict[str, list[Frame]]:
    rows = {"sides": [frame(appearance, Animation.IDLE, 0, side * tau / 8) for side in range(8)]}
    for animation in animations:
        rows[animation] = [frame(appearance, animation, moment, tau / 16) for moment in MOMENTS]
    return rows


def draw_sheet(cast: list[Appearance], animations: list[Animation]) -> pygame.Surface:
    """A block for each monster: its portraits and sides on the first row, then a row an animation."""
    font = pygame.font.Font(ASSETS / "fonts" / "tiny5.ttf", 8)
    width, height = CELL[0] * 9 + 8, CELL[1] * (1 + len(animations))
    columns = len(cast) if animations else 1
    sheet = pygame.Surface((width * columns, height * len(cast) // columns))
    sheet.fill(BACKDROP)
    for index, appearance in enumerate(cast):
        block = sheet.subsurface(index % columns * width, index // columns * height, width, height)
        for size, corner in PORTRAITS.items():
            block.fill(PANEL, (corner, size))
            block.blit(portrait(appearance, size), corner)
        for row, (label, frames) in enumerate(strips(appearance, animations).items()):
            top = row * CELL[1]
            block.blit(font.render(label.upper(), False, "white"), (4, top + FEET[1] - 8))
            for column, (image, (x, y), _, _) in enumerate(frames, start=1):
                block.blit(image, (8 + column * CELL[0] + FEET[0] - x, top + FEET[1] - y))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the PNG file to write")
    parser.add_argument("--monsters", nargs="+", choices=FEATURES, default=list(FEATURES))
    parser.add_argument(
        "--animations", nargs="*", type=Animation, choices=list(Animation), default=list(Animation)
    )
    parser.add_argument("--scale", type=int, choices=range(1, 5), default=1)
    arguments = parser.parse_args()
    pygame.font.init()
    sheet = draw_sheet([stock(name) for name in arguments.monsters], arguments.animations)
    pygame.image.save(pygame.transform.scale_by(sheet, arguments.scale), arguments.out)


if __name__ == "__main__":
    main()

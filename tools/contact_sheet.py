"""Draw a sheet of monsters or units from eight sides and in motion, or of every part on every plan."""

import argparse
from math import tau
from pathlib import Path

import pygame

from game.art.monsters import PLANS, Animation, Frame, frame, portrait
from game.art.palette import SIDES
from game.art.units import unit_frame, unit_portrait
from game.errors import InputError
from game.paths import ASSETS
from game.rules.catalogue import MONSTER_GAMES
from game.rules.looks import Appearance, Feature, Kit, Look, Model, Part
from game.storage.monsters import find_sheet, stock_sheets
from game.storage.sheets import read_sheet

GAME = "invasion"
DETAILS = {Part.EMITTER: "fire", Part.WARD: "ice", Part.WEAPON: "claws"}
CELL, FEET = (112, 116), (56, 94)
MOMENTS = (0, 0.15, 0.3, 0.4, 0.5, 0.65, 0.8, 1)
PORTRAITS = {(64, 64): (0, 2), (44, 43): (66, 2), (22, 17): (66, 49)}
UNIT_CELL = 46
UNIT_MOMENTS = (
    (Animation.WALK, 0.1), (Animation.BLAST, 0.4), (Animation.HURT, 0.3), (Animation.ENTANGLED, 0),
    (Animation.DIE, 0.3), (Animation.DIE, 1),
)  # fmt: skip
BACKDROP, PANEL = (74, 76, 94), (34, 29, 54)


def appearance_of(monster: str) -> Appearance:
    """A stock monster by its name, or any other by the path of its sheet."""
    sheet = read_sheet(Path(monster)).sheet if monster.endswith(".toml") else find_sheet(GAME, monster)
    return MONSTER_GAMES[GAME].appearance(sheet)


def draw_row(sheet: pygame.Surface, row: int, label: str, frames: list[Frame]) -> None:
    font, top = pygame.font.Font(ASSETS / "fonts" / "tiny5.ttf", 8), row * CELL[1]
    sheet.blit(font.render(label.upper(), False, "white"), (4, top + FEET[1] - 8))
    for column, (image, (x, y), _, _) in enumerate(frames, start=1):
        sheet.blit(image, (8 + column * CELL[0] + FEET[0] - x, top + FEET[1] - y))


def strips(appearance: Appearance, animations: list[Animation]) -> dict[str, list[Frame]]:
    rows = {"sides": [frame(appearance, Animation.IDLE, 0, side * tau / 8) for side in range(8)]}
    for animation in animations:
        rows[animation] = [frame(appearance, animation, moment, tau / 16) for moment in MOMENTS]
    return rows


def draw_sheet(cast: list[Appearance], animations: list[Animation]) -> pygame.Surface:
    """A block for each monster: its portraits and sides on the first row, then a row an animation."""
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
            draw_row(block, row, label, frames)
    return sheet


def draw_parts(parts: list[Part], level: int) -> pygame.Surface:
    """A row for each part and a column for each plan."""
    sheet = pygame.Surface((CELL[0] * (1 + len(PLANS)) + 8, CELL[1] * len(parts)))
    sheet.fill(BACKDROP)
    for row, part in enumerate(parts):
        features = (Feature(part, level, DETAILS.get(part, "")),)
        cast = [Appearance(Look(plan), features) for plan in PLANS]
        draw_row(sheet, row, part, [frame(appearance, Animation.IDLE, 0, tau / 8) for appearance in cast])
    return sheet


def kit_of(text: str) -> Kit:
    model, *gear = text.split(",")
    return Kit(Model(model), tuple(gear))


def draw_units(kits: list[Kit]) -> pygame.Surface:
    """A row for each unit: its portrait, eight sides and what can befall it."""
    sheet = pygame.Surface((UNIT_CELL * (9 + len(UNIT_MOMENTS)), UNIT_CELL * len(kits)))
    sheet.fill(BACKDROP)
    for row, kit in enumerate(kits):
        colour, top = SIDES[row % len(SIDES)], row * UNIT_CELL
        sheet.fill(PANEL, (0, top, 44, 43))
        sheet.blit(unit_portrait(kit, (44, 43), colour), (0, top))
        frames = [unit_frame(kit, Animation.IDLE, side / 8, side * tau / 8, colour) for side in range(8)]
        frames += [unit_frame(kit, act, moment, tau / 16, colour) for act, moment in UNIT_MOMENTS]
        for column, (image, (x, y), _, _) in enumerate(frames, start=1):
            sheet.blit(image, (column * UNIT_CELL + 23 - x, top + 30 - y))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the PNG file to write")
    parser.add_argument("--monsters", nargs="+", help="stock names or .toml sheets (default: all the stock)")
    parser.add_argument(
        "--animations", nargs="*", type=Animation, choices=list(Animation), default=list(Animation)
    )
    parser.add_argument(
        "--parts", nargs="*", type=Part, choices=list(Part), help="draw these parts, or all, on every plan"
    )
    parser.add_argument(
        "--units", nargs="*", type=kit_of, help="draw these models, or all; gear follows, as vehicle,skimmer"
    )
    parser.add_argument("--level", type=int, choices=range(1, 6), default=2, help="of the parts")
    parser.add_argument("--scale", type=int, choices=range(1, 5), default=1)
    arguments = parser.parse_args()
    pygame.font.init()
    try:
        if arguments.units is not None:
            sheet = draw_units(arguments.units or [Kit(model) for model in Model])
        elif arguments.parts is None:
            cast = [appearance_of(monster) for monster in arguments.monsters or stock_sheets(GAME)]
            sheet = draw_sheet(cast, arguments.animations)
        else:
            sheet = draw_parts(arguments.parts or list(Part), arguments.level)
    except (InputError, OSError) as error:
        parser.error(str(error))
    pygame.image.save(pygame.transform.scale_by(sheet, arguments.scale), arguments.out)


if __name__ == "__main__":
    main()

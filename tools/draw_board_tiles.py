"""Redraw the platformer's tileset: python -m tools.draw_board_tiles"""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.level.pixels import SQUARE, outlined, painted
from game.art.palette import CREAM, GOLD, INK, RED, WHITE, Colour, shade
from game.paths import ASSETS
from tools.tiles.tilesets import add_element, save_tileset, tileset_element

_COLUMNS = 8


class BoardTile(NamedTuple):
    name: str  # its class in Tiled
    terrain: str  # empty for decoration
    picture: Surface


class Masonry(NamedTuple):
    name: str
    face: Colour
    block: tuple[int, int]
    cap: Colour  # what grows or settles on an exposed side


_MASONRY = (
    Masonry("clay", (200, 100, 66), (8, 4), (98, 190, 78)),
    Masonry("stone", (134, 132, 164), (16, 8), (112, 176, 128)),
    Masonry("ice", (120, 186, 228), (8, 8), (232, 244, 255)),
    Masonry("cake", (206, 150, 92), (16, 4), (250, 146, 186)),
)
_INKS: dict[str, Colour] = {
    "k": INK, "w": WHITE, "c": CREAM, "y": GOLD, "Y": (255, 240, 160), "o": (206, 130, 44), "r": RED,
    "R": (160, 40, 56), "g": (98, 190, 78), "G": (52, 124, 72), "l": (168, 226, 104), "b": (150, 96, 60),
    "B": (98, 60, 48), "s": (176, 174, 198), "S": (104, 100, 134), "p": (250, 146, 186), "v": (62, 40, 104),
    "V": (36, 24, 66), "i": (170, 226, 250),
}  # fmt: skip
_BOX = """
    kkkkkkkkkkkkkkkk kYYYYYYYYYYYYYyk kYyyyyyyyyyyyyok kYyrrccrrccrrook kYyrrcckkccrrook kYyrrckYykcrrook
    kYykkkkYykkkkook kYykYYYYyyyykook kYyrkYyyyyykrook kYyrrkyyyykrrook kYyrkyykkyykrook kYyrkkkrrkkkrook
    kYyRRssRRssRRook kYyoooooooooooBk kyooooooooooooBk kkkkkkkkkkkkkkkk"""
_START = """
    ....kkkkkkkk.... ..kkyYyooyYykk.. .kyYokkkkkkoYyk. .kookrRrRrRkook. kyYkrRrVVrRrkYyk kookrRVVVVRrkook
    kookrRVvvVRrkook kyYkrVvvvvVrkYyk kookyVvvvvVykook kookrVvvvvVrkook kyYkrRvvvvRrkYyk kookrRvvvvRrkook
    kookrRvvvvRrkook kyYkrRvvvvRrkYyk kookRRvvvvRRkook kkkkrrrrrrrrkkkk"""
_DECORATIONS = {
    "tuft": "..l......... ..g...l..l.. l.g.l.g..g.l g.Gg.gG.gG.g",
    "flowers": ".p......... pyp.....c.. .p..r..cyc. .g.ryr..c.. .gl.r...g.. lg..g..lg.. .G..G...G..",
    "bush": "....llll...... ..llgggggll... .lggglggglggl. lgggggggggggGg gglggGgggrggGG gGgggggGggGGGG",
    "signpost": "bbbbbbbbb. bbbbbcbbbb bccccccbbb bbbbbcbbbb BBBBBBBBB. ....B..... ....b..... ....b.....",
    "boulder": "...ssss... .sswsssSS. sssssssSSS sSsssSSSSS",
    "crystal": "....w.... ...wii... ...wii..w w..wiS.wi ii.wiS.iS iS.iiSiiS .iSiiSiS.",
    "bones": ".cccc....... cccccc...... ckcckc...... cccccs.c...c .cscs..ccccc",
    "lamp": ".SSS. SYYyS SYwyS SYyyS .SSS. ..S.. ..s.. ..s.. ..s.. ..s.. ..s.. .sSS.",
}


def _blank() -> Surface:
    return Surface((SQUARE, SQUARE), pygame.SRCALPHA)


def _wall(masonry: Masonry, seed: int) -> Surface:
    tile, luck, (width, height) = _blank(), random.Random(seed), masonry.block
    tile.fill(shade(masonry.face, (0.5, 0.42, 0.62)))
    for course in range(SQUARE // height):
        for left in range(-(course % 2) * width // 2, SQUARE, width):
            block = Rect(left, course * height, width - 1, height - 1)
            whole = tile.get_rect().contains(block)  # half a block must match its other half next door
            face = shade(masonry.face, luck.choice((0.88, 1.0, 1.0, 1.08)) if whole else 1.0)
            pygame.draw.rect(tile, face, block)
            pygame.draw.line(tile, shade(face, 1.22), block.topleft, (block.right - 2, block.top))
            pygame.draw.rect(tile, shade(face, 0.82), (block.right - 3, block.bottom - 1, 3, 1))
    return tile


def _cracked(tile: Surface, masonry: Masonry) -> Surface:
    crack = [(5, 2), (7, 5), (6, 8), (10, 10), (11, 13)]
    pygame.draw.lines(tile, shade(masonry.face, (0.4, 0.34, 0.5)), False, crack)
    return tile


def _capped(tile: Surface, masonry: Masonry, seed: int) -> Surface:
    luck = random.Random(seed)
    for x in range(0, SQUARE, 2):
        depth = luck.choice((3, 3, 4, 5))
        tile.fill(shade(masonry.face, (0.42, 0.36, 0.54)), (x, 0, 2, depth + 1))
        tile.fill(shade(masonry.cap, (0.62, 0.7, 0.82)), (x, 0, 2, depth))
        tile.fill(masonry.cap, (x, 0, 2, depth - 1))
    tile.fill(shade(masonry.cap, (1.45, 1.2, 1.25)), (0, 0, SQUARE, 1))
    return tile


def _block(face: Colour) -> Surface:
    """A single riveted slab."""
    tile = _blank()
    for colour, box in ((0.45, (0, 0, 16, 16)), (1.25, (0, 0, 15, 15)), (0.78, (1, 1, 14, 14))):
        tile.fill(shade(face, colour), box)
    tile.fill(face, (2, 2, 12, 12))
    for x, y in ((3, 3), (11, 3), (3, 11), (11, 11)):
        tile.fill(shade(face, 0.55), (x, y, 2, 2))
        tile.fill(shade(face, 1.35), (x, y, 1, 1))
    return tile


def _bricks(masonry: Masonry) -> Iterator[BoardTile]:
    def floor(seed: int) -> Surface:
        return _capped(_wall(masonry, seed), masonry, seed)

    def overturned(tile: Surface) -> Surface:
        return pygame.transform.flip(tile, False, True)

    def roof(seed: int) -> Surface:
        return overturned(_capped(overturned(_wall(masonry, seed)), masonry, seed))

    pictures = {
        "": _wall(masonry, 1),
        "_worn": _wall(masonry, 5),
        "_cracked": _cracked(_wall(masonry, 3), masonry),
        "_top": floor(4),
        "_top_worn": floor(9),
        "_bottom": roof(6),
        "_ledge": _capped(roof(7), masonry, 8),
        "_block": _block(masonry.face),
    }
    return (BoardTile(masonry.name + suffix, "brick", picture) for suffix, picture in pictures.items())


def _ladder(wood: Colour) -> Surface:
    tile, dark = _blank(), shade(wood, (0.42, 0.34, 0.46))
    for y in range(1, SQUARE, 4):
        tile.fill(dark, (3, y + 1, 10, 1))
        tile.fill(shade(wood, 1.12), (3, y, 10, 1))
    for x in (1, 12):
        for step, colour in enumerate((shade(wood, 1.15), shade(wood, 0.86), dark)):
            tile.fill(colour, (x + step, 0, 1, SQUARE))
    return tile


def _vine() -> Surface:
    tile = _ladder((96, 176, 84))
    leaf = painted([".ll", "lgG", "gG."], _INKS)
    tile.fblits([(leaf, at) for at in ((0, 2), (13, 6), (1, 11))])
    return tile


def _decoration(rows: str) -> Surface:
    tile, sprite = _blank(), painted(rows.split(), _INKS)
    sprite = outlined(sprite, (44, 52, 72)) if sprite.height > 4 else sprite
    tile.blit(sprite, sprite.get_rect(midbottom=(SQUARE // 2, SQUARE + (sprite.height > 4))))
    return tile


def board_tiles() -> Iterator[BoardTile]:
    """In sheet order. Saved maps hold these positions, so new tiles go at the end."""
    for masonry in _MASONRY:
        yield from _bricks(masonry)
    box, start = painted(_BOX.split(), _INKS), painted(_START.split(), _INKS)
    yield BoardTile("ladder", "ladder", _ladder((222, 172, 104)))
    yield BoardTile("ladder_iron", "ladder", _ladder((186, 196, 216)))
    yield BoardTile("ladder_vine", "ladder", _vine())
    yield BoardTile("box", "box", box)
    yield BoardTile(
        "box_blue", "box", painted(_BOX.split(), _INKS | {"r": (70, 130, 240), "R": (44, 72, 160)})
    )
    yield BoardTile("start", "start", start)
    yield BoardTile("start_hanging", "start", pygame.transform.flip(start, False, True))
    yield BoardTile("girder", "brick", _block((196, 72, 72)))
    for name, rows in _DECORATIONS.items():
        yield BoardTile(name, "", _decoration(rows))


def draw_board_tiles(folder: Path) -> None:
    tiles = list(board_tiles())
    rows = -(-len(tiles) // _COLUMNS)
    sheet = Surface((_COLUMNS * SQUARE, rows * SQUARE), pygame.SRCALPHA)
    tileset = tileset_element("board", (SQUARE, SQUARE), rows * _COLUMNS, _COLUMNS)
    add_element(tileset, "image", source="board.png", width=sheet.width, height=sheet.height)
    for number, tile in enumerate(tiles):
        sheet.blit(tile.picture, (number % _COLUMNS * SQUARE, number // _COLUMNS * SQUARE))
        entry = add_element(tileset, "tile", id=number, type=tile.name)
        if tile.terrain:
            add_element(add_element(entry, "properties"), "property", name="terrain", value=tile.terrain)
    pygame.image.save(sheet, folder / "board.png")
    save_tileset(tileset, folder / "board.tsx")


if __name__ == "__main__":
    draw_board_tiles(ASSETS / "tiles")

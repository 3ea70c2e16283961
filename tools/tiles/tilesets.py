"""Lays the tiles out on sheets and describes them to Tiled."""

from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from game.art.projection import INCH
from game.tiled.writing import VERSION, add_element, xml_bytes
from tools.tiles.markings import draw_markings
from tools.tiles.materials import FULL, MATERIALS, Corners, Material, draw_tile
from tools.tiles.props import PROPS, draw_prop
from tools.tiles.textures import FRAMES

__all__ = ["add_element", "save_tileset", "tileset_element", "write_ground", "write_props"]

FRAME_MILLISECONDS = 320

# A material's block of tiles reads as a picture: an island, a hole, two diagonals and plain variations.
_BLOCK = (
    "0001 0011 0010 1110 1101 1111",
    "0101 1111 1010 1011 0111 1111",
    "0100 1100 1000 1001 0110 1111",
)
_BLOCK_COLUMNS = len(_BLOCK[0].split())
_COLUMNS = _BLOCK_COLUMNS * FRAMES


def write_ground(folder: Path) -> None:
    pictures: dict[int, pygame.Surface] = {}
    tiles, brushes = Element("tiles"), Element("wangsets")
    for number, (name, picture) in enumerate(draw_markings().items()):
        pictures[number] = picture
        add_element(tiles, "tile", id=number, type=name)
    block = 0
    for material in MATERIALS:
        first = (1 + block // FRAMES * len(_BLOCK)) * _COLUMNS + block % FRAMES * _BLOCK_COLUMNS
        pictures |= _lay_block(material, first, tiles, brushes)
        block += FRAMES if material.animated else 1

    rows = max(pictures) // _COLUMNS + 1
    sheet = pygame.Surface((_COLUMNS * INCH, rows * INCH), pygame.SRCALPHA)
    sheet.fblits([(tile, (n % _COLUMNS * INCH, n // _COLUMNS * INCH)) for n, tile in pictures.items()])
    pygame.image.save(sheet, folder / "ground.png")
    tileset = tileset_element("ground", (INCH, INCH), rows * _COLUMNS, _COLUMNS)
    add_element(tileset, "image", source="ground.png", width=sheet.width, height=sheet.height)
    tileset.extend([*sorted(tiles, key=lambda tile: int(tile.attrib["id"])), brushes])
    save_tileset(tileset, folder / "ground.tsx")


def write_props(folder: Path) -> None:
    (folder / "props").mkdir(exist_ok=True)
    pictures = {name: draw_prop(name) for name in PROPS}
    largest = max(p.width for p in pictures.values()), max(p.height for p in pictures.values())
    tileset = tileset_element("props", largest, len(pictures), 0)
    add_element(tileset, "grid", orientation="orthogonal", width=1, height=1)
    for number, (name, picture) in enumerate(pictures.items()):
        source = f"props/{name}.png"
        pygame.image.save(picture, folder / source)
        tile = add_element(tileset, "tile", id=number, type=PROPS[name].kind)
        add_element(tile, "image", width=picture.width, height=picture.height, source=source)
    save_tileset(tileset, folder / "props.tsx")


def _lay_block(material: Material, first: int, tiles: Element, brushes: Element) -> dict[int, pygame.Surface]:
    """Describe one material's tiles and terrain brush. Later frames of animation lie to the right."""
    icon = first + _COLUMNS + 1
    brush = add_element(brushes, "wangset", name=material.name, type="corner", tile=icon)
    colour = "#" + bytes(pygame.transform.average_color(draw_tile(material, FULL, 0, 0))[:3]).hex()
    add_element(brush, "wangcolor", name=material.name, color=colour, tile=icon, probability=1)
    pictures = {}
    for row, codes in enumerate(_BLOCK):
        for column, code in enumerate(codes.split()):
            corners = tuple(digit == "1" for digit in code)
            place = row * _COLUMNS + column
            frames = [first + place + k * _BLOCK_COLUMNS for k in range(FRAMES if material.animated else 1)]
            add_element(brush, "wangtile", tileid=frames[0], wangid=_wang_id(corners))
            for frame, number in enumerate(frames):
                pictures[number] = draw_tile(material, corners, place, frame)
                tile = add_element(tiles, "tile", id=number)
                add_element(
                    add_element(tile, "properties"), "property", name="terrain", value=material.terrain
                )
                if material.animated and frame == 0:
                    animation = add_element(tile, "animation")
                    for shown in frames:
                        add_element(animation, "frame", tileid=shown, duration=FRAME_MILLISECONDS)
    return pictures


def _wang_id(corners: Corners) -> str:
    north_west, north_east, south_west, south_east = corners
    return ",".join(f"0,{corner:d}" for corner in (north_east, south_east, south_west, north_west))


def tileset_element(name: str, size: tuple[int, int], count: int, columns: int) -> Element:
    facts = {
        "name": name,
        "tilewidth": size[0],
        "tileheight": size[1],
        "tilecount": count,
        "columns": columns,
    }
    return Element("tileset", VERSION | {key: str(value) for key, value in facts.items()})


def save_tileset(tileset: Element, path: Path) -> None:
    path.write_bytes(xml_bytes(tileset))

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.art.level.items import ITEM_NAMES, item_sprite
from game.art.level.landscape import LandscapePicture, board_picture, draw_lava
from game.art.level.marks import air_mark, death_mark, perch_mark
from game.art.level.pixels import SQUARE, box_of
from game.art.level.puppet import Gait, Puppet
from game.art.level.teams import TEAMS, dressed, emblem, look_alike
from game.art.level.tiles import stock_tile
from game.field.board import Board, Landscape
from game.paths import ASSETS
from game.rules.level.components import Item
from game.storage.boards import stock_board
from game.storage.characters import stock_characters
from tools.draw_board_tiles import draw_board_tiles

DODO = stock_characters()["dodo"]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def outline(surface):
    return surface.size, (pygame.surfarray.array_alpha(surface) > 0).tobytes()


def test_every_item_has_its_own_outline_and_fits_a_square():
    assert set(ITEM_NAMES) == set(Item)
    assert len({outline(item_sprite(item)) for item in Item}) == len(Item)
    assert max(side for item in Item for side in item_sprite(item).size) <= SQUARE


@pytest.mark.rule("UX-not-colour-alone")
def test_teams_and_marks_differ_by_shape():
    assert len({outline(emblem(seat)) for seat in range(len(TEAMS))}) == 6
    assert len({outline(mark()) for mark in (air_mark, death_mark, perch_mark)}) == 3
    assert not any(look_alike(*pair) for pair in combinations(stock_characters().values(), 2))
    assert look_alike(DODO, replace(DODO, rows=tuple(row.replace("y", "g") for row in DODO.rows)))


def test_a_drawing_stands_on_the_floor_however_high_it_was_drawn():
    floating = replace(DODO, rows=("t" * 14, *["." * 14] * 13))
    assert dressed(floating, 0).get_bounding_rect().bottom == SQUARE


@pytest.mark.parametrize(("down", "row"), [(1, 2), (-1, 0)])
def test_lava_is_drawn_in_exactly_the_squares_that_kill(down, row):
    canvas, board = pygame.Surface((4 * SQUARE, 3 * SQUARE)), Board("", (".#H.", "....", ".#H."))
    draw_lava(canvas, (0, 0), board, down, 0)
    squares = [(x, y) for y in range(3) for x in range(4)]
    assert [each for each in squares if canvas.get_at(box_of(each).center).r > 200] == [(0, row), (3, row)]


def test_a_map_keeps_its_own_tiles_and_a_laid_brick_joins_them():
    board_map = stock_board("thin-ice")
    brick, air = (
        board_map.ground.squares_of(Landscape.BRICK)[0],
        board_map.ground.squares_of(Landscape.AIR)[30],
    )
    board = board_map.ground.painted([air], Landscape.BRICK)
    canvas = pygame.Surface((board.width * SQUARE, board.height * SQUARE))
    picture = LandscapePicture(board_map)
    picture.draw(canvas, (0, 0), board_map.ground, 0, {})
    picture.draw(canvas, (0, 0), board, 0, {})
    assert pixels(canvas.subsurface(box_of(air))) == pixels(stock_tile(board, air))
    assert pixels(canvas.subsurface(box_of(brick))) != pixels(stock_tile(board, brick))


@pytest.mark.parametrize("size", [(256, 1), (1, 256), (90, 90), (3, 3)])
def test_any_board_has_a_picture_that_fits(size):
    picture = board_picture(Board.blank("", *size), None, (200, 100))
    assert 0 < picture.width <= 200
    assert 0 < picture.height <= 100


def test_the_top_of_a_jump_is_an_arc_that_ends_on_its_square():
    puppet = Puppet(DODO, 0, (0.5, 0.5))
    puppet.go((0, 1), (1, 0), Gait.PEAK)
    assert puppet.centre == (SQUARE, SQUARE - 4)
    puppet.at.update(1, 0)
    assert puppet.centre == box_of((1, 0)).center


def test_the_tileset_is_what_its_script_draws(tmp_path):
    draw_board_tiles(tmp_path)
    drawn, shipped = (pygame.image.load(folder / "board.png") for folder in (tmp_path, ASSETS / "tiles"))
    assert pixels(drawn) == pixels(shipped)
    assert (tmp_path / "board.tsx").read_text() == (ASSETS / "tiles" / "board.tsx").read_text()

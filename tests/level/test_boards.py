"""Boards as files: the stock ones, the user's own, and saving."""

import shutil

import pytest

from game.errors import InputError
from game.field.board import Board
from game.paths import MAPS
from game.rules.codex import codex
from game.rules.level.atlas import BoardAtlas
from game.rules.level.book import LEVEL
from game.rules.level.options import options_from
from game.rules.level.survey import board_warnings
from game.storage.boards import all_boards, find_board, save_board, stock_board, stock_boards
from game.tiled.boards import TILESET, board_tree, linked_tileset, load_board
from game.tiled.writing import xml_bytes

YARD = "##### ..... .?.H. S..HS #####"


def board(grid, title="Yard"):
    return Board(title, tuple(grid.split()))


def written(folder, grid, name="yard.tmx"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(xml_bytes(board_tree(board(grid), linked_tileset(str(TILESET)))))
    return folder / name


@pytest.mark.parametrize("name", stock_boards())
def test_a_stock_board_can_be_played_under_both_gravities(name):
    loaded = stock_board(name)
    ground = loaded.ground
    assert (loaded.warnings, bool(loaded.description), bool(ground.boxes)) == ((), True, True)
    for down in (1, -1):
        atlas = BoardAtlas(ground, options_from({}), down)
        perches = atlas.perches & set().union(*map(atlas.reach, ground.starts))
        home = atlas.steps_to([hub := min(perches)])
        assert perches <= atlas.reach(hub)
        assert perches | set(ground.starts) <= home.keys()


def test_there_are_six_stock_boards_and_one_is_larger_than_the_screen():
    boards = [stock_board(name).ground for name in stock_boards()]
    assert len({each.rows for each in boards}) >= 6
    assert any(each.width * 16 > 640 and each.height * 16 > 360 for each in boards)


@pytest.mark.rule("SGL-setup-board")
def test_a_saved_board_opens_as_it_was_even_in_another_folder(home, tmp_path):
    path = save_board(board(YARD), 'Mum\'s <"best"> & ../yard\x00')
    assert path.parent == home / "boards"
    moved = load_board(shutil.copytree(path.parent, tmp_path / "moved") / path.name)
    assert moved.ground == board(YARD, 'Mum\'s <"best"> & ../yard')
    assert [tile is not None for tile in moved.scenery.layers[0].tiles] == [
        each != "." for each in "".join(YARD.split())
    ]


def test_saving_never_overwrites_or_hides_another_board():
    first, other = save_board(board(YARD), "Hopscotch"), board("... .S. ###", "Hopscotch")
    assert save_board(other, "Hopscotch") != first
    found = {file.name: file.board_map.ground for file in all_boards()}
    assert found["hopscotch"] == stock_board("hopscotch").ground
    assert {board(YARD, "Hopscotch"), other} <= set(found.values())
    assert all(find_board(name.upper()).ground == ground for name, ground in found.items())


def test_a_board_without_a_start_is_not_saved(home):
    with pytest.raises(InputError, match="no start"):
        save_board(board("... ###"), "Empty")
    assert not home.exists()


def test_bad_boards_are_listed_with_their_reasons(home):
    written(home / "boards", "... ... ###", "startless.tmx")
    written(home / "boards" / "kit", YARD, "map.tmx")
    (home / "boards" / "torn.tmx").write_text("<map")
    (home / "boards" / "notes.txt").write_text("not a map")
    own = {file.name: file for file in all_boards() if file.name not in stock_boards()}
    assert {name: bool(file.board_map) for name, file in own.items()} == {
        "kit": True,
        "startless": False,
        "torn": False,
    }
    assert own["startless"].fault.startswith("startless.tmx: the board has no start square")
    assert own["torn"].fault.startswith("torn.tmx")


@pytest.mark.rule("SGL-setup-ready-board")
def test_a_start_in_an_outer_row_is_refused_unless_the_option_may_allow_it(tmp_path):
    path = written(tmp_path, ".S. ... ###")
    with pytest.raises(InputError, match=r"yard\.tmx: the start at \(1, 0\) is in the first or last row"):
        load_board(path)
    assert find_board(str(path)).ground.starts == ((1, 0),)


def test_a_city_or_a_citys_tiles_are_refused_with_the_cause(tmp_path):
    with pytest.raises(InputError, match="not a platformer board"):
        load_board(MAPS / "harbour.tmx")
    shutil.copy(TILESET.with_suffix(".png"), tmp_path)
    (tmp_path / "odd.tsx").write_text(TILESET.read_text().replace('value="ladder"', 'value="lava"'))
    (tmp_path / "odd.tmx").write_bytes(xml_bytes(board_tree(board(YARD), linked_tileset("odd.tsx"))))
    with pytest.raises(InputError, match="unknown terrain 'lava'"):
        load_board(tmp_path / "odd.tmx")


@pytest.mark.parametrize(
    ("grid", "warning"),
    [
        ("..... S...S #....", "the start at (4, 1) has no safe landing;"),
        ("###.. #S#.S #####", "the start at (1, 1) has no way out"),
        ("..#.. S.#.S #####", "the start at (4, 1) is cut off from the start at (0, 1)"),
        ("..... ..... S.... ####?", "the start at (0, 2) has no safe landing once gravity flips"),
    ],
)
def test_an_unwise_board_loads_with_a_warning(tmp_path, grid, warning):
    (given,) = load_board(written(tmp_path, grid)).warnings
    assert warning in given
    assert not board_warnings(board(YARD))


def test_every_option_and_scenario_is_explained():
    assert {each.rule for each in (*LEVEL.settings, *LEVEL.scenarios)} <= codex().keys()

"""Tiled itself opens each of our maps and saves it again, and we read the same map."""

import os
import shutil
import subprocess

import pytest

from game.storage.boards import stock_boards
from game.storage.maps import stock_maps
from game.tiled.boards import load_board
from game.tiled.kinds import KINDS
from game.tiled.kit import board_kit, city_kit, write_kit
from game.tiled.loader import load_city
from game.tiled.planning.generator import crossroads, generate

pytestmark = pytest.mark.skipif(
    not shutil.which("tiled"), reason="Tiled is not installed (apt install tiled)"
)


@pytest.fixture(params=[("tmx", "tmx"), ("json", "tmj")], ids=["tmx", "json"])
def resaved(request, tmp_path):
    def resave(path, *options):
        form, suffix = request.param
        target = tmp_path / f"resaved.{suffix}"
        own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
        subprocess.run(
            ["tiled", *options, "--export-map", form, path, target],
            env={**os.environ, **own, "QT_QPA_PLATFORM": "offscreen"},
            check=True,
            capture_output=True,
            timeout=60,
        )
        return target

    return resave


@pytest.mark.parametrize("name", stock_maps())
def test_a_stock_city(resaved, name):
    assert load_city(resaved(stock_maps()[name])) == load_city(stock_maps()[name])


@pytest.mark.parametrize("name", stock_boards())
def test_a_stock_board(resaved, name):
    assert load_board(resaved(stock_boards()[name])) == load_board(stock_boards()[name])


def test_a_generated_kit(resaved, tmp_path):
    path = write_kit(tmp_path, city_kit(generate(48, 36, 2)))

    assert load_city(resaved(path)) == load_city(path)


def test_the_board_kit(resaved, tmp_path):
    path = write_kit(tmp_path, board_kit("Mine", 24, 14))

    assert load_board(resaved(path)) == load_board(path)


def test_the_starter_kit_with_every_template_placed(resaved, tmp_path):
    plan = crossroads(60, 60)
    plan.properties["title"] = "Mine"
    path = write_kit(tmp_path, city_kit(plan))
    placed = "".join(
        f'<object id="{900 + n}" template="templates/{name}.tx" x="{n % 7 * 128}" y="{n // 7 * 96}"/>'
        for n, name in enumerate([*KINDS, "spawn"])
    )
    path.write_text(path.read_text().replace("</map>", f"<objectgroup>{placed}</objectgroup></map>"))

    # Detaching makes Tiled write out what it understood each template to be.
    assert load_city(resaved(path, "--detach-templates", "--embed-tilesets")) == load_city(path)

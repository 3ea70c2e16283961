"""`kaiju map`."""

import json

import pygame
import pytest

from game.cli.main import main
from tests.tiled.sketch import BROKEN, FORMS

EXPECTED = json.loads((FORMS / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def kaiju(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["csv.tmx", "off_grid.tmx", "negative-zlib-tmj.tmj"])
def test_check_prints_the_city(kaiju, name):
    status, out, err = kaiju("map", "check", FORMS / name, "--json")

    assert (status, err) == (0, "")
    for key in EXPECTED.keys() - {"files"}:
        assert json.loads(out)[key] == EXPECTED[key]


@pytest.mark.parametrize("path", sorted(BROKEN.glob("*.tmx")), ids=lambda path: path.name)
def test_check_refuses_a_broken_map(kaiju, path):
    status, out, err = kaiju("map", "check", path, "--json")

    assert (status, out) == (2, "")
    assert path.name in err


def test_check_warns_of_the_scenarios_that_a_city_cannot_host(kaiju):
    out = kaiju("map", "check", "cape")[1]

    assert "cannot host Desert Standoff (escape), which needs no water" in out
    assert "Doomsday" not in out


@pytest.mark.parametrize(
    ("options", "kind", "size", "game"),
    [
        ("", "city", [31, 25], "invasion"),
        ("--generate --size 40X30 --seed 3", "city", [40, 30], "invasion"),
        ("--kind Board --size 12x9", "board", [12, 9], "level"),
    ],
)
def test_a_new_map_can_be_checked_drawn_and_played(kaiju, options, kind, size, game):
    assert kaiju("map", "new", "my town", *options.split())[0] == 0

    facts = json.loads(kaiju("map", "check", "my town/map.tmx", "--json")[1])
    assert (facts["kind"], facts["size"], facts["warnings"]) == (kind, size, [])

    assert kaiju("map", "render", "my town", "out.png")[0] == 0
    picture = pygame.image.load("out.png")
    assert picture.width == size[0] * 16
    assert len(set(pygame.surfarray.array2d(picture).ravel().tolist())) > 20

    match = ("--game", game, "--map", "my town/map.tmx", "--players", "random,random")
    assert kaiju("sim", *match, "--games", 1, "--jobs", 1, "--seed", 1)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("new town --size big", "48x36"),
        ("new town --size 15x40", "from 16 to 256"),
        ("new town --generate --size 5000x5000", "from 16 to 256"),
        ("new town --kind board --size 4x4", "from 8 to 256"),
        ("new town --kind board --generate", "Only a city"),
        ("check harbor", "Did you mean 'harbour'"),
        ("render harbour town.tmx", "must end in .png"),
    ],
)
def test_bad_arguments_are_explained_and_write_nothing(kaiju, tmp_path, arguments, words):
    status, out, err = kaiju("map", *arguments.split())

    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert words in err


def test_render_never_writes_over_the_maps_own_tiles(kaiju, tmp_path):
    kaiju("map", "new", "town")
    before = (tmp_path / "town/tiles/ground.png").read_bytes()

    assert kaiju("map", "render", "town", "town/tiles/ground.png")[0] == 2
    assert (tmp_path / "town/tiles/ground.png").read_bytes() == before


def test_check_finds_an_image_that_is_cut_off(kaiju, tmp_path):
    kaiju("map", "new", "town")
    image = tmp_path / "town/tiles/ground.png"
    image.write_bytes(image.read_bytes()[:200])

    status, _, err = kaiju("map", "check", "town")

    assert status == 2
    assert "ground.png' is damaged" in err

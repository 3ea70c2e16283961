"""One city, saved in every way that Tiled and text editors save it."""

import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from game.tiled.loader import load_city
from tests.tiled.sketch import BROKEN, FORMS, PARK, building, faults_of, layer, objects, properties, tileset

EXPECTED = json.loads((FORMS / "expected.json").read_text(encoding="utf-8"))
CAUSES = json.loads((BROKEN / "causes.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED["files"])
def test_every_form_gives_the_same_city(name):
    loaded = load_city(FORMS / name)
    city = loaded.city

    assert [city.width, city.depth] == EXPECTED["size"]
    assert Counter(city.terrain) == EXPECTED["terrain"]
    assert city.terrain == load_city(FORMS / "csv.tmx").city.terrain
    assert sorted((*each.footprint, each.height) for each in city.buildings) == [
        (b["x"], b["y"], b["x"] + b["w"], b["y"] + b["h"], b["height"]) for b in EXPECTED["buildings"]
    ]
    assert sorted(map(list, city.spawns)) == EXPECTED["spawns"]
    assert loaded.warnings == ()


@pytest.mark.parametrize(("name", "words"), CAUSES.items())
def test_every_broken_map_is_refused_for_its_one_fault(name, words):
    [fault] = faults_of(BROKEN / name)

    assert any(word in fault.lower() for word in words)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("start", ["", '\r\n<?xml version="1.0" encoding="UTF-8"?>\r\n'])
def test_a_map_resaved_by_a_text_editor_keeps_its_accents(sketch, encoding, start):
    path = sketch.write(properties(title="Zürich à l'aube"))
    path.write_bytes((start + path.read_text(encoding="utf-8")).encode(encoding))

    assert load_city(path).city.title == "Zürich à l'aube"


def test_a_declared_encoding_and_the_doctype_of_old_maps_are_accepted(sketch):
    start = '<?xml version="1.0" encoding="ISO-8859-2"?><!DOCTYPE map SYSTEM "map.dtd">'
    path = sketch.write(properties(title="Łódź"))
    path.write_bytes((start + path.read_text(encoding="utf-8")).encode("iso-8859-2"))

    assert load_city(path).city.title == "Łódź"


@pytest.mark.parametrize("source", ["été\\Town.tsx", "ÉTÉ/town.TSX", "e\u0301te\u0301/Town.tsx"])
def test_paths_written_on_windows_and_macos_are_found(sketch, source):
    (sketch.folder / "été").mkdir()
    (sketch.folder / "été" / "Town.tsx").write_text(tileset('<image source="..\\Sheet.PNG"/>'))
    loaded = sketch.load(layer(PARK), tilesets=f'<tileset firstgid="1" source="{source}"/>')

    assert loaded.city.terrain[0] == "park"
    assert loaded.scenery.layers[0].tiles[0].frames[0][0].image.samefile(sketch.folder / "sheet.png")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_map_opened_through_a_link_finds_its_tileset(tmp_path):
    (tmp_path / "tsx.tmx").symlink_to(FORMS / "tsx.tmx")

    assert load_city(tmp_path / "tsx.tmx").city == load_city(FORMS / "tsx.tmx").city


def test_json_from_before_tiled_1_2_is_read(tmp_path):
    shutil.copytree(FORMS / "art", tmp_path / "art")
    old = json.loads((FORMS / "tmj.tmj").read_text())
    [sheet] = old["tilesets"]
    for holder in [old, *sheet["tiles"], *(o for each in old["layers"] for o in each.get("objects", []))]:
        holder["properties"] = {entry["name"]: entry["value"] for entry in holder.get("properties", [])}
    sheet["tileproperties"] = {tile["id"]: tile["properties"] for tile in sheet.pop("tiles")}
    del old["type"]
    (tmp_path / "tmj.json").write_text(json.dumps(old))

    assert load_city(tmp_path / "tmj.json").city == load_city(FORMS / "tmj.tmj").city


@pytest.mark.parametrize("typed", ["6.5", " 6,5 ", '6.5"', "6.5 in", "6,5 Inches", "+06.50", "6.5\u2033"])
def test_a_height_is_read_as_people_type_it(sketch, typed):
    assert sketch.load(objects(building(properties(height=typed)))).city.buildings[0].height == 6.5


def test_full_width_letters_read_like_plain_ones(sketch):
    def wide(text):
        return "".join(chr(ord(letter) + 0xFEE0) for letter in text)

    typed = properties(**{wide("Height"): wide("6.5"), "kind": wide("Tower")})
    [tower] = sketch.load(objects(building(typed, type=wide("building")))).city.buildings

    assert (tower.height, tower.kind) == (6.5, "tower")


def test_json_may_write_whole_numbers_with_a_point(tmp_path):
    shutil.copytree(FORMS / "art", tmp_path / "art")
    (tmp_path / "tmj.tmj").write_text(
        json.dumps(json.loads((FORMS / "tmj.tmj").read_text(), parse_int=float))
    )

    assert load_city(tmp_path / "tmj.tmj").city == load_city(FORMS / "tmj.tmj").city


def test_loading_prints_nothing_and_needs_no_display(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT")
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-at-all")
    code = "import sys, pathlib, game.tiled.loader as m; m.load_city(pathlib.Path(sys.argv[1]))"
    result = subprocess.run([sys.executable, "-c", code, FORMS / "tsx.tmx"], capture_output=True)

    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")

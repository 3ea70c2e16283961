"""The user's own maps."""

import shutil

import pytest

from game.errors import InputError
from game.storage.maps import find_map, new_user_map, random_city, stock_map, survey, user_maps
from game.tiled.planning.generator import crossroads
from tests.tiled.sketch import BROKEN, FORMS


def make(title):
    return new_user_map(title, crossroads(16, 16))


def test_with_no_folder_there_are_no_maps_and_none_is_made(home):
    assert user_maps() == {}
    assert not home.exists()


def test_kits_and_loose_files_are_listed_and_found_by_name(home):
    kit = make("Old Town")
    shutil.copy(kit, kit.with_name("night.TMX"))
    (home / "maps" / "Loose One.tmx").write_text(kit.read_text().replace('"tiles/', '"old-town/tiles/'))
    for other in ("notes.txt", "._Loose One.tmx"):
        (home / "maps" / other).write_text("not a map")

    assert list(user_maps()) == ["Loose One", "old-town", "old-town-night"]
    for typed in (
        "OLD_TOWN",
        "loose-one",
        "old town night",
        str(kit.parent),
        str(kit.with_suffix(".tiled-project")),
    ):
        assert find_map(typed).city.title == "Old Town"


def test_a_new_map_never_takes_the_place_of_another_or_leaves_the_folder(home):
    paths = [make(title) for title in ("Harbour", "harbour", '../<"Zürich">')]

    assert [path.relative_to(home / "maps").parts[0] for path in paths] == ["harbour", "harbour-2", "zurich"]
    assert sorted(user_maps().values()) == sorted(paths)
    assert find_map("harbour") is stock_map("harbour")
    assert find_map("zurich").city.title == '../<"Zürich">'


def test_a_bad_map_has_its_reason_and_breaks_nothing_else(home):
    make("Good")
    (home / "maps" / "bad.tmx").write_text("<map")

    found = survey(user_maps()["bad"])

    assert found.city_map is None
    assert "damaged or cut off" in found.remarks[0].sentence
    assert find_map("good").city.title == "Good"
    with pytest.raises(InputError, match=r"bad\.tmx: .*cut off"):
        find_map("bad")


@pytest.mark.parametrize("path", sorted(BROKEN.glob("*.tmx")), ids=lambda path: path.name)
def test_no_broken_map_is_offered_for_play(path):
    found = survey(path)

    assert found.city_map is None
    assert found.remarks[0].is_fault


def test_a_fault_in_an_object_comes_with_its_place_and_the_rest_of_the_city():
    found = survey(BROKEN / "case-11.tmx")

    assert any(
        each.footprint.distance(found.remarks[0].place.centre) == 0 for each in found.draft.city.buildings
    )


@pytest.mark.parametrize("name", ["map.tmx", "tiles/ground.tsx", "tiles/ground.png"])
def test_a_survey_goes_stale_when_any_of_its_files_goes_or_comes_back(name):
    path = make("Mine")
    file, before = path.parent / name, survey(path)
    assert not before.is_stale()

    content = file.read_bytes()
    file.unlink()
    during = survey(path)
    assert before.is_stale()
    assert not during.is_stale()

    file.write_bytes(content)
    assert during.is_stale()


def test_a_random_city_has_a_name_and_a_path_is_still_a_path():
    assert find_map("Random_12").city == random_city(12).city
    assert find_map(str(FORMS / "csv.tmx")).city.width == 24

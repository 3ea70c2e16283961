import pygame
import pytest

from game.scenes.battle.scene import BattleScene
from game.scenes.maps.browser import MapBrowserScene
from game.scenes.maps.layout import PAGE, PICTURE
from game.storage.maps import new_user_map, random_city, stock_map, user_maps
from game.tiled.kit import city_kit, write_kit
from game.tiled.planning.generator import crossroads

RANDOM_CARD = "map@8"


@pytest.fixture
def chosen():
    return []


@pytest.fixture
def browser(game, chosen):
    game.stack.push(MapBrowserScene(game.stack, chosen.append))
    return game.top


@pytest.fixture
def kit(tmp_path):
    return write_kit(tmp_path / "kit", city_kit(crossroads(20, 20)))


def drop(game, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.frames()


def red_pixels(game):
    return pygame.mask.from_threshold(game.canvas.subsurface(PICTURE), (232, 76, 72), (1, 1, 1)).count()


def test_the_mouse_alone_chooses_a_city_and_hovering_does_not_change_it(game, browser, chosen):
    game.click_on("map@1")
    game.point(game.widget("map@4").box.center)
    game.click_on("choose")

    assert chosen == [stock_map("cape")]
    assert browser not in game.stack.scenes


def test_the_keys_alone_choose_a_city(game, browser, chosen):
    game.press(pygame.K_DOWN, pygame.K_RETURN)

    assert chosen == [stock_map("downtown")]


def test_the_random_city_can_be_drawn_again(game, browser, chosen, monkeypatch):
    game.click_on(RANDOM_CARD)
    assert browser.selected.city_map.city == random_city(7).city

    monkeypatch.setattr("secrets.randbelow", lambda limit: 8)
    game.click_on("shuffle", "choose")

    assert chosen[0].city == random_city(8).city


def test_one_key_starts_a_fight_on_a_dropped_map(game, browser, kit):
    drop(game, kit.parent)
    game.press(pygame.K_t)

    assert isinstance(game.top, BattleScene)
    assert game.top.playback.lineup.map.city.width == 20


def test_the_preview_follows_each_save_and_marks_a_fault_where_it_is(game, browser, kit, chosen):
    drop(game, kit)
    sound, red = kit.read_text(), red_pixels(game)

    kit.write_text(sound.replace('name="height" type="int" value="1"', 'name="height" value="tall"'))
    game.frames(7)
    game.press(pygame.K_t, pygame.K_RETURN, pygame.K_l)
    assert (game.top, chosen, browser.remark) == (browser, [], 1)
    assert red_pixels(game) > red + 200

    kit.write_text(sound.replace("<properties>", '<properties><property name="title" value="Mended"/>', 1))
    game.frames(7)
    assert (browser.selected.title, red_pixels(game)) == ("Mended", red)


@pytest.mark.parametrize("name", ["tiles/ground.png", "tiles/ground.tsx", "tiles", "gone.tmx"])
def test_a_dropped_file_that_is_no_map_shows_why(game, browser, kit, name):
    drop(game, kit.parent / name)

    assert browser.selected.viewing.survey.remarks[0].is_fault
    assert game.widget("choose").refusal


def test_a_cut_off_image_is_a_fault(game, kit):
    image = kit.parent / "tiles" / "ground.png"
    image.write_bytes(image.read_bytes()[:200])

    game.stack.push(MapBrowserScene(game.stack, None, kit))
    game.press(pygame.K_t)

    assert "ground.png" in game.top.selected.viewing.survey.remarks[0].sentence


def test_a_new_map_is_saved_selected_and_can_be_found(game, browser, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)

    game.click_on("new")
    game.type("Newtown")
    game.press(pygame.K_RETURN, pygame.K_RETURN, pygame.K_RETURN)
    game.click_on("folder")

    assert browser.selected.title == "Newtown"
    assert opened == [user_maps()["newtown"].parent.as_uri()]


def test_maps_that_arrive_meanwhile_are_listed_page_by_page(game, browser, home):
    new_user_map("Zed", crossroads(16, 16))
    for number in range(PAGE - len(browser.exhibits)):
        (home / "maps" / f"bad-{number}.tmx").write_text("")
    game.frames(7)

    game.click_on("later")
    assert browser.selected.title == "Zed"
    game.press(pygame.K_PAGEUP)
    assert browser.selected.title == "Harbour City"

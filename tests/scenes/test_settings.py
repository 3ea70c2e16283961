import pygame
import pytest

from game.art.palette import side_colour
from game.scenes.app import App
from game.scenes.log import LogScene
from game.scenes.stack import Speed
from game.storage.home import user_folder
from game.ui.pacing import Pacing

rule = pytest.mark.rule


def restarted():
    return App().stack


@rule("UX-comfort")
def test_settings_take_effect_and_persist(game):
    usual = side_colour(0)
    game.click_on("SETTINGS", "shake", "flashes", "colour_blind", "computer_speed")
    game.point(game.widget("music_volume").box.center)
    game.press(pygame.K_LEFT, pygame.K_ESCAPE)
    assert side_colour(0) != usual
    kept = restarted().preferences
    assert (kept.shake, kept.flashes, kept.colour_blind) == (False, False, True)
    assert (kept.computer_speed, kept.music_volume) == (Speed.INSTANT, 50)
    game.click_on("SETTINGS", "reset", "Reset", "done")
    assert (side_colour(0), restarted().preferences.shake) == (usual, True)


@rule("UX-comfort")
@pytest.mark.parametrize("shake", [True, False])
def test_with_shake_off_the_picture_holds_still(game, shake):
    game.stack.preferences.shake = shake
    camera = game.fight("trifle", "quorum").playback.stage.camera
    game.turn_of(0)
    game.frames(30)
    origins = set()
    for _ in range(6):
        camera.shake(6)
        game.frames(dt=0.02)
        origins.add(camera.origin)
    assert (len(origins) > 1) == shake


@rule("UX-comfort")
def test_a_screen_that_only_waits_draws_few_frames_until_it_is_stirred():
    pacing = Pacing()
    drawn = [pacing.due(1 / 60) is not None for _ in range(300)]
    assert (all(drawn[:60]), sum(drawn[-60:]) <= 12) == (True, True)
    pacing.wake()
    assert pacing.due(1 / 60)


@rule("UX-keys")
def test_a_key_is_rebound_named_in_hints_and_kept(game, words):
    game.click_on("SETTINGS", "keys", "LOG")
    game.press(pygame.K_b)
    game.click_on("done", "done")
    assert restarted().preferences.keys == {"log": "b"}
    battle = game.fight("trifle", "quorum")
    game.turn_of(0)
    game.press(pygame.K_l)
    assert (game.top, "B the log" in battle.controls()) == (battle, True)
    game.press(pygame.K_b)
    assert isinstance(game.top, LogScene)


@pytest.mark.parametrize(
    "damage", [b"shake = maybe", b"music_volume = 900", b"\xff\x00\x81", b"version = 99"]
)
def test_a_damaged_file_gives_the_defaults_and_a_notice_and_is_kept(damage):
    path = user_folder("settings.toml")
    path.parent.mkdir(parents=True)
    path.write_bytes(damage)
    stack = restarted()
    assert (stack.preferences.music_volume, str(path) in stack.notice) == (60, True)
    stack.save_preferences()
    assert path.read_bytes() == damage
    stack.preferences.shake = False
    stack.save_preferences()
    assert [old.read_bytes() for old in user_folder("old").iterdir()] == [damage]

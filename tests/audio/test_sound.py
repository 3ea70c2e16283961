import os
import subprocess
import sys
from concurrent.futures import Executor, Future

import numpy as np
import pygame
import pytest

from game.art.palette import ELEMENTS
from game.audio.cues import Beam, Music, Roar, Sfx
from game.audio.effects import render
from game.audio.levels import ALL_EFFECTS_PEAK, EFFECT_PEAK, FAINT, LOUD, MUSIC_PEAK, loudness
from game.audio.mixer import Mixer
from game.audio.orchestra import perform
from game.audio.scores import SCORES
from game.audio.synth import RATE
from game.rules.catalogue import MONSTER_GAMES
from game.rules.destroy.purchases import TYPES
from game.rules.looks import Feature, Part
from game.storage.monsters import stock_sheets

ROARS = [Roar.of(MONSTER_GAMES["invasion"].appearance(sheet)) for sheet in stock_sheets("invasion").values()]
SILENT_MATCH = """
from game.scenes.app import App
from game.scenes.battle.scene import BattleScene
from game.storage.lineup import stock_lineup
app = App("instant")
app.find_devices()
lineup = stock_lineup(("normal", "normal"), 1, options={"round_limit": "3"})
app.stack.push(battle := BattleScene(app.stack, lineup))
while app.stack.top is battle:
    app.frame(0.1)
print(type(app.stack.sound).__name__, type(app.stack.top).__name__)
"""


class AtOnce(Executor):
    def submit(self, job, /, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future


@pytest.fixture
def mixer():
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    mixer = Mixer(AtOnce(), AtOnce())
    yield mixer
    mixer.close()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [pygame.sndarray.array(each.get_sound()) / 32768 for each in channels if each.get_busy()]


def test_no_effect_clips_clicks_or_stands_out():
    waves = {cue: render(cue) for cue in (*Sfx, *map(Beam, ELEMENTS), *ROARS[:4])}
    for cue, wave in waves.items():
        assert np.abs(wave).max() <= EFFECT_PEAK, cue
        assert max(abs(wave[0]), abs(wave[-1])) < 0.002, cue
        assert FAINT - 5 < loudness(wave) < LOUD + 1, cue


def test_each_damage_type_of_destroy_and_each_build_has_its_own_voice():
    plated = Roar(ROARS[0].plan, ROARS[0].head, (*ROARS[0].features, Feature(Part.HEADS, 2)))
    cues = [*map(Beam, TYPES), *ROARS[:3], plated]
    assert len({render(cue).tobytes() for cue in cues}) == len(cues)


@pytest.mark.parametrize("music", Music)
def test_a_tune_loops_without_a_click_and_leaves_room_for_effects(music):
    loop = perform(SCORES[music]) / 32768
    assert len(loop) > 10 * RATE
    assert np.abs(loop).max() <= MUSIC_PEAK < 1 - ALL_EFFECTS_PEAK
    assert np.abs(loop[0] - loop[-1]).max() <= np.percentile(np.abs(np.diff(loop[:, 0])), 99.9)


def test_an_effect_is_placed_in_stereo_and_varies(mixer):
    for pan in (-1, 1):
        mixer.play(Sfx.COLLAPSE, pan)
        mixer.update(0.2, None)
    left, right = playing()
    assert (left[:, 0].any(), left[:, 1].any(), right[:, 0].any(), right[:, 1].any()) == (
        True,
        False,
        False,
        True,
    )
    assert len(left) != len(right)


@pytest.mark.rule("UX-no-audio")
def test_music_and_effects_have_their_own_volumes(mixer):
    mixer.set_volumes(0, 1)
    mixer.play(Sfx.COLLAPSE)
    mixer.update(0, Music.RESULT)
    assert [len(each) < 10 * RATE for each in playing()] == [True]
    pygame.mixer.stop()
    mixer.set_volumes(1, 0)
    mixer.play(Sfx.SIREN)
    mixer.update(0, Music.RESULT)
    assert [len(each) < 10 * RATE for each in playing()] == [False]


@pytest.mark.rule("UX-no-audio")
def test_with_no_device_a_whole_match_plays_in_silence():
    deaf = {**os.environ, "SDL_AUDIODRIVER": "no-such-driver"}
    ran = subprocess.run([sys.executable, "-c", SILENT_MATCH], env=deaf, capture_output=True, text=True)
    assert (ran.stdout.split(), ran.stderr) == (["Sound", "ResultScene"], "")

import errno

import numpy as np
import pytest

from game.audio import tapes
from game.audio.cues import Music
from game.audio.scores import SCORES


@pytest.fixture
def performed(monkeypatch):
    scores = []

    def perform(score):
        scores.append(score)
        return np.full((50, 2), list(SCORES.values()).index(score), np.int16)

    monkeypatch.setattr(tapes, "perform", perform)
    return scores


def test_each_tune_is_made_once(performed):
    shelf = tapes.Tapes()
    first, again = ([bytes(shelf.samples_of(music)) for music in Music] for _ in range(2))
    shelf.close()
    assert first == again
    assert len(set(first)) == len(performed) == len(Music)


def test_a_full_disk_still_has_music(performed, monkeypatch):
    def refuse(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    shelf = tapes.Tapes()
    assert len(bytes(shelf.samples_of(Music.TITLE))) == len(bytes(shelf.samples_of(Music.TITLE))) == 200
    assert len(performed) == 2

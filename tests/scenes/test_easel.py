import pygame
import pytest

from game.art.monsters import Animation, frames
from game.art.stages import finished
from game.rules.looks import Appearance, Look
from game.scenes.battle import easel


class Sitter:
    is_unit = False

    def __init__(self, painted):
        self.picture, self.painted_at, self._painted = "old", 0.0, painted

    def repaint(self, now):
        self.picture, self.painted_at = "new", now
        self._painted.append(self)


@pytest.fixture
def studio(monkeypatch):
    """Three monsters whose every pose is new, and those that have been painted."""
    painted = []
    monkeypatch.setattr(easel, "drawing_done", lambda: easel.MONSTER_WORK * len(painted))
    return [Sitter(painted) for _ in range(3)], painted


def test_new_poses_take_turns(studio):
    sitters, painted = studio
    for frame in range(1, 7):
        easel.repaint(sitters, frame / 60, busy=False)
    assert painted == sitters * 2


def test_a_busy_frame_paints_only_what_cannot_wait(studio):
    (fresh, blank, stale), painted = studio
    blank.picture, stale.painted_at = None, -1
    easel.repaint((fresh, blank, stale), 1 / 60, busy=True)
    assert painted == [stale, blank]


def test_a_pose_painted_in_stages_is_the_same_picture_and_is_then_kept():
    appearance = Appearance(Look(), ())
    at_once = frames.frame(appearance, Animation.WALK, 0.25, 1.0).image
    frames._album.clear()
    stages = frames.frame_in_stages(appearance, Animation.WALK, 0.25, 1.0)
    next(stages)
    assert not frames._album
    staged = finished(stages)
    assert pygame.image.tobytes(staged.image, "RGBA") == pygame.image.tobytes(at_once, "RGBA")
    assert list(frames.frame_in_stages(appearance, Animation.WALK, 0.25, 1.0)) == []

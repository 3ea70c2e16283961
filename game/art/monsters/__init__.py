"""Monsters: rigs of swept spheres and curved sheets, posed, turned and shaded into pixel art."""

from game.art.monsters.frames import Frame, frame, portrait
from game.art.monsters.heads import HEADS
from game.art.monsters.patterns import HIDES
from game.art.monsters.plans import PLANS
from game.art.monsters.poses import Animation
from game.art.monsters.wardrobe import SWATCHES, check_look, random_look

__all__ = [
    "HEADS",
    "HIDES",
    "PLANS",
    "SWATCHES",
    "Animation",
    "Frame",
    "check_look",
    "frame",
    "portrait",
    "random_look",
]

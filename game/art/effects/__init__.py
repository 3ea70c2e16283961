"""Beams, blows, dust, fire and captions, each drawn from nothing but its age."""

from game.art.effects.army import AIRSTRIKE_LANDS, Airstrike, Flak
from game.art.effects.beams import Beam, Charge, Gust
from game.art.effects.blows import Deflect, Impact, Slash
from game.art.effects.effect import Effect, Effects
from game.art.effects.ordnance import Explosion, Pulse, Reveal, Shot, Spray
from game.art.effects.powers import MindRay, Scald, Warp, draw_force_field, draw_miasma
from game.art.effects.signs import Bleed, Caption, Mend, Shout
from game.art.effects.wreckage import Blaze, Collapse, Dust, Splash
from game.art.effects.zones import draw_patch, patches

__all__ = [
    "AIRSTRIKE_LANDS",
    "Airstrike",
    "Beam",
    "Blaze",
    "Bleed",
    "Caption",
    "Charge",
    "Collapse",
    "Deflect",
    "Dust",
    "Effect",
    "Effects",
    "Explosion",
    "Flak",
    "Gust",
    "Impact",
    "Mend",
    "MindRay",
    "Pulse",
    "Reveal",
    "Scald",
    "Shot",
    "Shout",
    "Slash",
    "Splash",
    "Spray",
    "Warp",
    "draw_force_field",
    "draw_miasma",
    "draw_patch",
    "patches",
]

"""A recipe for every cue."""

from game.audio.cues import Beam, Cue, Roar
from game.audio.effects import army, beams, monsters, platformer, roars, table
from game.audio.levels import LOUD, MEDIUM, mastered
from game.audio.synth import Wave

RECIPES = table.RECIPES | monsters.RECIPES | army.RECIPES | platformer.RECIPES


def render(cue: Cue) -> Wave:
    """In mono. The same cue always gives the same wave."""
    match cue:
        case Beam(element):
            return mastered(beams.beam(element), MEDIUM)
        case Roar():
            return mastered(roars.roar(cue), LOUD)
    level, recipe = RECIPES[cue]
    return mastered(recipe(), level)

"""Parts that grow on every head."""

from math import sin

from game.art.monsters.anatomy import eye
from game.art.monsters.materials import Material
from game.art.monsters.parts.growth import Grower, Growth
from game.rules.looks import Part


def _eyes(g: Growth) -> None:
    for face in g.faces:
        for site in face.brows:
            eye(site, 2.1 * g.size, g.pose, pupil=site.size * g.size > 0.9)


def _brain(g: Growth) -> None:
    # Cunning and memory decay both grow one, so a second shows as a ridge of glowing nodes on the first.
    for face in g.faces:
        for _, half in face.crown.at(size=g.size * (1 + 0.04 * sin(g.pose.cycle))).sides():
            half.limb(Material.BRAIN, (2, 2.4, 0.6, 3.3), (-0.6, 2.9, 1.2, 4), (-3.6, 2.5, 0, 3.3))
            if g.copy:
                half.limb(Material.BRAIN, (0, 3, 4, 0.8), (0, 5, 9, 0.5))
                half.ball(Material.EYE, 0, 5, 10, 1.5)


def _fangs(g: Growth) -> None:
    for face in g.faces:
        for _, half in face.lip.at(size=g.size).sides():
            half.limb(Material.IVORY, (0, 3.4, 0, 1.5), (1.4, 3.6, -4, 1.2), (1.2, 3.4, -7, 0.8))
            half.limb(Material.BLOOD, (1.2, 3.4, -7.4, 0.8), (0.4, 3.2, -10, 0.4))


def _horns(g: Growth) -> None:
    for face in g.faces:
        for _, half in face.crown.sides():
            horn = half.at(0, 5, -2.5, size=g.size)
            horn.limb(Material.IVORY, (0, 0, 0, 2.6), (0, 6, 2, 2.2), (1.5, 9, 7, 1.5))
            horn.limb(Material.BLOOD, (1.8, 9, 8, 1.3), (4.5, 7.5, 13, 0.4))


GROWERS: dict[Part, Grower] = {Part.EYES: _eyes, Part.BRAIN: _brain, Part.FANGS: _fangs, Part.HORNS: _horns}

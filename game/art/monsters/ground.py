"""Where a body meets the water that it swims in, or the earth that it digs through."""

from math import cos, pi, sin, tau

from game.art.monsters.anatomy import Plan
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Rig


def depth_sunk(plan: Plan, pose: Pose) -> float:
    # The last of a dig is a plunge, deep enough to take the tallest horn or wing with it.
    return plan.draught * pose.swim + 80 * pose.dig + 70 * pose.dig**8


def break_surface(rig: Rig, pose: Pose) -> None:
    if pose.swim:
        rig.brim = Material.FOAM
        _ripples(rig.ground(), pose.cycle / tau)
    elif pose.dig:
        rig.brim = Material.EARTH
        _spoil(rig.ground(), pose.dig)


def _ripples(water: Joint, moment: float) -> None:
    for ring in range(2):
        age = (moment + ring / 2) % 1
        radius, arc = 19 + 15 * age, 0.36 * (1 - age**2)
        for index in range(6):
            angles = (tau * (index + ring / 2) / 6 + arc * step for step in (-1, 0, 1))
            water.limb(Material.FOAM, *((radius * cos(a), radius * sin(a), 0, 0.5) for a in angles))


def _spoil(earth: Joint, dig: float) -> None:
    heap, spread = min(1, dig * 7), 19 - 11 * dig**3
    for index in range(13):
        angle, size = index * tau / 13, 3.8 + 1.3 * sin(index * 2.7)
        earth.ball(Material.EARTH, spread * cos(angle), spread * sin(angle), 0, size * heap)
        if dig < 1:
            flight = (dig * 2.5 + index * 0.38) % 1
            out, up = spread + 16 * flight, 26 * heap * sin(pi * flight)
            earth.ball(Material.EARTH, out * cos(angle), out * sin(angle), up, size * 0.4)
    earth.ball(Material.EARTH, 0, 0, -2, 8 * dig)

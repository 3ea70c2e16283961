"""What holds a monster still: its own cocoon, or another's net."""

from math import cos, sin, tau

from game.art.monsters.anatomy import Anchors
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, along

_PUPA: tuple[Knot, ...] = ((0, 0, 9, 11), (0, 0, 20, 15), (0, 0, 32, 13), (0, 0, 41, 9))


def cocoon(ground: Joint, pose: Pose) -> Anchors:
    """A body plan of its own: only the sleeping head shows."""
    pupa = ground.at(roll=pose.roll, size=1 + 0.05 * pose.crouch)
    pupa.limb(Material.SILK, *_PUPA)
    for turn in range(7):
        _, _, z, radius = along(_PUPA, turn / 6)
        pupa.at(0, 0, z, roll=0.3 * (-1) ** turn, pitch=0.1).ring(Material.SILK, radius - 0.2, 1.3)
    for guy in range(6):
        ground.at(yaw=guy * tau / 6 + 0.4).limb(
            Material.SILK, (12, 0, 26, 1), (18, 0, 9, 0.5), (26, 0, 0, 0.9)
        )
    return Anchors(neck=pupa.at(1, 0, 48, pitch=pose.nod, size=0.85), chest=pupa.at(8, 0, 24))


def entangle(body: Anchors) -> None:
    """Cords wound round the trunk and pegged to the street."""
    ground = body.chest.rig.ground()
    x, y, z = body.chest.at(-4).position.tolist()
    for turn in range(4):
        loop = ground.at(x, y, z + 4 - 5 * turn, roll=0.3 * (-1) ** turn, pitch=0.35 * (turn // 2 * 2 - 1))
        loop.ring(Material.SILK, 14, 0.9)
    for index in range(7):
        east, north = cos(index * tau / 7), sin(index * tau / 7)
        peg = (29 * east, 24 * north, 0)
        ground.limb(Material.SILK, (x + 13 * east, y + 13 * north, z - index % 2 * 6, 0.8), (*peg, 0.5))
        ground.ball(Material.SILK, *peg, 2.2)
    for hand in body.hands:
        x, y, z = hand.position.tolist()
        ground.limb(Material.SILK, (x, y, z, 2.4), (x, y, z * 0.8, 0.6), (x * 1.3, y * 1.3, 0, 0.6))

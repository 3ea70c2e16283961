"""Heads. Each is built round its neck joint, looks along x, and fits any plan."""

from math import cos, pi, sin

from game.art.monsters.anatomy import Face, Head, eye, gaze
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Joint


def _angler(neck: Joint, pose: Pose) -> Face:
    neck = neck.at(1, 0, 0, size=1.17)
    skull = neck.at(-5, 0, 1, pitch=-0.2 - 0.3 * pose.jaw).at(8)
    skull.lathe(Material.SKIN, (10, 0), (9.6, 4), (6.6, 8.5), (0, 10.5), long=1.15, lining=Material.MOUTH)
    jaw = neck.at(-5, 0, 0, pitch=0.2 + 0.5 * pose.jaw).at(10.5)
    jaw.lathe(Material.FLESH, (0, -7), (6.5, -6), (10, -3), (10.8, 0), long=1.25, lining=Material.DARK)
    jaw.limb(Material.BELLY, (-5, 0, -5.5, 4.5), (4, 0, -4.8, 3.2))
    jaw.limb(Material.MOUTH, (-5, 0, -2.6, 4.6), (4, 0, -2.4, 3.2))
    neck.ball(Material.DARK, -1, 0, 1, 6)
    rim = [step * pi / 6 for step in range(-4, 5)]
    jaw.limb(Material.FLESH, *((13.3 * cos(a), 10.6 * sin(a), 0, 1.4) for a in rim))
    skull.limb(Material.FLESH, *((11.3 * cos(a), 9.8 * sin(a), 0.6, 1.2) for a in rim))
    brows, jaws = [], []
    for (_, upper), (_, lower) in zip(skull.sides(), jaw.sides(), strict=True):
        for angle, length in ((0.22, 6.5), (0.66, 8), (1.15, 5)):
            x, y = 13.3 * cos(angle), 10.6 * sin(angle)
            lower.limb(
                Material.BONE,
                (x, y, 1, 0.8),
                (x * 1.04, y * 1.04, length * 0.5, 0.45),
                (x * 0.97, y, length, 0.4),
            )
        for angle in (0.48, 1, 1.5):
            x, y = 11.3 * cos(angle), 9.6 * sin(angle)
            upper.limb(Material.BONE, (x, y, -0.5, 0.55), (x, y, -3, 0.3))
        eye(upper.site((5, 6.8, 5.6, 0), (0.7, 0.75, 0.25)), 3.1, pose)
        upper.limb(Material.FLESH, (0, 8.4, 10.4, 0.6), (4.6, 7.4, 8.6, 1.6), (9, 4.4, 5.8, 1.2))
        gill = upper.at(-6, 8, 1, yaw=-0.5 - 0.5 * pose.jaw)
        gill.sheet(Material.WEB, ((0, 0, -3), (0, 0, 1), (0, 0, 5)), ((-7, 0, -5), (-6, 0, 2), (-7, 0, 9)))
        for root, tip in ((-3, -6), (1, 2), (5, 10)):
            gill.limb(Material.FLESH, (0, 0, root, 1), (-9, 0, tip, 0.5))
        brows += [
            upper.site((-0.5, 9, 5, 0), (0.2, 1, 0.3), 0.7),
            upper.site((-4, 7.4, 6.4, 0), (0, 1, 0.5), 0.55),
        ]
        jaws.append(lower.site((9, 9, 0, 0), (0.3, 0.3, 1)))

    bob, aim = sin(pose.cycle), max(0, pose.charge)
    # Seen from in front, the rod rears up so that the lure does not hang over the face.
    rear = 0.45 * neck.local(VIEW[2])[0] * (1 - pose.topple) + 0.25 * pose.jaw * (1 - aim)
    rod = neck.at(3, 0, 6.5, pitch=0.2 - rear + 0.4 * pose.topple)
    x, y, z = 16 + 8 * aim, 1.5 * cos(pose.cycle) * (1 - aim), 15 + bob * (1 - aim) - 5 * aim
    rod.limb(
        Material.FLESH,
        (0, 0, 0, 2),
        (0, 0, 9, 1.1),
        (x * 0.3, y / 2, 18, 0.8),
        (x - 3, y, z + 5.5, 0.6),
        (x, y, z + 3, 1.3),
    )
    lure = rod.at(x, y, z, size=0.9)
    lure.ball(Material.GLOW if pose.charge > -0.7 else Material.CLOUD, 0, 0, 0, 2.6)
    return Face(neck.at(8, 0, 7.5), 17.5, lure, brows, jaws)


def _stalks(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.SKIN, (-3, 0, 0, 7.5), (2, 0, 1, 7.2))
    gape = 3 * max(0, pose.jaw)
    neck.limb(Material.DARK, (6.4, -2, -gape / 3, 2.8 + gape / 3), (6.4, 2, -gape / 3, 2.8 + gape / 3))
    neck.limb(Material.BELLY, (5, -3.5, -4 - gape, 2.2), (7, 0, -4.4 - gape, 2.4), (5, 3.5, -4 - gape, 2.2))
    brows, jaws = [], []
    for side, half in neck.sides():
        droop, wobble = 4 * pose.wince, sin(pose.cycle + side)
        x, y, z = 6 + 0.8 * wobble + droop / 2, 6.5 + droop / 2, 16 - droop
        half.limb(Material.FLESH, (2.5, 3, 6, 2), (3.5, 4.5, 11 - droop / 2, 1.1), (x, y, z, 1.3))
        eye(half.site((x, y, z, 0), (1, 0.1, 0)), 3.5, pose)
        half.limb(Material.FLESH, (x - 1, y + 2, z + 3, 1.3), (x + 1.4, y - 2, z + 2.3, 1.2))
        half.limb(Material.FLESH, (4.5, 6, 1, 1.5), (8, 3, 3, 1.3), (9.4, 0, 2.6, 1.2))
        half.limb(Material.BONE, (6.5, 5, -1, 1.3), (10, 4 + gape, -2, 1), (11.5, 1.8 + gape, -3, 0.4))
        half.limb(Material.BONE, (9.3, 1.4, 1.6, 0.7), (9.6, 1.4, -0.2, 0.4))
        brows += [half.site((2, 0, 1, 7), (0.7, 0.3, 0.7), 0.7), half.site((2, 0, 1, 7), (0.2, 1, 0.5), 0.7)]
        jaws.append(half.site((7, 5, -3, 0), (1, 0.2, 0.5)))
    return Face(neck.at(6, 0, 10), 14, neck.at(12, 0, -1), brows, jaws)


def _morel(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.FLESH, (0, 0, -3, 9.4), (0, 0, 6, 9.2))
    cap = neck.at(-1.5, 0, 10, pitch=-0.25 - 0.12 * pose.jaw, roll=0.04 * sin(pose.cycle))
    cap.lathe(
        Material.CAP,
        (7, 0),
        (12, 2),
        (12.8, 7),
        (10.6, 14),
        (7, 21),
        (3.4, 27),
        (0, 30),
        lining=Material.DARK,
    )
    gape = 5 * max(0, pose.jaw)
    brows, jaws = [], []
    for _, half in neck.sides():
        half.limb(Material.DARK, (7.4, 3, 3.4, 2.6), (5.6, 5.4, 4.4, 3.1))
        eye(half.site((8.2, 4.9, 4, 0), (1, 0.5, 0)), 1.9, pose, pupil=False)
        half.limb(Material.FLESH, (9.6, 0.8, 5.4, 1), (6.4, 7, 8.4, 1.2))
        half.limb(Material.DARK, (7.6, 0, -3.4, 2.6), (6.8, 3.8, -3, 2.3), (4.4, 7.6, -0.8, 1.1))
        half.limb(Material.DARK, (7.4, 1, -3.4, 2.6), (7.2, 1.4, -3.6 - gape, 2.4 + gape * 0.15))
        for x, y, z in ((10.2, 1.8, -1), (8.2, 5.4, -0.4)):
            half.limb(Material.BONE, (x, y, z, 0.7), (x + 0.3, y, z - 2, 0.3))
        jaws.append(half.site((8, 4, -5 - gape, 0), (0.6, 0.3, 1)))
    for _, half in cap.sides():
        brows += [half.site((0, 0, 7, 12.2), (1, 0.5, 0.1)), half.site((0, 0, 13, 10.4), (0.5, 1, 0.2), 0.8)]
    return Face(neck.at(5, 0, 7), 17, neck.at(10, 0, -4), brows, jaws)


def _cyclops(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.SKIN, (-5, 0, 1, 7.5), (0, 0, 2, 8.4))
    socket = neck.at(5.5, 0, 4)
    if pose.wince > 0.75:
        socket.ball(Material.FLESH, 0, 0, 0, 7)
        socket.limb(Material.DARK, (3.6, -6, 1.5, 0.6), (7.2, 0, 0, 0.7), (3.6, 6, 1.5, 0.6))
    else:
        socket.ball(Material.IVORY, 0, 0, 0, 7)
        iris = gaze(socket.at(pitch=pi / 2))
        iris.ball(Material.EYE, 0, 0, 3.9, 4.3)
        iris.limb(Material.DARK, (-2.2, 0, 7.6, 0.5), (0, 0, 7.6, 1.4), (2.2, 0, 7.6, 0.5))
    lid = 6.6 - 2.6 * min(pose.wince, 0.6)
    drop = 5 * pose.jaw
    neck.limb(Material.MOUTH, (4, -3, -4 - drop / 2, 3), (5, 0, -4 - drop / 2, 3.4), (4, 3, -4 - drop / 2, 3))
    brows, jaws = [], []
    for (side, half), (_, orbit) in zip(neck.sides(), socket.sides(), strict=True):
        orbit.limb(Material.FLESH, (-3, 6.6, 2, 1.6), (-0.5, 4.4, lid, 1.7), (2.4, 0, lid, 1.5))
        half.limb(Material.BELLY, (1, 7, -3, 2), (7, 4.5, -6 - drop, 1.5), (8.5, 0, -6.5 - drop, 1.5))
        for x, y in ((9, 1.6), (7.6, 4.4)):
            half.limb(Material.BONE, (x, y, -5.5 - drop, 0.7), (x + 0.4, y, -3.3 - drop, 0.4))
        curl = sin(pose.cycle + side) + 2 * pose.jaw
        half.limb(
            Material.FLESH,
            (-2, 7, -1, 3.2),
            (5, 11.5, -5, 2.3),
            (11, 11.5 + curl, -7, 1.6),
            (16, 9 + curl, -4, 0.5),
        )
        brows += [
            half.site((-1, 0, 2, 8.2), (0, 0.8, 0.7), 0.8),
            half.site((-5, 0, 1, 7.5), (-0.2, 0.4, 1), 0.7),
        ]
        jaws.append(half.site((7, 5, -5 - drop, 0), (0.8, 0.2, 0.8)))
    return Face(neck.at(7, 0, 2), 14, neck.at(18, 0, -5, size=0.7), brows, jaws)


HEADS: dict[str, Head] = {"angler": _angler, "stalks": _stalks, "morel": _morel, "cyclops": _cyclops}

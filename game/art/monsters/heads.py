"""Heads. Each is built round its neck joint, looks along x, and fits any plan."""

from math import cos, pi, sin

from game.art.monsters.anatomy import Face, Head, eye
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint


def _angler(neck: Joint, pose: Pose) -> Face:
    skull = neck.at(-5, 0, 1, pitch=-0.2 - 0.3 * pose.jaw).at(8)
    skull.lathe(Material.SKIN, (10, 0), (9.6, 4), (6.6, 8.5), (0, 10.5), long=1.15, lining=Material.MOUTH)
    jaw = neck.at(-5, 0, 0, pitch=0.14 + 0.55 * pose.jaw).at(10.5)
    jaw.lathe(Material.FLESH, (0, -7), (6.5, -6), (10, -3), (10.8, 0), long=1.25, lining=Material.MOUTH)
    jaw.limb(Material.BELLY, (-5, 0, -5.5, 4.5), (4, 0, -4.8, 3.2))
    jaw.limb(Material.BLOOM, (-4, 0, -2, 3), (4, 0, -1.5, 2.4))
    neck.ball(Material.DARK, -1, 0, 1, 6)
    rim = [step * pi / 6 for step in range(-4, 5)]
    jaw.limb(Material.FLESH, *((13.3 * cos(a), 10.6 * sin(a), 0, 1.4) for a in rim))
    skull.limb(Material.FLESH, *((11.3 * cos(a), 9.8 * sin(a), 0.6, 1.2) for a in rim))
    brows, jaws = [], []
    for (_, upper), (_, lower) in zip(skull.sides(), jaw.sides(), strict=True):
        for angle, length in ((0.2, 6), (0.62, 8), (1.05, 5.5), (1.45, 4)):
            x, y = 13.3 * cos(angle), 10.6 * sin(angle)
            lower.limb(
                Material.BONE,
                (x, y, 1, 0.85),
                (x * 1.04, y * 1.04, length * 0.6, 0.6),
                (x * 0.97, y, length, 0.4),
            )
        for angle in (0.4, 0.9, 1.35):
            x, y = 11.3 * cos(angle), 9.6 * sin(angle)
            upper.limb(Material.BONE, (x, y, -0.5, 0.7), (x, y, -3.5, 0.4))
        eye(upper.site((5, 6.8, 5.6, 0), (0.7, 0.75, 0.25)), 2.9, pose)
        upper.limb(Material.FLESH, (0.5, 7, 8.6, 1.3), (5, 6.2, 8.8, 1.5), (8.6, 3.6, 6.6, 1.1))
        gill = upper.at(-6, 8, 1, yaw=-0.5 - 0.5 * pose.jaw)
        gill.sheet(Material.WEB, ((0, 0, -3), (0, 0, 1), (0, 0, 5)), ((-7, 0, -5), (-6, 0, 2), (-7, 0, 9)))
        for root, tip in ((-3, -6), (1, 2), (5, 10)):
            gill.limb(Material.FLESH, (0, 0, root, 1), (-9, 0, tip, 0.5))
        brows += [
            upper.site((-0.5, 9, 4.2, 0), (0.2, 1, 0.3), 0.8),
            upper.site((9.6, 2.6, 4.4, 0), (1, 0.3, 0.4), 0.6),
        ]
        jaws.append(lower.site((9, 9, 0, 0), (0.3, 0.3, 1)))

    bob, aim = sin(pose.cycle), max(0, pose.charge)
    rod = neck.at(3, 0, 9, pitch=-0.25 * pose.jaw * (1 - aim))
    x, y, z = 22 + 5 * aim, 1.5 * cos(pose.cycle) * (1 - aim), 9 + bob * (1 - aim) + 2 * aim
    rod.limb(
        Material.FLESH,
        (0, 0, 0, 2),
        (2, 0, 10, 1.2),
        (10, y / 2, 17, 0.9),
        (x - 3, y, z + 7, 0.7),
        (x, y, z + 3, 1.3),
    )
    lure = rod.at(x, y, z)
    lure.ball(Material.GLOW if pose.charge > -0.7 else Material.CLOUD, 0, 0, 0, 2.6)
    return Face(neck.at(8, 0, 5), 15, lure, brows, jaws)


def _stalks(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.SKIN, (-2, 0, 1, 7.5), (3, 0, 1, 6.5))
    neck.limb(Material.FLESH, (5, 0, 5, 2.4), (11.5, 0, 5.5, 0.6))
    neck.ball(Material.MOUTH, 7, 0, -1.5, 3.2 + pose.jaw)
    brows, jaws = [], []
    for side, half in neck.sides():
        droop, wobble = 4 * pose.wince, sin(pose.cycle + side)
        x, y, z = 7 + 0.8 * wobble + droop / 2, 6 + droop / 2, 14 - droop
        half.limb(Material.FLESH, (3, 3, 5, 2), (4.5, 4.5, 9.5 - droop / 2, 1.2), (x, y, z, 1.5))
        eye(half.site((x, y, z, 0), (1, 0.25, 0.1)), 3, pose)
        half.limb(Material.FLESH, (x - 1, y + 1.6, z + 2.2, 1.5), (x + 1.2, y - 1.6, z + 1.8, 1.3))
        gape = 3 * pose.jaw
        for height in (1, -2, -4.5):
            half.limb(Material.BELLY, (6, 5, height, 1.5), (10, 3.5 + gape, height - 0.5, 1.2))
            half.limb(Material.BONE, (10, 3.5 + gape, height - 0.5, 1), (12, 1.2 + gape, height - 1.5, 0.5))
        half.limb(Material.ACCENT, (8, 2, 4, 0.6), (14, 7, 6 + wobble, 0.5), (17, 13, 3 + wobble, 0.5))
        brows += [
            half.site((3, 0, 1, 6.3), (0.7, 0.6, 0.5), 0.7),
            half.site((2, 0, 1, 6.6), (0.2, 1, 0.3), 0.7),
        ]
        jaws.append(half.site((7, 5, -3, 0), (1, 0.2, 0.5)))
    return Face(neck.at(6, 0, 7), 12, neck.at(12, 0, -1), brows, jaws)


def _morel(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.SKIN, (0, 0, -4, 8.4), (0, 0, 6, 8))
    cap = neck.at(-1, 0, 8.5, pitch=-0.22 - 0.12 * pose.jaw, roll=0.04 * sin(pose.cycle))
    cap.lathe(
        Material.CAP,
        (7, 0),
        (12.4, 2),
        (13.4, 8),
        (11.4, 16),
        (7.4, 24),
        (3.6, 29),
        (0, 31),
        lining=Material.DARK,
    )
    gape = 1 + 4.5 * max(0, pose.jaw)
    brows, jaws = [], []
    for _, half in neck.sides():
        half.limb(Material.DARK, (6.4, 2.4, 2.4, 2.3), (4.9, 5, 3.6, 2.5))
        eye(half.site((7.2, 4.2, 3.2, 0), (1, 0.5, 0)), 1.8, pose, pupil=0)
        half.limb(Material.FLESH, (8.4, 1, 4.6, 1.1), (5.4, 6.6, 7, 1.3))
        half.limb(Material.DARK, (7.4, 0, -3.5, 1.8), (6.4, 3.4, -3.8, 1.7), (4.2, 6.4, -5.4, 1.2))
        half.limb(Material.DARK, (6.6, 1, -3.5, 2.4), (6.6, 1.4, -3 - gape, 1.6 + gape * 0.3))
        for x, y in ((9.2, 1.3), (7.7, 4.2)):
            half.limb(Material.BONE, (x, y, -2, 0.8), (x + 0.3, y, -4.2, 0.4))
        jaws.append(half.site((7, 4, -5 - gape, 0), (0.6, 0.3, 1)))
    for _, half in cap.sides():
        brows += [half.site((0, 0, 8, 12.6), (1, 0.5, 0.1)), half.site((0, 0, 15, 11), (0.5, 1, 0.2), 0.8)]
    return Face(neck.at(4, 0, 6), 14, neck.at(9, 0, -4), brows, jaws)


def _cyclops(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.SKIN, (-4, 0, 1, 8), (1, 0, 1.5, 8.2))
    if pose.wince > 0.75:
        neck.ball(Material.FLESH, 5.5, 0, 3, 6.2)
        neck.limb(Material.DARK, (8.6, -5, 4, 0.6), (11.8, 0, 2.6, 0.7), (8.6, 5, 4, 0.6))
    else:
        neck.ball(Material.BONE, 5.5, 0, 3, 6.2)
        neck.ball(Material.EYE, 8.2, 0, 3.6, 4.4)
        neck.limb(Material.DARK, (11.6, 0, 5.8, 0.7), (11.9, 0, 4, 1.3), (11.8, 0, 2, 0.7))
    lid = 8.6 - 2.6 * min(pose.wince, 0.6)
    drop = 5 * pose.jaw
    neck.limb(Material.MOUTH, (4, -3, -4 - drop / 2, 3), (5, 0, -4 - drop / 2, 3.4), (4, 3, -4 - drop / 2, 3))
    brows, jaws = [], []
    for side, half in neck.sides():
        half.limb(Material.FLESH, (3, 6.4, 5, 1.8), (6, 4.2, lid + 0.4, 1.8), (8.6, 0, lid - 0.4, 1.6))
        half.limb(Material.BELLY, (1, 7, -3, 2), (7, 4.5, -5.5 - drop, 1.6), (8.5, 0, -6 - drop, 1.6))
        for x, y in ((9, 1.4), (7.6, 4.2)):
            half.limb(Material.BONE, (x, y, -5 - drop, 0.7), (x + 0.4, y, -2.8 - drop, 0.4))
        curl = sin(pose.cycle + side) + 2 * pose.jaw
        half.limb(
            Material.FLESH,
            (-1, 7, 0, 3.4),
            (7, 11, -2, 2.6),
            (14, 10.5 + curl, -4, 1.9),
            (18, 7 + curl, -4, 1.1),
        )
        half.ball(Material.GLOW if pose.charge > -0.7 else Material.CLOUD, 19, 6.2 + curl, -4, 1.3)
        brows += [
            half.site((0, 0, 1.5, 8), (0, 0.7, 0.8), 0.8),
            half.site((-4, 0, 1, 7.8), (-0.2, 0.4, 1), 0.7),
        ]
        jaws.append(half.site((7, 5, -5 - drop, 0), (0.8, 0.2, 0.8)))
    return Face(neck.at(7, 0, 1), 12, neck.at(20, 0, -5, size=0.6), brows, jaws)


HEADS: dict[str, Head] = {"angler": _angler, "stalks": _stalks, "morel": _morel, "cyclops": _cyclops}

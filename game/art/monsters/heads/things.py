"""The heads of things that were never meant to wake."""

from math import cos, pi, sin, tau

import numpy as np

from game.art.monsters.anatomy import Face, eye, swivelled
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Floats, Joint, Mask

_BARS = (Material.IVORY, Material.HALO, Material.NUCLEAR, Material.ACID, Material.LASER, Material.LAVA)


def crater(neck: Joint, pose: Pose) -> Face:
    gape = max(0, pose.jaw)
    fire = Material.EYE if pose.charge > -0.7 else Material.CLOUD
    cone = neck.at(0, 0, 0, pitch=-0.12 - 0.15 * gape)
    cone.lathe(Material.FLESH, (8, -4), (10, 1), (8.2, 8), (5.6, 15), (5.8, 19), lining=Material.LAVA)

    def flows(x: Floats, y: Floats, z: Floats) -> Mask:
        running: Mask = z > 15.5 - 5 * np.maximum(0, np.sin(np.arctan2(y, x) * 5 + 1)) ** 2
        return running

    cone.decal(Material.LAVA, flows)
    cone.ball(fire, 0, 0, 16.5, 4.2)
    sky = cone.at(0, 0, 20).upright()
    for index in range(3 if fire is Material.EYE else 0):
        age = (pose.cycle / tau + index / 3) % 1
        sky.ball(Material.CLOUD, 5 * age**2, 0, 1 + 11 * age * (1 - pose.topple), 0.8 + 2.6 * sin(pi * age))
        if gape > 0.6:
            sky.ball(fire, 11 * age * cos(index * 2.6), 0, 4 + 14 * sin(pi * age), 1.4)
    cone.limb(Material.PALE, (8, -3, 0, 3.2), (9.4, 0, 0.6, 3.4), (8, 3, 0, 3.2))
    neck.limb(Material.LAVA, (5, -2, -3.5 - gape, 4), (5, 2, -3.5 - gape, 4))
    jaw = neck.at(0, 0, -3, pitch=0.1 + 0.6 * pose.jaw)
    jaw.limb(Material.PALE, (2, -7, -1, 2.6), (9, -4.4, -3.4, 2.8), (9, 4.4, -3.4, 2.8), (2, 7, -1, 2.6))
    brows, jaws = [], []
    for (_, half), (_, lower) in zip(cone.sides(), jaw.sides(), strict=True):
        half.ball(Material.DARK, 6.4, 4.2, 5, 3)
        eye(half.site((8.4, 4.6, 5, 0), (1, 0.5, 0)), 1.8, pose, pupil=False)
        half.limb(Material.PALE, (9.8, 0.6, 6.6, 1.3), (8, 5, 8.6, 1.6), (4, 8.4, 8.6, 1.2))
        half.ball(Material.DARK, 12.2, 1.4, 1.4, 0.7)
        lower.limb(Material.BONE, (11, 4.6, -1.6, 1.2), (12, 5.6, 3, 0.4))
        brows += [half.site((0, 0, 11, 7), (1, 0.4, 0.3), 0.7), half.site((0, 0, 4, 9.4), (0.1, 1, 0.2), 0.8)]
        jaws.append(lower.site((7, 7, -2, 0), (0.4, 0.4, 1)))
    return Face(
        neck.at(5, 0, 6), 16, neck.at(13, 0, -4), brows, jaws, cone.at(-1, 0, 15), cone.at(11.5, 0, -2)
    )


def telly(neck: Joint, pose: Pose) -> Face:
    neck.limb(Material.STEEL, (0, 0, -5, 3.4), (0, 0, 0, 3.4))
    case = swivelled(neck.at(1, 0, 7, pitch=-0.1))
    case.box(Material.ACCENT, 7, 12, -9, 9)
    if case.local(VIEW[2])[0] < 0:
        case.decal(Material.DARK, lambda x, y, z: (np.abs(y) < 8) & (np.abs(z) < 5) & (z % 3.4 < 1.3))
    glass = case.at(7.5)
    glass.sheet(Material.DARK, ((0, -10, -7), (0, 10, -7)), ((0, -10, 7), (0, 10, 7)))
    glass.decal(Material.TRIM, lambda x, y, z: (y / 10) ** 6 + (z / 7) ** 6 > 0.8)
    lids, gape = 1 - 0.8 * pose.wince, 2.8 * max(0, pose.jaw)

    def eyes(x: Floats, y: Floats, z: Floats) -> Mask:
        out = np.abs(y)
        lit: Mask = (out > 1.5) & (out < 7.4) & (z > 0.6) & (z < 1.4 + (0.2 + out * 0.55) * lids)
        return lit

    if pose.charge > -0.7:
        glass.decal(Material.EYE, eyes)
        for index, bar in enumerate(_BARS):

            def tooth(x: Floats, y: Floats, z: Floats, left: float = index * 2.4 - 7.2) -> Mask:
                return (y >= left) & (y < left + 2.4) & (z < -1.8 + gape * 0.4) & (z > -4.4 - gape * 0.6)

            glass.decal(bar, tooth)
    case.ball(Material.STEEL, -1, 0, 9, 2.6)
    brows, jaws = [], []
    for side, half in case.sides():
        tip = (-2, 7 + 5 * pose.wince + sin(pose.cycle + side), 20 + side - 4 * pose.wince)
        half.limb(Material.STEEL, (-1, 1, 10, 0.5), (*tip, 0.5))
        half.ball(Material.EYE, *tip, 1.5)
        half.limb(Material.STEEL, (0, 11, 0, 3), (0, 13, 0, 2.4))
        brows += [half.site((5, 7, 9.5, 0), (1, 0, 1), 0.9), half.site((3, 12, 5, 0), (0.4, 1, 0), 0.8)]
        jaws.append(half.site((8, 9, -8, 0), (0.5, 0.3, 1)))
    muzzle = case.at(12, 0, -11, size=0.7)
    return Face(case.at(4, 0, 2), 16, muzzle, brows, jaws, case.at(0, 0, 9), case.at(8.5, 0, -4))


def dollop(neck: Joint, pose: Pose) -> Face:
    gape, dome = 5 * max(0, pose.jaw), (0, 0, 3, 10)
    neck.limb(Material.FLESH, (0, 0, -2, 10.5), dome)
    brows, jaws = [], []
    for side, half in neck.sides():
        half.limb(Material.DARK, (8.4, 0, -2, 3), (7.2, 4.4, -1.4, 2.8), (4, 8.6, 1.2, 1.5))
        half.limb(Material.DARK, (8.4, 1.5, -2, 3), (8.6, 2, -2.4 - gape, 3 + gape * 0.2))
        for x, y in ((11.2, 1.8), (9.2, 5.8)):
            half.limb(Material.BONE, (x, y, 0.8, 0.9), (x + 0.5, y, -1.4 - gape * 0.3, 0.4))
        bulge = 3.3 + 0.8 * side
        eye(half.site((7.4, 4.6, 6.4 + 0.5 * sin(pose.cycle + side), 0), (1, 0.4, 0.1)), bulge, pose)
        brows += [half.site(dome, (0.2, 1, 0.3), 0.9), half.site(dome, (-0.3, 1, 0.1), 0.7)]
        jaws.append(half.site((9, 5, -4 - gape, 0), (0.6, 0.3, 1)))
    whip = neck.at(-2, 0, 10.5, pitch=-0.15, roll=0.1 * sin(pose.cycle))
    swirl = ((step, 6.4 - 0.55 * step) for step in range(11))
    whip.limb(
        Material.PALE, *((r * cos(k * 1.2), r * sin(k * 1.2), k * 0.65, 2.9 - 0.07 * k) for k, r in swirl)
    )
    whip.ball(Material.BLOOD, 0, 0, 11, 3.3)
    whip.limb(Material.LEAF, (0, 0, 14, 0.5), (-1, 1, 17, 0.5), (-3.5, 2.5, 19, 0.5))
    return Face(neck.at(5, 0, 7), 17, neck.at(13, 0, -3), brows, jaws, whip.at(0, 0, 4), neck.at(11, 0, 0.5))


def idol(neck: Joint, pose: Pose) -> Face:
    head = swivelled(neck).at(1, 0, 6, pitch=-0.12)
    skull = (0, 0, 1, 8)
    head.limb(Material.PALE, (1, 0, -4, 6.4), skull)
    sun = head.at(-3, 0, 1).broadside(0.4).at(pitch=pi / 2)
    sun.lathe(Material.ACCENT, (11.4, -0.5), (0, 1))
    for ray in range(11):
        reach = (15 if ray % 2 else 18.5) + 2.5 * pose.jaw + sin(pose.cycle + ray * 2) - 3 * pose.topple
        sun.at(yaw=pi + (ray - 5) * 0.46).limb(Material.ACCENT, (11, 0, 0, 2.1), (reach, 0, 0, 0.4))
    gape = 3 * max(0, pose.jaw)
    head.limb(Material.PALE, (7.6, 0, 3, 1), (9, 0, -1.6, 1.4))
    head.limb(
        Material.DARK, (6.4, -2.2, -5.4, 1), (7, 0, -5.2 - gape / 2, 1 + gape * 0.7), (6.4, 2.2, -5.4, 1)
    )
    eye(head.site(skull, (1, 0, 0.8)), 1.3, pose, pupil=False)
    brows, jaws = [], []
    for _, half in head.sides():
        half.limb(Material.DARK, (6.8, 2.2, 1, 1.3), (5.6, 4, 1.4, 2.1), (3.4, 6.8, 2.6, 0.9))
        eye(half.site((7, 4.2, 1.4, 0), (1, 0.5, 0)), 1.4, pose, pupil=False)
        half.limb(Material.EYE, (6.8, 4.4, -1, 0.4), (6, 4.6, -4.4, 0.4))
        brows += [half.site(skull, (0.7, 0.6, 0.8), 0.7), half.site(skull, (0.3, 1, -0.3), 0.7)]
        jaws.append(half.site((5, 4, -7, 0), (1, 0.6, 0.4), 0.8))
    muzzle = head.at(11, 0, -7, size=0.8)
    return Face(
        head.at(3, 0, 2), 15, muzzle, brows, jaws, head.at(1, 0, 8.5), head.at(7.5, 0, -4.5, size=0.8)
    )


def gourd(neck: Joint, pose: Pose) -> Face:
    gape = max(0, pose.jaw)
    fruit = neck.at(4, 0, 3, pitch=-0.2, size=1 + 0.08 * gape)
    fruit.lathe(Material.RIND, (0, -8), (8, -8.4), (12.4, -3), (12.2, 3.5), (7.5, 8.6), (0, 7.4))
    lids = 1 - 0.75 * pose.wince

    def carving(x: Floats, y: Floats, z: Floats, margin: float = 0) -> Mask:
        out, zigzag = np.abs(y), np.abs((np.abs(y) / 2.1) % 2 - 1)
        eyes = (out > 1.6 - margin) & (out < 8 + margin) & (z > 1.4 - margin)
        eyes &= z < 1.6 + out * 0.62 * lids + margin
        grin = z + 4 - 0.035 * out**2 + 1.8 * zigzag
        mouth = (grin < 2 + gape + margin) & (grin > -0.2 - 3 * gape - margin) & (out < 9.6 + margin)
        cut: Mask = (x > 0) & (eyes | mouth)
        return cut

    fruit.decal(Material.DARK, lambda x, y, z: carving(x, y, z, 0.9))
    if pose.charge > -0.7:
        fruit.decal(Material.EYE, carving)
    fruit.limb(Material.FLESH, (0, 0, 7, 3), (-0.5, 0, 11, 1.8), (-3, 0, 14, 1.6))
    brows, jaws = [], []
    for side, half in fruit.sides():
        antler = half.at(-2, 3, 8, roll=0.06 * sin(pose.cycle + side))
        antler.limb(
            Material.PALE,
            (0, 0, 0, 1.5),
            (-2, 6, 5, 1.2),
            (-3, 12, 7, 1),
            (-3, 15, 12, 0.8),
            (-2, 11, 15, 0.7),
            (-2, 9, 12, 0.4),
        )
        antler.limb(Material.PALE, (-2, 5, 4, 1), (-1, 4, 10, 0.8), (1, 5, 14, 0.4))
        antler.limb(Material.LEAF, (-3, 12, 6, 0.6), (-3, 15, 4, 2.1), (-3, 18, 0, 0.4))
        brows += [
            half.site((0, 0, 1, 12), (0.3, 1, 0.2), 0.9),
            half.site((0, 0, -2, 12), (0.6, 0.25, 1), 0.7),
        ]
        jaws.append(half.site((9, 6, -6, 0), (0.8, 0.4, 0.8)))
    return Face(
        fruit.at(3, 0, 2), 16, fruit.at(14, 0, -4), brows, jaws, fruit.at(0, 0, 8.5), fruit.at(12, 0, -2)
    )

"""A left hand that walks on three fingers and fights with the thumb and the little one."""

from itertools import pairwise
from math import atan2, pi, sin

import numpy as np

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, Vector, along

_KNUCKLES = (-12.6, -4.2, 4.2, 12.4)  # the forefinger first
_WRIST = (-7, 0, 17, 8)


def _build(root: Joint, pose: Pose) -> Anchors:
    height = 30 - 9 * pose.crouch
    # From the side a hand is only a finger wide, so it turns its back to the viewer.
    heading = root.at(1).position - root.position
    root = root.broadside(0.5 * (1 - pose.topple) * (1 - max(0, pose.charge, pose.reach, pose.kick) * 0.8))
    palm = root.at(2, 0, height, yaw=pose.twist * 0.7, pitch=pose.lean * 0.8, roll=pose.roll)
    for y in _KNUCKLES:
        palm.limb(Material.SKIN, (-6, y * 0.3, 15, 5.4), (-2, y * 0.85, 9, 5.4), (2, y, 0, 5))
    palm.limb(Material.SKIN, (-6, 0, 12, 7.5), _WRIST)
    cuff = palm.at(-7, 0, 19, pitch=-0.15)
    cuff.lathe(Material.ACCENT, (9.6, -2), (9, 1), (9.8, 4), lining=Material.DARK)
    cuff.decal(Material.EYE, lambda x, y, z: (np.abs(z - 1) < 1.1) & (np.cos(np.arctan2(y, x) * 7) > 0.4))
    neck = cuff.at(
        2,
        0,
        9 - 4 * pose.huddle + sin(pose.cycle),
        pitch=pose.nod * 0.8 + 0.1 - 0.1 * max(0, pose.lean),
        size=0.88,
    )
    ahead, left, _ = root.local(heading)
    neck = neck.at(yaw=0.6 * atan2(left, ahead))  # but its face must still show which way it is going
    body = Anchors(neck=neck, chest=palm.at(2, 0, 7), collar=cuff.at(3, 0, -3))
    body.back = [palm.site(knot, (-1, 0, 0.3)) for knot in (_WRIST, (-4, 6, 8, 5), (-4, -6, 8, 5))]
    body.back += [palm.site((2, y, 0, 4.6), (1, 0, 0.9), 0.7) for y in _KNUCKLES]
    for side, half in palm.sides():
        _digit(half, side, pose, body)
        body.shoulders.append(half.at(-9, 6, 12))
    body.flanks += [half.site((-2, 4, 8, 5.2), (1, 0.3, 0.6), 0.85) for _, half in palm.sides()]
    for index, y in enumerate(_KNUCKLES[:3]):
        _finger(root, root.local(palm.at(2, y).position - root.position), index, pose, body)
    _chain(cuff.at(-9, 0, 0, yaw=0.55 - 0.8 * pose.tail), pose, body)
    return body


def _bones(joint: Joint, knots: tuple[Knot, ...]) -> None:
    for start, end in pairwise(knots):
        joint.limb(Material.SKIN, start, end)


def _finger(root: Joint, knuckle: Vector, index: int, pose: Pose, body: Anchors) -> None:
    step, up = footfall(pose, pi * index, 8, kicks=index == 0)
    x, y = (4, 9, 4)[index] + step, (-20, -5, 9)[index]
    middle = (
        knuckle[0] * 0.5 + x * 0.5 + 7 + 4 * pose.crouch,
        (knuckle[1] + y) / 2,
        knuckle[2] * 0.68 + up * 0.6,
        3.9,
    )
    last = (x + 3, y, 9 + up, 3.4)
    _bones(root, ((*knuckle, 4.2), middle, last, (x, y, 2.8 + up, 3)))
    root.limb(Material.ACCENT, (x + 3.6, y, 6 + up, 2.2), (x + 2.6, y, 2 + up, 2))
    if index == 2:
        band = root.site(
            along(((*knuckle, 0), (*middle[:3], 0)), 0.55),
            (middle[0] - knuckle[0], middle[1] - knuckle[1], middle[2] - knuckle[2]),
        )
        band.ring(Material.ACCENT, 4, 1.3)
        band.ball(Material.EYE, 5, 0, 0, 1.9)
    body.feet.append(root.at(x + 3, y, 2 + up))
    if index != 1:
        body.flanks.append(root.site(middle, (1, 0, 0.7), 0.7))


def _digit(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    thumb = side < 0
    x, y, z = wrist(pose, side, (1, 25, 6) if thumb else (9, 21, -17), 19)
    x += 7 * max(0, pose.arm(side)[0])
    girth = 4.2 if thumb else 3.1
    base = (-4, 9, 11, 6.6) if thumb else (2, 12.4, 0, 3.8)
    bend = (
        (base[0] + x) / 2 + (-2 if thumb else 3),
        (base[1] + y) / 2 + 2,
        (base[2] + z) / 2 + 3,
        girth + 0.3,
    )
    digit = (base, bend, (x, y, z, girth - 0.4))
    _bones(half, digit)
    tip = half.at(
        x,
        y,
        z,
        yaw=1.2 if thumb else 0.3,
        pitch=(0.5 if thumb else 1.5) - 1.2 * pose.arm(side)[1] - 0.5 * pose.splay,
    )
    tip.limb(Material.SKIN, (0, 0, 0, girth - 0.4), (5, 0, 0, girth - 0.7))
    tip.limb(Material.ACCENT, (3.5, 0, girth - 2, 2), (6.5, 0, girth - 2.4, 1.8))
    body.hands.append(tip.at(5, size=0.9))
    body.grips += [half.site(along(digit, share), (1, 0.3, 0.3), 0.9) for share in (0.3, 0.6, 0.9)]
    body.flanks.append(half.site(bend, (0, 0.5, 1), 0.8))


def _chain(staple: Joint, pose: Pose, body: Anchors) -> None:
    link, hang = staple, 0.2 + 0.45 * (1 - lash(pose))
    for index in range(5):
        link = link.at(pitch=-hang * (0.6, 0.45, 0.2, 0, -0.3)[index], yaw=0.08 * sin(pose.cycle - index)).at(
            -5.6
        )
        link.at(2.8, roll=index * pi / 2 + 0.5).ring(Material.ACCENT, 2.6, 0.9)
    body.tail = link.at(-2)


PLAN = Plan(_build, head="idol", waist=34, sprawl=Sprawl(height=9, turn=0.3, roll=1.5), draught=30)

"""A tin toy with hose limbs, a key in its back and a flex for a tail."""

from math import pi, sin, tau

import numpy as np

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Joint, Knot, along


def _build(root: Joint, pose: Pose) -> Anchors:
    hip = 21 - 7 * pose.crouch
    torso = root.at(0, 0, hip, yaw=pose.twist, pitch=pose.lean * 0.7, roll=pose.roll * 1.3)
    torso.limb(Material.STEEL, (0, -4, 0, 5), (0, 4, 0, 5))
    torso.box(Material.SKIN, 8, 12, 4, 24)
    _panel(torso.at(8.4, 0, 14), pose)
    neck = torso.at(1, 0, 28 - 4 * pose.huddle, pitch=pose.nod * 0.6 - 0.3 * max(0, pose.lean))
    body = Anchors(neck=neck, chest=torso.at(6, 0, 15))
    body.back = [torso.site((-8, y, z, 0), (-1, 0, 0.5)) for y, z in ((6, 23), (-6, 23), (7, 7), (-7, 7))]
    arms = [_arm(half, side, pose, body) for side, half in torso.sides()]
    body.flanks = [site for pair in zip(*arms, strict=True) for site in pair]
    for side, half in root.sides():
        _leg(half, side, hip, pose, body)

    key = torso.at(-8, 0, 15, roll=pose.cycle / 2 + pi / 2)
    key.limb(Material.BRASS, (0, 0, 0, 1.6), (-9, 0, 0, 1.4))
    for _, half in key.sides():
        half.at(-12, 5).ring(Material.BRASS, 3.8, 1.3)
    swing, fling = 12 * pose.tail + 2 * sin(pose.cycle), 13 * lash(pose)
    tip = (-25 - fling, swing, 3 + fling)
    root.limb(
        Material.DARK,
        (-4, 0, hip, 1),
        (-12, swing * 0.2, 8 + fling, 1),
        (-18, swing * 0.6 + 3, 2 + fling, 1),
        (*tip, 1),
    )
    body.tail = plug = root.at(*tip)
    plug.limb(Material.ACCENT, (0, 0, 0, 1.6), (-3, 0, 0, 3))
    for _, half in plug.sides():
        half.limb(Material.BRASS, (-5, 1.6, 0, 0.6), (-9, 1.6, 0, 0.6))
    return body


def _panel(chest: Joint, pose: Pose) -> None:
    if chest.local(VIEW[2])[0] < 0:
        return
    chest.sheet(Material.PALE, ((0, -8, -7), (0, 8, -7)), ((0, -8, 6), (0, 8, 6)))
    chest.decal(Material.DARK, lambda x, y, z: (z < -1) & (z > -6) & (np.abs(y) < 6.5) & (y % 2.6 < 1.3))
    for index, light in enumerate((Material.LAVA, Material.HALO, Material.ACID)):
        lit = (round(pose.cycle / tau * 3) - index) % 3 and pose.charge > -0.7
        chest.ball(light if lit else Material.DARK, 0, 4.6 * (index - 1), 2.6, 1.6)


def _arm(half: Joint, side: int, pose: Pose, body: Anchors) -> list[Joint]:
    x, y, z = wrist(pose, side, (8, 22 - 7 * pose.topple, 4), 25)
    shoulder = (0, 15, 20, 5.2)
    half.ball(Material.ACCENT, *shoulder)
    arm: tuple[Knot, ...] = ((0, 16, 19, 2.8), (x * 0.25 - 2, 9 + y * 0.6, 9 + z * 0.5, 2.8), (x, y, z, 2.8))
    half.limb(Material.BELLY, *arm)
    reach, hoist = pose.arm(side)
    hand = half.at(x, y, z, pitch=0.6 - 1.3 * hoist - 0.3 * reach)
    cuff = (1.5, 0, 0, 4.6)
    hand.limb(Material.SKIN, (-1, 0, 0, 3.8), cuff)
    for _, pincer in hand.at(4, roll=pi / 2).sides():
        pincer.at(yaw=0.5 * pose.splay).limb(
            Material.STEEL, (0, 1.5, 0, 1.8), (4, 4.4, 0, 1.7), (8.5, 1.8, 0, 1.1)
        )
    body.hands.append(hand.at(5))
    body.grips += [half.site(along(arm, share), (0.6, 1, 0.3)) for share in (0.35, 0.58, 0.8)]
    body.shoulders.append(half.at(-8, 7, 20))
    return [half.site(shoulder, (0, 0.6, 1)), hand.site(cuff, (0, 1, 0.6), 0.8)]


def _leg(half: Joint, side: int, hip: float, pose: Pose, body: Anchors) -> None:
    x, z = footfall(pose, 0 if side > 0 else pi, 7, kicks=side < 0)
    half.limb(
        Material.BELLY,
        (0, 6, hip - 2, 3.2),
        (x * 0.5 + 2 + 5 * pose.crouch, 8, hip * 0.6 + z * 0.7, 3.2),
        (x, 9, 6 + z, 3.2),
    )
    boot = half.at(x + 2, 9, z, yaw=0.12, pitch=0.7 * pose.dangle - (pose.kick if side < 0 else 0))
    boot.box(Material.SKIN, 7, 5, 0, 6)
    boot.limb(Material.ACCENT, (6.5, -2.4, 2.6, 3), (6.5, 2.4, 2.6, 3))
    body.feet.append(boot.at(4, 0, 3, size=1.15))
    body.flanks.append(boot.site((0, 5, 5, 0), (0, 1, 0.6), 0.8))


PLAN = Plan(_build, head="telly", waist=34, sprawl=Sprawl(height=12, turn=0.25, roll=1.52), draught=31)

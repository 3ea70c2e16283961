"""A wader on stilts, with a question mark for a neck."""

from math import pi, sin

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, along

_BODY: tuple[Knot, ...] = ((-14, 0, 3, 4.5), (-5, 0, 1, 9.6), (4, 0, 2, 9))


def _build(root: Joint, pose: Pose) -> Anchors:
    hip = 33 - 11 * pose.crouch
    torso = root.at(0, 0, hip, yaw=pose.twist, pitch=pose.lean * 0.8, roll=pose.roll)
    torso.limb(Material.SKIN, *_BODY)
    torso.ball(Material.PALE, 6.5, 0, 0, 7)
    peck = 3 * pose.stride * sin(pose.cycle * 2) + 12 * pose.lean
    x, z = 12 + peck - 5 * pose.huddle, 31 - 13 * pose.huddle - 5 * max(0, pose.lean)
    torso.limb(
        Material.SKIN,
        (7, 0, 4, 5.4),
        (11 + peck * 0.3, 0, z * 0.4, 3.6),
        (x - 6, 0, z * 0.74, 3),
        (x - 1, 0, z, 3.4),
    )
    body = Anchors(torso.at(x, 0, z, pitch=pose.nod - 0.4 * pose.lean), torso.at(7, 0, 4), torso.at(7, 0, 5))
    body.back = [torso.site(along(_BODY, share), (-0.25, 0, 1)) for share in (0.85, 0.55, 0.25)]
    for side, half in torso.sides():
        _wing(half, side, pose, body)
    for side, half in root.sides():
        _leg(half, side, hip, pose, body)
    body.flanks += [half.site(_BODY[1], (-0.6, 0.7, 0.7), 0.8) for _, half in torso.sides()]
    fan = torso.at(-15, 0, 4, yaw=-0.7 * pose.tail, pitch=0.55 + 0.4 * pose.unfurl - 0.5 * lash(pose))
    for index in range(-2, 3):
        droop = sin(pose.cycle + index) - 3
        plume = fan.at(yaw=index * (0.3 + 0.15 * pose.unfurl), pitch=0.3 - 0.2 * abs(index))
        plume.limb(Material.ACCENT, (0, 0, 0, 1.4), (-8, 0, 1, 1.5), (-14, 0, 0, 2.4), (-20, 0, droop, 0.4))
    body.tail = fan.at(-17, 0, 3)
    return body


def _wing(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    reach, hoist = pose.arm(side)
    opened = min(1, max(pose.unfurl, abs(hoist), abs(pose.spread), 0.8 * abs(reach)))
    x, y, z = wrist(pose, side, (-3 + 4 * opened, 14 + 9 * pose.unfurl, 4 + 14 * pose.flap * pose.unfurl), 21)
    x, y = x + 9 * pose.huddle, y * (1 - 0.3 * pose.topple)
    arm: tuple[Knot, ...] = ((3, 7, 5, 4), (3 + x * 0.5, 5 + y * 0.5, 5 + z * 0.5, 3.2), (x, y, z, 2.6))
    half.limb(Material.SKIN, *arm)
    for index in range(5):
        x0, y0, z0, _ = along(arm, 0.2 + 0.2 * index)
        quill = half.at(
            x0, y0, z0, yaw=-(0.1 + 0.3 * index * opened), pitch=-0.3 - 0.5 * opened + 0.12 * index * opened
        )
        length = 11 + 1.8 * index
        quill.limb(Material.FLESH, (0, 0, 0, 2.2), (-length * 0.55, 0, 0, 2.3))
        quill.limb(Material.ACCENT, (-length * 0.6, 0, 0, 2), (-length, 0, 0, 0.5))
        if index % 2 == 0:
            body.vanes.append(quill.at(-length * 0.7, roll=0.5, size=1.6))
    hand = half.at(x, y, z, pitch=-hoist * 0.6)
    hand.limb(Material.BONE, (1, 0, 0, 1.2), (5, 0, 1, 0.9), (7, 0, -1, 0.4))
    body.hands.append(hand.at(2, size=0.85))
    body.grips += [half.site(along(arm, share), (0.6, 0.6, 0.7), 0.85) for share in (0.3, 0.6, 0.9)]
    body.flanks.append(half.site(arm[0], (0, 0.7, 1), 0.85))


def _leg(half: Joint, side: int, hip: float, pose: Pose, body: Anchors) -> None:
    x, z = footfall(pose, 0 if side > 0 else pi, 10, kicks=side < 0)
    x, z = x + 3 * side - 8 * pose.dangle, z * 1.3
    knee = (x * 0.5 - 6 - 7 * pose.crouch, 6.5, hip * 0.48 + z * 0.6)
    half.limb(Material.SKIN, (-2, 5, hip - 4, 4.6), (knee[0] * 0.5 - 1, 6, (hip + knee[2]) / 2 - 2, 2))
    half.limb(Material.BELLY, (-2, 5, hip - 4, 1.5), (*knee, 1.4))
    half.ball(Material.PALE, *knee, 2.5)
    half.limb(Material.BELLY, (*knee, 1.4), (x, 7.5, 2 + z, 1.4))
    foot = half.at(
        x, 7.5, 1.4 + z, yaw=0.2, pitch=1.6 * pose.dangle + 0.06 * z - 2.4 * (pose.kick if side < 0 else 0)
    )
    for toe_x, toe_y in ((7, -4.5), (9.5, 0), (7, 4.5), (-4.5, 0)):
        foot.limb(Material.PALE, (0, 0, 0.4, 1.5), (toe_x, toe_y, -0.4, 0.7))
    body.feet.append(foot.at(3.5, size=0.85))
    body.flanks.append(half.site((*knee, 2.5), (0.2, 1, 0.2), 0.6))


PLAN = Plan(_build, head="beak", waist=36, sprawl=Sprawl(height=10, turn=0.6, roll=1.5), draught=31)

"""A mountain of shoulders that walks on its knuckles."""

from math import pi, sin

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, along

_TRUNK: tuple[Knot, ...] = ((-7, 0, 0, 8.5), (-4, 0, 10, 10), (-1, 0, 21, 13))


def _build(root: Joint, pose: Pose) -> Anchors:
    hip = 19 - 6 * pose.crouch
    # In profile one arm would hide the whole body, so it stands a little turned until it strikes.
    root = root.broadside(0.22 * (1 - pose.topple) * max(0, 1 - abs(pose.reach) - abs(pose.twist)))
    torso = root.at(0, 0, hip, yaw=pose.twist, pitch=pose.lean * 0.75, roll=pose.roll * 1.3)
    torso.limb(Material.SKIN, *_TRUNK)
    torso.limb(Material.BELLY, (-3, 0, 1, 6), (1, 0, 9, 6.8))
    neck = torso.at(12, 0, 33 - 4 * pose.huddle, pitch=pose.nod * 0.8 - 0.4 * max(0, pose.lean))
    body = Anchors(neck=neck, chest=torso.at(7, 0, 18))
    body.back = [
        torso.site(along(_TRUNK, s), (-1, 0, up), 1.1) for s, up in ((1, 2), (1, 0.5), (0.6, 0.3), (0.2, 0.3))
    ]
    arms = [_arm(half, side, pose, body) for side, half in torso.sides()]
    body.flanks = [site for pair in zip(*arms, strict=True) for site in pair]
    for side, half in root.sides():
        _leg(half, side, hip, pose, body)
    swing, fling = 10 * pose.tail + 2 * sin(pose.cycle), 14 * lash(pose)
    tip = (-26 - fling, swing, 12 - fling / 2)
    torso.limb(
        Material.FLESH,
        (-13, 0, -1, 3),
        (-21, swing * 0.3, -2, 2),
        (-27 - fling / 2, swing * 0.7, 4, 1.6),
        (*tip, 1.4),
    )
    body.tail = torso.at(*tip)
    body.tail.limb(Material.ACCENT, (0, 0, 0, 1.6), (0.5, 0, 2.5, 2.6), (2, 0, 7, 0.4))
    return body


def _arm(half: Joint, side: int, pose: Pose, body: Anchors) -> list[Joint]:
    half.ball(Material.PALE, 7, 5, 18, 6)
    x, y, z = wrist(pose, side, (12, 24 - 12 * pose.topple, -8 + 9 * max(0, pose.lean)), 32)
    shoulder, elbow = (0, 15, 25, 8.4), (x * 0.35 - 3, 11 + y * 0.55, 11 + z * 0.5, 5.2)
    forearm = (elbow[0] * 0.4 + x * 0.6, elbow[1] * 0.4 + y * 0.6, elbow[2] * 0.4 + z * 0.6, 6.8)
    arm = (shoulder, elbow, forearm, (x, y, z, 5))
    half.limb(Material.SKIN, *arm)
    reach, hoist = pose.arm(side)
    fist = half.at(x, y, z, pitch=1.1 - 2 * hoist - 0.4 * max(0, reach))
    fist.ball(Material.PALE, 3.5, 0, 0, 5.2)
    for finger in (-1, 0, 1):
        fan = finger * (3.3 + 1.5 * pose.splay)
        fist.limb(
            Material.PALE, (6, finger * 3.3, 2.4, 2.2), (9 + 3 * pose.splay, fan, 2 * pose.splay - 1, 1.9)
        )
    body.hands.append(fist.at(6, size=1.15))
    body.grips += [half.site(along(arm, share), (0.7, 1, 0.2), 1.1) for share in (0.35, 0.6, 0.85)]
    body.shoulders.append(half.at(-10, 6, 24))
    return [half.site(shoulder, (-0.1, 0.6, 1), 1.2), half.site(forearm, (-0.1, 1, 0.4))]


def _leg(half: Joint, side: int, hip: float, pose: Pose, body: Anchors) -> None:
    x, z = footfall(pose, 0 if side > 0 else pi, 7, kicks=side < 0)
    thigh = (-7, 6, hip - 1, 6.4)
    half.limb(Material.SKIN, thigh, (x * 0.6, 11, hip * 0.55 + z * 0.7, 4.8), (x - 6, 10, 4 + z, 3.6))
    foot = half.at(x - 6, 10, 2 + z, yaw=0.35, pitch=pose.dangle - (pose.kick if side < 0 else 0))
    for toe in (-2.6, 0, 2.6):
        foot.limb(Material.PALE, (0, toe * 0.4, 0, 2.6), (6.5, toe, -0.3, 1.6))
    body.feet.append(foot.at(4))
    body.flanks.append(half.site(thigh, (-0.2, 1, 0.3), 0.85))


PLAN = Plan(_build, head="crater", waist=32, sprawl=Sprawl(height=12, turn=0.3, roll=1.5), draught=29)

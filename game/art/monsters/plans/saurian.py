"""A hunched biped with webbed hands and a fish's tail."""

from math import cos, pi, sin

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, along

_TRUNK: tuple[Knot, ...] = ((-3, 0, 0, 9.5), (-1, 0, 9, 10), (1, 0, 18, 8.8), (4, 0, 24, 7))


def _build(root: Joint, pose: Pose) -> Anchors:
    hip = 22 - 7 * pose.crouch
    torso = root.at(0, 0, hip, yaw=pose.twist, pitch=pose.lean + 0.1, roll=pose.roll)
    torso.limb(Material.SKIN, *_TRUNK)
    torso.limb(Material.BELLY, (1, 0, -2, 7), (3, 0, 7, 7.8), (4.5, 0, 16, 6))
    body = Anchors(
        neck=torso.at(
            6 - 7 * pose.topple, 0, 25, pitch=pose.nod - 0.1 - 0.3 * max(0, pose.lean) - 1.3 * pose.topple
        ),
        chest=torso.at(6, 0, 12),
    )
    body.back = [torso.site(along(_TRUNK, share), (-1, 0, 0.55), 1.15) for share in (0.85, 0.55, 0.25)]
    _tail(root.at(0, 0, hip, pitch=-1.4 * pose.topple), pose, body)
    thighs = [
        _leg(half.at(0, 0, hip, roll=0.45 * pose.topple).at(0, 0, -hip), side, hip, pose, body)
        for side, half in root.sides()
    ]
    for side, half in torso.sides():
        _arm(half, side, pose, body)
        body.shoulders.append(half.at(-6, 5, 17))
    body.flanks += thighs
    body.flanks += [half.site(_TRUNK[1], (-0.5, 1, 0.2)) for _, half in torso.sides()]
    return body


def _tail(hips: Joint, pose: Pose, body: Anchors) -> None:
    knots: list[Knot] = [(-4, 0, -1, 8.5)]
    x, y, heading = -4.0, 0.0, 0.0
    rise = 1.2 * pose.crouch + 5 * max(0, pose.lean) + 1.2 * pose.topple
    for index, (z, radius) in enumerate(((-8, 6.2), (-12, 4.3), (-12, 2.9), (-9, 1.9))):
        heading += 0.36 * pose.tail + 0.13 * sin(pose.cycle - index)
        x, y = x - 7.2 * cos(heading), y + 7.2 * sin(heading)
        knots.append((x, y, z + (index + 1) * rise, radius))
    hips.limb(Material.SKIN, *knots)
    body.back += [hips.site(along(knots, s), (-0.5, 0, 1), 1.15 - 0.7 * s) for s in (0.2, 0.42, 0.64)]
    body.tail = fluke = hips.at(*knots[-1][:3], yaw=-heading, pitch=0.3, roll=0.15)
    fluke.sheet(Material.WEB, ((1, 0, -1), (1, 0, 0), (1, 0, 1)), ((-9, 0, -7), (-6, 0, 0), (-10, 0, 10)))
    for tip_x, tip_z in ((-10, -7.5), (-11, 11)):
        fluke.limb(Material.FLESH, (0, 0, 0, 1.6), (tip_x, 0, tip_z, 0.5))


def _leg(half: Joint, side: int, hip: float, pose: Pose, body: Anchors) -> Joint:
    x, z = footfall(pose, 0 if side > 0 else pi, 8, kicks=side < 0)
    thigh = (-1, 7, hip - 1, 7)
    knee = (6 + x * 0.55 + 3 * pose.crouch, 10.5, hip * 0.55 + z * 0.7, 5)
    half.limb(Material.SKIN, thigh, knee, (x - 1, 10.5, 5 + z, 3.2), (x, 10.5, 2.5 + z, 3.4))
    foot = half.at(x, 10.5, 2 + z, yaw=0.2, pitch=pose.dangle - (pose.kick if side < 0 else 0))
    for toe in (-3.6, 0, 3.6):
        foot.limb(Material.FLESH, (0, toe * 0.3, 0, 2.5), (6, toe, -0.4, 1.6))
        foot.limb(Material.BONE, (7, toe * 1.1, -0.4, 1), (9.4, toe * 1.3, -1, 0.4))
    body.feet.append(foot.at(5))
    return half.site(thigh, (0.2, 1, 0.3))


def _arm(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    x, y, z = wrist(pose, side, (12 - 5 * pose.topple, 16 + 7 * pose.topple, 3 + 12 * pose.topple), 20)
    arm = ((1, 8, 16, 4.4), (x * 0.35 - 1, 7 + y * 0.55, 4 + z * 0.62, 3), (x, y, z, 2.6))
    half.limb(Material.SKIN, *arm)
    hand = half.at(x, y, z, pitch=0.4 - pose.arm(side)[1] - 1.6 * pose.topple, roll=-0.6)
    for finger in (-1, 0, 1):
        fan = finger * (2.4 + 1.8 * pose.splay)
        hand.limb(Material.FLESH, (0, 0, 0, 1.9), (4.5, fan, 0.4, 1.1))
        hand.limb(Material.BONE, (5.4, fan * 1.1, 0.2, 0.8), (7.4, fan * 1.2, -1.6, 0.4))
    body.hands.append(hand.at(3))
    body.grips += [half.site(along(arm, share), (0.4, 1, 0.5)) for share in (0.35, 0.62, 0.9)]
    body.flanks.append(half.site(arm[0], (0, 1, 0.7)))


PLAN = Plan(_build, head="angler", waist=28, sprawl=Sprawl(height=9, turn=1.15, pitch=1.4), draught=27)

"""A high-shouldered quadruped with a ruff and a corkscrew tail."""

from math import cos, pi, sin, tau

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, along

_TRUNK: tuple[Knot, ...] = ((0, 0, 0, 9), (11, 0, 2, 8.4), (24, 0, 6, 12))


def _build(root: Joint, pose: Pose) -> Anchors:
    hip = 27 - 7 * pose.crouch
    # It rears from the hips to use its forelegs as arms.
    rear = 0.45 * max(0, pose.hoist, pose.off_hoist) * (1 - pose.huddle) * (1 - pose.topple)
    torso = root.at(-17, 0, hip, yaw=pose.twist * 0.45, pitch=pose.lean * 0.3 - rear, roll=pose.roll)
    torso.limb(Material.SKIN, *_TRUNK)
    torso.limb(Material.BELLY, (6, 0, -3, 5.6), (17, 0, -2, 6.6), (28, 0, 2, 8))
    x, z = 35 + 8 * pose.lean, 25 - 16 * max(0, pose.lean) - 9 * pose.huddle
    torso.limb(Material.SKIN, (26, 0, 9, 9), (x - 2, 0, z - 1, 6))
    ruff = torso.at(x - 4, 0, z - 2, pitch=1)
    for index in range(9):
        frond = ruff.at(yaw=index * tau / 9, pitch=0.25 - 0.4 * pose.jaw + 0.08 * sin(pose.cycle + index))
        frond.limb(Material.FLESH, (5, 0, 0, 2), (11, 0, -1, 3.2), (17, 0, -3, 0.4))
    body = Anchors(neck=torso.at(x, 0, z, pitch=pose.nod * 0.8 + rear * 0.6), chest=torso.at(28, 0, 5))
    body.back = [torso.site(along(_TRUNK, s), (-0.3, 0, 1), 1.1) for s in (0.85, 0.6, 0.3, 0)]
    for side, half in torso.sides():
        _foreleg(half, side, hip, pose, body)
        body.shoulders.append(half.at(18, 6, 13))
    for side, half in root.sides():
        _hind_leg(half, side, hip, pose, body)
    body.flanks += [half.site(_TRUNK[1], (0, 1, 0.5)) for _, half in torso.sides()]
    tail = torso.at(-7, 0, 3, yaw=-0.9 * pose.tail + 0.15 * sin(pose.cycle))
    x, z, heading, knots = 0.0, 0.0, 0.3, []
    for link in range(9):
        knots.append((x, 0, z, 2.6 - 0.22 * link))
        x, z = x - (7 - 0.55 * link) * cos(heading), z + (7 - 0.55 * link) * sin(heading)
        heading += (0.3 + 0.13 * link) * (1 - 0.85 * lash(pose))
    tail.limb(Material.PALE, *knots)
    body.tail = tail.at(*knots[5][:3])
    return body


def _paw(ankle: Joint) -> Joint:
    for toe in (-2.4, 0, 2.4):
        ankle.limb(Material.PALE, (0, toe * 0.4, 0, 2.4), (4, toe, -0.6, 1.5), (7, toe * 1.3, -1.6, 0.4))
    return ankle.at(3)


def _foreleg(half: Joint, side: int, hip: float, pose: Pose, body: Anchors) -> None:
    step, up = footfall(pose, pi if side > 0 else 0, 7, kicks=side < 0)
    _, hoist = pose.arm(side)
    x, y, z = wrist(pose, side, (0, 12, 0), 20 * (1 - min(1, pose.stride)))
    x, z = 26 + x + step, 3 - hip + max(0, z) + up + 8 * max(0, pose.lean)
    shoulder = (23, 8, 4, 6.8)
    leg = (shoulder, (x * 0.45 + 9, 5 + y * 0.55, z * 0.48, 4), (x - 1, y, z + 3, 2.6), (x, y, z, 2.8))
    half.limb(Material.SKIN, *leg)
    body.hands.append(_paw(half.at(x, y, z - 0.5, pitch=-0.8 * max(0, hoist))))
    body.grips += [half.site(along(leg, share), (0.7, 1, 0)) for share in (0.25, 0.42, 0.6)]
    body.flanks.append(half.site(shoulder, (0, 1, 0.5), 1.1))


def _hind_leg(half: Joint, side: int, hip: float, pose: Pose, body: Anchors) -> None:
    step, up = footfall(pose, 0 if side > 0 else pi, 7)
    x, haunch = step - 19, (-17, 6, hip - 1, 7)
    knee, hock = (x * 0.5 - 3, 10, hip * 0.6 + up * 0.5, 4.2), (x - 4, 10, 9 + up, 2.4)
    half.limb(Material.SKIN, haunch, knee, hock, (x, 10, 2.5 + up, 2.6))
    body.feet.append(_paw(half.at(x, 10, 2 + up, pitch=pose.dangle)))
    body.flanks.append(half.site(haunch, (0, 1, 0.5)))


PLAN = Plan(_build, head="gourd", waist=28, sprawl=Sprawl(height=10, turn=0.75, roll=-1.4), draught=29)

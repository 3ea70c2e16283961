"""A stem that walks on its roots and wrestles with two long vines."""

from math import cos, pi, sin

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, along

_STEM: tuple[Knot, ...] = ((0, 0, 2, 10.5), (0, 0, 10, 8.4), (0, 0, 19, 8))


def _build(root: Joint, pose: Pose) -> Anchors:
    height = 16 - 6 * pose.crouch
    stem = root.at(0, 0, height, yaw=pose.twist, pitch=pose.lean * 0.9, roll=pose.roll * 1.5)
    stem.limb(Material.SKIN, *_STEM)
    body = Anchors(
        neck=stem.at(1, 0, 21, pitch=pose.nod * 0.7 - 0.08 - 0.4 * max(0, pose.lean)), chest=stem.at(6, 0, 11)
    )
    body.back = [stem.site(along(_STEM, share), (-1, 0, 0.35)) for share in (1, 0.7, 0.4, 0.1)]
    for side, half in stem.sides():
        _vine(half, side, pose, body)
        body.shoulders.append(half.at(-6, 5, 16))
    for way in ((0.4, 1, 0.2), (-0.6, 0.8, 0.45)):
        body.flanks += [half.site(_STEM[0], way) for _, half in stem.sides()]
    for side, half in root.sides():
        _roots(half, side, height, pose, body)

    swing, fling = 13 * pose.tail + 2 * sin(pose.cycle), 12 * lash(pose)
    tip = (-27 - fling, swing, 6 + fling, 0.8)
    root.limb(
        Material.FLESH,
        (-5, 0, height - 3, 4.6),
        (-14, swing * 0.2, 6 + fling / 2, 3),
        (-22, swing * 0.6, 2 + fling, 2),
        tip,
    )
    body.tail = root.at(*tip[:3])
    return body


def _roots(half: Joint, side: int, height: float, pose: Pose, body: Anchors) -> None:
    for index, angle in enumerate((0.7, 1.95)):
        step, z = footfall(pose, pi * (index + (side < 0)), 6, kicks=side < 0 and index == 0)
        c, s, out = cos(angle), sin(angle), 18 - 6 * pose.dangle
        x, y = out * c + step, out * s
        half.limb(
            Material.SKIN,
            (5 * c, 5 * s, height - 2, 5),
            (13 * c + step * 0.6, 13 * s, height * 0.72 + z * 0.8, 3.5),
            (x - c, y - s, 6 + z, 2.4),
            (x, y, 2 + z, 2.4),
        )
        foot = half.at(x, y, 1.5 + z, yaw=angle * 0.8, pitch=pose.dangle)
        for toe in (-1, 0, 1):
            foot.limb(
                Material.BELLY,
                (0, 0, 0.5, 1.9),
                (3.5 - abs(toe), toe * 3, 0.2, 1.2),
                (7 - 2 * abs(toe), toe * 5, -1, 0.5),
            )
        body.feet.append(foot.at(2, size=0.8))


def _vine(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    x, y, z = wrist(pose, side, (7, 27, 1), 28)
    wave, slack = 1.6 * sin(pose.cycle + side), 1 - 0.6 * abs(pose.arm(side)[0])
    vine: tuple[Knot, ...] = (
        (-2, 7, 12, 3.6),
        (x * 0.15 - 4, 9 + y * 0.3, 12 + z * 0.25 + 4 * slack + wave, 3.1),
        (x * 0.55 - 4, 6 + y * 0.8, 6 + z * 0.6 + 5 * slack - wave, 2.7),
        (x, y, z, 2.3),
    )
    half.limb(Material.VINE, *vine)
    reach, hoist = pose.arm(side)
    hand = half.at(x, y, z, yaw=-0.3 + 0.6 * pose.spread, pitch=0.7 - 1.2 * hoist - 0.3 * reach)
    fan = 4.4 + 2.2 * pose.splay
    for angle in (0, 2.1, 4.2):
        hand.at(roll=angle).limb(
            Material.VINE,
            (0, 0, 0, 2.2),
            (4, 0, fan * 0.8, 1.3),
            (8.5, 0, fan * 1.2, 0.9),
            (12, 0, fan * 1.8 - 4, 0.4),
        )
    for share in (0.3, 0.6):
        leaf = half.site(along(vine, share), (-0.6, 0.3, 1))
        leaf.limb(Material.LEAF, (0, 0, -0.5, 0.6), (-1, 1, 3, 1.8), (-3, 2.5, 6.5, 0.4))
    body.back.append(half.site(along(vine, 0.45), (0, 0.3, 1), 0.9))
    body.hands.append(hand.at(5))
    body.grips += [half.site(along(vine, s), (1, 0.2, 0.25), 0.85) for s in (0.36, 0.54, 0.72, 0.9)]
    body.flanks.append(half.site(vine[0], (0.3, 0.6, 1), 0.8))


PLAN = Plan(_build, head="morel", waist=34, sprawl=Sprawl(height=11, turn=0.3, roll=1.45), draught=23)

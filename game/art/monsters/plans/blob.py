"""A moulded jelly in three fluted tiers, with what it has eaten sticking out."""

from math import cos, pi, sin, tau

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, along

_TIERS = ((17.5, 11, 6), (12, 9, 5), (7, 7, 4.2))  # the radius of each, its flutes, and theirs


def _build(root: Joint, pose: Pose) -> Anchors:
    squash = (
        0.3 * pose.crouch - 0.25 * pose.dangle + 0.07 * pose.stride * cos(pose.cycle * 2) + 0.72 * pose.topple
    )
    rise, swell = 12 * (1 - squash), 1 + 0.4 * squash
    tier, tiers = root.at(0, 0, 4), []
    for index, (radius, flutes, girth) in enumerate(_TIERS):
        out = radius * swell
        tier.lathe(Material.SKIN, (radius, 4), (radius * 0.7, 7), (0, 8))
        for flute in range(flutes):
            c, s = cos(flute * tau / flutes), sin(flute * tau / flutes)
            tier.limb(
                Material.SKIN,
                (out * c, out * s, 0, girth),
                (out * 0.88 * c, out * 0.88 * s, rise * 0.5, girth * 0.85),
            )
        if index:
            tier.at(0, 0, -1.5).ring(Material.PALE, out + girth * 0.7, 2.2)
        tiers.append(tier)
        wobble = (0.8 + 1.4 * pose.stride) * sin(pose.cycle - index * 1.3)
        tier = tier.at(
            8 * pose.lean + wobble * 0.6,
            wobble - 9 * pose.roll,
            rise,
            yaw=pose.twist / 3,
            pitch=pose.lean * 0.25,
        )
    neck = tier.at(
        1,
        0,
        1 - 5 * pose.huddle + 4 * pose.topple,
        pitch=pose.nod * 0.6 - 0.3 * max(0, pose.lean) - 0.5 * pose.topple,
        roll=0.5 * pose.topple,
        size=1.06 - 0.22 * pose.topple,
    )
    body = Anchors(neck=neck, chest=tiers[1].at(9, 0, 4), collar=tiers[2])
    for tier, (radius, _, girth) in reversed(list(zip(tiers, _TIERS, strict=True))):
        shell = (0, 0, 2, radius * swell + girth * 0.8)
        body.back.append(tier.site(shell, (-1, 0, 0.3)))
        body.flanks += [half.site(shell, (0.5 if radius > 10 else -0.3, 1, 0.25)) for _, half in tier.sides()]
    for side, half in tiers[1].sides():
        _pseudopod(half, side, pose, body)
        body.shoulders.append(half.at(-9, 7, 10))
    for side, half in root.sides():
        step, up = footfall(pose, 0 if side > 0 else pi, 4, kicks=side < 0)
        half.limb(Material.FLESH, (11, 8, 3, 5), (20 + step, 12, 2 + up, 3), (25 + step, 14, 2.5 + up, 3.6))
        body.feet.append(half.at(26 + step, 14, 2 + up, yaw=0.4))
    swing, fling = 13 * pose.tail + 2 * sin(pose.cycle), 14 * lash(pose)
    tip = (-32 - fling, swing, 2 + fling)
    root.limb(Material.FLESH, (-17, 0, 3, 5), (-26 - fling / 2, swing / 2, 1 + fling / 2, 2.2), (*tip, 3))
    body.tail = root.at(*tip)
    _spoon(tiers[1].at(-7, -9, 4, roll=0.55 + 0.8 * pose.topple + 0.05 * sin(pose.cycle), pitch=-0.5))
    return body


def _spoon(stuck: Joint) -> None:
    stuck.limb(Material.STEEL, (0, 0, 0, 1), (0, 0, 20, 1))
    stuck.limb(Material.STEEL, (0, 0, 21, 1.4), (0, 0, 25, 3.6), (0, 0, 28, 2.6))


def _pseudopod(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    x, y, z = wrist(pose, side, (8, 29, 6 - 10 * pose.topple), 26)
    wave = 1.5 * sin(pose.cycle + side)
    arm: tuple[Knot, ...] = ((0, 11, 5, 4.6), (x * 0.4, 7 + y * 0.5, 7 + z * 0.5 + wave, 2.6), (x, y, z, 3))
    half.limb(Material.SKIN, *arm)
    hand = half.at(x, y, z, yaw=0.4, pitch=0.6 - 1.3 * pose.arm(side)[1])
    hand.ball(Material.SKIN, 2, 0, 0, 4.2)
    for finger in (-1, 0, 1):
        hand.limb(Material.FLESH, (3, finger * 2, 0, 1.5), (7.5, finger * (4 + 2 * pose.splay), -1, 1.9))
    body.hands.append(hand.at(4))
    body.grips += [half.site(along(arm, share), (1, 0.2, 0.6)) for share in (0.4, 0.65, 0.9)]


PLAN = Plan(_build, head="dollop", waist=20, sprawl=Sprawl(height=20, turn=0.5), draught=20)

"""A furred body that hangs upright between four great wings with eyes on them."""

from math import pi, sin, tau

import numpy as np

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Floats, Joint, Knot, Mask, Vector, along

_HOVER = 38
_THORAX = (0, 0, 3, 8)
# Each wing lies in y and z, as rows from its leading edge to its trailing one.
_FORE = (
    ((0, 0, 4), (0, 14, 21), (0, 38, 30)),
    ((0, 0, 1), (0, 18, 9), (0, 37, 14)),
    ((0, 0, -2), (0, 14, -3), (0, 29, -1)),
)
_HIND = (
    ((0, 0, 0), (0, 14, -1), (0, 27, -6)),
    ((0, 0, -3), (0, 11, -10), (0, 24, -18)),
    ((0, 0, -6), (0, 5, -15), (0, 14, -23)),
)


def _build(root: Joint, pose: Pose) -> Anchors:
    height = _HOVER - 9 * pose.crouch - 2 * pose.flap
    torso = root.at(0, 0, height, yaw=pose.twist, pitch=pose.lean + 0.08, roll=pose.roll * 1.5)
    torso.limb(Material.SKIN, (0, 0, -3, 6.6), _THORAX)
    for index in range(8):
        tuft = torso.at(1, 0, 9, yaw=index * tau / 8)
        tuft.limb(Material.PALE, (4, 0, 0, 3.4), (8, 0, -2, 2.6), (10, 0, -6, 0.5))
    neck = torso.at(3, 0, 14 - 3 * pose.huddle, pitch=pose.nod * 0.8 - 0.1 - 0.5 * max(0, pose.lean))
    body = Anchors(neck=neck, chest=torso.at(5, 0, 0))
    swing, fling = 11 * pose.tail + 1.5 * sin(pose.cycle), 20 * lash(pose) - 26 * pose.kick
    abdomen: tuple[Knot, ...] = (
        (-1, 0, -7, 5),
        (-4 - fling * 0.3, swing * 0.2, -15, 7),
        (-4 - fling * 0.7, swing * 0.6, -23 + abs(fling) * 0.2, 5),
        (1 - fling, swing, -29 + abs(fling) * 0.5, 1.4),
    )
    for share in range(6):
        torso.ball(Material.SKIN if share % 2 else Material.PALE, *along(abdomen, share / 5.4))
    body.tail = torso.at(*abdomen[-1][:3], pitch=-1.4)
    body.back = [torso.site(knot, (-1, 0, 0.3)) for knot in (_THORAX, *abdomen[:3])]
    for side, half in torso.sides():
        _legs(half, side, pose, body)
        body.flanks.append(half.site(_THORAX, (0.5, 1, 0.1), 0.85))
    for knot in abdomen[1:3]:
        body.flanks += [torso.site(knot, (0.4, side, 0.2), 0.85) for side in (1, -1)]
    for _, half in torso.at(-5, 0, 3).broadside(0.65 * (1 - pose.topple)).sides():
        _wings(half, pose, body)
    return body


def _wings(half: Joint, pose: Pose, body: Anchors) -> None:
    sweep = 0.2 + 0.55 * pose.flap + 0.12 * sin(pose.cycle * 2)
    hinge = half.at(
        7 * pose.huddle,
        3 + 6 * pose.huddle,
        0,
        yaw=sweep - 2 * pose.huddle + 1.3 * pose.topple,
        size=1 - 0.25 * max(pose.huddle, pose.topple),
    )
    fore = hinge.at(roll=0.2 * pose.flap - 0.3 * pose.huddle)
    _wing(fore, _FORE, spot=(24, 13, 5.6), hem=33.5)
    fore.limb(Material.FLESH, *((*point, 2 - 0.6 * index) for index, point in enumerate(_FORE[0])))
    hind = hinge.at(-1.5, roll=0.15 * pose.flap)
    _wing(hind, _HIND, spot=(15, -10, 3.6), hem=24.5)
    wave = 2 * sin(pose.cycle)
    hind.limb(
        Material.ACCENT,
        (0, 15, -21, 1.8),
        (0, 17 + wave / 2, -28, 0.9),
        (0, 21 + wave, -33, 1.8),
        (0, 24 + wave, -35, 0.4),
    )
    for wing, y, z, way in (
        (fore, 37, 25, 0.5),
        (fore, 36, 13, 0),
        (fore, 31, 3, -0.4),
        (hind, 25, -12, -0.4),
    ):
        body.vanes.append(wing.at(0, y, z, roll=way).at(yaw=-pi / 2, roll=pi / 2))


def _wing(hinge: Joint, rows: tuple[tuple[Vector, ...], ...], spot: Vector, hem: float) -> None:
    """The eyespot is given as its y, z and radius; beyond `hem` from the hinge, the wing has a border."""
    hinge.sheet(Material.WING, *rows)
    hinge.decal(Material.FLESH, lambda x, y, z: np.hypot(y, z) > hem + np.sin(np.arctan2(z, y) * 16))
    hinge.decal(
        Material.SKIN, lambda x, y, z: np.hypot(y, z) < hem * 0.36 + 1.5 * np.sin(np.arctan2(z, y) * 14)
    )
    for material, share in (
        (Material.DARK, 1.15),
        (Material.PALE, 0.92),
        (Material.EYE, 0.62),
        (Material.DARK, 0.3),
    ):

        def disc(x: Floats, y: Floats, z: Floats, radius: float = spot[2] * share) -> Mask:
            inside: Mask = np.hypot(y - spot[0], z - spot[1]) < radius
            return inside

        hinge.decal(material, disc)


def _legs(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    x, y, z = wrist(pose, side, (13, 11, -3), 24)
    arm: tuple[Knot, ...] = ((3, 5, 2, 2.4), (2 + x * 0.3, 6 + y * 0.6, z * 0.5 - 5, 1.8), (x, y, z, 1.4))
    half.limb(Material.FLESH, *arm)
    hand = half.at(x, y, z, pitch=0.5 - pose.arm(side)[1])
    hand.limb(Material.PALE, (0, 0, 0, 2), (4, 0, 0, 1.2), (7, 0, -3, 0.4))
    body.hands.append(hand.at(2, size=0.8))
    body.grips += [half.site(along(arm, share), (0.7, 1, 0.4), 0.8) for share in (0.3, 0.6, 0.9)]
    step, up = footfall(pose, 0 if side > 0 else pi, 4, kicks=side < 0)
    toe = (7 + step, 9, -25 + up)
    half.limb(
        Material.FLESH,
        (2, 4, -6, 2),
        (9 + step / 2, 9, -11 + up / 2, 1.4),
        (5 + step, 9, -19 + up, 1),
        (*toe, 0.7),
    )
    body.feet.append(half.at(*toe, size=0.7))


PLAN = Plan(_build, head="owl", waist=_HOVER, sprawl=Sprawl(height=8, turn=0.2, roll=1.5), draught=35)

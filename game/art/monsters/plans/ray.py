"""A manta that rides its own storm cloud and feels its way on trailing tendrils."""

from math import cos, pi, sin

from game.art.monsters.anatomy import Anchors, Plan, footfall, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import Joint, Knot, Vector, along

_HOVER = 45
_SPINE: tuple[Knot, ...] = ((7, 0, 0, 7.5), (-3, 0, 0.5, 7.5), (-15, 0, 0, 3.6))
# Each rib of a wing, root to tip: how far forward its leading and trailing edges are.
_RIBS = ((12, -19), (10, -14), (6, -9), (0, -7), (-9, -10))


def _build(root: Joint, pose: Pose) -> Anchors:
    height = _HOVER - 9 * pose.crouch - 2 * pose.flap
    disc = root.at(0, 0, height, yaw=pose.twist * 0.7, pitch=pose.lean * 0.8 + 0.16, roll=pose.roll * 2)
    disc.limb(Material.SKIN, *_SPINE)
    body = Anchors(neck=disc.at(10, 0, 0, pitch=pose.nod * 0.7 - 0.2), chest=disc.at(4, 0, -5))
    body.back = [disc.site(along(_SPINE, s), (-0.2, 0, 1), 1 - 0.3 * s) for s in (0.25, 0.5, 0.72, 0.95)]
    wings = [_wing(half, side, pose, body) for side, half in disc.sides()]
    body.flanks = [site for pair in zip(*wings, strict=True) for site in pair]

    swing, wave = 16 * pose.tail, 2.5 * sin(pose.cycle)
    tip = (-43, swing - wave, 5 - 14 * pose.topple, 0.7)
    disc.limb(
        Material.FLESH, _SPINE[-1], (-25, swing * 0.2 + wave, -3, 1.9), (-35, swing * 0.6, -3, 1.2), tip
    )
    body.tail = barb = disc.at(*tip[:3])
    barb.limb(Material.ACCENT, (1, 0, -1, 0.7), (-1, 0, 1.5, 2), (-3.5, 0, 7, 0.4))

    under = root.at(0, 0, height)
    for index in range(7):
        angle, swell = index * 2 * pi / 7, sin(pose.cycle + index * 2.4)
        radius = (4.8 + 0.7 * swell) * (1 - 0.6 * pose.topple)
        under.ball(Material.CLOUD, 7.5 * cos(angle) - 3, 9 * sin(angle), -12 + 1.5 * sin(index * 4), radius)
    for side, half in under.sides():
        _tendrils(half, side, height, pose, body)
    return body


def _wing(half: Joint, side: int, pose: Pose, body: Anchors) -> list[Joint]:
    rows: list[tuple[Vector, ...]] = []
    sites = []
    y, z = 3.0, 1.0
    beat = pose.flap + 0.4 * pose.arm(side)[1]
    for index, (front, rear) in enumerate(_RIBS):
        ripple = sin(pose.cycle - index * 0.9)
        camber = 3.5 - 0.8 * index
        rows.append(((rear, y, z - 1 + ripple), ((front + rear) / 2 + 1, y, z + camber), (front, y, z)))
        slope = ((0.3, 0.12, 0.25, 0.8, 0.8)[index] + beat * (0.4 + 0.1 * index) + 0.1 * ripple) * (
            1 - pose.topple
        )
        if index:
            body.vanes.append(
                half.at(rear, y, z - 1 + ripple, yaw=-0.12 * index, roll=slope, size=1.1 - 0.08 * index)
            )
        if 0 < index < 4:
            sites.append(half.at(*rows[-1][1], roll=slope, size=1.1 - 0.13 * index))
        y, z = y + 9 * cos(slope), z + 9 * sin(slope)
    half.sheet(Material.SKIN, *rows, lining=Material.BELLY)
    half.limb(Material.FLESH, *((*row[2], 3.2 - 0.6 * index) for index, row in enumerate(rows)))
    return sites


def _tendrils(half: Joint, side: int, height: float, pose: Pose, body: Anchors) -> None:
    limp = pose.topple
    for index, (x, y) in enumerate(((0, 7), (-8, 4))):
        step, lift = footfall(pose, pi * (index + (side < 0)), 5, kicks=side < 0 and index == 0)
        knots: list[Knot] = []
        for link in range(5):
            share, wave = link / 4, 2.4 * sin(pose.cycle - link * 1.4 + index * 2 + side)
            drift = (step * 1.4 - 6 - 12 * pose.dangle - 14 * limp) * share**2
            drop = 13 + (height - 15 - lift) * share
            knots.append(
                (x + drift + wave * share, y + (3 + 14 * limp) * share + wave * 0.5, -drop, 2 - 1.2 * share)
            )
        half.limb(Material.ACCENT, *knots)
        body.feet.append(half.at(*knots[-1][:3], size=0.7))

    x, y, z = wrist(pose, side, (13, 13, -31), 26)
    wave = 2 * sin(pose.cycle + side)
    arm: tuple[Knot, ...] = (
        (3, 5, -9, 2.6),
        (3 + x * 0.2 + wave, 4 + y * 0.5, -13 + z * 0.25, 2.1),
        (x * 0.55 - wave, y, -9 + z * 0.75, 1.7),
        (x, y, z, 1.5),
    )
    half.limb(Material.FLESH, *arm)
    hand = half.at(x, y, z, pitch=-0.5)
    hand.limb(Material.ACCENT, (0, 0, 0, 1.4), (3, 0, 0, 2.4), (8, 0, 1, 0.4))
    body.hands.append(hand.at(3, size=0.8))
    body.grips += [half.site(along(arm, share), (1, 0.5, 0.3), 0.8) for share in (0.35, 0.55, 0.8)]


PLAN = Plan(_build, head="cyclops", waist=_HOVER, lying_height=8, lying_roll=0.2)

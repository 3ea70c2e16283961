"""A manta that rides its own storm cloud and feels its way on trailing tendrils."""

from itertools import pairwise
from math import cos, pi, sin

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Joint, Knot, Vector, along

_HOVER = 48
_SPINE: tuple[Knot, ...] = ((7, 0, 0, 7.5), (-3, 0, 0.5, 7.5), (-15, 0, 0, 3.6))
# Each rib of a wing, root to tip: how far forward its leading and trailing edges are.
_RIBS: tuple[tuple[float, float], ...] = ((10, -21), (8, -17), (5, -12), (-1, -10), (-11, -12))


def _build(root: Joint, pose: Pose) -> Anchors:
    height = _HOVER - 9 * pose.crouch - 2 * pose.flap
    # Edge on, a manta is a line, so it banks to show the viewer its back.
    ahead, left, _ = root.local(VIEW[2])
    pitch, bank = pose.lean * 0.7 + 0.05 + 0.25 * ahead * (1 - pose.topple), -0.3 * left * (1 - pose.topple)
    # On guard it hangs upright and wraps itself in its wings, like a bat.
    rear, bank = 1.45 * pose.huddle, bank * (1 - pose.huddle)
    disc = root.at(0, 0, height, yaw=pose.twist * 0.7, pitch=pitch - rear, roll=pose.roll * 2 + bank)
    disc.limb(Material.SKIN, *_SPINE)
    body = Anchors(
        neck=disc.at(12, 0, 0, pitch=pose.nod * 0.7 - 0.25 - 0.5 * max(0, pose.lean) + rear, roll=-bank / 3),
        chest=disc.at(4, 0, -5),
    )
    body.back = [disc.site(along(_SPINE, s), (-0.2, 0, 1), 1 - 0.3 * s) for s in (0.25, 0.5, 0.72, 0.95)]
    wings = [_wing(half, side, pose, body) for side, half in disc.sides()]
    body.flanks = [site for pair in zip(*wings, strict=True) for site in pair]

    swing, wave = 16 * pose.tail, 2.5 * sin(pose.cycle)
    tip = (-40, swing - wave, -1 - 8 * pose.topple, 0.7)
    disc.limb(
        Material.FLESH, _SPINE[-1], (-25, swing * 0.2 + wave, -5, 1.9), (-34, swing * 0.6, -7, 1.2), tip
    )
    body.tail = barb = disc.at(*tip[:3])
    barb.limb(Material.ACCENT, (1, 0, -1, 0.7), (-1, 0, 1.5, 2), (-3.5, 0, 7, 0.4))

    under = root.at(0, 0, height)
    for index in range(7):
        angle, swell = index * 2 * pi / 7, sin(pose.cycle + index * 2.4)
        radius = (4.8 + 0.7 * swell) * (1 - 0.6 * pose.topple)
        under.ball(Material.CLOUD, 7.5 * cos(angle) - 6, 9.5 * sin(angle), -13 + 1.5 * sin(index * 4), radius)
    if not pose.topple:
        _spark(under.at(-4, 0, -17, yaw=round(pose.cycle * 3 / pi) % 6 * 2.4))
    for side, half in under.sides():
        _tendrils(half, side, height, pose, body)
    return body


def _spark(cloud: Joint) -> None:
    for _, half in cloud.sides():
        for start, end in pairwise(((0, 11, 0), (2, 15, -5), (-1, 12, -7), (1, 17, -14))):
            half.limb(Material.EYE, (*start, 0.6), (*end, 0.6))


def _wing(half: Joint, side: int, pose: Pose, body: Anchors) -> list[Joint]:
    rows: list[tuple[Vector, ...]] = []
    sites = []
    y, z = 3.0, 1.0
    beat = 0.85 * pose.flap + 0.3 * pose.arm(side)[1]
    for index, (front, rear) in enumerate(_RIBS):
        ripple = sin(pose.cycle - index * 0.9)
        front, rear = front + 2 * index * pose.huddle, rear - 3 * index * pose.huddle
        camber = 3.5 - 0.8 * index
        rows.append(((rear, y, z - 1 + ripple), ((front + rear) / 2 + 1, y, z + camber), (front, y, z)))
        slope = ((0.4, 0.2, 0.1, 0.55, 0.7)[index] + beat * (0.4 + 0.1 * index) + 0.1 * ripple) * (
            1 - pose.topple
        )
        slope += ((0.1, -1.2, -2.4, -3.1, -3.1)[index] - slope) * pose.huddle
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
    for index, (x, y) in enumerate(((-3.0, 7.0), (-11.0, 3.0))):
        step, lift = footfall(pose, pi * (index + (side < 0)), 5, kicks=side < 0 and index == 0)
        knots: list[Knot] = []
        for link in range(5):
            share, wave = link / 4, 3.4 * sin(pose.cycle - link * 1.7 + index * 2 + side)
            drift = (step * 1.4 - 6 - 12 * pose.dangle - 14 * limp) * share**2
            drop = 13 + (height - 15 - lift) * share
            knots.append(
                (x + drift + wave * share, y + (3 + 14 * limp) * share + wave * 0.6, -drop, 1.8 - 1.3 * share)
            )
        half.limb(Material.ACCENT, *knots)
        body.feet.append(half.at(*knots[-1][:3], size=0.7))

    x, y, z = wrist(pose, side, (6, 16, -36), 40 - 25 * pose.huddle)
    wave = 2 * sin(pose.cycle + side)
    arm: tuple[Knot, ...] = (
        (0, 5, -9, 2.2),
        (x * 0.25 + wave, 3 + y * 0.5, -13 + z * 0.25, 1.7),
        (x * 0.55 - wave, y, -9 + z * 0.65, 1.3),
        (x, y, z, 1.1),
    )
    half.limb(Material.ACCENT, *arm)
    hand = half.at(x, y, z, pitch=0.6 - sum(pose.arm(side)))
    hand.limb(Material.FLESH, (0, 0, 0, 1.4), (3, 0, 0, 2.4), (8, 0, 1, 0.4))
    body.hands.append(hand.at(3, size=0.8))
    body.grips += [half.site(along(arm, share), (1, 0.5, 0.3), 0.8) for share in (0.35, 0.55, 0.8)]


PLAN = Plan(_build, head="cyclops", waist=_HOVER, sprawl=Sprawl(height=8, turn=0.7, roll=0.1), draught=42)

"""A crab. In the shell hide it is a hermit that has moved into a belfry; else it bears a sting."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, footfall, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Joint, Knot

_HALF, _SILL, _EAVES, _PEAK = 9.5, 18, 36, 52  # the tower's half width and its heights


def _build(rear: Callable[[Joint, Pose, Anchors], None], root: Joint, pose: Pose) -> Anchors:
    height = 17 - 6 * pose.crouch
    shell = root.at(0, 0, height, yaw=pose.twist * 0.6, pitch=pose.lean * 0.55, roll=pose.roll)
    shell.limb(Material.SKIN, (-9, 0, 0, 9), (3, 0, 0, 9))
    shell.limb(Material.BELLY, (-4, 0, -3, 7), (6, 0, -2, 6.5))
    ahead, up = 14 - 4 * pose.crouch, 15 - 6 * pose.crouch
    shell.limb(Material.BELLY, (5, 0, 1, 6), (ahead - 2, 0, up - 2, 5))
    body = Anchors(neck=shell.at(ahead, 0, up, pitch=pose.nod * 0.6 - 0.15), chest=shell.at(6, 0, 6))
    for side, half in shell.sides():
        _claw(half, side, pose, body)
    for side, half in root.sides():
        _legs(half, side, height, pose, body)
    rear(shell, pose, body)
    return body


def _sting(shell: Joint, pose: Pose, body: Anchors) -> None:
    swing, fling = 14 * pose.tail + 2 * sin(pose.cycle), lash(pose)
    curl = 1 - 0.75 * max(fling, pose.topple)
    x, z, heading = -12.0, 3.0, 0.6
    for index in range(6):
        link = shell.at(x, swing * (index / 5) ** 2, z, pitch=heading)
        knot = (-5, 0, 0, 8 - 0.8 * index)
        link.limb(Material.SKIN, (0, 0, 0, 7 - 0.8 * index), knot)
        body.back.append(link.site(knot, (0, 0, 1 if index < 1 else -1), 1 - 0.07 * index))
        x, z = x - (11.5 - 0.5 * index) * cos(heading), z + (11.5 - 0.5 * index) * sin(heading)
        heading += 0.42 * curl
    body.tail = barb = link.at(-10, pitch=0.5)
    barb.limb(Material.ACCENT, (1, 0, 0, 3), (-2, 0, 0, 4.6), (-7, 0, 1, 2), (-12, 0, 5, 0.4))
    body.shoulders += [half.at(-5, 6, 8) for _, half in shell.sides()]


def _hermit(shell: Joint, pose: Pose, body: Anchors) -> None:
    _belfry(shell.at(-9, 0, 2, pitch=-0.15, roll=0.07 + 0.03 * pose.stride * sin(pose.cycle)), pose, body)
    swing, fling = 10 * pose.tail + 1.5 * sin(pose.cycle), 12 * lash(pose)
    tip = (-28 - fling, swing, 3, 1.8)
    shell.limb(
        Material.BELLY,
        (-12, 0, -3, 6),
        (-21, swing * 0.3, -6, 4.6),
        (-28 - fling / 2, swing * 0.7, -3, 3.2),
        tip,
    )
    body.tail = shell.at(*tip[:3])


def _claw(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    size = 1.15 if side < 0 else 0.85
    # In profile the far claw would rise behind the face, so it is held lower and farther forward.
    far = max(0, -half.local(VIEW[2])[1]) ** 2
    x, y, z = wrist(pose, side, (13 + 13 * far, 21 - 15 * far, -6 - 4 * far), 17)
    arm: tuple[Knot, ...] = ((5, 7, -1, 3.6), (3 + x * 0.3, 8 + y * 0.55, z * 0.5 - 2, 3), (x, y, z, 3.2))
    half.limb(Material.FLESH, *arm)
    claw = half.at(
        x,
        y,
        z,
        yaw=-0.15 + 0.5 * pose.spread,
        pitch=-0.15 - 0.7 * pose.arm(side)[1] - 0.5 * max(0, pose.lean),
        size=size,
    )
    palm = (5, 0, 0, 6.2)
    claw.limb(Material.SKIN, (2, 0, 0, 4.8), palm)
    claw.limb(Material.SKIN, (7, 0, -2.6, 3.6), (12.5, 0, -4.6, 2.4))
    claw.limb(Material.ACCENT, (13, 0, -4.6, 2.2), (16.5, 0, -3.8, 1.5), (19, 0, -1.4, 0.4))
    thumb = claw.at(7, 0, 2.6, pitch=-0.25 - 0.55 * pose.splay)
    thumb.limb(Material.SKIN, (0, 0, 0, 3.4), (5.5, 0, 1.8, 2.3))
    thumb.limb(Material.ACCENT, (6, 0, 1.8, 2.1), (9.5, 0, 1, 1.4), (12, 0, -1.6, 0.4))
    body.hands.append(thumb.at(1, 0, 3, pitch=-0.7, size=0.75))
    body.flanks.append(claw.site(palm, (-0.35, 0.35, 1), 0.9))
    body.grips += [claw.site(palm, way, 0.8) for way in ((0, 1, 0), (0.6, 0.7, 0.4), (0.3, -1, 0.5))]


def _legs(half: Joint, side: int, height: float, pose: Pose, body: Anchors) -> None:
    for index, (hip, toe, out) in enumerate(((1, 3, 27), (-5, -11, 26), (-10, -23, 19))):
        x, z = footfall(pose, pi * (index + (side < 0)), 5, kicks=side < 0 and index == 0)
        out -= round(7 * pose.dangle + 8 * pose.topple)
        knee = ((hip + toe + x) / 2, out * 0.72, height + 1 + z * 0.6, 2.9)
        ankle = (toe + x * 0.9, out - 1, 8 + z, 2.1)
        half.limb(Material.FLESH, (hip, 7, height - 2, 2.8), (*knee[:3], 2.3))
        half.limb(Material.SKIN, knee, ankle)
        half.limb(Material.ACCENT, (*ankle[:3], 1.8), (toe + x, out, z, 0.6))
        if index < 2:
            body.flanks.append(half.site(knee, (0, 0.6, 1), 0.62))
            body.feet.append(half.at(toe + x, out, z + 2, yaw=0.6, size=0.7))


def _belfry(tower: Joint, pose: Pose, body: Anchors) -> None:
    w = _HALF
    for quarter in range(4):
        wall = tower.at(yaw=quarter * pi / 2)
        wall.sheet(
            Material.STONE, ((w, -w, 0), (w, w, 0)), ((w, -w, _SILL), (w, w, _SILL)), lining=Material.DARK
        )
        wall.limb(Material.TRIM, (w, -w, _SILL, 1.2), (w, w, _SILL, 1.2))
        wall.limb(Material.TRIM, (w - 0.8, w - 0.8, _SILL, 1.2), (w - 0.8, w - 0.8, _EAVES, 1.1))
        wall.limb(
            Material.TRIM,
            (w - 1, 1 - w, _EAVES - 4, 0.6),
            (w - 1, 0, _EAVES - 0.5, 0.9),
            (w - 1, w - 1, _EAVES - 4, 0.6),
        )
        slopes = ((w + 1.5, _EAVES), (w * 0.5, _EAVES + 7), (0, _PEAK))
        wall.sheet(Material.ROOF, *(((r, -r, z), (r, r, z)) for r, z in slopes), lining=Material.DARK)
        wall.limb(Material.STONE, (w - 1, w - 1, -1, 2.2), (w - 0.6, w - 0.6, 5, 1.6))
        dial = wall.at(w + 0.6, 0, 11.5, pitch=pi / 2)
        if quarter % 2:
            dial.lathe(Material.BRASS, (5.4, -0.3), (4.2, 0.2))
            dial.lathe(Material.BONE, (4.2, 0.2), (0, 0.3))
            dial.limb(Material.DARK, (-3.2, 0, 0.5, 0.4), (0, 0, 0.5, 0.4))
            dial.limb(Material.DARK, (0, 0, 0.5, 0.4), (0.8, 2.2, 0.5, 0.4))
        else:
            wall.limb(Material.DARK, (w - 1, 0, 9, 1.9), (w - 1, 0, 14, 1.9))
    tower.sheet(Material.DARK, ((-w, -w, _SILL), (w, -w, _SILL)), ((-w, w, _SILL), (w, w, _SILL)))
    tower.limb(Material.BRASS, (0, 0, _PEAK - 1, 1.3), (0, 0, _PEAK + 5, 0.4))

    toll = (0.1 + 0.3 * pose.stride + 0.3 * pose.jaw) * cos(pose.cycle * 2) - pose.lean * 0.6
    bell = tower.at(0, 0, _EAVES - 1, pitch=toll)
    bell.lathe(Material.BRASS, (7, -13), (4.8, -10.5), (3.8, -6), (2.6, -3.6), (0, -3), lining=Material.DARK)
    bell.ball(Material.BRASS, -6 * toll, 0, -14, 1.4)

    body.back = [tower.site((-w, 0, z, 0), (-1, 0, 0.4)) for z in (_EAVES, _SILL, 8)]
    for _, half in tower.sides():
        body.back += [half.site((x * w, w, _EAVES, 1), (x, 1, 0.9), 0.85) for x in (1, -1)]
        body.shoulders.append(half.at(-5, w, 15))


PLAN = Plan(
    partial(_build, _sting),
    head="stalks",
    waist=27,
    sprawl=Sprawl(height=14, turn=0.15, roll=1.6),
    draught=17,
    variants={"shell": partial(_build, _hermit)},
)

"""A string of segments that rears out of its own coil."""

from math import cos, sin

from game.art.monsters.anatomy import Anchors, Plan, Sprawl, lash, wrist
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Joint, Knot, along

_LINK = 11.5
_RISE = (0.55, 1.5, 2.0, 1.65, 0.95)  # each link of the neck, in radians above straight ahead


def _build(root: Joint, pose: Pose) -> Anchors:
    root = root.at(-12 * pose.topple)
    base = root.at(
        -3,
        0,
        8,
        yaw=pose.twist * 0.8,
        roll=pose.roll * 2 - 0.6 * pose.topple * root.local(VIEW[2])[1] + 0.1 * pose.stride * sin(pose.cycle),
    )
    x, z, links = 0.0, 0.0, []
    for index, rise in enumerate(_RISE):
        # Crouching deepens the S; leaning straightens it out toward the target.
        fold = pose.crouch * (-0.45, -0.1, 0.55, 0.2, -0.55)[index]
        angle = rise + fold - pose.lean * (0.2, 0.9, 1.5, 1.4, 0.8)[index] - 0.5 * pose.kick * (index < 2)
        angle += (0.05 + 0.12 * pose.stride) * sin(pose.cycle - index * 1.2)
        angle += (0.12 * (index - 2) - angle) * pose.topple
        links.append(_segment(base.at(x, 0, z, pitch=-angle), 8.6 - 0.35 * index))
        x, z = x + _LINK * cos(angle), z + _LINK * sin(angle)
    neck = base.at(x + 2, 0, z + 1, pitch=pose.nod + 0.5 * pose.lean)
    body = Anchors(neck=neck, chest=links[1].at(4, 0, -4))
    body.collar = base.at(*base.local(links[2].position - base.position))
    for index, link in enumerate(links[:1:-1]):
        body.back.append(link.site((0, 0, 0, 7.2 + 0.35 * index), (0, 0, 1)))
    for link in (links[3], links[1]):
        body.flanks += [half.site((0, 0, 0, 7.6), (0, 1, 0.7), 0.9) for _, half in link.sides()]
    for side, half in body.collar.sides():
        _arm(half, side, pose, body)
        body.shoulders.append(half.at(-5, 5, 5))
    _coil(root.at(-3), pose, body)
    return body


def _segment(start: Joint, radius: float, length: float = _LINK) -> Joint:
    link = start.at(length / 2)
    link.limb(Material.SKIN, (-length * 0.2, 0, 0, radius), (length * 0.2, 0, 0, radius))
    link.limb(
        Material.BELLY,
        (-length * 0.3, 0, -radius * 0.36, radius * 0.76),
        (length * 0.3, 0, -radius * 0.36, radius * 0.76),
    )
    start.ball(Material.ACCENT, 0, 0, 0, radius * 0.88)
    return link


def _coil(root: Joint, pose: Pose, body: Anchors) -> None:
    slack = min(1, max(pose.stride * 0.8, pose.dangle, lash(pose)))
    # The coil curls toward the viewer, where it shows.
    way = 1 if root.local(VIEW[2])[1] > -0.1 else -1
    x, y, heading = 0.0, 0.0, -0.55 * way * (1 - slack)
    for index in range(7):
        radius, length = 8.2 - 0.8 * index, _LINK - 0.5 * index - 3 * slack
        heading += way * (0.3 + 0.09 * index + 0.15 * pose.huddle) * (1 - slack) + 0.15 * pose.tail
        turned = heading + (0.06 + 0.6 * slack) * sin(pose.cycle - index * 1.1)
        x, y = x - length * cos(turned), y + length * sin(turned)
        hump = pose.swim * (17 + 6 * sin(pose.cycle - index * 1.5))
        link = _segment(root.at(x, y, radius + hump, yaw=-turned), radius, length)
        if index in (1, 3, 5):
            body.back.append(link.site((0, 0, 0, radius), (0, 0, 1), 1 - 0.08 * index))
        for side, half in link.sides() if index < 4 else ():
            step = 2.5 * pose.stride * sin(pose.cycle * 2 + index * 2 + side)
            half.limb(
                Material.ACCENT,
                (0, radius - 2, -3, 1.6),
                (step / 2, radius + 2.5, -3, 1.2),
                (step, radius + 4, -radius, 0.5),
            )
            if index in (0, 3):
                body.feet.append(half.at(step, radius + 4, 2 - radius, yaw=0.9, size=0.7))
            if index == 2:
                body.flanks.append(half.site((0, 0, 0, radius), (0, 1, 1), 0.8))
    body.tail = link.at(-5, pitch=0.5)
    body.tail.limb(Material.ACCENT, (0, 0, 0, 2.8), (-4, 0, 1, 2), (-9, 0, 4, 0.4))


def _arm(half: Joint, side: int, pose: Pose, body: Anchors) -> None:
    x, y, z = wrist(pose, side, (10, 15, -3), 20)
    arm: tuple[Knot, ...] = ((0, 6, 3, 2.6), (x * 0.3, 7 + y * 0.5, z * 0.5 - 3, 1.9), (x, y, z, 1.9))
    half.limb(Material.FLESH, *arm)
    hook = half.at(x, y, z, pitch=0.2 - pose.arm(side)[1] - 0.4 * pose.splay)
    hook.limb(Material.ACCENT, (0, 0, 0, 2.2), (5, 0, 0, 1.7), (9, 0, -5, 0.4))
    body.hands.append(hook.at(2, size=0.8))
    body.grips += [half.site(along(arm, share), (0.4, 1, 0.5), 0.8) for share in (0.3, 0.6, 0.9)]


PLAN = Plan(_build, head="lamprey", waist=26, sprawl=Sprawl(height=26, turn=1.3), draught=21)

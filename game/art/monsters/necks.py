"""Puts a head on a body, and any extra heads on necks of their own."""

from math import sin

from game.art.monsters.anatomy import Anchors, Face, Head
from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose

# For each number of extra heads, how far to the left of the first head each is, and how far above it.
_FANS: tuple[tuple[tuple[float, float], ...], ...] = (
    (),
    ((24, 10),),
    ((26, 3), (-26, 8)),
    ((27, 0), (-27, 5), (10, 26)),
    ((29, -3), (-29, 0), (15, 24), (-15, 22)),
)
_RADIUS = 11.6  # big heads shrink the most, so that their necks still show


def mount_heads(head: Head, body: Anchors, pose: Pose, cheat: float, extra: int) -> list[Face]:
    """The faces, with the body's own first. `cheat` turns each toward the viewer, in radians."""
    places = _FANS[min(extra, len(_FANS) - 1)]
    faces = [head(body.neck.at(yaw=cheat, size=0.88 if places else 1), pose)]
    collar = body.collar or body.chest
    # The fan turns to the viewer, or in profile the heads would hide one another.
    ahead, aside, above = collar.local(body.neck.position - collar.position)
    fan = collar.at(ahead, aside).broadside(0.7)
    root_x, root_y, _ = fan.local(collar.position - fan.position)
    facing_side = abs(collar.local((0, -1, 0))[1])
    for index, (left, up) in enumerate(places):
        beat = pose.cycle + 2.1 * (index + 1)
        x = -2 - 0.25 * max(0, up) + 1.5 * sin(beat)
        y, z = left * (1 + 0.15 * pose.spread - 0.35 * pose.topple), above + up + 1.5 * sin(beat + 1)
        fan.limb(
            Material.SKIN,
            (root_x - 3, root_y + y * 0.12, 0, 4.4),
            (root_x * 0.6 - 3, root_y * 0.6 + y * 0.72, z * 0.2, 3.3),
            (x - 6, y * 0.85, z * 0.68, 2.9),
            (x - 1, y, z, 3.4),
        )
        offset = body.neck.local(fan.at(x, y, z).position - body.neck.position)
        turn = cheat * 1.4 + left * 0.012 * (1 - facing_side) + 0.12 * sin(beat)
        neck = body.neck.at(
            *(part / body.neck.size for part in offset), yaw=turn, size=_RADIUS / faces[0].radius
        )
        snap = 0.35 * max(0, sin(beat)) * (1 - pose.wince) * (1 - abs(pose.jaw))
        faces.append(head(neck, pose._replace(cycle=beat, jaw=pose.jaw + snap)))
    return faces

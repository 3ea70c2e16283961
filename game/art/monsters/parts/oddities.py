"""Parts that change what kind of body it is: spare limbs, goo, rubber, speed and ghostliness."""

from math import cos, pi, sin, tau

from game.art.monsters.materials import Material
from game.art.monsters.parts.growth import Grower, Growth
from game.art.monsters.rig import Joint, Knot, along
from game.rules.looks import Part


def _level(joint: Joint) -> Joint:
    """A joint in the same place that stands straight and faces the way the body does."""
    return joint.upright().at(yaw=joint.rig.heading)


def _limb(g: Growth) -> None:
    """Each arm sprouts high on the trunk and is held aloft, clear of the outline."""
    side = 1 if g.copy % 2 else -1
    root = _level(g.body.chest).broadside(0.45).at(-3, side * 5, 3 - 7 * (g.copy // 2), size=g.size)
    reach, sway = max(0, g.pose.reach), 1.5 * sin(g.pose.cycle + g.copy)
    wrist = (5 + 20 * reach, side * (27 - 13 * reach), 24 - 12 * reach + sway)
    root.limb(Material.WARMER, (0, 0, 0, 5), (4 * reach - 2, side * 23, 8, 3.6), (*wrist, 2.8))
    hand = root.at(*wrist, pitch=reach)
    hand.ball(Material.PALE, 0, 0, 2, 3.8)
    for finger in (-1, 0, 1):
        hand.limb(Material.WARMER, (0, finger * 2, 3, 1.7), (1, finger * 5, 8, 1.3))
        hand.limb(Material.BONE, (1, finger * 5.2, 9, 1), (3.5, finger * 5.4, 12, 0.4))


def _club(g: Growth) -> None:
    tail = _level(g.body.tail)
    tail.limb(Material.SKIN, (2, 0, 0, 2.6), (-5, 0, 1, 2.6), (-9, 0, 5, 3.2))
    club = tail.at(-10, 0, 7, size=g.size)
    club.ball(Material.ACCENT, 0, 0, 0, 7)
    for index in range(7):
        angle = index * tau / 7
        knob = club.site((0, 0, 0, 6), (cos(angle), sin(angle), 0.1 + index % 2 * 0.7))
        knob.limb(Material.PLATE, (0, 0, 0, 2.7), (0, 0, 3.5, 1.2))
    club.limb(Material.PLATE, (0, 0, 6, 2.7), (0, 0, 9.5, 1.2))


def _stinger(g: Growth) -> None:
    """It arches up from the tail's tip, and drips."""
    tip = _level(g.body.tail)
    low = max(0, 1 - tip.position[2] / 40)  # a low tail's must lean out from behind the body to be seen
    root = tip.at(size=g.size * (0.7 + 0.45 * low), pitch=0.08 * sin(g.pose.cycle) - 0.4 * low)
    arch: tuple[Knot, ...] = ((0, 0, 0, 2.4), (-6, 0, 10, 2.6), (-7, 0, 22, 2.4), (-2, 0, 31, 2.2))
    for step in range(8):
        root.ball(Material.ACCENT, *along(arch, step / 7))
    root.limb(Material.VENOM, (0, 0, 33, 4.6), (4, 0, 33, 3.4))
    root.limb(Material.BONE, (7, 0, 32.5, 1.8), (12, 0, 30, 1.1), (14, 0, 24, 0.4))
    root.ball(Material.VENOM, 14, 0, 21 - 9 * (g.pose.cycle / tau) ** 2, 1.1)


def _core(g: Growth) -> None:
    """A furnace that bulges through the chest and the back."""
    lit, throb = g.pose.charge > -0.7, 0.5 * sin(2 * g.pose.cycle + 1)
    breast = _level(g.body.chest).at(7, pitch=pi / 2)
    for site in (breast, g.body.back[len(g.body.back) // 3]):
        core = site.at(size=g.size / site.size)
        core.ball(Material.FIRE if lit else Material.CLOUD, 0, 0, 0, 5 + throb)
        core.ring(Material.DARK, 5.8, 1.1)
        for crack in range(6):
            core.at(yaw=crack * tau / 6).limb(
                Material.LAVA if lit else Material.DARK,
                (6, 0, 0.6, 1),
                (8.5, 1.2, -0.2, 0.7),
                (11, 0, -2, 0.4),
            )
        if lit:
            core.halo(13 + 2 * throb, Material.FIRE)


def _glands(g: Growth) -> None:
    stuff = Material.SILK if g.detail == "silk" else Material.GOO
    for index, site in enumerate([*g.body.flanks[:2], *g.body.back[:2]]):
        sac, swell = site.at(size=g.size / site.size**0.5), 0.4 * sin(g.pose.cycle + index * 2)
        for x, y, z, radius in ((0, 0, 2.5, 4.4), (-4.5, 2, 1, 3), (3.5, -2.5, 1, 2.6)):
            sac.ball(stuff, x, y, z, radius + swell)
    for face in g.faces:
        hang = 9 + 3 * sin(g.pose.cycle)
        face.muzzle.upright().limb(stuff, (0, 0, -2, 1.4), (0, 0, -hang / 2 - 2, 0.6), (0, 0, -hang - 2, 1.5))


def _coils(g: Growth) -> None:
    """Rubber bellows on the wrists and round the middle."""
    stretch = 1 + 0.15 * sin(g.pose.cycle) + 0.6 * max(0, g.pose.reach)
    for hand in g.body.hands:
        for fold in range(4):
            hoop = hand.at(-3 - fold * 2.8 * stretch, pitch=pi / 2, size=g.size)
            hoop.ring(Material.IVORY if fold % 2 else Material.BLOOD, 4.4, 1.4)
    waist = _level(g.body.chest).at(-4, 0, -6, pitch=0.12)
    for fold in range(3):
        hoop = waist.at(0, 0, -fold * 3.2 * stretch)
        hoop.ring(Material.IVORY if fold % 2 else Material.BLOOD, 11.5 + g.size - abs(fold - 1), 1.6)


def _streaks(g: Growth) -> None:
    """Bolts swept back from the head and heels, and the air torn behind it."""
    for site in (*(face.crown.at(0, 0, -2) for face in g.faces), *g.body.feet[:2]):
        for _, half in _level(site).at(size=g.size).sides():
            for start, end in (
                ((0, 5, 1), (-7, 9, 8)),
                ((-7, 9, 8), (-7, 9, 4)),
                ((-7, 9, 4), (-16, 13, 12)),
            ):
                half.limb(Material.BRASS, (*start, 1.7), (*end, 1))
    if g.pose.charge > -0.7 and not g.pose.topple:
        wake = _level(g.body.chest)
        for lane in range(4):
            x = -15 - 12 * ((g.pose.cycle / tau + lane * 0.4) % 1)
            y, z = (-1) ** lane * 14, 10 - 7 * lane
            wake.limb(Material.WIND, (x, y, z, 0.8), (x - 13 * g.size, y, z, 0.3))


def _ooze(g: Growth) -> None:
    """It melts into a puddle, which has eyes on every side."""
    x, y, _ = g.body.chest.position.tolist()
    rig = g.body.chest.rig
    if not (g.pose.dangle or g.pose.swim or g.pose.dig):
        pool = rig.ground().at(x * 0.4, y * 0.4, size=0.9 + 0.1 * g.level)
        for index in range(9):
            lobe, out = pool.at(yaw=index * tau / 9), 21 + 3 * sin(g.pose.cycle + index * 2.4)
            lobe.limb(Material.COOLER, (4, 0, 7, 6), (out - 5, 0, 2, 4), (out, 0, 0, 3.4))
            if index % 2:
                lobe.ball(Material.IVORY, out - 5, 0, 6, 2.4)
                lobe.at(out - 5, 0, 6).upright().ball(Material.DARK, 0, -2, 1, 0.9)
    for index, site in enumerate([*g.body.hands, *g.body.flanks[:4]]):
        sag = 7 + 3 * sin(g.pose.cycle + index * 2)
        site.upright().limb(Material.COOLER, (0, 0, 0, 3 * g.size), (0, 0, -sag / 2, 1.3), (0, 0, -sag, 2.1))


def _wisps(g: Growth) -> None:
    """Will-o'-the-wisps circle it, each trailing a pale flame."""
    if g.pose.charge < -0.7:
        return
    hub, count = g.body.chest.upright(), 3 + g.level
    for index in range(count):
        angle = (g.pose.cycle + index * tau) / count + 0.5
        wisp = hub.at(26 * cos(angle), 20 * sin(angle), 4 + 10 * sin(angle * 2))
        curl = 2.5 * sin(g.pose.cycle * 2 + angle * count)
        wisp.limb(Material.GHOST, (0, 0, 0, 3.4), (curl, 0, 5, 1.9), (-curl, 0, 11, 0.4))
        wisp.halo(8, Material.GHOST)
        for side in (-1.4, 1.4):
            wisp.ball(Material.DARK, side, -3, 1.4, 0.6)


GROWERS: dict[Part, Grower] = {
    Part.LIMB: _limb,
    Part.CLUB: _club,
    Part.STINGER: _stinger,
    Part.CORE: _core,
    Part.GLANDS: _glands,
    Part.COILS: _coils,
    Part.STREAKS: _streaks,
    Part.OOZE: _ooze,
    Part.WISPS: _wisps,
}

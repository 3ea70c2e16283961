"""Parts that grow on the trunk and limbs."""

from itertools import pairwise
from math import cos, pi, sin, tau

import numpy as np

from game.art.monsters.materials import Material
from game.art.monsters.parts.growth import Grower, Growth
from game.art.monsters.rig import VIEW, Decal, Floats, Joint, Mask, Vector
from game.rules.looks import Part


def _plates(g: Growth) -> None:
    for site in g.body.flanks[: 2 + 2 * g.level]:
        plate = site.at(size=0.75 + 0.07 * g.level)
        for x in (-1.8, 1.8):
            scute = plate.at(x, pitch=x * 0.12)
            scute.lathe(Material.PLATE, (4.8, -2), (3.6, 0.2), (0, 1.6), long=0.7)
        plate.limb(Material.PLATE, (0, 0, 1, 1.6), (-1, 0, 4.6, 0.4))


def _spikes(g: Growth) -> None:
    for site in [*g.body.back, *g.body.flanks[: 2 * g.level - 2]]:
        site.at(size=g.size).limb(Material.ACCENT, (0, 0, -1, 2.3), (-0.6, 0, 4.5, 1.4), (-3.2, 0, 9.5, 0.4))


def _membrane(joint: Joint, root: Vector, near: Vector, far: Vector) -> None:
    x, y, z = (r + ((a + b) / 2 - r) * 0.8 for r, a, b in zip(root, near, far, strict=True))
    joint.sheet(Material.WEB, (root, root, root), (near, (x, y, z), far))


def _wings(g: Growth) -> None:
    for vane in g.body.vanes:
        flutter = vane.at(pitch=0.2 + 0.2 * sin(g.pose.cycle + vane.size * 9), size=g.size)
        flutter.sheet(
            Material.WEB, ((2, -2.6, 0), (2, 0, 0), (2, 2.6, 0)), ((-4, -2.2, 0), (-10, 2.5, 0), (-4, 2.8, 0))
        )
    for shoulder in g.body.shoulders:
        # Wings sweep back only when seen from the side, so that they are seldom edge on.
        side_on = shoulder.local(VIEW[2])[1] ** 4
        sweep, beat = 1.1 * side_on - 0.05 + 0.3 * g.pose.flap, 0.3 + 0.55 * g.pose.flap
        wing = shoulder.at(yaw=sweep, pitch=-0.2, size=g.size * (0.85 + 0.15 * g.pose.unfurl)).at(roll=beat)
        knuckle = (0, 16, 18)
        tips: list[Vector] = [(-3, 42, 16), (-6, 36, -2), (-6, 21, -10), (-2, 0, -9)]
        wing.limb(Material.FLESH, (0, 0, 0, 3), (-1, 9, 6, 2.1), (*knuckle, 1.8))
        wing.limb(Material.BONE, (*knuckle, 1.3), (2, 15, 23, 0.4))
        for near, far in pairwise(tips):
            _membrane(wing, knuckle, near, far)
            wing.limb(Material.FLESH, (*knuckle, 1.5), (*near, 0.7))


def _talons(g: Growth, ends: list[Joint]) -> None:
    for end in ends:
        talons = end.at(size=g.size)
        for y in (-2.4, 0, 2.4):
            talons.limb(
                Material.BONE, (0, y * 0.8, 0.5, 1.1), (4.5, y * 1.5, 1.2, 0.8), (8.5, y * 2, -1.4, 0.3)
            )


def _weapon(g: Growth) -> None:
    match g.detail:
        case "bite":
            for site in (site for face in g.faces for site in face.jaws):
                site.at(size=g.size).limb(Material.BONE, (0, 0, 0, 2), (1.5, 1, 6, 1.4), (0, 0.5, 12, 0.4))
        case "kick":
            _talons(g, g.body.feet)
        case "stomp":
            for foot in g.body.feet:
                foot.at(size=g.size).lathe(Material.PLATE, (5.6, -2), (5, 1.5), (0, 4.5), long=1.2)
        case "tail-whip":
            club = g.body.tail.at(size=g.size)
            club.ball(Material.PLATE, 0, 0, 0, 4)
            for x, y, z in ((-9, 0, 0), (0, 8, 1), (0, -8, 1), (0, 0, 9)):
                club.limb(Material.BONE, (0, 0, 0, 2.4), (x, y, z, 0.4))
        case _:
            _talons(g, g.body.hands)


def _suckers(g: Growth) -> None:
    for site in g.body.grips:
        site.ball(Material.IVORY, 0, 0, -0.2, 1.7 * g.size)
        site.ball(Material.MOUTH, 0, 0, 1.5 * g.size, 0.6)


def _slime(g: Growth) -> None:
    for index, site in enumerate([*g.body.hands, *g.body.flanks[: 2 + 2 * g.level]]):
        # Slime hangs straight down however the body leans.
        drip, ooze = site.upright(), (g.pose.cycle / tau + index * 0.37) % 1
        drip.limb(
            Material.SLIME, (0, 0, 0, 2.1 * g.size), (0, 0, -3, 0.9), (0, 0, -4 - 4 * ooze, 0.7 + 0.7 * ooze)
        )
        if index % 2:
            drip.ball(Material.SLIME, 0, 0, -10 - 16 * ooze**2, 1)


def _sprouts(g: Growth) -> None:
    sites = [*g.body.flanks[:1:-1], *g.body.back[1::2]]
    for index, site in enumerate(sites[: 2 + 2 * g.level]):
        # A shoot leaves the body squarely, then turns up to the light.
        up = site.local((0.15 * sin(g.pose.cycle + index), 0, 1))
        x, y, z = (part * (4 + index % 3) for part in up)
        site.limb(Material.BONE, (0, 0, -1, 1.2), (x * 0.2, y * 0.2, 3 + z * 0.2, 0.9), (x, y, 4 + z, 0.8))
        cap = site.site((x, y, 4 + z, 0), up, 1 - 0.12 * (index % 3))
        cap.lathe(Material.BLOOM, (3.4, 0), (2.3, 1.7), (0, 2.6), lining=Material.MOUTH)
        cap.ball(Material.BONE, 0.8, 0.8, 2.3, 0.5)


def _fins(g: Growth) -> None:
    for site in [*g.body.back, *g.body.flanks[:2]]:
        fin = site.at(roll=0.15 * sin(g.pose.cycle), size=g.size)
        fin.sheet(
            Material.WEB, ((4, 0, -1), (0, 0, -1), (-5, 0, -1)), ((-2, 1.5, 11), (-4, 0, 6), (-8, -1.5, 4))
        )
        fin.limb(Material.FLESH, (4, 0, -1, 1.2), (-2, 1.5, 11, 0.5))


def _vents(g: Growth) -> None:
    sites = [*g.body.flanks[:2], *g.body.back[1::2], *g.body.back[::2]]
    for index, site in enumerate(sites[: 1 + g.level]):
        x, y, z = site.local((0, 0, 0.6))
        vent = site.site((0, 0, 0, 0), (x, y, z + 1), g.size * 0.9)
        vent.lathe(Material.PLATE, (4, -2), (2.4, 1.4), (2.6, 3.4), lining=Material.DARK)
        vent.ball(Material.ACID, 0, 0, 3, 1.8)
        air = vent.at(0, 0, 4).upright()
        for puff in range(2 if g.pose.charge > -0.7 else 0):
            age = (g.pose.cycle / tau + index * 0.3 + puff / 2 + 0.2) % 1
            vapour = air.at(5 * age * sin(index * 2.4 + age * 3), 0, 2 + 14 * age)
            vapour.ball(Material.FUME, 0, 0, 0, 0.5 + 2 * g.size * sin(pi * age**0.6))
            vapour.halo(2 + 6 * g.size * sin(pi * age**0.8), Material.ACID)


def _drills(g: Growth) -> None:
    for hand in g.body.hands:
        bit = hand.at(1, pitch=pi / 2, size=g.size * hand.size**-0.5).at(yaw=g.pose.cycle * 2)
        bit.lathe(Material.AUGER, (5.2, 0), (3, 8), (0, 17))
        bit.ring(Material.BRASS, 4.6, 1.3)


def _springs(g: Growth) -> None:
    pitch = (1.05 + 0.08 * g.level) * (1 - 0.35 * g.pose.crouch)
    for foot in g.body.feet:
        turns = ((step, step * pi / 2) for step in range(9 + g.level))
        coil = ((5.8 * cos(angle) - 4, 5.8 * sin(angle), 1 + step * pitch, 0.9) for step, angle in turns)
        foot.limb(Material.BRASS, *coil)


def _mottle(g: Growth) -> None:
    edge, drift = 0.95 - 0.14 * g.level, sin(g.pose.cycle)

    def tide(x: Floats, y: Floats, z: Floats) -> Floats:
        level: Floats = np.sin(x * 0.42 + z * 0.2 + drift) + np.sin(y * 0.4 + 1) * np.cos(z * 0.42 - drift)
        return level

    def flood(x: Floats, y: Floats, z: Floats) -> Mask:
        return tide(x, y, z) > edge

    def ebb(x: Floats, y: Floats, z: Floats) -> Mask:
        return tide(x, y, z) < -edge

    g.body.chest.rig.decals += [Decal(Material.WARMER, flood), Decal(Material.COOLER, ebb)]


GROWERS: dict[Part, Grower] = {
    Part.PLATES: _plates,
    Part.SPIKES: _spikes,
    Part.WINGS: _wings,
    Part.WEAPON: _weapon,
    Part.SUCKERS: _suckers,
    Part.SLIME: _slime,
    Part.SPROUTS: _sprouts,
    Part.FINS: _fins,
    Part.CLOUD: _vents,
    Part.DRILL: _drills,
    Part.SPRINGS: _springs,
    Part.MOTTLE: _mottle,
}

"""Parts that shine."""

from itertools import pairwise
from math import cos, pi, sin, tau

from game.art.monsters.materials import Material, light_of
from game.art.monsters.parts.growth import Grower, Growth
from game.rules.looks import Part


def _emitter(g: Growth) -> None:
    if g.copy:
        _turrets(g)
    elif g.pose.charge > -0.7:
        muzzle = g.faces[0].muzzle
        radius = 2.6 * g.size + 2.4 * g.pose.charge / muzzle.size
        muzzle.ball(Material.GLOW, 0, 0, 0, radius)
        muzzle.halo(radius * 2 + 1)
        for site in g.body.back[: 2 + g.level]:
            for _, half in site.sides():
                half.ball(Material.GLOW, 0, 5, -1.4, 1.2 + 0.6 * g.pose.charge)


def _turrets(g: Growth) -> None:
    """The mouth is taken, so each further beam has a pair of orbs on stalks."""
    first = 2 * (g.copy - 1) % len(g.body.flanks)
    light = light_of(g.detail) if g.pose.charge > -0.7 else Material.CLOUD
    for site in g.body.flanks[first : first + 2]:
        site.limb(Material.STEEL, (0, 0, -1, 2.6), (0, 0, 2, 1.2), (0, 0, 5, 1.8))
        orb, radius = site.at(0, 0, 7.5), 2.4 * g.size + max(0, g.pose.charge)
        orb.ball(light, 0, 0, 0, radius)
        orb.halo(radius * 2, light)


def _shield(g: Growth) -> None:
    if g.pose.charge < -0.7:
        return
    hub, panes = g.body.chest.upright(), 2 + g.level
    corners = [(6 * cos(k * pi / 3), 5.2 * sin(k * pi / 3)) for k in range(7)]
    for index in range(panes):
        angle = (g.pose.cycle + index * tau) / panes + 0.25
        place = hub.at(31 * cos(angle), 26 * sin(angle), -7 + 5 * cos(angle))
        pane = place.at(yaw=pi / 2 + 0.7 * cos(angle), pitch=pi / 2)
        for start, end in pairwise(corners):
            pane.limb(Material.FIELD, (*start, 0, 0.4), (*end, 0, 0.4))
        pane.halo(6, Material.FIELD)


def _halo(g: Growth) -> None:
    if g.pose.charge < -0.7:
        return
    halo = g.faces[0].crown.at(-1, 0, 11 + sin(g.pose.cycle)).upright().at(roll=0.1)
    radius = 7 + 0.9 * g.level
    halo.ring(Material.HALO, radius, 0.9)
    for index in range(g.level):
        mote = halo.at(yaw=(g.pose.cycle + index * tau) / g.level).at(radius + 4.5)
        mote.limb(Material.HALO, (0, 0, -2, 0.4), (0, 0, 0, 1.2), (0, 0, 2, 0.4))


def _ward(g: Growth) -> None:
    """Glowing bangles with a charm on each: on the wrists, and for a second ward on the ankles."""
    light = light_of(g.detail)
    if g.copy % 2:
        bangles = [foot.at(-4, 0, 6, size=g.size) for foot in g.body.feet]
    else:
        bangles = [hand.at(-5, pitch=pi / 2, size=g.size) for hand in g.body.hands]
    for bangle in bangles:
        bangle.ring(light, 6, 1)
        charm = bangle.upright().at(0, -6 * bangle.size, -1, roll=0.3 * sin(g.pose.cycle), size=g.size)
        charm.limb(light, (0, 0, -1, 0.5), (0, 0, -4, 2), (0, 0, -7, 0.4))


GROWERS: dict[Part, Grower] = {
    Part.EMITTER: _emitter,
    Part.SHIELD: _shield,
    Part.HALO: _halo,
    Part.WARD: _ward,
}

"""Machines that fly. Each is built at rest on the ground: whoever draws it adds its altitude."""

from math import pi

from game.art.units.fittings import barrel, exhaust, missile, rotor, turret
from game.art.units.paints import Paint
from game.art.units.toy import Beat, Mount, Stripes


def helicopter(ground: Mount, beat: Beat, hull: Paint) -> Mount:
    """Returns the middle of its body."""
    body = ground.at(1, 0, 4, pitch=0.15 if beat.moving else 0)
    body.ball(hull, (0, 0, 0), (8, 3.4, 3))
    body.ball(Paint.GLASS, (4, 0, 1.2), (3.8, 2.2, 2.2))
    body.block(Paint.SIDE, (-5, 1), 2, (1, 4), tail=1)
    body.rod(hull, (-5, 0, 0.5), (-16, 0, 1.5), 1.6, 0.7)
    body.block(Paint.SIDE, (-17, -13), 0.8, (1, 6), nose=3, tail=-1)
    body.block(Paint.SIDE, (-15, -13), 3, (1, 2))
    rotor(body.at(-1, 0, 6), beat, 12)
    for half in body.sides():
        half.rod(Paint.IRON, (-4, 3.5, -3.5), (5, 3.5, -3.5))
    return body


def jet(ground: Mount, beat: Beat, hull: Paint) -> Mount:
    body = ground.at(0, 0, 3)
    body.rod(hull, (-9, 0, 0), (6, 0, 0), 1.9)
    body.rod(Paint.WHITE, (6, 0, 0), (13, 0, 0), 1.9, 0.2)
    body.ball(Paint.GLASS, (4, 0, 1.4), (3.2, 1.4, 1.6))
    body.block(Paint.SIDE, (-10, -4), 0.7, (1, 7), nose=5, tail=-1)
    for half in body.sides():
        half.plate(hull, (-0.5, 0.5), (-6, 1), (4, 1), (-2, 7), (-6, 7))
        half.plate(Paint.SIDE, (-0.5, 0.5), (-6, 7), (-2, 7), (-6, 11), (-7, 11))
        half.plate(Paint.SIDE, (0, 1), (-10, 1), (-7, 1), (-10, 5), (-11, 5))
    exhaust(body.at(-10), beat, 4)
    return body


def attack_helicopter(ground: Mount, beat: Beat) -> None:
    body = helicopter(ground, beat, Paint.SIDE)
    barrel(body.at(6, 0, -2), beat, 6, 0.5)
    body.block(Paint.HULL, (-2, 1), 7, (-1, 0))
    for half in body.sides():
        missile(half.at(-3, 7, -1), 6, 1)


def transport_helicopter(ground: Mount, beat: Beat) -> None:
    """Long, with a rotor at each end."""
    body = ground.at(0, 0, 1, pitch=0.1 if beat.moving else 0)
    body.block(Paint.HULL, (-11, 9), 4, (0, 6), lean=0.8, tail=-1)
    body.block(Paint.SIDE, (-4, 1), 4.1, (0, 6.1), lean=0.8)
    body.ball(Paint.HULL, (9, 0, 2), (4, 3.8, 2.4))
    body.ball(Paint.GLASS, (9, 0, 3.6), (3, 3.2, 2.2))
    for x in (-9, -6, 3, 6):
        body.block(Paint.GLASS, (x, x + 1), 4, (2, 4))
    for x, height, lag in ((-9, 10, 2), (6, 8, 0)):
        body.block(Paint.SIDE, (x - 3, x + 3), 2, (6, height), nose=1.5)
        rotor(body.at(x, 0, height + 2), beat._replace(tick=(beat.tick + lag) % 4), 9)


def flying_tank(ground: Mount, beat: Beat) -> None:
    """An armoured saucer on four jets."""
    body = ground.at(0, 0, 4 + beat.tick // 2 - 3 * beat.ruin)
    body.rod(Paint.IRON, (0, 0, -1), (0, 0, 1), 8, 10)
    body.ball(Paint.STEEL, (0, 0, 1), (11, 9, 3.5), dome=True)
    for half in body.sides():
        half.block(Paint.SIDE, (-12, -6), (4, 5), (2, 8), nose=5, tail=-1)
        for x in (-6, 6):
            half.rod(Paint.SIDE, (x, 9, -1), (x, 9, 2), 2.4)
            half.rod(Paint.PLASMA, (x, 9, 2), (x, 9, 2.2), 1.2)
            exhaust(half.at(x, 9, -2, pitch=-pi / 2), beat, 2, 1.6, Paint.FIELD)
    top = turret(body.at(0, 0, 4), beat)
    top.ball(Paint.SIDE, (0, 0, 0), (5, 4.5, 4), dome=True)
    top.ball(Paint.GLASS, (0, 0, 3), 2.2)
    for half in top.sides():
        barrel(half.at(3, 2.5, 1), beat, 11, paint=Paint.WHITE)


def bomber(ground: Mount, beat: Beat) -> None:
    body = ground.at(0, 0, 8)
    body.rod(Paint.STEEL, (-13, 0, 0), (9, 0, 0), 1, 2.4)
    body.ball(Paint.GLASS, (9, 0, 0), (3.6, 2.3, 2.2))
    body.block(Paint.SIDE, (-14, -8), 0.7, (0, 7), nose=4)
    for half in body.sides():
        half.plate(Paint.SIDE, (0, 1), (-2, 1), (6, 1), (-2, 16), (-5, 16))
        half.plate(Paint.SIDE, (0, 1), (-13, 0), (-9, 0), (-12, 6), (-14, 6))
        for x, y in ((1, 6), (-1, 11)):
            half.rod(Paint.IRON, (x, y, 0.5), (x + 5, y, 0.5), 1.2)
    for n in range(3):
        missile(ground.at(-3 - 5 * n, 0, 1 - 3 * n - beat.tick / 2, pitch=0.8), 2.5, 1.1)


def cruise_missile(ground: Mount, beat: Beat) -> None:
    body = ground.at(-8, 0, 4, pitch=-0.3)
    missile(body, 17, 2.2, Paint.SIDE)
    body.rod(Paint.WHITE, (9, 0, 0), (15, 0, 0), 2.3, stripes=Stripes(Paint.RED))
    body.block(Paint.SIDE, (-1, 6), 0.6, (1, 6), nose=5, tail=-1)
    for half in body.sides():
        half.plate(Paint.SIDE, (-0.5, 0.5), (-1, 1), (6, 1), (0, 7), (-2, 7))
    exhaust(body, beat, 7, 1.8)

"""Machines on wheels, tracks and water."""

from game.art.units.fittings import barrel, flag, missile, tracks, turret, wheels
from game.art.units.paints import Paint
from game.art.units.people import Outfit, Person, stand
from game.art.units.toy import Beat, Mount, Stripes


def battle_tank(ground: Mount, beat: Beat) -> None:
    """Long, low and all angles."""
    tracks(ground, beat, 11, 7)
    ground.block(Paint.HULL, (-11, 11), 6, (3, 6), nose=3, lean=0.5)
    ground.block(Paint.RUBBER, (-10, -8), 3, (6, 6.2))
    top = turret(ground.at(-1, 0, 6), beat)
    top.block(Paint.SIDE, (-6, 6), 4, (0, 4), nose=3, tail=-1)
    top.block(Paint.WHITE, (-4, -2), 4, (4, 4.2))
    top.rod(Paint.IRON, (0.5, 1, 4), (0.5, 1, 5), 1.4)
    barrel(top.at(4, 0, 2), beat, 14)


def medium_tank(ground: Mount, beat: Beat) -> None:
    """Short, with a round turret."""
    tracks(ground, beat, 8, 6)
    ground.block(Paint.HULL, (-8, 8), 4, (2, 6), nose=2, tail=1)
    top = turret(ground.at(0, 0, 6), beat)
    top.ball(Paint.SIDE, (0, 0, 0), (4.6, 4, 4.4), dome=True)
    top.rod(Paint.WHITE, (-0.5, 0, 4), (-0.5, 0, 4.8), 1.2)
    barrel(top.at(3, 0, 2), beat, 9)


def personnel_carrier(ground: Mount, beat: Beat) -> None:
    """A box on six wheels."""
    wheels(ground, beat, 6, -6, -1, 5)
    ground.block(Paint.HULL, (-9, 9), 5, (2, 5), nose=-1)
    ground.block(Paint.SIDE, (-9, 10), 5, (5, 9), nose=5, tail=1, lean=1)
    ground.block(Paint.GLASS, (6, 8), 3, (6, 8.2), nose=1.5)
    for x in (-7, -3):
        ground.block(Paint.HULL, (x, x + 3), 2, (9, 9.6))
    top = turret(ground.at(2, 0, 9), beat)
    top.rod(Paint.IRON, (0, 0, 0), (0, 0, 1.5), 1.6)
    barrel(top.at(0, 0, 2), beat, 6, 0.5)


def fighting_vehicle(ground: Mount, beat: Beat) -> None:
    """A tall wedge with a little turret and a pair of missiles."""
    tracks(ground, beat, 9, 6)
    ground.block(Paint.HULL, (-9, 10), 5, (3, 8), nose=7)
    ground.block(Paint.SIDE, (-9, -5), 5.2, (4, 8.2))
    top = turret(ground.at(0, 0, 8), beat)
    top.block(Paint.SIDE, (-3, 3), 3, (0, 3), nose=1)
    barrel(top.at(2, 0, 1.5), beat, 8, 0.5)
    for half in top.sides():
        missile(half.at(-3, 4, 3, pitch=-0.25), 5)


def mobile_artillery(ground: Mount, beat: Beat) -> None:
    """A gun house at the back, and a huge barrel pointed at the sky."""
    tracks(ground, beat, 10, 6)
    ground.block(Paint.HULL, (-10, 10), 4, (2, 5), nose=2)
    top = turret(ground.at(-5, 0, 4), beat)
    top.block(Paint.SIDE, (-5, 4), 5, (0, 7), nose=2, lean=1)
    cradle = top.at(1, 0, 4, pitch=-0.7 + 0.7 * beat.ruin)
    cradle.rod(Paint.HULL, (0, 0, 0), (6, 0, 0), 1.9)
    barrel(cradle, beat, 18, 1.1)


def truck(ground: Mount, beat: Beat) -> None:
    wheels(ground, beat, 5, -6, 6)
    ground.block(Paint.HULL, (-10, 2), 4, (2, 5))
    ground.block(Paint.CANVAS, (-10, 1), 4, (5, 10), lean=0.8)
    for x in (-8, -5, -2):
        ground.block(Paint.WOOD, (x, x + 0.8), 4.1, (5, 10.1), lean=0.8)
    ground.block(Paint.SIDE, (2, 10), 4, (2, 6), nose=0.5)
    _cab(ground, Paint.SIDE, (2, 7), 6)


def _cab(ground: Mount, roof: Paint, x: tuple[float, float], floor: float) -> None:
    ground.block(Paint.GLASS, x, 3.6, (floor, floor + 2), nose=1)
    ground.block(roof, (x[0], x[1] - 1), 3, (floor + 2, floor + 3))


def laser_cannon(ground: Mount, beat: Beat) -> None:
    """A dish on a boom."""
    wheels(ground, beat, 6, -7, -2, 6)
    ground.block(Paint.SIDE, (-10, 10), 5, (2, 5), nose=2)
    top = turret(ground.at(-4, 0, 5), beat)
    top.block(Paint.WHITE, (-4, 3), 3, (0, 4), lean=1)
    boom = top.at(-2 - 2 * beat.recoil, 0, 6, pitch=-0.3 + 0.5 * beat.ruin)
    boom.rod(Paint.STEEL, (-2, 0, 0), (9, 0, 0), 1.8, stripes=Stripes(Paint.PLASMA, beat.tick))
    boom.rod(Paint.WHITE, (8, 0, 0), (11, 0, 0), 1.8, 5)
    boom.rod(Paint.IRON, (11, 0, 0), (11.2, 0, 0), 3.4)
    boom.rod(Paint.STEEL, (11, 0, 0), (16, 0, 0), 0.7)
    boom.ball(Paint.ALARM, (16, 0, 0), 1.6)
    boom.muzzle(17)


def patrol_boat(ground: Mount, beat: Beat) -> None:
    boat = ground.at(z=beat.tick // 2 * 0.6 - 2 * beat.ruin, pitch=-0.3 * beat.ruin)
    for paint, z, beam in ((Paint.SIDE, (0, 3), 5), (Paint.STEEL, (3, 3.3), 4)):
        boat.block(paint, (-6 - beam, 4), beam, z)
        boat.plate(paint, z, (4, -beam), (4 + 2 * beam, -0.5), (4 + 2 * beam, 0.5), (4, beam))
    boat.block(Paint.WHITE, (-6, 2), 3, (3, 6))
    boat.block(Paint.GLASS, (-3, 2), 2.6, (6, 8), nose=1)
    boat.block(Paint.SIDE, (-4, 1), 3, (8, 9))
    boat.ball(Paint.IRON, (6, 0, 3), (2.2, 2.2, 2.6), dome=True)
    barrel(boat.at(6, 0, 5), beat, 6, 0.5, Paint.RUBBER)
    flag(boat.at(-9, 0, 3), beat, 10)
    for half in ground.sides():
        wash, out = beat.tick % 2, 3 if beat.moving else 0
        half.rod(Paint.FOAM, (14 - wash, 1.5, 0), (4, 6.5, 0))
        half.rod(Paint.FOAM, (1 - 2 * wash, 6.5, 0), (-13 - wash - out, 6.5 + out, 0))


def police(ground: Mount, beat: Beat) -> None:
    car = ground.at(0, 2)
    wheels(car, beat, 4.4, -5, 5, radius=1.8)
    car.block(Paint.RUBBER, (-8, 8), 4, (1.5, 5), nose=0.5)
    car.block(Paint.WHITE, (-4, 4), 4.1, (1.5, 5.1))
    for x in (-8, 5):
        car.block(Paint.SIDE, (x, x + 3), 3, (5, 5.2))
    car.block(Paint.GLASS, (-5, 4), 3.6, (5, 7), nose=1, tail=1)
    car.block(Paint.WHITE, (-4, 3), 3, (7, 8))
    _lights(car.at(-0.5, 0, 8), beat)
    if not beat.moving:
        for feet in stand(ground, beat, [Person(Outfit("cap", Paint.BLUE, Paint.BLUE), (4, -8))]):
            barrel(feet.at(1, -1, 3.5), beat, 4, 0.5)


def firefighters(ground: Mount, beat: Beat) -> None:
    wheels(ground, beat, 5, -6, 6)
    ground.block(Paint.RED, (-10, 10), 4, (2, 6))
    ground.block(Paint.SIDE, (-10, 10.1), 4.1, (4, 5))
    ground.block(Paint.RED, (-10, 3), 4, (6, 8))
    _cab(ground, Paint.SIDE, (4, 10), 6)
    _lights(ground.at(7, 0, 9), beat)
    ladder = turret(ground.at(-10, 0, 9), beat).at(pitch=-0.35)
    for half in ladder.sides():
        half.rod(Paint.WHITE, (0, 2, 0), (15, 2, 0))
    for x in range(1, 15, 3):
        ladder.rod(Paint.WHITE, (x, -2, 0), (x, 2, 0))
    ladder.muzzle(15)
    if not beat.moving:
        stand(ground, beat, [Person(Outfit("helmet", Paint.YELLOW, Paint.ORANGE), (-3, -9))])


def _lights(roof: Mount, beat: Beat) -> None:
    lamps = ((Paint.ALARM, Paint.RED), (Paint.BEACON, Paint.BLUE))
    for n, (half, (lit, dark)) in enumerate(zip(roof.sides(), lamps, strict=True)):
        if beat.tick % 2 == n and not beat.ruin:
            half.block(lit, (-2, 2), (0, 3.6), (0, 2.6))
        else:
            half.block(dark, (-1, 1), (0, 3), (0, 1))

"""Soldiers, civilians, and the egg that they fight over."""

from math import cos, pi, sin, tau

from game.art.units.fittings import barrel, dish, exhaust, flag, wheels
from game.art.units.paints import Paint
from game.art.units.people import Outfit, Person, stand
from game.art.units.toy import Beat, Mount, Stripes, picture

WEDGE = ((5, 0), (-3, 6), (-3, -6))
SOLDIER = Outfit("helmet", Paint.SIDE, Paint.HULL, Paint.HULL)
_CROWD = (
    Person(Outfit("hair", Paint.WOOD, Paint.SIDE, Paint.BLUE), (6, 3)),
    Person(Outfit("mane", Paint.YELLOW, Paint.RED, gown=True), (3, -6)),
    Person(Outfit("hair", Paint.RUBBER, Paint.WHITE, Paint.WOOD, Paint.TAN), (-1, 7)),
    Person(Outfit("hair", Paint.ORANGE, Paint.BLUE, Paint.CANVAS), (-2, -1)),
    Person(Outfit("mane", Paint.RUBBER, Paint.YELLOW, skin=Paint.TAN, gown=True), (-8, 3)),
    Person(Outfit("cap", Paint.IRON, Paint.SIDE), (-6, -7)),
)
_TWINKLES = [
    picture(rows, {"y": (Paint.FLAME, 4), "w": (Paint.FLAME, 5)})
    for rows in ("..y.. ..y.. yywyy ..y.. ..y..", ".y. ywy .y.")
]


def rifle(
    feet: Mount, beat: Beat, length: float = 6, radius: float = 0.5, paint: Paint = Paint.STEEL
) -> None:
    barrel(feet.at(1, -1, 3.5), beat._replace(recoil=0), length, radius, paint)


def jetpack(feet: Mount, beat: Beat) -> None:
    for half in feet.sides():
        half.rod(Paint.STEEL, (-2, 3, 3), (-2, 3, 6), 1.1)
        half.rod(Paint.RED, (-2, 3, 6), (-2, 3, 8), 1.1, 0.2)
        exhaust(half.at(-2, 3, 2, pitch=-pi / 2), beat, 3, 0.9)


def infantry(ground: Mount, beat: Beat) -> None:
    for feet in stand(ground, beat, [Person(SOLDIER, spot) for spot in WEDGE]):
        rifle(feet, beat)


def special_forces(ground: Mount, beat: Beat) -> None:
    commando = Outfit("beret", Paint.SIDE, Paint.IRON)
    team = stand(ground, beat, [Person(commando, spot) for spot in ((2, 4), (-2, -4))])
    for feet in team[:1]:
        rifle(feet, beat, 9)
    for feet in team[1:]:
        missile_tube = feet.at(-5, -2, 6)
        barrel(missile_tube, beat, 12, 1, Paint.SIDE)


def jetpack_troopers(ground: Mount, beat: Beat) -> None:
    flyer = Outfit("visor", Paint.WHITE, Paint.SIDE, Paint.WHITE)
    aloft = ground.at(z=3 + beat.tick // 2)
    for feet in stand(
        aloft, beat._replace(moving=False), [Person(flyer, spot) for spot in ((3, 6), (-3, -6))]
    ):
        jetpack(feet, beat)
        rifle(feet, beat, 5, paint=Paint.PLASMA)


def scientist(ground: Mount, beat: Beat) -> None:
    """With a wonder weapon on a trolley."""
    stand(ground, beat, [Person(Outfit("shock", Paint.WHITE, Paint.WHITE, gown=True), (2, -5))])
    cart = ground.at(-1, 5, roll=0.5 * beat.ruin)
    wheels(cart, beat, 3, -2, 2, radius=1.2)
    cart.block(Paint.SIDE, (-3, 3), 3, (1, 5))
    cart.rod(Paint.ORANGE, (0, 0, 5), (0, 0, 10), 1, stripes=Stripes(Paint.WHITE, axis=2))
    cart.ball(Paint.PLASMA if not beat.ruin else Paint.SOOT, (0, 0, 12), 2.2 + beat.tick % 2 * 0.6)
    cart.muzzle(0, 0, 12)


def headquarters(ground: Mount, beat: Beat) -> None:
    """A tent, the colours and a general."""
    tent, height = ground.at(-3), 9 - 7 * beat.ruin
    tent.block(Paint.CANVAS, (-6, 5), 6, (0, 3 - 2 * beat.ruin))
    tent.block(
        Paint.CANVAS, (-6, 5), 7, (3 - 2 * beat.ruin, height), lean=6.6, stripes=Stripes(Paint.SIDE, 1)
    )
    tent.block(Paint.RUBBER, (5, 5.3), 2.5, (0, height * 0.66), lean=2)
    if not beat.ruin:
        flag(tent.at(-5, 0, 8), beat, 12)
        dish(tent.at(-8, -7), beat, 2.6)
    stand(ground, beat, [Person(Outfit("cap", Paint.SIDE, Paint.HULL, Paint.HULL), (7, 4))])


def towed_artillery(ground: Mount, beat: Beat) -> None:
    gun = ground.at(1 - beat.recoil, roll=0.6 * beat.ruin)
    wheels(gun, beat, 6, 0, radius=3)
    for half in gun.sides():
        half.rod(Paint.HULL, (0, 2, 3), (-11, 5, 0.5), 0.8)
    gun.block(Paint.SIDE, (1, 3), 4, (2, 8), nose=1.5, tail=-1)
    cradle = gun.at(-3, 0, 4, pitch=-0.5 + 0.5 * beat.ruin)
    cradle.rod(Paint.HULL, (0, 0, 0), (8, 0, 0), 1.4)
    barrel(cradle, beat, 17)
    stand(ground, beat, [Person(SOLDIER, (-7, -8))])


def crowd(ground: Mount, beat: Beat) -> None:
    stand(ground, beat, _CROWD, panicky=True)


def idol(ground: Mount, beat: Beat) -> None:
    """A star of the screen, in her own spotlight."""
    if not (beat.moving or beat.ruin or beat.netted):
        ground.rod(Paint.SIDE, (0, 0, -1), (0, 0, 0), 5.5)
        ground.rod(Paint.WHITE, (0, 0, 0), (0, 0, 0.2), 4)
    stand(
        ground.at(z=0.5),
        beat,
        [Person(Outfit("mane", Paint.YELLOW, Paint.PINK, gown=True), (0, 0))],
        panicky=True,
    )
    for n in range(0 if beat.ruin else 3):
        angle = n * tau / 3 + 0.4
        ground.at(8 * cos(angle), 6 * sin(angle), 9).stand(_TWINKLES[(beat.tick + n) % 4 > 0])


def egg(ground: Mount, beat: Beat) -> None:
    for twig in range(10):
        ground.at(yaw=twig * tau / 10).rod(
            Paint.WOOD if twig % 2 else Paint.CANVAS, (7, -4, 0.5), (6, 4, 2), 1
        )
    shell = ground.at(z=1, roll=(0, 0.1, 0, -0.1)[beat.tick] + 1.2 * beat.ruin)
    shell.ball(Paint.WHITE, (0, 0, 5), (6.2, 5.5, 5))
    shell.ball(Paint.WHITE, (0, 0, 5), (6.2, 5.5, 10.5), dome=True)
    for spot in range(11):
        up = 0.1 + spot * 0.075
        out = (1 - up * up) ** 0.5
        shell.ball(Paint.SIDE, (5.4 * out * cos(spot * 2.4), 4.8 * out * sin(spot * 2.4), 5 + 9.6 * up), 1.5)

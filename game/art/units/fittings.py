"""Pieces that many machines share."""

from math import pi, sin, tau

from game.art.units.paints import Paint
from game.art.units.toy import Beat, Mount, Stripes, picture

_FIRE = {"r": (Paint.FLAME, 2), "o": (Paint.FLAME, 3), "y": (Paint.FLAME, 4), "w": (Paint.FLAME, 5)}
_FUMES = {"s": (Paint.SMOKE, 2), "S": (Paint.SMOKE, 4)}
FLASH = picture("o..y..o .oywyo. yywwwyy .oywyo. o..y..o", _FIRE)
SPARK = picture(".y. ywy .y.", _FIRE)
FLAMES = [
    picture(rows, _FIRE)
    for rows in (
        "...r... ..rr... ..ror.r .roorrr .royor. royyyor roywyor .oywyo.",
        ".r..r.. ....r.. ...ror. r.roor. rroyorr royyyor roywyor .oywyo.",
    )
]
FUMES = [
    picture(rows, _FUMES)
    for rows in (
        "...SS. ..SSSs ...ss. ...... .SS... SSss.. .ss...",
        "....S. ...... .SSS.. SSSss. .sss.. ...... .Ss...",
    )
]


def tracks(hull: Mount, beat: Beat, half_length: int, half_width: int) -> None:
    for half in hull.sides():
        belt = (half_width - 3, half_width)
        tread = Stripes(Paint.IRON, beat.rolled)
        half.block(
            Paint.RUBBER, (1 - half_length, half_length - 1), belt, (0, 2), nose=-1, tail=-1, stripes=tread
        )
        half.block(
            Paint.RUBBER,
            (-half_length, half_length),
            belt,
            (2, 4),
            stripes=tread._replace(shift=-beat.rolled),
        )
        half.block(Paint.RUBBER, (2 - half_length, half_length - 2), (half_width, half_width + 0.1), (1, 3))
        for x in range(3 - half_length, half_length - 2, 3):
            half.block(Paint.STEEL, (x, x + 2), (half_width, half_width + 0.3), (1, 2.6))


def wheels(hull: Mount, beat: Beat, half_width: float, *axles: float, radius: float = 2.2) -> None:
    for half in hull.sides():
        for x in axles:
            half.rod(Paint.RUBBER, (x, half_width - 2, radius), (x, half_width, radius), radius)
            hub = Paint.IRON if beat.rolled % 2 else Paint.STEEL
            half.rod(hub, (x, half_width, radius), (x, half_width + 0.2, radius), 0.9)


def barrel(breech: Mount, beat: Beat, length: float, radius: float = 0.7, paint: Paint = Paint.STEEL) -> None:
    slide = breech.at(-2.5 * beat.recoil)
    slide.rod(paint, (0, 0, 0), (length, 0, 0), radius)
    if radius > 0.5:
        slide.rod(Paint.IRON, (length - 2, 0, 0), (length, 0, 0), radius + 0.3)
    breech.muzzle(length + 1)


def turret(ring: Mount, beat: Beat) -> Mount:
    """A wreck's is blown askew."""
    return ring.at(
        -2 * beat.ruin, 0, 9 * sin(pi * min(1, beat.ruin * 1.6)), yaw=0.9 * beat.ruin, pitch=0.2 * beat.ruin
    )


def rotor(mast: Mount, beat: Beat, radius: float) -> None:
    mast.rod(Paint.IRON, (0, 0, -2), (0, 0, 0.6), 0.9)
    for n in range(3):
        blade = mast.at(yaw=(n + beat.tick / 4) * tau / 3 + 0.3)
        if beat.ruin:
            blade.rod(Paint.IRON, (0, 0, 0), (radius * 0.6, 0, -n))
        else:
            blade.rod(Paint.BLADE, (0, 0, 0), (radius, 0, 0))
    # A dotted ring for the blur of the tips.
    for n in range(0 if beat.ruin else round(radius * 1.6)):
        blur = mast.at(yaw=(n + beat.tick / 2) * tau / round(radius * 1.6))
        blur.rod(Paint.SMOKE, (radius, 0, 0), (radius, 0.4, 0))


def exhaust(
    nozzle: Mount, beat: Beat, length: float, radius: float = 1.2, paint: Paint = Paint.FLAME
) -> None:
    """It streams backwards."""
    if not beat.ruin:
        nozzle.rod(paint, (0, 0, 0), (-length - beat.tick % 2 * 2, 0, 0), radius, 0.2)


def dish(post: Mount, beat: Beat, radius: float) -> None:
    post.rod(Paint.IRON, (0, 0, 0), (0, 0, 3), 0.7)
    bowl = post.at(0, 0, 4, yaw=beat.tick * tau / 4 + 0.6, pitch=-0.8)
    # Not white with a dot in it, which on a stern reads as an eye and turns the whole unit round.
    bowl.rod(Paint.STEEL, (-1, 0, 0), (0.6, 0, 0), 0.8, radius)
    bowl.rod(Paint.STEEL, (0.6, 0, 0), (2.6, 0, 0), 0.6)


def flag(foot: Mount, beat: Beat, height: float) -> None:
    foot.rod(Paint.STEEL, (0, 0, 0), (0, 0, height))
    rows = ("...SSSs. ...SWSSs ...SSSSs ...sss..", "...SS... ...SWSSS ...SSSSs .....sss")[beat.tick % 2]
    legend = {"S": (Paint.SIDE, 4), "s": (Paint.SIDE, 3), "W": (Paint.WHITE, 5)}
    foot.at(0, 0, height - 4).stand(picture(" ".join(f"...{row}" for row in rows.split()), legend))


def missile(rail: Mount, length: float, radius: float = 0.8, nose: Paint = Paint.RED) -> None:
    rail.rod(Paint.WHITE, (0, 0, 0), (length, 0, 0), radius)
    rail.rod(nose, (length, 0, 0), (length + 2.5 * radius, 0, 0), radius, 0.2)

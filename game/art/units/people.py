"""People are too small to model, so they are flat pictures from three sides."""

from collections.abc import Sequence
from functools import cache
from math import atan2, cos, sin
from typing import NamedTuple

from game.art.units.paints import Paint
from game.art.units.toy import Beat, Mount, Picture, Span, picture

# Heading south, east and north. Hat, face, eye, visor, coat, legs and boots; capitals catch the light.
_HEADS = {
    "helmet": (
        "..HGH.. .HHHHh. .hFFfh. ..Fff..",
        "..HGH.. .HHHHHh .hhFe.. ..fFF..",
        "..HGH.. .HHHHh. .hhhhh. ..fff..",
    ),
    "hair": (
        "..HHh.. .HFFFh. .FeFef. ..FFf..",
        "..HHH.. .HHHFF. .hhFeF. ..fFF..",
        "..HHh.. .HHHHh. .hHHhh. ..fff..",
    ),
    "cap": (
        ".HHGHh. .bbbbb. ..FFf.. ..Fff..",
        ".HHHG.. .hhbbbb ..fFe.. ..fFF..",
        ".HHHHh. .hhhhh. ..bbb.. ..fff..",
    ),
    "beret": (
        "..HGHH. .HHHhhh ..VbV.. ..bbb..",
        ".HHGH.. hhHHH.. ..bbVV. ..bbb..",
        ".HGHH.. hhHHhh. ..bbb.. ..bbb..",
    ),
    "visor": (
        "..HGH.. .HHHHh. .HVVVh. ..hhh..",
        "..HGH.. .HHHHH. .hHVVV. ..hhh..",
        "..HGH.. .HHHHh. .HHHhh. ..hhh..",
    ),
    "shock": (
        "H.HHH.h .HHHHh. HVVFVVh ..FFf..",
        "H.HHH.. .HHHHH. HHhFVV. .h.FF..",
        "H.HHH.h .HHHHh. HHHHhhh ..fff..",
    ),
    "mane": (
        "..HGH.. .HHHHh. HHeFehh HhFFfhh",
        "..HGH.. .HHHHH. HHHFeF. HhhFF..",
        "..HGH.. .HHHHh. HHHHHhh HHHhhhh",
    ),
}
_TRUNKS = (".CCCCc. .cCCcc. .FCCcf.", "..CCC.. ..CcCF. ..CCc..", ".CCCCc. .cCCcc. .fCCcf.")
_BURLY = ("GGCCCHh HhCCchh .FCCcf.", ".CGGC.. .CHhCF. ..CCc..", "GGCCCHh HhCCchh .fCCcf.")
_REACHING = ("CCCCCcc ..CCc.. ..CCc..", ".CCCCc. ..CCc.. ..CCc..", "CCCCCcc ..CCc.. ..CCc..")
_WAVES = ((".F", "Fc", "Cc"), ("F.", "CF", "Cc"))  # the two ends of the rows beside the head
# Standing, then two strides.
_LEGS = ("..L.l.. ..b.b..", "..L.b.. ..b....", "..b.l.. ....b..")
_LEGS_SIDEWAYS = ("..LLl.. ..bbb..", ".LL.ll. .b...b.", "..Lll.. .bb.b..")
_SKIRT = ".CCCCc. CCCCCcc"


class Outfit(NamedTuple):
    head: str
    hat: Paint
    coat: Paint
    legs: Paint = Paint.RUBBER
    skin: Paint = Paint.FAIR
    burly: bool = False
    gown: bool = False


class Person(NamedTuple):
    outfit: Outfit
    spot: Span


def stand(ground: Mount, beat: Beat, people: Sequence[Person], panicky: bool = False) -> list[Mount]:
    """Place a group. Returns the feet of those who keep their heads, and so hold their things."""
    steady = []
    for n, (outfit, (x, y)) in enumerate(people):
        if beat.ruin:
            away, run = atan2(y, x) + 0.3, 15 * beat.ruin
            feet = ground.at(x + run * cos(away), y + run * sin(away), yaw=away)
            feet.stand(*_views(outfit, 1 + (round(beat.ruin * 8) + n) % 2, True))
            continue
        step = (beat.tick + n) % 4
        hop = step % 2 if beat.moving or panicky else 0
        feet = ground.at(x - round(beat.recoil), y, hop, yaw=2.2 * (n + beat.tick // 2) if beat.dazed else 0)
        flailing = beat.dazed or beat.netted or (panicky and (beat.moving or step == 1))
        feet.stand(*_views(outfit, 1 + step // 2 if beat.moving else 0, flailing))
        if not flailing:
            steady.append(feet)
    return steady


@cache
def _views(outfit: Outfit, stride: int, arms_up: bool) -> tuple[Picture, ...]:
    legend = {"e": (Paint.RUBBER, 1), "b": (Paint.RUBBER, 2), "V": (Paint.PLASMA, 4), "G": (outfit.hat, 5)}
    for mark, paint in zip("HFCL", (outfit.hat, outfit.skin, outfit.coat, outfit.legs), strict=True):
        legend |= {mark: (paint, 4), mark.lower(): (paint, 3 if mark == "F" else 2)}
    views = []
    for side, head in enumerate(_HEADS[outfit.head]):
        trunk = (_REACHING if arms_up else _BURLY if outfit.burly else _TRUNKS)[side]
        legs = (_LEGS_SIDEWAYS if side == 1 else _LEGS)[stride]
        if outfit.gown:
            legs = f"{_SKIRT} {legs.split()[1]}"
        rows = f"{head} {trunk} {legs}".split()
        if arms_up:
            for row, arms in enumerate(_WAVES[stride % 2], start=1):
                rows[row] = arms[0] + rows[row][1:-1] + arms[1]
        views.append(picture(" ".join(rows), legend))
    return tuple(views)

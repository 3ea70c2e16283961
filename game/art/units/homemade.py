"""The units that players design. Each wears its upgrades and carries its weapons."""

from collections import Counter
from math import cos, pi, sin, tau
from typing import NamedTuple

from game.art.palette import TECHNOLOGIES
from game.art.units.aircraft import helicopter, jet
from game.art.units.fittings import barrel, dish, exhaust, tracks, turret
from game.art.units.paints import Paint
from game.art.units.people import Outfit, Person, stand
from game.art.units.personnel import WEDGE, jetpack
from game.art.units.toy import Beat, Mount, Stripes

_CLASSES = ("blastgun", "burstgun", "pulsegun", "spraygun")
_MASSIVE = 1.45
_HAZARD = Stripes(Paint.RUBBER)


class Gear(NamedTuple):
    upgrades: Counter[str]
    weapons: list[tuple[str, list[Paint]]]  # each class, with the colours of its technologies

    @property
    def hull(self) -> Paint:
        return Paint.STEALTH if self.upgrades["stealth"] else Paint.HULL

    @property
    def size(self) -> float:
        return _MASSIVE if self.upgrades["massive"] else 1


def read_gear(names: tuple[str, ...]) -> Gear:
    """Whatever has no picture is left off."""
    weapons = [
        (kind, [Paint[name.upper()] for name in technologies if name in TECHNOLOGIES] or [Paint.STEEL])
        for kind, *technologies in (name.split("+") for name in names)
        if kind in _CLASSES
    ]
    return Gear(Counter(names), weapons)


def aircraft(ground: Mount, beat: Beat, gear: Gear) -> None:
    has, ground = gear.upgrades, ground.at(size=gear.size)
    hull = Paint.STEALTH if has["stealth"] else Paint.SIDE
    body = helicopter(ground, beat, hull) if has["rotors"] else jet(ground, beat, hull)
    if has["rotors"] and len(gear.weapons) > 1:
        body.block(gear.hull, (-2, 1), 6 if len(gear.weapons) < 4 else 10, (-1, 0))
    _arm(
        beat,
        gear,
        [body.at(7, 0, -1), *(half.at(x, y, 1) for x, y in ((-1, 6), (-4, 10)) for half in body.sides())],
    )
    for half in body.sides():
        if has["booster"]:
            half.rod(Paint.RED, (-11, 4, 1.5), (-4, 4, 1.5), 1.6, stripes=Stripes(Paint.WHITE))
            exhaust(half.at(-11, 4, 1.5), beat, 7, 1.5)
        if has["hoist"]:
            half.rod(Paint.YELLOW, (0, 1, -3), (0, 5, -8), 0.8)
            half.rod(Paint.YELLOW, (0, 5, -8), (0, 2, -12), 0.8)
            half.at(yaw=pi / 2).rod(Paint.YELLOW, (0, 0, -7), (0, 4, -12), 0.8)
    if has["hazard-armor"]:
        for half in body.sides():
            half.block(Paint.YELLOW, (-6, 4), (2, 4.2), (-1, 1.6), stripes=_HAZARD)
    _extras(ground, beat, gear, body.at(9), body.at(-7, 0, 2))


def vehicle(ground: Mount, beat: Beat, gear: Gear) -> None:
    has, ground = gear.upgrades, ground.at(size=gear.size)
    body, stern = ground, -12 if has["transport"] else -8
    if has["skimmer"]:
        body = ground.at(z=0 if beat.ruin else 2 + beat.tick // 2)
        body.block(Paint.STEEL, (stern - 1, 9), 6, (1, 3), nose=1, tail=1, lean=1)
        body.block(Paint.PLASMA, (stern, 8), 6, (-1, 1), stripes=Stripes(Paint.FIELD, beat.tick))
    else:
        tracks(ground.at(stern / 2 + 4), beat, 4 - stern // 2, 6)
    body.block(gear.hull, (stern, 9), 5, (3, 6), nose=3)
    if has["transport"]:
        body.block(Paint.SIDE, (stern, -4), 5, (6, 10), lean=0.6)
        for x in (-11, -8):
            body.block(Paint.GLASS, (x, x + 2), 5, (7, 9))
    for half in body.sides():
        if has["amphibious"]:
            half.ball(Paint.ORANGE, (0, 7, 2), (11, 2.2, 2))
        if has["hazard-armor"]:
            half.block(Paint.YELLOW, (-7, 7), (4, 6.5), (4, 6.5), stripes=_HAZARD)
    top = turret(body.at(0, 0, 6), beat)
    top.block(Paint.SIDE, (-4, 4), 3, (0, 3), nose=2)
    _arm(beat, gear, [top.at(2, 0, 2.5), *(half.at(-1, 5, 2) for half in top.sides())])
    _extras(ground, beat, gear, body.at(8, 0, 3), body.at(stern + 2, 0, 10 if has["transport"] else 6))


def troopers(ground: Mount, beat: Beat, gear: Gear) -> None:
    has = gear.upgrades
    suit = Paint.YELLOW if has["hazard-armor"] else gear.hull
    if has["massive"]:
        _giant(ground, beat, gear, suit)
        return
    head = "visor" if has["super"] or has["hazard-armor"] else "helmet"
    outfit = Outfit(
        head,
        Paint.SIDE,
        Paint.WHITE if has["super"] and suit is Paint.HULL else suit,
        suit,
        burly=has["super"] > 0,
    )
    for n, feet in enumerate(stand(ground, beat, [Person(outfit, spot) for spot in WEDGE])):
        _arm(beat, gear, [feet.at(1, -1, 3.5, size=0.65)])
        _packs(feet, beat, gear)
        if n < has["close-combat"]:
            feet.rod(Paint.WHITE, (2, 3, 3), (5, 4, 10))
    if not beat.ruin:
        _extras(ground, beat, gear, None, ground.at(-7, 0, 1))


def _giant(ground: Mount, beat: Beat, gear: Gear, suit: Paint) -> None:
    """Massive infantry is one trooper in a walking suit."""
    body = ground.at(pitch=-1.3 * beat.ruin, size=1.15)
    stride = (0, 2.5, 0, -2.5)[beat.rolled]
    for half, step in zip(body.sides(), (stride, -stride), strict=True):
        half.rod(Paint.IRON, (0, 3, 9), (step, 3.5, 2), 1.5)
        half.block(suit, (step - 2, step + 3), (2, 5), (0, 3), nose=2)
        half.ball(Paint.WHITE if gear.upgrades["super"] else Paint.SIDE, (0, 6, 15), 3)
        half.rod(Paint.IRON, (0, 6.5, 14), (2 - step / 2, 7, 10), 1.3)
    body.block(suit, (-2, 2), 3, (8, 16), nose=-1, tail=-1, lean=-1.5)
    body.ball(Paint.SIDE, (0.5, 0, 18.5), (2.8, 2.6, 2.4))
    body.block(Paint.PLASMA, (2, 3.4), 1.8, (17.5, 19))
    _arm(beat, gear, [body.at(2, -7, 10)])
    _packs(body.at(-1, 0, 6, size=1.5), beat, gear)
    _extras(ground, beat, gear, body.at(2, 6, 10), body.at(-5, 0, 16))


def _packs(feet: Mount, beat: Beat, gear: Gear) -> None:
    if gear.upgrades["jump"]:
        jetpack(feet, beat)
    if gear.upgrades["drop"]:
        feet.ball(Paint.WHITE, (-2, 0, 13), (4, 3.4, 2.4), dome=True)
        feet.ball(Paint.ORANGE, (-2, 0, 13), (1.6, 3.6, 2.6), dome=True)


def _arm(beat: Beat, gear: Gear, stations: list[Mount]) -> None:
    """An even number of weapons leaves the first station, which is in the middle, empty."""
    count = len(gear.weapons)
    for station, (kind, paints) in zip(
        stations[count % 2 == 0 and count < len(stations) :], gear.weapons, strict=False
    ):
        _weapon(station, beat, kind, paints[0], paints[-1])


def _weapon(mount: Mount, beat: Beat, kind: str, paint: Paint, trim: Paint) -> None:
    slide = mount.at(-2 * beat.recoil)
    match kind:
        case "blastgun":
            barrel(mount, beat, 11, 0.75, paint)
            slide.rod(trim, (0, 0, 0), (3, 0, 0), 1.4)
        case "burstgun":
            mortar = slide.at(pitch=-0.5)
            mortar.rod(paint, (-1, 0, 0), (6, 0, 0), 2)
            mortar.rod(trim, (5, 0, 0), (7, 0, 0), 2.5)
            mortar.rod(Paint.RUBBER, (7, 0, 0), (7.2, 0, 0), 1.5)
            mortar.muzzle(8)
        case "pulsegun":
            mount.rod(Paint.IRON, (1, 0, 0), (3, 0, 5), 0.8)
            mount.rod(trim, (2.4, 0, 3), (2.5, 0, 3.6), 3.2)
            mount.ball(paint, (3, 0, 6.5), 2.4 + beat.recoil)
            mount.muzzle(3, 0, 7)
        case _:
            mount.ball(trim, (0, 0, 1), (3, 2, 2))
            slide.rod(Paint.IRON, (0, 0, 0), (6, 0, 0), 0.75)
            slide.plate(paint, (-0.6, 0.8), (5, -0.8), (10, -3), (10, 3), (5, 0.8))
            mount.muzzle(11)


def _extras(ground: Mount, beat: Beat, gear: Gear, prow: Mount | None, stern: Mount) -> None:
    """The upgrades that any unit may have."""
    has = gear.upgrades
    blades = min(3, has["close-combat"])
    for blade in range(blades):
        if prow is not None:
            y = (blade - (blades - 1) / 2) * 4
            prow.rod(Paint.WHITE, (0, y, 0), (8, y * 1.3, 0), 1.8, 0.2, Stripes(Paint.RED, beat.tick))
    if has["targeting"]:
        dish(stern.at(0, 2 * has["self-destruct"]), beat, 2.8)
    if has["self-destruct"]:
        bomb = stern.at(0, -2 * has["targeting"])
        bomb.rod(Paint.RED, (0, 0, 0), (0, 0, 4), 2.2)
        bomb.ball(Paint.FLAME if beat.tick % 2 else Paint.RUBBER, (0, 0, 5), 1.2)
    if has["shield"] and not beat.ruin:
        for pane in range(6):
            turns = [(pane + beat.tick / 4 + step * 0.3) * tau / 6 for step in range(3)]
            points = [(14 * cos(turn), 13 * sin(turn), 5.0) for turn in turns]
            ground.rod(Paint.FIELD, points[0], points[1])
            ground.rod(Paint.FIELD, points[1], points[2])

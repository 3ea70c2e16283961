"""Finished pictures of a unit, cached."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, cos, pi, sin, tau

import pygame

from game.art.monsters import Animation, Frame
from game.art.palette import Colour
from game.art.units import aircraft, homemade, personnel, vehicles
from game.art.units.fittings import FLAMES, FLASH, FUMES, SPARK
from game.art.units.paints import Paint, palette
from game.art.units.raster import Cloud, Print, cloud_of, print_of
from game.art.units.toy import Beat, Mount, Toy
from game.rules.looks import Kit, Model

_SIDES = 16
_RUIN_STEPS = 8
_PORTRAIT_FACING = pi / 8
_BUILDS: dict[Model, Callable[[Mount, Beat], None]] = {
    Model.HQ: personnel.headquarters,
    Model.APC: vehicles.personnel_carrier,
    Model.ATTACK_HELICOPTER: aircraft.attack_helicopter,
    Model.BOMBING_RAID: aircraft.bomber,
    Model.MISSILE_STRIKE: aircraft.cruise_missile,
    Model.INFANTRY: personnel.infantry,
    Model.IFV: vehicles.fighting_vehicle,
    Model.BATTLE_TANK: vehicles.battle_tank,
    Model.MEDIUM_TANK: vehicles.medium_tank,
    Model.MOBILE_ARTILLERY: vehicles.mobile_artillery,
    Model.PATROL_BOAT: vehicles.patrol_boat,
    Model.SPECIAL_FORCES: personnel.special_forces,
    Model.TOWED_ARTILLERY: personnel.towed_artillery,
    Model.TRANSPORT_HELICOPTER: aircraft.transport_helicopter,
    Model.TRUCK: vehicles.truck,
    Model.FLYING_TANK: aircraft.flying_tank,
    Model.JETPACK_TROOPERS: personnel.jetpack_troopers,
    Model.LASER_CANNON: vehicles.laser_cannon,
    Model.SCIENTIST: personnel.scientist,
    Model.CROWD: personnel.crowd,
    Model.POLICE: vehicles.police,
    Model.FIREFIGHTERS: vehicles.firefighters,
    Model.IDOL: personnel.idol,
    Model.EGG: personnel.egg,
}
_HOMEMADE = {
    Model.AIRCRAFT: homemade.aircraft,
    Model.VEHICLE: homemade.vehicle,
    Model.TROOPERS: homemade.troopers,
}
_WHIRRING = {Model.ATTACK_HELICOPTER, Model.TRANSPORT_HELICOPTER, Model.AIRCRAFT, Model.MISSILE_STRIKE}
# These scatter or topple where a machine would burn.
_SOFT = {
    Model.HQ, Model.INFANTRY, Model.SPECIAL_FORCES, Model.JETPACK_TROOPERS, Model.SCIENTIST,
    Model.CROWD, Model.IDOL, Model.EGG, Model.TROOPERS,
}  # fmt: skip
_MOVES = {Animation.WALK, Animation.CHARGE, Animation.SWIM, Animation.CLIMB, Animation.LEAP, Animation.FLY}
_ATTACKS = {Animation.BLAST, Animation.STRIKE, Animation.BITE, Animation.KICK, Animation.TAIL, Animation.GUST}
_CAUGHT = {Animation.HELD, Animation.ENTANGLED, Animation.COCOON}


def unit_frame(kit: Kit, animation: Animation, progress: float, facing: float, colour: Colour) -> Frame:
    """As a monster's `frame`. Any attack fires at 0.35; a unit that is prone is dazed, not lying down."""
    return _frame(kit, _beat(kit.model, animation, progress), round(facing / tau * _SIDES) % _SIDES, colour)


@lru_cache(maxsize=256)
def unit_portrait(kit: Kit, size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """The whole unit on a clear background, as large as fits. Like a frame's picture, it is shared."""
    toy = _toy(kit, Beat())
    plain = _coloured(print_of(cloud_of(toy, 1), _PORTRAIT_FACING), colour).get_bounding_rect()
    zoom = min(4, (size[0] - 2) / plain.width, (size[1] - 2) / plain.height)
    # People are drawn in whole pixels, and a thumbnail is better cropped than shrunk to a smudge.
    zoom = max(1, int(zoom + 0.25)) if toy.standees else max(0.7, zoom)
    image = _coloured(print_of(cloud_of(toy, zoom), _PORTRAIT_FACING), colour)
    drawn, picture = image.get_bounding_rect(), pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(image, drawn.move_to(center=picture.get_rect().center), drawn)
    return picture


def _beat(model: Model, animation: Animation, progress: float) -> Beat:
    if animation is Animation.DIE:
        return Beat(ruin=max(0, min(ceil(progress * _RUIN_STEPS), _RUIN_STEPS)) / _RUIN_STEPS)
    if animation in _MOVES:
        return Beat(int(progress * (8 if animation is Animation.FLY else 12)) % 4, moving=True)
    tick = int(progress * (24 if model in _WHIRRING and animation.loops else 8)) % 4
    if animation in _ATTACKS and 0.35 <= progress < 0.7:
        return Beat(tick, recoil=1 if progress < 0.5 else 0.5)
    dazed = animation is Animation.PRONE or (
        animation in (Animation.HURT, Animation.FALL) and 0 < progress < 1
    )
    return Beat(tick, dazed=dazed, netted=animation in _CAUGHT)


@lru_cache(maxsize=1024)
def _frame(kit: Kit, beat: Beat, side: int, colour: Colour) -> Frame:
    printed = _print(kit, beat, side)
    return Frame(_coloured(printed, colour), printed.feet, printed.muzzle, printed.chest)


@lru_cache(maxsize=1024)
def _print(kit: Kit, beat: Beat, side: int) -> Print:
    return print_of(_cloud(kit, beat), side * tau / _SIDES)


@lru_cache(maxsize=24)
def _cloud(kit: Kit, beat: Beat) -> Cloud:
    return cloud_of(_toy(kit, beat), 1)


def _coloured(printed: Print, colour: Colour) -> pygame.Surface:
    height, width = printed.inks.shape
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    image.blit(pygame.image.frombuffer(palette(colour)[printed.inks].tobytes(), image.size, "RGBA"))
    return image


def _toy(kit: Kit, beat: Beat) -> Toy:
    toy = Toy()
    body = ground = toy.ground()
    machine = kit.model not in _SOFT
    if machine:
        rock = 0.12 * (-1) ** beat.tick if beat.dazed or beat.netted else 0
        body = ground.at(-round(beat.recoil * 1.4), yaw=0.3 * beat.ruin, roll=rock + 0.18 * beat.ruin)
    if kit.model in _HOMEMADE:
        _HOMEMADE[kit.model](body, beat, homemade.read_gear(kit.gear))
    else:
        _BUILDS[kit.model](body, beat)
    if beat.recoil == 1:
        for x, y, z in (muzzle.tolist() for muzzle in toy.muzzles):
            ground.at(x + 1, y, z - 1).stand(FLASH if machine else SPARK)
    if beat.netted:
        _net(ground)
    if machine and beat.ruin:
        _burn(ground, beat)
    elif machine and beat.dazed:
        ground.at(-3, 0, 13).stand(FUMES[beat.tick % 2])
    return toy


def _burn(ground: Mount, beat: Beat) -> None:
    """The side's colour is the last to char."""
    spared = () if beat.ruin > 0.3 else (Paint.SIDE, Paint.HULL)
    ground.toy.solids = [
        solid
        if solid.paint in (Paint.RUBBER, Paint.FOAM, *spared)
        else solid._replace(paint=Paint.SOOT, stripes=None)
        for solid in ground.toy.solids
    ]
    flicker = round(beat.ruin * _RUIN_STEPS)
    for n, (x, y) in enumerate(((-4, 1), (4, -2))):
        ground.at(x, y, 9 - 2 * n).stand(FLAMES[(flicker + n) % 2])
    ground.at(-4, 1, 18).stand(FUMES[flicker % 2])


def _net(ground: Mount) -> None:
    for cord in range(8):
        east, north = cos(cord * tau / 8), sin(cord * tau / 8)
        shoulder = (7 * east, 7 * north, 10)
        ground.rod(Paint.BLADE, (0, 0, 13), shoulder)
        ground.rod(Paint.BLADE, shoulder, (12 * east, 11 * north, 0))
        ground.rod(Paint.BLADE, shoulder, (7 * cos((cord + 1) * tau / 8), 7 * sin((cord + 1) * tau / 8), 10))


def unit_frames_drawn() -> int:
    """How many were not in the cache."""
    return _print.cache_info().misses

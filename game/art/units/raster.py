"""From a toy to a picture of paints and tones, in the city's view: a pixel up is a pixel north."""

from functools import lru_cache
from math import cos, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.art.monsters.raster import Ints
from game.art.monsters.rig import Floats
from game.art.projection import Pixel
from game.art.units.paints import TONES, Paint
from game.art.units.toy import Picture, Standee, Toy

_GRAIN = 0.5  # pixels between a solid's points: any wider and a slope shows holes
_MARGIN = 2
_LIGHT = np.array([-0.5, 0.08, 0.86], np.float32)  # east, south and up
_TONE_STEPS = np.array([-0.2, 0.25, 0.72, 0.95])
_TOP, _BRIGHTEST = 4, 5
_CREASE, _CLEFT = 3.4, 7.0  # steps in depth that earn a shadow, and an outline
_ID_BITS = 20


class Cloud(NamedTuple):
    """A toy made ready to be seen from any side."""

    points: Floats  # rows of x, y and z, in pixels
    normals: Floats
    paints: Ints
    toy: Toy
    zoom: float


class Print(NamedTuple):
    inks: NDArray[np.uint8]  # indices into a palette, by [y, x]
    feet: Pixel
    muzzle: Pixel
    chest: Pixel


def cloud_of(toy: Toy, zoom: float) -> Cloud:
    points, normals, paints = [np.zeros((3, 0))], [np.zeros((3, 0))], [np.zeros(0, np.uint8)]
    for matrix, cloud, paint, stripes in toy.solids:
        turn = matrix[:3, :3]
        size = float(turn[:, 0].dot(turn[:, 0])) ** 0.5
        own = cloud(round(_GRAIN / size / zoom, 2))
        points.append(turn @ own[:3] + matrix[:3, 3:])
        normals.append(turn / size @ own[3:])
        paints.append(np.full(own.shape[1], paint, np.uint8))
        if stripes:
            paints[-1][(own[stripes.axis] - stripes.shift) % 4 < 2] = stripes.paint
    return Cloud(
        np.hstack(points, dtype=np.float32) * zoom,
        np.hstack(normals, dtype=np.float32),
        np.hstack(paints),
        toy,
        zoom,
    )


def print_of(cloud: Cloud, facing: float) -> Print:
    """Facing is in radians clockwise from east."""
    c, s = round(cos(facing), 6), round(sin(facing), 6)
    turn = np.array([[c, s, 0], [s, -c, 0], [0, 0, 1]], np.float32)  # to east, south and up
    view = np.array([turn[0], turn[1] - turn[2], turn[1] + turn[2]])  # to right, down and near
    seen = view @ cloud.points + 0.01
    flats = [_stood(standee, view, cloud.zoom) for standee in cloud.toy.standees]
    x, y = np.hstack([np.floor(seen[:2]), *(flat[:2] for flat in flats)]).astype(np.int32)
    depth = np.hstack([seen[2], *(flat[2] for flat in flats)])
    left, top = _MARGIN - int(x.min(initial=0)), _MARGIN - int(y.min(initial=0))
    width, height = left + int(x.max(initial=0)) + _MARGIN + 1, top + int(y.max(initial=0)) + _MARGIN + 1

    nearest = np.zeros(width * height, np.int64)
    keys = ((depth + 512) * 32).astype(np.int64) << _ID_BITS | np.arange(len(depth))
    np.maximum.at(nearest, (y + top) * width + x + left, keys)
    pixel = np.flatnonzero(nearest)
    winner = nearest[pixel] & (1 << _ID_BITS) - 1
    solid = winner < len(cloud.paints)
    paint, tone = np.empty((2, len(pixel)), np.int32)
    paint[solid] = cloud.paints[winner[solid]]
    tone[solid] = np.searchsorted(_TONE_STEPS, _LIGHT @ turn @ cloud.normals[:, winner[solid]]) + 1
    tone[solid & (paint >= Paint.PLASMA) & (tone < _TOP)] += 1
    if flats:
        paint[~solid], tone[~solid] = np.hstack(flats)[3:, winner[~solid] - len(cloud.paints)]
    inks = _inked((height, width), pixel, paint, tone, depth[winner] / cloud.zoom, solid)

    def spot(place: Floats) -> Pixel:
        across, down = (view[:2] @ place * cloud.zoom).tolist()
        return min(max(int(across + left), 0), width - 1), min(max(int(down + top), 0), height - 1)

    chest = spot(np.array([0, 0, 5]))
    return Print(inks, (left, top), spot(cloud.toy.muzzles[0]) if cloud.toy.muzzles else chest, chest)


def _inked(
    shape: Pixel, pixel: Ints, paint: Ints, tone: Ints, depth: Floats, solid: NDArray[np.bool_]
) -> NDArray[np.uint8]:
    """Add bright edges, creases and the outline."""
    steps = np.array([-shape[1], -1, 1, shape[1]])[:, None]
    lined = paint < Paint.BLADE
    depths, tones = np.full(shape[0] * shape[1], -np.inf), np.zeros(shape[0] * shape[1], np.int32)
    depths[pixel[lined]], tones[pixel] = depth[lined], tone
    gaps = depths[pixel + steps] - depth
    lip = solid & (tone == _TOP) & (tones[pixel + shape[1]] < _TOP - 1) & (np.abs(gaps[3]) < 2)
    tone = np.where(lip, _BRIGHTEST, tone)
    gap = np.where(paint < Paint.PLASMA, gaps.max(axis=0), 0)
    tone = np.where(gap > _CLEFT, 0, np.where(gap > _CREASE, np.maximum(1, tone - 2), tone))
    inks = np.zeros(len(depths), np.uint8)
    inks[pixel[lined] + steps] = Paint.RUBBER * TONES
    inks[pixel] = paint * TONES + tone
    return inks.reshape(shape)


def _stood(standee: Standee, view: Floats, zoom: float) -> Floats:
    """Rows of x, y, depth, paint and tone."""
    east, south, _ = (view @ standee.heading).tolist()
    side = 1 if abs(east) > 0.8 * abs(south) else 0 if south > 0 else 2
    x, y, depth = (view @ standee.place * zoom + 0.01).tolist()
    dots = _dots(standee.views[side], max(1, round(zoom)), side == 1 and east < 0)
    offset: Floats = np.array([[x // 1], [y // 1], [depth], [0], [0]])
    return dots + offset


@lru_cache(maxsize=512)
def _dots(picture: Picture, scale: int, mirrored: bool) -> Floats:
    return np.array([
        ((-x if mirrored else x) * scale + across, y * scale + down, -y * scale, paint, tone)
        for x, y, paint, tone in picture
        for across in range(scale)
        for down in range(scale)
    ], float).T  # fmt: skip

"""From a rig to the nearest piece of surface under each pixel."""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.art.monsters.materials import Material
from game.art.monsters.rig import VIEW, Floats, Grid, Rig, Sheet, Stroke
from game.art.stages import Stages

Ints = NDArray[np.integer]

_MARGIN = 5  # empty pixels all round, so that shading may look at neighbours freely
_GRAIN = 0.62  # pixels between a sheet's samples: any wider and it shows holes
_ID_BITS = 20  # the depth buffer packs a depth above the number of the sample that has it
_DEPTH_STEPS, _DEPTH_FLOOR = 64, 1024
_BRIM = 1.8  # how far below the ground a sunken body still shows, as foam or earth


class Surface(NamedTuple):
    """A picture's covered pixels: each array has one row for each."""

    size: tuple[int, int]
    origin: tuple[int, int]  # where the rig's ground point falls
    pixel: Ints  # y * width + x
    depth: Floats
    normal: Floats  # in the view's axes
    place: Floats  # in its joint's axes, so that patterns stay put on a moving body
    run: Floats  # the distance along a limb
    material: Ints
    piece: Ints  # which stroke or sheet


class _Spheres(NamedTuple):
    centre: Floats
    radius: Floats
    run: Floats
    heading: Floats  # along the limb, or zero at its ends
    taper: Floats
    stroke: Ints


def _sweep(strokes: list[Stroke], matrices: Floats, zoom: float, sinks: bool) -> _Spheres:
    """Fill every stroke's Catmull-Rom curve with spheres, in the view's axes."""
    counts = np.array([len(stroke.knots) for stroke in strokes])
    knots = np.array([value for stroke in strokes for knot in stroke.knots for value in knot]).reshape(-1, 4)
    owner = np.repeat(np.arange(len(strokes)), counts)
    knots = knots.astype(float)
    knots[:, :3] = np.einsum("nij,nj->ni", matrices[owner, :3, :3], knots[:, :3]) + matrices[owner, :3, 3]
    knots[:, 3] *= np.array([stroke.joint.size for stroke in strokes])[owner]
    if not sinks:
        knots[:, 2] = np.maximum(knots[:, 2], knots[:, 3] * 0.4)
    knots[:, :3] = knots[:, :3] @ VIEW.T
    knots *= zoom

    last = (np.cumsum(counts) - 1)[owner]
    first, index = last - counts[owner] + 1, np.arange(len(knots))
    a, b, c, d = (knots[np.clip(index + step, first, last)] for step in (-1, 0, 1, 2))
    length = np.linalg.norm((c - b)[:, :3], axis=1)
    steps = (length / np.maximum(0.7, 0.36 * np.minimum(b[:, 3], c[:, 3]))).astype(int) + 1
    span = np.repeat(index, steps)
    t = ((np.arange(len(span)) - (np.cumsum(steps) - steps)[span]) / steps[span])[:, None]
    k1, k2, k3 = (c - a)[span], (2 * a - 5 * b + 4 * c - d)[span], (3 * (b - c) + d - a)[span]
    curve = b[span] + 0.5 * t * (k1 + t * (k2 + t * k3))
    slope = k1 + t * (2 * k2 + 3 * t * k3)
    slope /= np.linalg.norm(slope[:, :3], axis=1, keepdims=True) + 1e-6
    slope[(index == last)[span] | ((index == first)[span] & (t[:, 0] == 0))] = 0
    # Eyes and other beads keep their shape only if they sit squarely on a pixel.
    beads = (first == last)[span] & (curve[:, 3] < 3)
    curve[beads, :2] = np.rint(curve[beads, :2])
    before = np.cumsum(length) - length
    run = (before - before[first])[span] + t[:, 0] * length[span]
    spheres = _Spheres(
        curve[:, :3], np.maximum(curve[:, 3], 0.5), run, slope[:, :3], slope[:, 3], owner[span]
    )
    if sinks:
        shows = spheres.centre @ VIEW[:, 2] + spheres.radius > -_BRIM
        return _Spheres._make(column[shows] for column in spheres)
    return spheres


@lru_cache(maxsize=512)
def _spline(knots: int, samples: int) -> tuple[Floats, Floats]:
    """The weights that turn a row of knots into samples of its curve, and of the curve's slope."""
    padded = np.eye(knots)
    padded = np.vstack([2 * padded[0] - padded[1], padded, 2 * padded[-1] - padded[-2]])
    spot = np.linspace(0, knots - 1, samples)
    index = np.minimum(spot.astype(int), knots - 2)
    t = (spot - index)[:, None]
    a, b, c, d = (padded[index + step] for step in range(4))
    k1, k2, k3 = c - a, 2 * a - 5 * b + 4 * c - d, 3 * (b - c) + d - a
    curve, slope = b + 0.5 * t * (k1 + t * (k2 + t * k3)), k1 + t * (2 * k2 + 3 * t * k3)
    return curve.astype(np.float32), slope.astype(np.float32)


@lru_cache(maxsize=64)
def _mesh(grid: Grid, scale: float) -> Floats:
    """A sheet's samples as columns: three rows of place, then three of normal."""
    knots = np.array(grid, np.float32).transpose(2, 0, 1)
    weights = []
    for axis in (1, 2):
        widest = float(np.sqrt((np.diff(knots, axis=axis) ** 2).sum(axis=0).max()))
        count = knots.shape[axis]
        weights.append(_spline(count, ceil(widest * (count - 1) * scale / _GRAIN) + 2))
    (down, down_slope), (across, across_slope) = weights
    rows = down @ knots
    (ax, ay, az), (bx, by, bz) = rows @ across_slope.T, down_slope @ knots @ across.T
    return np.array([*(rows @ across.T), ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]).reshape(
        6, -1
    )


def _scatter(sheets: list[Sheet], zoom: float, sinks: bool) -> tuple[Floats, Floats, Ints]:
    """Every sheet's samples: their places in the view, their own normals, and where each sheet's end."""
    meshes = [_mesh(sheet.grid, round(sheet.joint.size * zoom, 2)) for sheet in sheets]
    ends = np.cumsum([0] + [mesh.shape[1] for mesh in meshes])
    points, normals = np.empty((2, 3, ends[-1]), np.float32)
    for sheet, mesh, start, end in zip(sheets, meshes, ends, ends[1:], strict=False):
        matrix = sheet.joint.matrix[:3].astype(np.float32)
        points[:, start:end] = matrix[:, :3] @ mesh[:3] + matrix[:, 3:]
        normals[:, start:end] = mesh[3:]
    np.maximum(points[2], -2 * _BRIM if sinks else points[2] * 0.05, out=points[2])
    return (VIEW * zoom).astype(np.float32) @ points, normals, ends[1:]


@cache
def _disc(reach: int) -> tuple[Ints, Ints]:
    dx, dy = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1)
    inside = np.hypot(dx, dy) < reach + 0.8
    return dx[inside], dy[inside]


def _packed(depth: Floats, ids: Ints) -> Ints:
    return ((depth + _DEPTH_FLOOR) * _DEPTH_STEPS).astype(np.int64) << _ID_BITS | ids


def _splat(buffer: Ints, width: int, centre: Floats, radius: Floats) -> None:
    whole = np.rint(centre[:, :2]).astype(int)
    home = whole[:, 1] * width + whole[:, 0]
    off_x, off_y = (whole - centre[:, :2]).astype(np.float32).T
    depth, square = centre[:, 2].astype(np.float32), (radius**2 + 0.2).astype(np.float32)
    reaches = np.ceil(radius).astype(int)
    for reach in np.unique(reaches).tolist():
        ids = np.flatnonzero(reaches == reach)[:, None]
        dx, dy = _disc(reach)
        bulge = (
            square[ids]
            - (off_x[ids] + dx.astype(np.float32)) ** 2
            - (off_y[ids] + dy.astype(np.float32)) ** 2
        )
        keys = _packed(depth[ids] + np.sqrt(np.abs(bulge)), ids) * (bulge > 0)
        np.maximum.at(buffer, (home[ids] + (dy * width + dx)).ravel(), keys.ravel())


def _apply_decals(rig: Rig, place: Floats, material: Ints, piece: Ints) -> None:
    for paint, region, sheet in rig.decals:
        under = np.flatnonzero(
            material == Material.SKIN if sheet is None else piece == len(rig.strokes) + sheet
        )
        material[under[region(*place[under].T)]] = paint


def rasterise(rig: Rig, zoom: float) -> Stages[Surface]:
    pieces: list[Stroke | Sheet] = [*rig.strokes, *rig.sheets]
    matrices = np.array([piece.joint.matrix for piece in pieces])
    sinks = rig.brim is not None
    spheres = _sweep(rig.strokes, matrices, zoom, sinks)
    points, point_normals, ends = _scatter(rig.sheets, zoom, sinks)

    glows = [(VIEW[:2] @ joint.position * zoom, radius * zoom) for joint, radius, _ in rig.halos]
    middles = np.vstack([spheres.centre[:, :2], (0, 0), *(middle for middle, _ in glows)])
    radii = np.hstack([spheres.radius, 0, *(radius for _, radius in glows)])[:, None]
    low = np.minimum((middles - radii).min(axis=0), points[:2].min(axis=1, initial=0))
    high = np.maximum((middles + radii).max(axis=0), points[:2].max(axis=1, initial=0))
    left, top = (_MARGIN - np.floor(low)).astype(int).tolist()
    width, height = (np.ceil(high) + np.array([left, top]) + _MARGIN).astype(int).tolist()

    buffer = np.zeros(width * height, np.int64)
    _splat(buffer, width, spheres.centre + np.array([left, top, 0]), spheres.radius)
    column, row = np.rint(points[:2]).astype(int)
    ids = np.arange(len(spheres.radius), len(spheres.radius) + len(row))
    np.maximum.at(buffer, row * width + column + (top * width + left), _packed(points[2], ids))
    yield  # about half way through a picture's work

    covered = np.flatnonzero(buffer)
    winner = buffer[covered] & ((1 << _ID_BITS) - 1)
    is_round = winner < len(spheres.radius)
    pixel = np.concatenate([covered[is_round], covered[~is_round]])
    ball, sample = winner[is_round], winner[~is_round] - len(spheres.radius)
    depth = (buffer[pixel] >> _ID_BITS) / _DEPTH_STEPS - _DEPTH_FLOOR
    seen = np.column_stack([pixel % width - left, pixel // width - top, depth])
    piece = np.concatenate([spheres.stroke[ball], len(rig.strokes) + np.searchsorted(ends, sample, "right")])
    axes = (VIEW @ matrices[:, :3, :3])[piece]

    # A limb is a string of beads; its normals are bent to those of the smooth tube round them.
    offset, heading = seen[: len(ball)] - spheres.centre[ball], spheres.heading[ball]
    ahead = np.einsum("ni,ni->n", offset, heading)
    bend = 0.8 * (ahead + np.clip(spheres.taper[ball], -0.8, 0.8) * spheres.radius[ball])
    flat = np.einsum("nij,jn->ni", axes[len(ball) :], point_normals[:, sample])
    normal = np.vstack([offset - bend[:, None] * heading, flat])
    normal /= np.linalg.norm(normal, axis=1, keepdims=True) + 1e-9
    inside = normal[:, 2] < -0.2
    inside[: len(ball)] = False
    normal[inside] *= -1

    faces = np.array([(p.material, p.lining if isinstance(p, Sheet) else p.material) for p in pieces])
    sizes = np.array([p.joint.size for p in pieces])[piece, None]
    place = np.einsum("nij,ni->nj", axes, seen / zoom - (matrices[:, :3, 3] @ VIEW.T)[piece]) / sizes**2
    run = np.concatenate([(spheres.run[ball] + ahead) / zoom, place[len(ball) :, 0]])
    material = faces[piece, inside.astype(int)]
    _apply_decals(rig, place, material, piece)
    surface = Surface((width, height), (left, top), pixel, depth / zoom, normal, place, run, material, piece)
    if rig.brim is None:
        return surface
    altitude = seen @ VIEW[:, 2] / zoom
    material[altitude < 0.4] = rig.brim
    return Surface._make([*surface[:2], *(column[altitude > -_BRIM] for column in surface[2:])])

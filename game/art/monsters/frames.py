"""Finished pictures of a monster, cached."""

from collections import OrderedDict
from dataclasses import replace
from functools import lru_cache
from math import cos, pi, remainder, tau
from typing import NamedTuple

import pygame

from game.art.monsters.anatomy import Anchors, Face, Head, Plan
from game.art.monsters.bonds import cocoon, entangle
from game.art.monsters.ground import break_surface, depth_sunk
from game.art.monsters.heads import HEADS
from game.art.monsters.materials import palette
from game.art.monsters.necks import mount_heads
from game.art.monsters.parts import grow
from game.art.monsters.patterns import HIDES
from game.art.monsters.plans import PLANS
from game.art.monsters.poses import Animation, Pose, pose_at
from game.art.monsters.raster import rasterise
from game.art.monsters.rig import VIEW, Joint, Rig
from game.art.monsters.shading import paint
from game.art.projection import Pixel, shifted
from game.art.stages import Stages, finished
from game.errors import pick_name
from game.rules.looks import Appearance, Look, Part

_SIDES = 16
_LOOP_STEPS, _ACTION_STEPS = 12, 20  # both even, so that a frame falls on 0.5
_CHEAT = 0.35  # radians
_PORTRAIT_POSE, _PORTRAIT_FACING = Pose(jaw=0.12, nod=-0.12), 1.15
_THUMBNAIL_ZOOM = 0.72
_MOST_KEPT = 384


class Frame(NamedTuple):
    """A picture and three pixels in it. The picture is shared: copy it before drawing on it."""

    image: pygame.Surface
    feet: Pixel  # the ground under the middle of the base
    muzzle: Pixel  # where a beam leaves
    chest: Pixel  # where hits land


class _Album(OrderedDict[tuple[Appearance, Pose, int], Frame]):
    """The frames last used, the stalest first."""

    stages_drawn = 0


_album = _Album()


def frame(appearance: Appearance, animation: Animation, progress: float, facing: float) -> Frame:
    """Facing is in radians clockwise from east. Progress wraps in a loop, and else stops at 0 and 1."""
    return finished(frame_in_stages(appearance, animation, progress, facing))


def frame_in_stages(
    appearance: Appearance, animation: Animation, progress: float, facing: float
) -> Stages[Frame]:
    if animation.loops:
        moment = round(progress * _LOOP_STEPS) % _LOOP_STEPS / _LOOP_STEPS
    else:
        moment = round(max(0, min(progress, 1)) * _ACTION_STEPS) / _ACTION_STEPS
    pose, side = pose_at(animation, moment), round(facing / tau * _SIDES) % _SIDES
    if (picture := _album.pop((appearance, pose, side), None)) is None:
        _album.stages_drawn += 1
        picture = yield from _draw(appearance, *_assemble(appearance, pose, side * tau / _SIDES), 1)
        _album.stages_drawn += 1
    _album[appearance, pose, side] = picture
    if len(_album) > _MOST_KEPT:
        _album.popitem(last=False)
    return picture


@lru_cache(maxsize=40)
def portrait(appearance: Appearance, size: tuple[int, int]) -> pygame.Surface:
    """A close-up of the face on a clear background. Like a frame's picture, it is shared."""
    body, face = _assemble(appearance, _PORTRAIT_POSE, _PORTRAIT_FACING)
    zoom = min(size) / (2 * face.radius * face.middle.size)
    if zoom < _THUMBNAIL_ZOOM:
        # In a thumbnail the body behind the head is only clutter, so crop closer and leave it out.
        zoom, neck = zoom * 1.5, replace(body.neck, rig=Rig())
        face = _head(appearance.look)(neck, _PORTRAIT_POSE)
    image, (x, y), _, _ = finished(_draw(appearance, body, face, zoom))
    across, down = _project(face.middle, zoom)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(image, (size[0] // 2 - x - across, size[1] // 2 - y - down))
    return picture


@lru_cache(maxsize=64)
def _plan(look: Look) -> Plan:
    return PLANS[pick_name(look.plan, PLANS, "body plan")]


@lru_cache(maxsize=64)
def _head(look: Look) -> Head:
    return HEADS[pick_name(look.head or _plan(look).head, HEADS, "head")]


@lru_cache(maxsize=64)
def _hide_name(look: Look) -> str:
    return pick_name(look.hide, HIDES, "hide")


def _assemble(appearance: Appearance, pose: Pose, facing: float) -> tuple[Anchors, Face]:
    plan, head = _plan(appearance.look), _head(appearance.look)
    if pose.cocooned:
        pupa = cocoon(Rig().ground().at(yaw=-facing), pose)
        return pupa, head(pupa.neck, pose)
    body = plan.variants.get(_hide_name(appearance.look), plan.build)(_stance(plan, pose, facing), pose)
    # Like an actor, it cheats toward the audience: a face in strict profile is hard to read.
    cheat = -_CHEAT * cos(facing - pose.spin) ** 3 * (1 - pose.topple)
    extra_heads = sum(max(1, f.level) for f in appearance.features if f.part is Part.HEADS)
    faces = mount_heads(head, body, pose, cheat, extra_heads)
    grow(appearance.features, body, faces, pose)
    if pose.netted:
        entangle(body)
    break_surface(body.chest.rig, pose)
    return body, faces[0]


def _stance(plan: Plan, pose: Pose, facing: float) -> Joint:
    """The joint under the monster's feet, after it has lunged, leapt, spun or toppled."""
    # A body that lay north to south would look as if it stood, so it turns to lie across the screen.
    sprawl, way = plan.sprawl, 1 if cos(facing) > -0.01 else -1
    turn = remainder(pi / 2 - sprawl.turn * way - facing, tau) * pose.topple
    height = plan.waist + (sprawl.height - plan.waist) * pose.topple**2 - depth_sunk(plan, pose)
    rig = Rig(heading=pose.spin - turn - facing)
    waist = rig.ground().at(yaw=-facing).at(pose.lunge, 0, height + pose.lift, yaw=pose.spin - turn)
    return waist.at(pitch=sprawl.pitch * pose.topple, roll=way * sprawl.roll * pose.topple).at(
        0, 0, -plan.waist
    )


def _project(joint: Joint, zoom: float) -> Pixel:
    east, north, up = joint.position.tolist()
    x, y = (VIEW[:2] @ (east, north, max(up, 0)) * zoom).tolist()
    return round(x), round(y)


def _draw(appearance: Appearance, body: Anchors, face: Face, zoom: float) -> Stages[Frame]:
    element = next((f.detail for f in appearance.features if f.part is Part.EMITTER), "")
    hide = HIDES[_hide_name(appearance.look)]
    rig = face.middle.rig
    rig.decals += hide.inlays
    surface = yield from rasterise(rig, zoom)

    def pixel(joint: Joint) -> Pixel:
        (x, y), (width, height) = shifted(_project(joint, zoom), surface.origin), surface.size
        return max(0, min(x, width - 1)), max(0, min(y, height - 1))

    halos = [(pixel(joint), radius * zoom, light) for joint, radius, light in rig.halos]
    image = paint(surface, palette(appearance.look, element), hide.grain, halos)
    return Frame(image, surface.origin, pixel(face.muzzle), pixel(body.chest))


def stages_drawn() -> int:
    return _album.stages_drawn

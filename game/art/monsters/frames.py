"""Finished pictures of a monster, cached."""

from functools import lru_cache
from math import cos, pi, remainder, tau
from typing import NamedTuple

import pygame

from game.art.monsters.anatomy import Anchors, Face, Plan
from game.art.monsters.heads import HEADS
from game.art.monsters.materials import palette
from game.art.monsters.parts import grow
from game.art.monsters.patterns import HIDES
from game.art.monsters.plans import PLANS
from game.art.monsters.poses import Animation, Pose, pose_at
from game.art.monsters.raster import VIEW, rasterise
from game.art.monsters.rig import Joint, Rig
from game.art.monsters.shading import paint
from game.art.projection import Pixel, shifted
from game.errors import pick_name
from game.rules.looks import Appearance, Part

_SIDES = 16
_LOOP_STEPS, _ACTION_STEPS = 12, 20  # both even, so that a frame falls on 0.5
_PORTRAIT_FACING = 0.95


class Frame(NamedTuple):
    """A picture and three pixels in it. The picture is shared: copy it before drawing on it."""

    image: pygame.Surface
    feet: Pixel  # the ground under the middle of the base
    muzzle: Pixel  # where a beam leaves
    chest: Pixel  # where hits land


def frame(appearance: Appearance, animation: Animation, progress: float, facing: float) -> Frame:
    """Facing is in radians clockwise from east. Progress wraps in a loop, and else stops at 0 and 1."""
    if animation.loops:
        moment = round(progress * _LOOP_STEPS) % _LOOP_STEPS / _LOOP_STEPS
    else:
        moment = round(max(0, min(progress, 1)) * _ACTION_STEPS) / _ACTION_STEPS
    return _frame(appearance, animation, moment, round(facing / tau * _SIDES) % _SIDES)


@lru_cache(maxsize=64)
def portrait(appearance: Appearance, size: tuple[int, int]) -> pygame.Surface:
    """A close-up of the face on a clear background. Like a frame's picture, it is shared."""
    body, face = _assemble(appearance, Pose(jaw=0.3, nod=-0.12), _PORTRAIT_FACING)
    zoom = max(0.8, min(size) / (2 * face.radius * face.middle.size))
    image, (x, y), _, _ = _draw(appearance, body, face, zoom)
    across, down = _project(face.middle, zoom)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(image, (size[0] // 2 - x - across, size[1] // 2 - y - down))
    return picture


@lru_cache(maxsize=1536)
def _frame(appearance: Appearance, animation: Animation, moment: float, side: int) -> Frame:
    body, face = _assemble(appearance, pose_at(animation, moment), side * tau / _SIDES)
    return _draw(appearance, body, face, 1)


def _assemble(appearance: Appearance, pose: Pose, facing: float) -> tuple[Anchors, Face]:
    look = appearance.look
    plan = PLANS[pick_name(look.plan, PLANS, "body plan")]
    head = HEADS[pick_name(look.head or plan.head, HEADS, "head")]
    body = plan.build(_stance(plan, pose, facing), pose)
    face = head(body.neck, pose)
    for feature in appearance.features:
        grow(feature, body, face, pose)
    return body, face


def _stance(plan: Plan, pose: Pose, facing: float) -> Joint:
    """The joint under the monster's feet, after it has lunged, leapt, spun or toppled."""
    # A body that lay north to south would look as if it stood, so it turns to lie across the screen.
    way = 1 if cos(facing) > -0.01 else -1
    turn = remainder(pi / 2 - 0.45 * way - facing, tau) * pose.topple
    height = plan.waist + (plan.lying_height - plan.waist) * pose.topple**2
    waist = Rig().ground().at(yaw=-facing).at(pose.lunge, 0, height + pose.lift, yaw=pose.spin - turn)
    return waist.at(roll=way * plan.lying_roll * pose.topple).at(0, 0, -plan.waist)


def _project(joint: Joint, zoom: float) -> Pixel:
    x, y = (VIEW[:2] @ joint.position * zoom).tolist()
    return round(x), round(y)


def _draw(appearance: Appearance, body: Anchors, face: Face, zoom: float) -> Frame:
    element = next((f.detail for f in appearance.features if f.part is Part.EMITTER), "")
    hide = HIDES[pick_name(appearance.look.hide, HIDES, "hide")]
    rig = body.chest.rig
    surface = rasterise(rig, zoom)

    def pixel(joint: Joint) -> Pixel:
        return shifted(_project(joint, zoom), surface.origin)

    halos = [(pixel(joint), radius * zoom) for joint, radius in rig.halos]
    image = paint(surface, palette(appearance.look, element), hide, halos)
    return Frame(image, surface.origin, pixel(face.muzzle), pixel(body.chest))

"""What body plans, heads and parts promise one another, and the moves that they share.

A site is a joint on the body's surface whose z points out of it; its size suits what may grow there.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import cos, sin
from types import MappingProxyType
from typing import NamedTuple

from game.art.monsters.materials import Material
from game.art.monsters.poses import Pose
from game.art.monsters.rig import VIEW, Joint, Vector


class Face(NamedTuple):
    middle: Joint  # of a portrait
    radius: float  # of what a portrait must show
    muzzle: Joint  # where a beam leaves
    brows: list[Joint]  # sites for more eyes
    jaws: list[Joint]  # sites for tusks
    crown: Joint  # the top of the head
    lip: Joint  # the middle of the upper one


Head = Callable[[Joint, Pose], Face]


@dataclass
class Anchors:
    """Where a plan takes its head, and where parts grow on it."""

    neck: Joint
    chest: Joint
    collar: Joint | None = None  # where more necks root, if not in the chest
    tail: Joint = field(init=False)  # its tip
    back: list[Joint] = field(default_factory=list)  # sites down the spine, head first
    flanks: list[Joint] = field(default_factory=list)  # sites on broad surfaces, left and right in turn
    grips: list[Joint] = field(default_factory=list)  # sites down the arms
    hands: list[Joint] = field(default_factory=list)  # x runs along the fingers
    feet: list[Joint] = field(default_factory=list)
    shoulders: list[Joint] = field(default_factory=list)  # where wings root; y points outward
    vanes: list[Joint] = field(default_factory=list)  # on a plan with wings of its own, their trailing edges


class Sprawl(NamedTuple):
    """How a plan lies once it is down. The angles are in radians."""

    height: float  # of the waist
    turn: float  # away from facing the viewer
    pitch: float = 0
    roll: float = 0


Build = Callable[[Joint, Pose], Anchors]


class Plan(NamedTuple):
    build: Build
    head: str
    waist: float  # the height about which it topples
    sprawl: Sprawl
    draught: float  # how deep it swims
    variants: Mapping[str, Build] = MappingProxyType({})  # other builds, for certain hides


def footfall(pose: Pose, phase: float, pace: float, kicks: bool = False) -> tuple[float, float]:
    """How far forward and up a foot is. With no phase it lands as the cycle starts."""
    angle = pose.cycle + phase
    forward = pose.stride * pace * cos(angle) - 7 * pose.dangle
    up = pose.stride * pace * 0.7 * max(0, -sin(angle)) + 3 * pose.dangle
    if kicks:
        return forward + 22 * pose.kick, up + 19 * max(pose.kick, -0.5 * pose.kick)
    return forward - pose.lunge * 0.7, up


def wrist(pose: Pose, side: int, rest: Vector, length: float) -> Vector:
    """Where the pose puts a hand that rests here, on an arm of about this length. Its y is outward."""
    reach, hoist = pose.arm(side)
    x, y, z = rest
    return (
        x + length * 0.75 * reach,
        y + length * (0.45 * pose.spread - 0.2 * reach),
        z + length * 1.25 * hoist,
    )


def lash(pose: Pose) -> float:
    """How far a spin has flung the tail out, from 0 to 1."""
    return sin(pose.spin / 2) ** 2


def swivelled(neck: Joint) -> Joint:
    """A flat face is lost in profile, so it turns further to the viewer than other heads do."""
    return neck.broadside(0.3) if neck.local((0, -1, 0))[0] > 0 else neck


def gaze(site: Joint) -> Joint:
    """The site turned part of the way to the viewer, so that a pupil shows from the side."""
    x, y, z = site.local(VIEW[2])
    return site.site((0, 0, 0, 0), (x, y, z + 1.1))


def eye(site: Joint, radius: float, pose: Pose, pupil: bool = True) -> None:
    """An eye that looks out along a site's z, and shuts when the pose winces."""
    if pose.wince > 0.75:
        site.ball(Material.FLESH, 0, 0, 0, radius)
        gaze(site).limb(
            Material.DARK, (0, -radius * 0.7, radius * 0.8, 0.5), (0, radius * 0.7, radius * 0.8, 0.5)
        )
        return
    site.ball(Material.EYE, 0, 0, 0, radius)
    if pupil:
        slit = gaze(site).at(0, 0, radius * 0.95)
        x, y, z = slit.local((0, 0, radius * 0.42))
        slit.limb(
            Material.DARK, (-x, -y, -z, radius * 0.18), (0, 0, 0, radius * 0.27), (x, y, z, radius * 0.18)
        )

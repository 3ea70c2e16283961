"""Animations as key poses over channels that every body plan understands."""

from bisect import bisect_right
from enum import StrEnum, auto
from functools import lru_cache
from math import tau
from typing import NamedTuple


class Animation(StrEnum):
    """Blows land at 0.5, a blast fires from 0.35 to 0.85, and walking or charging feet land at 0 and 0.5.

    A leap leaves the ground at 0.2 and lands at 0.8; as with flying, the caller supplies the altitude.
    A burrower stands at 0, and at 1 has left only a mound.
    """

    IDLE = auto()
    WALK = auto()
    STRIKE = auto()
    BITE = auto()
    KICK = auto()
    TAIL = auto()
    BLAST = auto()
    GRAB = auto()
    HOLD = auto()
    HELD = auto()
    GUARD = auto()
    HURT = auto()
    FALL = auto()
    PRONE = auto()
    RISE = auto()
    ROAR = auto()
    FLY = auto()
    GUST = auto()
    DIE = auto()
    SWIM = auto()
    BURROW = auto()
    LEAP = auto()
    CHARGE = auto()
    CLIMB = auto()
    COCOON = auto()
    ENTANGLED = auto()

    @property
    def loops(self) -> bool:
        return self in _LOOPS


class Pose(NamedTuple):
    """Zero is at rest. Channels without a unit run to about 1, and below 0 for the opposite."""

    lunge: float = 0  # pixels forward
    lift: float = 0  # pixels off the ground
    spin: float = 0  # radians that the whole body turns to its left
    topple: float = 0  # 1 is lying down
    crouch: float = 0
    lean: float = 0  # radians forward from the hips
    twist: float = 0  # radians to the left from the hips
    roll: float = 0  # radians sideways from the hips
    nod: float = 0  # radians down from the neck
    jaw: float = 0
    wince: float = 0  # 1 shuts the eyes
    reach: float = 0  # the right arm, forward
    hoist: float = 0  # the right arm, up
    off_reach: float = 0
    off_hoist: float = 0
    spread: float = 0  # both arms, outward
    splay: float = 0  # fingers and pincers open
    stride: float = 0
    kick: float = 0
    dangle: float = 0  # legs trail
    tail: float = 0  # swung to the left
    flap: float = 0  # wings up
    unfurl: float = 0  # wings open
    charge: float = 0  # the emitter swells; -1 puts it out
    huddle: float = 0  # wings and coils close round the body
    swim: float = 0  # 1 is sunk to the plan's draught
    dig: float = 0  # 1 is wholly under the ground
    cocooned: float = 0  # anything but 0 wraps it in silk
    netted: float = 0  # and this ties it down
    cycle: float = 0  # radians through the animation, for gaits and ripples

    def arm(self, side: int) -> tuple[float, float]:
        """The reach and hoist of the left (1) or right (-1) arm."""
        return (self.off_reach, self.off_hoist) if side > 0 else (self.reach, self.hoist)


def _arms(reach: float, hoist: float, **channels: float) -> Pose:
    """A pose in which both arms do the same."""
    return Pose(reach=reach, hoist=hoist, off_reach=reach, off_hoist=hoist, **channels)


_REST = Pose()
_STEP = Pose(stride=1, lean=0.12, crouch=0.22)
_PASS = Pose(stride=1, lean=0.06, crouch=-0.08, jaw=0.12)
_AIM = _arms(-0.4, 0.1, lean=0.22, nod=-0.2, crouch=0.4, jaw=0.9, spread=0.6, splay=1, charge=1, unfurl=0.6)
_CLINCH = _arms(0.85, 0.35, lean=0.18, crouch=0.25, spread=-0.35, jaw=0.2, lunge=3, splay=-0.4)
_SQUIRM = Pose(lift=3, lean=-0.2, nod=-0.2, jaw=0.7, spread=0.6, splay=1, stride=0.7, wince=0.5)
_COWER = _arms(
    0.35, 0.7, crouch=0.6, lean=0.12, nod=0.25, spread=-0.8, wince=0.5, flap=-0.7, splay=-0.4, huddle=1
)
_REEL = _arms(0.2, 0.6, lunge=-6, lean=-0.4, nod=-0.3, jaw=0.9, wince=1, spread=0.7, splay=1, flap=0.7)
_DOWN = _arms(0.3, 0.1, topple=1, jaw=0.1, wince=0.85, stride=0.7, crouch=0.15, flap=-0.2)
_DEAD = _arms(0.1, -0.2, topple=1, jaw=0.35, wince=1, nod=-0.15, flap=-0.4, dangle=0.5, charge=-1)
_BELLOW = _arms(0, 0.9, lean=-0.22, nod=-0.3, jaw=1.15, spread=1, splay=1, crouch=-0.2, flap=0.8, unfurl=1)
_SOAR = _arms(-0.4, 0, lean=0.35, nod=-0.3, dangle=1, unfurl=1, spread=0.5)
_PADDLE = Pose(swim=1, lean=0.2, nod=-0.2, dangle=0.6, spread=0.5, splay=0.7)
_DIG = Pose(lean=0.45, nod=0.25, crouch=0.5, splay=1, wince=0.5, flap=-0.5)
_RUSH = _arms(-0.6, 0.2, stride=1.5, lean=0.65, nod=0.12, crouch=0.5, spread=0.4, jaw=0.3, flap=-0.4, lunge=2)
_SCALE = _arms(
    0.6, 0.5, lean=0.1, nod=-0.4, stride=1.1, crouch=0.45, splay=1, spread=0.35, lunge=3, flap=-0.4
)
_PUPATE = Pose(cocooned=1, wince=1, nod=0.15)
_STRAIN = Pose(netted=1, crouch=0.5, jaw=0.8, wince=0.5, spread=-0.4, splay=1, flap=-0.8, huddle=0.6)

_KEYS: dict[Animation, dict[float, Pose]] = {
    Animation.IDLE: {
        0: _REST,
        0.5: _arms(0.05, 0.08, crouch=0.16, lean=0.04, jaw=0.2, splay=0.35, flap=0.3, charge=0.12),
        1: _REST,
    },
    Animation.WALK: {
        0: _STEP._replace(twist=-0.14, reach=0.3, off_reach=-0.3, tail=-0.25, flap=-0.35),
        0.25: _PASS._replace(roll=-0.08),
        0.5: _STEP._replace(twist=0.14, reach=-0.3, off_reach=0.3, tail=0.25, flap=0.45),
        0.75: _PASS._replace(roll=0.08),
        1: _STEP._replace(twist=-0.14, reach=0.3, off_reach=-0.3, tail=-0.25, flap=-0.35),
    },
    Animation.STRIKE: {
        0: _REST,
        0.34: Pose(lunge=-3, lean=-0.2, twist=-0.6, reach=-0.5, hoist=1.1, off_reach=0.4, splay=1, flap=0.6),
        0.5: Pose(lunge=8, lean=0.3, twist=0.5, reach=1.15, hoist=0.4, off_reach=-0.5, jaw=0.7, splay=0.6),
        0.67: Pose(lunge=8, lean=0.36, twist=0.7, reach=0.7, hoist=-0.2, spread=-0.4, crouch=0.4, jaw=0.4),
        1: _REST,
    },
    Animation.BITE: {
        0: _REST,
        0.3: _arms(-0.2, 0.3, lunge=-4, lean=-0.25, nod=-0.25, jaw=1.1, spread=0.5, flap=0.6),
        0.42: _arms(-0.4, 0.2, lunge=6, lean=0.3, nod=-0.4, jaw=1.2, spread=0.7),
        0.5: _arms(-0.5, 0, lunge=11, lean=0.5, nod=-0.25, jaw=-0.2, crouch=0.3, spread=0.7, flap=-0.5),
        0.7: _arms(-0.2, 0, lunge=6, lean=0.3, twist=0.3, roll=0.2, jaw=-0.2, crouch=0.3, wince=0.5),
        1: _REST,
    },
    Animation.KICK: {
        0: _REST,
        0.32: _arms(0.2, 0.2, lunge=-2, lean=0.2, crouch=0.35, kick=-0.5),
        0.5: _arms(-0.4, 0.5, lunge=7, lift=2, lean=-0.4, nod=0.3, kick=1, spread=0.8, jaw=0.6, flap=0.7),
        0.66: _arms(-0.2, 0.3, lunge=6, lean=-0.25, nod=0.2, kick=0.75, spread=0.5, jaw=0.3),
        0.84: Pose(lunge=2, crouch=0.35, lean=0.1),
        1: _REST,
    },
    Animation.TAIL: {
        0: _REST,
        0.25: Pose(spin=-0.5, twist=-0.3, crouch=0.4, tail=-0.6),
        0.42: Pose(spin=2.1, lunge=3, lean=0.25, tail=1, spread=0.8, lift=2),
        0.5: Pose(spin=3.1, lunge=5, lean=0.35, crouch=0.3, spread=1, jaw=0.6),
        0.67: Pose(spin=4.3, lunge=3, lean=0.2, crouch=0.3, tail=-0.9, spread=0.6),
        1: Pose(spin=tau),
    },
    Animation.BLAST: {
        0: _REST,
        0.26: _arms(0.1, 0.5, lean=-0.25, nod=-0.15, jaw=0.25, charge=0.8, wince=0.5, flap=0.8, unfurl=0.6),
        0.35: _AIM,
        0.48: _AIM._replace(lunge=-2, charge=0.8),
        0.6: _AIM._replace(lunge=-2, jaw=1.05),
        0.72: _AIM._replace(lunge=-3, charge=0.8),
        0.85: _AIM._replace(lunge=-3),
        1: _REST,
    },
    Animation.GRAB: {
        0: _REST,
        0.32: _arms(0.1, 0.6, lunge=-3, lean=-0.15, spread=1.2, splay=1, jaw=0.5, flap=0.7),
        0.5: _arms(1.1, 0.35, lunge=8, lean=0.3, spread=-0.3, splay=0.2, jaw=0.6, crouch=0.3, flap=-0.4),
        1: _CLINCH,
    },
    Animation.HOLD: {
        0: _CLINCH,
        0.5: _CLINCH._replace(lean=0.05, twist=0.12, crouch=0.42, spread=-0.6, jaw=0.5, flap=0.4),
        1: _CLINCH,
    },
    Animation.HELD: {
        0: _SQUIRM._replace(twist=-0.25, roll=0.12, hoist=0.8, tail=0.5, flap=0.7),
        0.5: _SQUIRM._replace(twist=0.25, roll=-0.12, off_hoist=0.8, tail=-0.5, jaw=0.3, flap=-0.4),
        1: _SQUIRM._replace(twist=-0.25, roll=0.12, hoist=0.8, tail=0.5, flap=0.7),
    },
    Animation.GUARD: {0: _COWER, 0.5: _COWER._replace(crouch=0.75), 1: _COWER},
    Animation.HURT: {
        0: _REST,
        0.16: _REEL,
        0.55: Pose(lunge=-4, lean=0.15, nod=0.2, crouch=0.45, wince=1, jaw=0.3),
        1: _REST,
    },
    Animation.FALL: {
        0: _REST,
        0.25: _REEL._replace(topple=0.12, lift=3, kick=0.4),
        0.65: _DOWN._replace(jaw=1, wince=1, hoist=0.8, off_hoist=0.8, kick=0.5),
        0.8: _DOWN._replace(topple=0.92, lift=3, jaw=0.7, wince=1),
        1: _DOWN,
    },
    Animation.PRONE: {
        0: _DOWN,
        0.5: _DOWN._replace(jaw=0.4, wince=0.6, hoist=0.4, tail=0.25, flap=0.1),
        1: _DOWN,
    },
    Animation.RISE: {
        0: _DOWN,
        0.4: _arms(0.4, -0.4, topple=0.55, crouch=0.9, lean=0.1, spread=0.6, wince=0.5, flap=0.8),
        0.72: Pose(crouch=0.7, lean=0.3, nod=0.2, flap=-0.6),
        1: _REST,
    },
    Animation.ROAR: {
        0: _REST,
        0.18: _arms(0.2, -0.1, crouch=0.55, lean=0.3, nod=0.25, spread=-0.4, wince=0.5, flap=-0.6),
        0.36: _BELLOW._replace(charge=0.4),
        0.52: _BELLOW._replace(twist=0.2, roll=0.06, tail=0.4, charge=0.5),
        0.68: _BELLOW._replace(twist=-0.2, roll=-0.06, tail=-0.4, charge=0.5),
        0.82: _BELLOW,
        1: _REST,
    },
    Animation.FLY: {
        0: _SOAR._replace(flap=1),
        0.45: _SOAR._replace(flap=-0.9, lift=3),
        1: _SOAR._replace(flap=1),
    },
    Animation.GUST: {
        0: _REST,
        0.33: _arms(-0.5, 0.9, lean=-0.35, lift=4, spread=1.1, flap=1.2, unfurl=1, splay=1, dangle=0.4),
        0.5: _arms(0.9, 0.3, lean=0.25, lunge=-2, lift=2, spread=-0.3, flap=-1, unfurl=1, jaw=0.9),
        0.7: _arms(0.6, 0, lean=0.2, lunge=-4, crouch=0.4, spread=-0.5, flap=-0.8, unfurl=0.7, jaw=0.5),
        1: _REST,
    },
    Animation.DIE: {
        0: _REST,
        0.12: _REEL,
        0.32: _BELLOW._replace(wince=1, roll=0.15, lunge=-4, charge=0.7),
        0.52: _arms(0, -0.3, crouch=0.9, lean=0.3, nod=0.35, roll=-0.15, jaw=0.6, wince=1, topple=0.08),
        0.76: _DEAD._replace(hoist=0.7, off_hoist=0.7, charge=0),
        0.86: _DEAD._replace(topple=0.94, lift=2, hoist=0.4, charge=-0.5),
        1: _DEAD,
    },
    Animation.SWIM: {
        0: _PADDLE._replace(reach=0.7, hoist=0.6, off_reach=-0.3, twist=0.15, tail=0.5, flap=0.4),
        0.5: _PADDLE._replace(off_reach=0.7, off_hoist=0.6, reach=-0.3, twist=-0.15, tail=-0.5, lift=2),
        1: _PADDLE._replace(reach=0.7, hoist=0.6, off_reach=-0.3, twist=0.15, tail=0.5, flap=0.4),
    },
    Animation.BURROW: {
        0: _REST,
        0.15: _arms(0.3, 0.9, lift=4, lean=-0.15, splay=1, jaw=0.6, flap=0.7),
        0.3: _DIG._replace(dig=0.1, reach=0.8, off_hoist=0.6, twist=0.3),
        0.5: _DIG._replace(dig=0.28, off_reach=0.8, hoist=0.6, twist=-0.3, tail=0.6),
        0.7: _DIG._replace(dig=0.48, reach=0.8, off_hoist=0.9, twist=0.3, tail=-0.6),
        0.9: _DIG._replace(dig=0.75, hoist=1, twist=-0.3),
        1: _DIG._replace(dig=1),
    },
    Animation.LEAP: {
        0: _REST,
        0.14: _arms(-0.6, -0.1, crouch=1, lean=0.4, nod=-0.3, flap=-0.6),
        0.28: _arms(0.4, 1, crouch=-0.5, lift=4, lean=-0.1, nod=-0.2, dangle=1, jaw=0.5, flap=0.9),
        0.5: _arms(0.2, 0.8, crouch=0.9, lift=9, spread=0.9, splay=1, jaw=0.9, flap=0.5, unfurl=1),
        0.72: _arms(0.5, 0.7, crouch=-0.3, lift=3, lean=-0.2, nod=0.35, kick=0.4, jaw=0.6, flap=1),
        0.84: _arms(0.4, -0.1, crouch=1.1, lean=0.35, spread=0.7, wince=0.5, flap=-0.8),
        1: _REST,
    },
    Animation.CHARGE: {
        0: _RUSH._replace(twist=-0.18, reach=0.2, tail=-0.3),
        0.25: _RUSH._replace(crouch=0.15, lift=3, roll=-0.08, flap=0.1),
        0.5: _RUSH._replace(twist=0.18, off_reach=0.2, tail=0.3),
        0.75: _RUSH._replace(crouch=0.15, lift=3, roll=0.08, flap=0.1),
        1: _RUSH._replace(twist=-0.18, reach=0.2, tail=-0.3),
    },
    Animation.CLIMB: {
        0: _SCALE._replace(hoist=1.15, roll=0.12, tail=0.5),
        0.25: _SCALE._replace(hoist=0.9, off_hoist=0.9, crouch=-0.2, lift=3),
        0.5: _SCALE._replace(off_hoist=1.15, roll=-0.12, tail=-0.5),
        0.75: _SCALE._replace(hoist=0.9, off_hoist=0.9, crouch=-0.2, lift=3),
        1: _SCALE._replace(hoist=1.15, roll=0.12, tail=0.5),
    },
    Animation.COCOON: {
        0: _PUPATE._replace(roll=-0.03),
        0.5: _PUPATE._replace(roll=0.03, crouch=1, nod=0.25),
        1: _PUPATE._replace(roll=-0.03),
    },
    Animation.ENTANGLED: {
        0: _STRAIN._replace(twist=-0.3, roll=0.14, hoist=0.4, tail=0.5),
        0.5: _STRAIN._replace(twist=0.3, roll=-0.14, off_hoist=0.4, tail=-0.5, crouch=0.2, jaw=0.3),
        1: _STRAIN._replace(twist=-0.3, roll=0.14, hoist=0.4, tail=0.5),
    },
}

_LOOPS = {
    Animation.CLIMB,
    Animation.COCOON,
    Animation.ENTANGLED,
    Animation.IDLE,
    Animation.WALK,
    Animation.HOLD,
    Animation.HELD,
    Animation.GUARD,
    Animation.PRONE,
    Animation.FLY,
    Animation.SWIM,
    Animation.CHARGE,
}


@lru_cache(maxsize=512)
def pose_at(animation: Animation, progress: float) -> Pose:
    keys = _KEYS[animation]
    times = list(keys)
    after = min(bisect_right(times, progress), len(times) - 1)
    start, end = times[after - 1], times[after]
    share = (progress - start) / (end - start)
    eased = share * share * (3 - 2 * share)
    pose = Pose(*(a * (1 - eased) + b * eased for a, b in zip(keys[start], keys[end], strict=True)))
    return pose._replace(cycle=tau * (progress % 1), spin=pose.spin % tau)

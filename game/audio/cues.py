"""The names of everything that can be heard."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.art.monsters.plans import PLANS
from game.rules.looks import Appearance, Feature


class Music(StrEnum):
    TITLE = auto()
    BATTLE = auto()
    LEVEL = auto()
    RESULT = auto()


class Sfx(StrEnum):
    # Menus and the table
    TICK = auto()
    CONFIRM = auto()
    BACK = auto()
    REFUSE = auto()
    DIE = auto()
    DICE = auto()
    ROUND = auto()
    TURN = auto()
    NOTE = auto()
    NEWS = auto()
    REVEAL = auto()
    # Getting about
    FOOTFALL = auto()
    SPLASH = auto()
    WINGBEAT = auto()
    DIG = auto()
    SCRAPE = auto()
    LEAP = auto()
    PLUMMET = auto()
    WARP = auto()
    MARCH = auto()
    ENGINE = auto()
    ROTOR = auto()
    # Blows and powers
    SWIPE = auto()
    WHIP = auto()
    BITE = auto()
    SWING = auto()
    STOMP = auto()
    GRAB = auto()
    SQUEEZE = auto()
    GUST = auto()
    PSYCHIC = auto()
    DRAIN = auto()
    GOO = auto()
    NET = auto()
    PULSE = auto()
    SPRAY = auto()
    CHARGE = auto()
    HIT = auto()
    HEAVY_HIT = auto()
    DEFLECT = auto()
    CRASH = auto()
    SIZZLE = auto()
    HEAL = auto()
    CRUMBLE = auto()
    COLLAPSE = auto()
    # The army
    GUN = auto()
    CANNON = auto()
    MISSILE = auto()
    SHELL = auto()
    JET = auto()
    BLAST = auto()
    BIG_BLAST = auto()
    SIREN = auto()
    POLICE = auto()
    RADIO = auto()
    PANIC = auto()
    # The platformer
    STEP = auto()
    RUNG = auto()
    BOING = auto()
    DROP = auto()
    LAND = auto()
    SHOVE = auto()
    BLOCK = auto()
    BUMP = auto()
    PRIZE = auto()
    PICK_UP = auto()
    APPEAR = auto()
    FLIP = auto()
    CLANG = auto()
    OUCH = auto()
    KNOCK_OUT = auto()
    ONE_UP = auto()
    FUSE = auto()
    ZAP = auto()
    FREEZE = auto()
    THAW = auto()
    SHIVER = auto()


@dataclass(frozen=True)
class Beam:
    element: str


@dataclass(frozen=True)
class Roar:
    """All that a voice is made from. An appearance holds only the features that have been revealed."""

    plan: str
    head: str
    features: tuple[Feature, ...] = ()
    dying: bool = False

    @classmethod
    def of(cls, appearance: Appearance, *, dying: bool = False) -> "Roar":
        look = appearance.look
        return cls(look.plan, look.head or PLANS[look.plan].head, appearance.features, dying)


Cue = Sfx | Beam | Roar

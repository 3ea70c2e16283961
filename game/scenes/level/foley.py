"""What each event of the platformer sounds like."""

from game.audio.cues import Sfx
from game.engine.requests import Event
from game.rules.events import TurnBegan
from game.rules.level import events as ev
from game.rules.level.answers import Pace

_STEPS = {Pace.WALK: Sfx.STEP, Pace.CLIMB: Sfx.RUNG, Pace.JUMP: Sfx.BOING, Pace.FALL: Sfx.DROP}
_PLAIN: dict[type[Event], Sfx] = {
    TurnBegan: Sfx.TURN,
    ev.PiecePlaced: Sfx.BLOCK,
    ev.BrickLaid: Sfx.BLOCK,
    ev.PawnEntered: Sfx.APPEAR,
    ev.PawnActivated: Sfx.DIE,
    ev.PawnShoved: Sfx.SHOVE,
    ev.ItemGrabbed: Sfx.PICK_UP,
    ev.GravityFlipped: Sfx.FLIP,
    ev.PawnsFought: Sfx.CLANG,
    ev.PawnDied: Sfx.KNOCK_OUT,
    ev.PawnRevived: Sfx.ONE_UP,
    ev.BombLit: Sfx.FUSE,
    ev.BombsBurst: Sfx.BLAST,
    ev.GunFired: Sfx.ZAP,
    ev.PawnFrozen: Sfx.FREEZE,
    ev.PawnSkipped: Sfx.SHIVER,
    ev.PawnThawed: Sfx.THAW,
}


def cue_for(event: Event) -> Sfx | None:
    match event:
        case ev.PawnStepped(pace=pace):
            return _STEPS.get(pace)
        case ev.BoxBumped(item=item):
            return Sfx.PRIZE if item else Sfx.BUMP
        case ev.HpChanged(before=before, after=after):
            return Sfx.OUCH if after < before else Sfx.HEAL
    return _PLAIN.get(type(event))

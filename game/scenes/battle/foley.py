"""What each event of a battle sounds like, and where it is heard from."""

from collections.abc import Iterator

from game.audio.cues import Beam, Cue, Roar, Sfx
from game.audio.sound import Sound
from game.engine.requests import Event
from game.rules import events as ev
from game.rules.events import Gait, Stance, Style
from game.rules.looks import Kit, Model
from game.scenes.battle.stage import Stage
from game.scenes.battle.words import subject_of

_STYLES: dict[Style, Sfx] = {
    Style.CLAWS: Sfx.SWIPE,
    Style.TAIL_WHIP: Sfx.WHIP,
    Style.KICK: Sfx.SWING,
    Style.SLAM: Sfx.SWING,
    Style.THROW: Sfx.SWING,
    Style.BOULDER: Sfx.SWING,
    Style.RAM: Sfx.CRASH,
    Style.ERUPT: Sfx.DIG,
    Style.BOMB: Sfx.JET,
} | {style: Sfx[style.name] for style in Style if style.name in Sfx.__members__}
_GAITS = {
    Gait.FLY: Sfx.WINGBEAT,
    Gait.SWIM: Sfx.SPLASH,
    Gait.TUNNEL: Sfx.DIG,
    Gait.LEAP: Sfx.LEAP,
    Gait.TELEPORT: Sfx.WARP,
    Gait.CLIMB: Sfx.SCRAPE,
    Gait.FALL: Sfx.PLUMMET,
}
_POSES = {
    Stance.PRONE: Sfx.CRASH,
    Stance.SUBMERGED: Sfx.SPLASH,
    Stance.UNDERGROUND: Sfx.DIG,
    Stance.PANICKED: Sfx.PANIC,
}
_UNITS = {
    Sfx.ROTOR: (Model.ATTACK_HELICOPTER, Model.TRANSPORT_HELICOPTER),
    Sfx.JET: (Model.AIRCRAFT, Model.FLYING_TANK, Model.JETPACK_TROOPERS),
    Sfx.MARCH: (Model.INFANTRY, Model.SPECIAL_FORCES, Model.TROOPERS, Model.SCIENTIST, Model.IDOL),
    Sfx.PANIC: (Model.CROWD,),
    Sfx.POLICE: (Model.POLICE, Model.FIREFIGHTERS),
}
_PLAIN: dict[type[Event], Sfx] = {
    ev.RoundBegan: Sfx.ROUND,
    ev.TurnBegan: Sfx.TURN,
    ev.Charged: Sfx.CHARGE,
    ev.Burst: Sfx.BIG_BLAST,
    ev.Bombarded: Sfx.JET,
    ev.Drained: Sfx.DRAIN,
    ev.Healed: Sfx.HEAL,
    ev.Knocked: Sfx.SCRAPE,
    ev.Collided: Sfx.CRASH,
    ev.Locked: Sfx.SQUEEZE,
    ev.Scorched: Sfx.SIZZLE,
    ev.Lowered: Sfx.CRUMBLE,
    ev.OrderDrawn: Sfx.DICE,
    ev.Revealed: Sfx.REVEAL,
    ev.Noted: Sfx.NOTE,
}
_HEAVY = 3  # health lost


class Foley:
    def __init__(self, stage: Stage, sound: Sound) -> None:
        self._stage, self._sound = stage, sound
        for actor in stage.actors.values():
            if not actor.is_unit:
                sound.prepare(Roar.of(actor.appearance))

    def play(self, event: Event) -> None:
        subject = getattr(event, "building", None) or subject_of(event)
        for cue in self._cues(event):
            self._sound.play(cue, 0.0 if subject is None else self._pan(self._stage.box_of(subject).centerx))

    def footfall(self, x: int, wet: bool) -> None:
        self._sound.play(Sfx.SPLASH if wet else Sfx.FOOTFALL, self._pan(x))

    def _pan(self, x: int) -> float:
        view = self._stage.camera.view
        return max(-1.0, min(1.0, 2 * (x - view.centerx) / view.width))

    def _cues(self, event: Event) -> Iterator[Cue]:
        if type(event) in _PLAIN:
            yield _PLAIN[type(event)]
        actor = self._stage.actors.get(subject_of(event) or 0)
        match event:
            case ev.Attacked() | ev.Launched():
                if event.style is Style.ROAR and actor:
                    yield Roar.of(actor.appearance)
                else:
                    yield _STYLES.get(event.style) or Beam(event.element)
            case ev.Rolled(faces=faces) if faces:
                yield Sfx.DICE if len(faces) > 1 else Sfx.DIE
            case ev.Moved() if actor and actor.appearance.kit:
                yield _engine_of(actor.appearance.kit)
            case ev.Moved(gait=gait) if gait in _GAITS:
                yield _GAITS[gait]
            case ev.Posed(stance=stance) if stance in _POSES:
                yield _POSES[stance]
            case ev.Damaged(before=before, after=after):
                yield (
                    Sfx.HEAVY_HIT if before - after >= _HEAVY else Sfx.HIT if before > after else Sfx.DEFLECT
                )
            case ev.Battered(fell=fell):
                yield Sfx.COLLAPSE if fell else Sfx.CRUMBLE
            case ev.Defeated() if actor:
                yield Sfx.BLAST if actor.is_unit else Roar.of(actor.appearance, dying=True)
            case ev.Entered() | ev.Revealed() if actor:
                yield Sfx.RADIO if actor.is_unit else Roar.of(actor.appearance)
            case ev.Announced(headline=headline):
                yield Sfx.SIREN if headline else Sfx.NEWS


def _engine_of(kit: Kit) -> Sfx:
    return next((sfx for sfx, models in _UNITS.items() if kit.model in models), Sfx.ENGINE)

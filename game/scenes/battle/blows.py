"""How each style of attack looks. Starting one gives the seconds until it lands."""

from game.art import effects as fx
from game.art.monsters import Animation
from game.art.projection import Pixel, shifted
from game.engine.world import Entity
from game.rules.events import Style
from game.scenes.battle.stage import Stage

_SWING = 0.5  # seconds; the blow lands half-way
_FROM_AFAR = (-260, -120)
_GESTURES = {
    Style.BITE: Animation.BITE,
    Style.KICK: Animation.KICK,
    Style.STOMP: Animation.KICK,
    Style.TAIL_WHIP: Animation.TAIL,
    Style.GRAB: Animation.GRAB,
    Style.SQUEEZE: Animation.BITE,
    Style.THROW: Animation.TAIL,
    Style.GUST: Animation.GUST,
    Style.ERUPT: Animation.LEAP,
}
_SLASHES = (Style.CLAWS, Style.BITE, Style.KICK, Style.STOMP, Style.TAIL_WHIP)
_SHOT = (Style.GUN, Style.CANNON, Style.MISSILE, Style.SHELL, Style.GOO, Style.NET, Style.BOULDER)
RANGED = (Style.BEAM, Style.BOMB, *_SHOT)


def strike(
    stage: Stage,
    attacker: Entity,
    mark: Pixel,
    style: Style,
    element: str = "",
    power: int = 1,
    *,
    hit: bool = True,
    reach: float = 0.0,
) -> float:
    """`reach` is the radius in pixels of an area, or half the width of a spray."""
    actor = stage.actors.get(attacker)
    if style is Style.BOMB or (actor is None and style not in _SHOT):
        stage.effects.add(fx.Airstrike(mark, hit=hit))
        return fx.AIRSTRIKE_LANDS
    if actor is None or style in _SHOT:
        start = shifted(mark, _FROM_AFAR) if actor is None else actor.muzzle
        shot, wind_up = fx.Shot(start, mark, style.value, element), 0.2 * bool(actor and not actor.is_unit)
        if actor is not None:
            actor.perform(Animation.STRIKE if style is Style.BOULDER else Animation.BLAST, 0.35 + 2 * wind_up)
        stage.effects.add(shot, wind_up)
        return wind_up + shot.lands
    if style in (Style.SPRAY, Style.PULSE):
        actor.perform(Animation.BLAST, 0.7)
        spray = fx.Spray(actor.muzzle, mark, reach, element)
        stage.effects.add(spray if style is Style.SPRAY else fx.Pulse(actor.footing, reach, element))
        return 0.35
    if style is Style.BEAM and actor.is_unit:
        stage.effects.add(fx.Beam(actor.muzzle, mark, element, 1, 0.35))
        return 0.1
    if style is Style.BEAM:
        actor.perform(Animation.BLAST, 0.85)
        stage.effects.add(fx.Charge(actor.muzzle, element, 0.25))
        stage.effects.add(fx.Beam(actor.muzzle, mark, element, min(5, power)), delay=0.25)
        return 0.34
    if style in (Style.ROAR, Style.PSYCHIC, Style.DRAIN):
        actor.perform(Animation.ROAR, 0.9)
        ends = (mark, actor.muzzle) if style is Style.DRAIN else (actor.muzzle, mark)
        effect = fx.Shout(actor.muzzle) if style is Style.ROAR else fx.MindRay(*ends)
        stage.effects.add(effect, delay=0.15)
        return 0.7
    if style is Style.RAM:
        return 0.0
    actor.perform(_GESTURES.get(style, Animation.STRIKE), _SWING)
    if style is Style.GUST:
        stage.effects.add(fx.Gust(actor.chest, mark), delay=0.1)
    elif style is Style.ERUPT:
        stage.effects.add(fx.Dust(actor.footing, 5))
        stage.camera.shake(4)
    elif style in _SLASHES and hit:
        stage.effects.add(fx.Slash(mark, style.value, actor.place.facing), delay=_SWING / 2 - 0.1)
    return _SWING / 2

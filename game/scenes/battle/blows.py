"""How each style of attack looks. Each function starts one, and returns the seconds until it lands."""

from game.art import effects as fx
from game.art.monsters import Animation
from game.art.projection import Pixel
from game.engine.world import Entity
from game.rules.events import Style
from game.scenes.battle.stage import Stage

_SWING = 0.5  # seconds; the blow lands half-way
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
_THROWN = (Style.GOO, Style.NET, Style.BOULDER)
RANGED = (Style.BEAM, Style.GUN, Style.CANNON, Style.MISSILE, Style.SHELL, Style.BOMB, *_THROWN)


def strike(
    stage: Stage,
    attacker: Entity,
    mark: Pixel,
    style: Style,
    element: str = "",
    power: int = 1,
    *,
    hit: bool = True,
) -> float:
    if (actor := stage.actors.get(attacker)) is None:
        stage.effects.add(fx.Airstrike(mark, hit=hit))
        return fx.AIRSTRIKE_LANDS
    if style is Style.BEAM:
        actor.perform(Animation.BLAST, 0.85)
        stage.effects.add(fx.Charge(actor.muzzle, element, 0.25))
        stage.effects.add(fx.Beam(actor.muzzle, mark, element, min(5, power)), delay=0.25)
        return 0.34
    if style in (Style.ROAR, Style.PSYCHIC):
        actor.perform(Animation.ROAR, 0.9)
        effect = fx.Shout(actor.muzzle) if style is Style.ROAR else fx.MindRay(actor.muzzle, mark)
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

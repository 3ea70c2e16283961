"""Force Field: defence bought at the last moment."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.engine.decisions import Option
from game.engine.requests import Rule, nothing
from game.engine.world import Entity, World
from game.rules.events import Noted
from game.rules.hooks import Owned, Power
from game.rules.invasion.components import Hits, Layer, Protection
from game.rules.invasion.damage import defence, harm
from game.rules.invasion.hooks import POWERS, Bracing, Caveats, Doubts, RoundEnding, Shows
from game.rules.invasion.points import Bid, mp_of, offer_to_spend
from game.rules.looks import Part

_PRICE_MP = 2

FORCE_FIELD = POWERS.add(Power("INV-power-force-field", "Force Field", levels=5, part=Part.SHIELD))


def _field_of(world: World, figure: Entity) -> Layer | None:
    """One that is worn to nothing still stops another being raised this round."""
    return next(
        (layer for layer in world.get(figure, Protection).layers if layer.rule == FORCE_FIELD.rule), None
    )


@FORCE_FIELD.on(Bracing)
def offer_to_raise(world: World, field: Owned, moment: Bracing) -> Rule[None]:
    figure, total, against = field.owner, moment.packet.total, defence(world, field.owner)
    bare, covered = harm(total, against), harm(total, against + field.level)
    if _field_of(world, figure) or covered.lost >= world.get(figure, Hits).current:
        return
    saved, spared = bare.lost - covered.lost, bare.worn - max(0, covered.worn - field.level)
    prompt = f"{total} damage is coming. A Force Field would save {saved} HITS and {spared} wear."
    option = Option("raise-field", "Force Field", FORCE_FIELD.rule)
    bid = Bid(_PRICE_MP, hits=saved + spared, needed=saved > 0)
    if (yield from offer_to_spend(world, figure, prompt, option, bid)):
        layer = Layer("FIELD", FORCE_FIELD.rule, field.level, field.level)
        world.put(figure, Protection((layer, *world.get(figure, Protection).layers)))
        yield Noted(figure, "raises a force field", rule=FORCE_FIELD.rule)


@FORCE_FIELD.on(RoundEnding)
def fade(world: World, field: Owned, _: RoundEnding) -> Rule[None]:
    layers = world.get(field.owner, Protection).layers
    world.put(field.owner, Protection(tuple(layer for layer in layers if layer.rule != FORCE_FIELD.rule)))
    return nothing()


@FORCE_FIELD.answers(Caveats)
def warn_attacker(world: World, field: Owned, _: Caveats) -> Iterator[str]:
    if not _field_of(world, field.owner) and mp_of(world, field.owner) >= _PRICE_MP:
        yield f"It may raise a Force Field of {field.level}"


@FORCE_FIELD.answers(Shows)
def show_field(world: World, field: Owned, _: Shows) -> Iterator[Mapping[str, Any]]:
    if (layer := _field_of(world, field.owner)) and layer.current:
        yield {"shielded": True}


@FORCE_FIELD.answers(Doubts)
def doubt_funds(world: World, field: Owned, question: Doubts) -> Iterator[str]:
    if question.mp < _PRICE_MP:
        yield f"A Force Field costs {_PRICE_MP} MP to raise, which it has yet to earn."

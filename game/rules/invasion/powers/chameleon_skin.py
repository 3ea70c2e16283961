"""Chameleon Skin: blending in, at a price each turn."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose
from game.engine.world import Component, Entity, World
from game.rules.cards import Tag
from game.rules.cast import seat_of
from game.rules.events import Drained, Noted
from game.rules.hooks import Owned, Power
from game.rules.invasion.budget import POWER, action_refusal, spend_action
from game.rules.invasion.components import Hits
from game.rules.invasion.hooks import POWERS, Bonuses, Shows, Statuses, Sum, TurnOffers, Upkeep
from game.rules.invasion.points import mp_of, spend
from game.rules.looks import Part
from game.rules.odds import Modifier

_PRICE_HITS = 2

CHAMELEON_SKIN = POWERS.add(Power("INV-power-chameleon-skin", "Chameleon Skin", levels=4, part=Part.MOTTLE))
_RULE = CHAMELEON_SKIN.rule


class Blended(Component, frozen=True):
    turns: int  # until it ends


def _blend(world: World, figure: Entity, turns: int, in_mp: bool, _: object) -> Rule[None]:
    if in_mp:
        yield from spend(world, figure, 1, _RULE)
    else:
        before = world.get(figure, Hits).current
        world.change(figure, Hits, current=before - _PRICE_HITS)
        yield Drained(figure, "blending in", before, before - _PRICE_HITS, rule=_RULE)
    begins = not world.has(figure, Blended)
    world.put(figure, Blended(turns))
    if begins:
        spend_action(world)
        yield Noted(figure, "blends in", rule=_RULE)


def _payments(world: World, figure: Entity, turns: int, card: str = "", refusal: str = "") -> list[Offer]:
    no_mp = "" if mp_of(world, figure) else "It has no MP"
    too_weak = "" if world.get(figure, Hits).current > _PRICE_HITS else "It has too few HITS to pay with"
    ways = (("blend-mp", "1 MP", no_mp, True), ("blend-hits", f"{_PRICE_HITS} HITS", too_weak, False))
    return [
        Offer(
            Option(name, "Blend in", _RULE, card, note, refusal or lack),
            partial(_blend, world, figure, turns, in_mp),
        )
        for name, note, lack, in_mp in ways
    ]


@CHAMELEON_SKIN.answers(TurnOffers)
def offer_to_blend(world: World, skin: Owned, _: TurnOffers) -> list[Offer]:
    refusal = "It is blended in already" if world.has(skin.owner, Blended) else action_refusal(world)
    return _payments(world, skin.owner, skin.level, POWER, refusal)


@CHAMELEON_SKIN.on(Upkeep)
def pay_or_show(world: World, skin: Owned, _: Upkeep) -> Rule[None]:
    def show(_: object) -> Rule[None]:
        world.remove(figure, Blended)
        yield Noted(figure, "shows itself again", rule=_RULE)

    figure = skin.owner
    if blended := world.find(figure, Blended):
        offers = _payments(world, figure, blended.turns - 1) if blended.turns > 1 else []
        offers.append(Offer(Option("show", "Stop", _RULE, note="Free"), show))
        yield from choose(seat_of(world, figure), figure, "Stay blended in?", offers, passing="show")


@CHAMELEON_SKIN.answers(Bonuses)
def hide(world: World, skin: Owned, question: Bonuses) -> Iterator[Modifier]:
    if question.to is Sum.CONCEALMENT_DICE and world.has(skin.owner, Blended):
        yield Modifier(_RULE, "Blended in", -2)


@CHAMELEON_SKIN.answers(Shows)
def show_veil(world: World, skin: Owned, _: Shows) -> Iterator[Mapping[str, Any]]:
    yield {"veiled": world.has(skin.owner, Blended)}


@CHAMELEON_SKIN.answers(Statuses)
def name_veil(world: World, skin: Owned, _: Statuses) -> Iterator[Tag]:
    if blended := world.find(skin.owner, Blended):
        yield Tag(f"Blended {blended.turns}", _RULE)

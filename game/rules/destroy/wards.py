"""Power Points, and what a monster buys with them to look after itself."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import Entity, World
from game.rules.cast import name_of, seat_of
from game.rules.destroy.blows import Blow
from game.rules.destroy.components import (
    Allowance,
    Incoming,
    Vitals,
    Wards,
    build_of,
    has,
    health_of,
    points_of,
)
from game.rules.events import Healed, Noted, Spent

CAMOUFLAGE_INCHES = 5
_FIELD, _CAMOUFLAGE, _REGENERATION = "DAM-power-force-field", "DAM-power-camouflage", "DAM-power-regeneration"


def pay(world: World, figure: Entity, points: int, rule: str) -> Rule[None]:
    if points:
        before = points_of(world, figure)
        world.change(figure, Vitals, points=before - points)
        yield Spent(figure, "PP", before, before - points, rule=rule)


def heal(world: World, figure: Entity, amount: int, rule: str, *, capped: bool = True) -> Rule[None]:
    before = health_of(world, figure)
    after = min(before + amount, max(before, build_of(world, figure).health)) if capped else before + amount
    if after > before:
        world.change(figure, Vitals, health=after)
        yield Healed(figure, "HP", before, after, rule=rule)


def field_offers(world: World, figure: Entity) -> Iterator[Offer]:
    for levels in range(1, points_of(world, figure) // 2 + 1) if has(world, figure, "force-field") else ():
        note, amounts = f"-{levels} a die", (("PP", 2 * levels),)
        option = Option(
            f"force-field-{levels}", "Force Field", _FIELD, "Protect", note, incidental=True, amounts=amounts
        )
        yield Offer(option, partial(_raise_field, world, figure, levels))


def camouflage_offers(world: World, figure: Entity, least: int = 1) -> Iterator[Offer]:
    for points in range(least, points_of(world, figure) + 1) if has(world, figure, "camouflage") else ():
        note, amounts = f"+{CAMOUFLAGE_INCHES * points} in", (("PP", points),)
        option = Option(
            f"camouflage-{points}",
            "Camouflage",
            _CAMOUFLAGE,
            "Protect",
            note,
            incidental=True,
            amounts=amounts,
        )
        yield Offer(option, partial(_blend_in, world, figure, points))


def regeneration_offers(world: World, figure: Entity) -> Iterator[Offer]:
    if has(world, figure, "regeneration"):
        refusals = {
            "It is unhurt": health_of(world, figure) >= build_of(world, figure).health,
            "Only once a turn": not world.get(figure, Allowance).regeneration,
            "That takes 2 PP": points_of(world, figure) < 2,
        }
        refusal = next((reason for reason, holds in refusals.items() if holds), "")
        option = Option("regenerate", "Regenerate", _REGENERATION, "Protect", "2 PP", refusal)
        yield Offer(option, partial(_regenerate, world, figure))


def brace(world: World, figure: Entity, blow: Blow, hide_for: int | None = None) -> Rule[None]:
    """Let it answer a blow that is about to fall. `hide_for` is the Camouflage that would foil it."""
    offers = [] if hide_for is None else list(camouflage_offers(world, figure, hide_for))
    if has(world, figure, "force-field") and blow.type != build_of(world, figure).weakness:
        offers += field_offers(world, figure)
    if offers and health_of(world, figure):
        source = (
            blow.label
            if blow.attacker in (None, figure)
            else f"{name_of(world, blow.attacker or 0)}'s {blow.label}"
        )
        world.put(figure, Incoming(blow.dice))
        offers.append(Offer(Option("take-it", "Take it", _FIELD), nothing))
        prompt = f"{source} is coming, with {blow.dice} dice"
        yield from choose(seat_of(world, figure), figure, prompt, offers, passing="take-it", reaction=True)
        world.remove(figure, Incoming)


def _raise_field(world: World, figure: Entity, levels: int, _: None) -> Rule[None]:
    yield from pay(world, figure, 2 * levels, _FIELD)
    world.change(figure, Wards, field=world.get(figure, Wards).field + levels)
    yield Noted(figure, "raises a force field", rule=_FIELD)


def _blend_in(world: World, figure: Entity, points: int, _: None) -> Rule[None]:
    yield from pay(world, figure, points, _CAMOUFLAGE)
    world.change(figure, Wards, camouflage=world.get(figure, Wards).camouflage + points)
    yield Noted(figure, "blends in", rule=_CAMOUFLAGE)


def _regenerate(world: World, figure: Entity, _: None) -> Rule[None]:
    world.change(figure, Allowance, regeneration=False)
    yield from pay(world, figure, 2, _REGENERATION)
    yield from heal(world, figure, 1, _REGENERATION)

"""Powers by which a monster looks after itself."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.rules.destroy import hooks
from game.rules.destroy.builds import Faults
from game.rules.destroy.components import Allowance, Wards, build_of, health_of, points_of
from game.rules.destroy.purchases import POWERS, Listing
from game.rules.destroy.vitals import heal, pay
from game.rules.events import Noted
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.odds import Modifier

_HIDDEN_INCHES = 5  # a point of Camouflage

ABSORPTION = POWERS.add(Listing("absorption", "Absorption", 2, Part.WARD, typed=True))


@ABSORPTION.answers(hooks.Absorbs)
def its_type(world: World, owned: Owned, _: hooks.Absorbs) -> Iterator[str]:
    yield owned.type


@ABSORPTION.answers(Faults)
def not_its_weakness(world: World, owned: Owned, build: Faults) -> Iterator[str]:
    if owned.type == build.weakness:
        yield f"It cannot absorb {owned.type}, which is its weakness ({ABSORPTION.rule})."


CAMOUFLAGE = POWERS.add(Listing("camouflage", "Camouflage", 2, Part.MOTTLE))


@CAMOUFLAGE.answers(hooks.Concealment)
def seem_further(world: World, owned: Owned, _: hooks.Concealment) -> Iterator[int]:
    yield _HIDDEN_INCHES * world.get(owned.owner, Wards).camouflage


@CAMOUFLAGE.answers(hooks.CareOffers)
def offer_to_hide(world: World, owned: Owned, care: hooks.CareOffers) -> Iterator[Offer]:
    if not care.in_window:
        yield from _camouflage_offers(world, owned.owner, 1)


@CAMOUFLAGE.answers(hooks.BraceOffers)
def offer_to_foil_a_shot(world: World, owned: Owned, shot: hooks.BraceOffers) -> Iterator[Offer]:
    if shot.spare_inches is not None:
        yield from _camouflage_offers(world, owned.owner, int(shot.spare_inches // _HIDDEN_INCHES) + 1)


def _camouflage_offers(world: World, figure: Entity, least: int) -> Iterator[Offer]:
    for points in range(least, points_of(world, figure) + 1):
        option = _ward(CAMOUFLAGE, points, points, f"+{_HIDDEN_INCHES * points} in")
        yield Offer(option, partial(_blend_in, world, figure, points))


def _blend_in(world: World, figure: Entity, points: int, _: None) -> Rule[None]:
    yield from pay(world, figure, points, CAMOUFLAGE.rule)
    world.change(figure, Wards, camouflage=world.get(figure, Wards).camouflage + points)
    yield Noted(figure, "blends in", rule=CAMOUFLAGE.rule)


FORCE_FIELD = POWERS.add(Listing("force-field", "Force Field", 2, Part.SHIELD, points=2))


@FORCE_FIELD.answers(hooks.Dampers)
def dampen(world: World, owned: Owned, _: hooks.Dampers) -> Iterator[Modifier]:
    if levels := world.get(owned.owner, Wards).field:
        yield Modifier(FORCE_FIELD.rule, FORCE_FIELD.name, -levels)


@FORCE_FIELD.answers(hooks.CareOffers)
def offer_a_field(world: World, owned: Owned, care: hooks.CareOffers) -> Iterator[Offer]:
    if not care.in_window:
        yield from _field_offers(world, owned.owner)


@FORCE_FIELD.answers(hooks.BraceOffers)
def offer_to_meet_a_blow(world: World, owned: Owned, coming: hooks.BraceOffers) -> Iterator[Offer]:
    if coming.blow.type != build_of(world, owned.owner).weakness:
        yield from _field_offers(world, owned.owner)


def _field_offers(world: World, figure: Entity) -> Iterator[Offer]:
    for levels in range(1, points_of(world, figure) // FORCE_FIELD.points + 1):
        option = _ward(FORCE_FIELD, levels, FORCE_FIELD.points * levels, f"-{levels} a die")
        yield Offer(option, partial(_raise_field, world, figure, levels))


def _raise_field(world: World, figure: Entity, levels: int, _: None) -> Rule[None]:
    yield from pay(world, figure, FORCE_FIELD.points * levels, FORCE_FIELD.rule)
    world.change(figure, Wards, field=world.get(figure, Wards).field + levels)
    yield Noted(figure, "raises a force field", rule=FORCE_FIELD.rule)


def _ward(power: Listing, level: int, points: int, note: str) -> Option:
    amounts = (("PP", points),)
    return Option(
        f"{power.id}-{level}", power.name, power.rule, "Protect", note, incidental=True, amounts=amounts
    )


REGENERATION = POWERS.add(Listing("regeneration", "Regeneration", 2, Part.SPROUTS, points=2))


@REGENERATION.answers(hooks.CareOffers)
def offer_to_regenerate(world: World, owned: Owned, _: hooks.CareOffers) -> Iterator[Offer]:
    figure, price = owned.owner, f"{REGENERATION.points} PP"
    refusals = {
        "It is unhurt": health_of(world, figure) >= build_of(world, figure).health,
        "Only once a turn": not world.get(figure, Allowance).regeneration,
        f"That takes {price}": points_of(world, figure) < REGENERATION.points,
    }
    refusal = next((reason for reason, holds in refusals.items() if holds), "")
    option = Option("regenerate", "Regenerate", REGENERATION.rule, "Protect", price, refusal)
    yield Offer(option, partial(_regenerate, world, figure))


def _regenerate(world: World, figure: Entity, _: None) -> Rule[None]:
    world.change(figure, Allowance, regeneration=False)
    yield from pay(world, figure, REGENERATION.points, REGENERATION.rule)
    yield from heal(world, figure, 1, REGENERATION.rule)

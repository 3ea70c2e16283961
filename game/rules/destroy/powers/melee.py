"""Powers for close combat."""

from collections.abc import Iterator

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import World
from game.rules.destroy import hooks
from game.rules.destroy.assaults import Assault, assault_offer
from game.rules.destroy.blows import weight_blow
from game.rules.destroy.builds import Faults
from game.rules.destroy.components import Monster, health_of, points_of
from game.rules.destroy.harm import suffer
from game.rules.destroy.purchases import POWERS, Listing
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.odds import Modifier

MAUL = POWERS.add(Listing("maul", "Maul", 2, Part.WEAPON, detail="claws"))
BIG_MAUL = POWERS.add(Listing("big-maul", "Big Maul", 4, Part.WEAPON, detail="claws", size=3))


@MAUL.answers(hooks.CloseBonuses)
def maul(world: World, owned: Owned, _: hooks.CloseBonuses) -> Iterator[Modifier]:
    yield Modifier(MAUL.rule, MAUL.name, 1)


@BIG_MAUL.answers(hooks.CloseBonuses)
def maul_badly(world: World, owned: Owned, _: hooks.CloseBonuses) -> Iterator[Modifier]:
    yield Modifier(BIG_MAUL.rule, BIG_MAUL.name, 2)


@BIG_MAUL.answers(Faults)
def only_one_maul(world: World, owned: Owned, build: Faults) -> Iterator[str]:
    if MAUL.id in build.owned:
        yield "It cannot have both Maul and Big Maul (DAM-build-powers)."


EXTRA_LIMB = POWERS.add(Listing("extra-limb", "Extra Limb", 4, Part.LIMB))


@EXTRA_LIMB.answers(hooks.FurtherStrikes)
def strike_again(world: World, owned: Owned, _: hooks.FurtherStrikes) -> Iterator[str]:
    yield EXTRA_LIMB.rule


POINTY_BITS = POWERS.add(Listing("pointy-bits", "Pointy Bits", 3, Part.SPIKES, size=2))


@POINTY_BITS.answers(hooks.Deterrents)
def bristle(world: World, owned: Owned, _: hooks.Deterrents) -> Iterator[tuple[Option, str]]:
    decline = Option("decline", "Let it be", POINTY_BITS.rule, note="It is spiky")
    yield decline, "Its Pointy Bits answer each wound"


@POINTY_BITS.on(hooks.Struck)
def prick(world: World, spikes: Owned, struck: hooks.Struck) -> Rule[None]:
    if health_of(world, spikes.owner):
        blow = weight_blow(world, spikes.owner, POINTY_BITS.name, POINTY_BITS.rule, "physical")
        yield from suffer(world, blow, struck.by)


STRETCHING = POWERS.add(Listing("stretching", "Stretching", 1, Part.COILS))


@STRETCHING.answers(hooks.AttackOffers)
def offer_to_stretch(world: World, owned: Owned, _: hooks.AttackOffers) -> Iterator[Offer]:
    yield assault_offer(world, Assault(owned.owner, stretch=True), "Stretch", STRETCHING.rule)


@STRETCHING.answers(hooks.Reaches)
def an_inch_a_point(world: World, owned: Owned, _: hooks.Reaches) -> Iterator[hooks.Reach]:
    yield hooks.Reach(points_of(world, owned.owner))


VENOMOUS = POWERS.add(Listing("venomous", "Venomous", 5, Part.STINGER, points=2))


@VENOMOUS.answers(hooks.Flourishes)
def envenom(world: World, owned: Owned, strike: hooks.Flourishes) -> Iterator[hooks.Flourish]:
    if points_of(world, owned.owner) >= VENOMOUS.points and world.has(strike.target, Monster):
        option = Option("venom", "Strike with venom", VENOMOUS.rule, note=f"{VENOMOUS.points} PP")
        yield hooks.Flourish(option, VENOMOUS.points, strike.blow._replace(lingers=True))

"""Powers that give another attack."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.rules.aims import Several
from game.rules.cast import on_table
from game.rules.counting import counted
from game.rules.escape import armies, hooks
from game.rules.escape.attacks import REACH, Attack, effect_forecast
from game.rules.escape.builds import POWERS, Listing
from game.rules.escape.combat import Mark, is_charged
from game.rules.escape.figures import build_of, reveal
from game.rules.escape.harm import is_there
from game.rules.escape.perks import Perk
from game.rules.escape.shooting import SPREAD, Spread, blast, entangle
from game.rules.escape.wrestling import Manoeuvre, melee, strike
from game.rules.events import Style
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.odds import Forecast

_ELEMENTS = {"": "nuclear", "fiery": "fire"}
BLAST = POWERS.add(
    Listing(
        "blast",
        Part.EMITTER,
        0,
        range(2, 8),
        stand_in=True,
        types=tuple(_ELEMENTS),
        gives=Perk.BEAM,
        details=_ELEMENTS,
        usual_level=5,
        favour=2,
    )
)


def _blast_attack(world: World, owned: Owned) -> Attack:
    skill = build_of(world, owned.owner).reflexes
    plain = Attack(owned.owner, armies.BLAST, BLAST.name, BLAST.rule, Style.BEAM, skill, owned.level, REACH)
    return plain._replace(element=_ELEMENTS[owned.type], incendiary=bool(owned.type))


@BLAST.answers(hooks.Shots)
def show_blast(world: World, owned: Owned, _: hooks.Shots) -> Iterator[Attack]:
    yield _blast_attack(world, owned)


@BLAST.answers(hooks.RangedOffers)
def offer_to_blast(world: World, owned: Owned, asked: hooks.RangedOffers) -> Iterator[Offer]:
    aim = Mark(owned.owner, attack := _blast_attack(world, owned))
    spread, barred = Spread(aim, attack.dice), asked.refusal or _unready(world, aim)
    option = Option("blast", "Blast", attack.rule, "Shoot", counted(attack.dice, "die"), barred, aim)
    yield Offer(option, lambda target: _blast(world, spread, (target,)))
    option = Option("spread", "Spread Blast", SPREAD, "Shoot", "-1 die each", barred, spread)
    yield Offer(option, partial(_blast, world, spread))


def _blast(world: World, aim: Spread, targets: tuple[Entity, ...]) -> Rule[None]:
    yield from reveal(world, aim.each.actor, BLAST.id)
    yield from blast(world, aim, targets)


def _unready(world: World, aim: Mark) -> str:
    return aim.shortage(world) if is_charged(world, aim.actor, aim.attack.name) else "It is recharging"


ENTANGLE = POWERS.add(Listing("entangle", Part.GLANDS, 0, range(2, 6), stand_in=True, details={"": "silk"}))


class Snare(Mark, frozen=True):
    def forecast(self, world: World, value: Entity) -> Forecast:
        return effect_forecast(world, self.attack, value, "Caught")


@ENTANGLE.answers(hooks.RangedOffers)
def offer_to_entangle(world: World, owned: Owned, asked: hooks.RangedOffers) -> Iterator[Offer]:
    skill = build_of(world, owned.owner).reflexes
    attack = Attack(owned.owner, armies.NET, ENTANGLE.name, ENTANGLE.rule, Style.NET, skill, owned.level, 12)
    aim = Snare(owned.owner, attack)
    barred = asked.refusal or _unready(world, aim)
    option = Option("entangle", "Entangle", attack.rule, "Shoot", counted(attack.dice, "die"), barred, aim)
    yield Offer(option, partial(_entangle, world, attack))


def _entangle(world: World, attack: Attack, target: Entity) -> Rule[None]:
    yield from reveal(world, attack.attacker, ENTANGLE.id)
    yield from entangle(world, attack, target)


EXTRA_ATTACK = POWERS.add(Listing("extra-attack", Part.LIMB, 6, stand_in=True))


@EXTRA_ATTACK.answers(hooks.MeleeOffers)
def offer_two_strikes(world: World, owned: Owned, asked: hooks.MeleeOffers) -> Iterator[Offer]:
    usual = melee(world, owned.owner, "strike")
    aim = Manoeuvre(owned.owner, lighter := usual._replace(dice=usual.dice - 1))
    note, barred = counted(lighter.dice, "die"), asked.refusal or aim.shortage(world)
    option = Option("strike-twice", "Two Strikes", EXTRA_ATTACK.rule, "Strike", note, barred, Several(aim, 2))
    yield Offer(option, partial(_strike_twice, world, lighter))


def _strike_twice(world: World, attack: Attack, targets: tuple[Entity, ...]) -> Rule[None]:
    yield from reveal(world, attack.attacker, EXTRA_ATTACK.id)
    for target in (targets[0], targets[-1]):
        if (
            on_table(world, attack.attacker)
            and is_there(world, target)
            and not Manoeuvre(attack.attacker, attack).objection(world, target)
        ):
            yield from strike(world, attack, target)

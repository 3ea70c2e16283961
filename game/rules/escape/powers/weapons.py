"""Powers that give another attack."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.rules.aims import Several
from game.rules.cast import on_table
from game.rules.escape import hooks
from game.rules.escape.attacks import Attack, effect_forecast
from game.rules.escape.builds import POWERS, Listing
from game.rules.escape.combat import Mark, is_charged
from game.rules.escape.figures import build_of, reveal
from game.rules.escape.harm import is_there
from game.rules.escape.shooting import SPREAD, Spread, blast, blast_attack, entangle
from game.rules.escape.wrestling import Manoeuvre, melee, strike
from game.rules.events import Style
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.odds import Forecast

BLAST = POWERS.add(Listing("blast", Part.EMITTER, 0, range(2, 8), stand_in=True, types=("", "fiery")))


@BLAST.answers(hooks.RangedOffers)
def offer_to_blast(world: World, owned: Owned, asked: hooks.RangedOffers) -> Iterator[Offer]:
    aim = Mark(owned.owner, attack := blast_attack(world, owned.owner))
    spread, barred = Spread(aim, attack.dice), asked.refusal or _unready(world, aim)
    option = Option("blast", "Blast", attack.rule, "Shoot", f"{attack.dice} dice", barred, aim)
    yield Offer(option, lambda target: blast(world, spread, (target,)))
    option = Option("spread", "Spread Blast", SPREAD, "Shoot", "-1 die each", barred, spread)
    yield Offer(option, partial(blast, world, spread))


def _unready(world: World, aim: Mark) -> str:
    return aim.shortage(world) if is_charged(world, aim.actor, aim.attack.name) else "It is recharging"


ENTANGLE = POWERS.add(Listing("entangle", Part.GLANDS, 0, range(2, 6), stand_in=True))


class Snare(Mark, frozen=True):
    def forecast(self, world: World, value: Entity) -> Forecast:
        return effect_forecast(world, self.attack, value, "Caught")


@ENTANGLE.answers(hooks.RangedOffers)
def offer_to_entangle(world: World, owned: Owned, asked: hooks.RangedOffers) -> Iterator[Offer]:
    skill = build_of(world, owned.owner).reflexes
    attack = Attack(owned.owner, ENTANGLE.id, ENTANGLE.name, ENTANGLE.rule, Style.NET, skill, owned.level, 12)
    aim = Snare(owned.owner, attack)
    barred = asked.refusal or _unready(world, aim)
    option = Option("entangle", "Entangle", attack.rule, "Shoot", f"{attack.dice} dice", barred, aim)
    yield Offer(option, partial(entangle, world, attack))


EXTRA_ATTACK = POWERS.add(Listing("extra-attack", Part.LIMB, 6, stand_in=True))


@EXTRA_ATTACK.answers(hooks.MeleeOffers)
def offer_two_strikes(world: World, owned: Owned, asked: hooks.MeleeOffers) -> Iterator[Offer]:
    usual = melee(world, owned.owner, "strike")
    aim = Manoeuvre(owned.owner, lighter := usual._replace(dice=usual.dice - 1))
    note, barred = f"{lighter.dice} dice", asked.refusal or aim.shortage(world)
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

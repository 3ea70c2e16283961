"""Powers of hide, horn and flesh."""

from collections.abc import Iterator

from game.engine.requests import Rule, nothing
from game.engine.world import World
from game.rules.hooks import Owned, Power
from game.rules.invasion.components import Layer, Protection
from game.rules.invasion.damage import restore_hits
from game.rules.invasion.hooks import (
    ELEMENTS,
    POWERS,
    Backlash,
    Dealt,
    Deployed,
    ExtraDie,
    Packet,
    RoundEnding,
    Softening,
    StrikeDice,
    needs,
)
from game.rules.invasion.strikes import STRIKES
from game.rules.looks import Part
from game.rules.odds import Modifier

_HEAVY_BLOW = 7

ARMOR = POWERS.add(Power("INV-power-armor", "Armor", levels=4, part=Part.PLATES))


@ARMOR.on(Deployed)
def put_on_armor(world: World, armor: Owned, _: Deployed) -> Rule[None]:
    plates = Layer("ARMOR", ARMOR.rule, armor.level, armor.level)
    world.put(armor.owner, Protection((*world.get(armor.owner, Protection).layers, plates)))
    return nothing()


ENHANCED_BRAWL = POWERS.add(
    Power("INV-power-enhanced-brawl", "Enhanced BRAWL", types=tuple(STRIKES), copies=3, part=Part.WEAPON)
)
needs(ENHANCED_BRAWL, "brawl")


@ENHANCED_BRAWL.answers(StrikeDice)
def add_a_die(world: World, weapon: Owned, question: StrikeDice) -> Iterator[ExtraDie]:
    if question.strike == weapon.type:
        yield ExtraDie(ENHANCED_BRAWL.rule, f"Enhanced {STRIKES[weapon.type].label}", 3)


DEFENSE_ABILITY = POWERS.add(
    Power("INV-power-defense-ability", "Defense Ability", levels=4, part=Part.SPIKES)
)


@DEFENSE_ABILITY.answers(Backlash)
def prick_attacker(world: World, spikes: Owned, question: Backlash) -> Iterator[Packet]:
    blow = question.packet
    if blow.close and blow.total >= _HEAVY_BLOW and blow.cause is not None:
        yield Packet(blow.cause, spikes.level, DEFENSE_ABILITY.rule, spikes.owner)


REGENERATION = POWERS.add(Power("INV-power-regeneration", "Regenerate", levels=3, part=Part.SPROUTS))


@REGENERATION.on(RoundEnding)
def regrow(world: World, regeneration: Owned, _: RoundEnding) -> Rule[None]:
    return restore_hits(world, regeneration.owner, regeneration.level, REGENERATION.rule)


LEECH = POWERS.add(Power("INV-power-leech", "Leech", levels=3, part=Part.FANGS))
needs(LEECH, "brawl")


@LEECH.on(Dealt)
def feed(world: World, leech: Owned, moment: Dealt) -> Rule[None]:
    blow = moment.packet
    if (blow.close or blow.gripping) and blow.total >= _HEAVY_BLOW:
        yield from restore_hits(world, leech.owner, leech.level, LEECH.rule)


IMMUNITY = POWERS.add(
    Power("INV-power-immunity", "Immunity", types=(*ELEMENTS, "lava"), copies=2, part=Part.WARD)
)


@IMMUNITY.answers(Softening)
def ward_off(world: World, ward: Owned, question: Softening) -> Iterator[Modifier]:
    total, element = question.packet.total, question.packet.element
    if (ward.type, element) == ("fire", "lava"):
        yield Modifier(IMMUNITY.rule, IMMUNITY.name, -total)
    elif ward.type == element:
        yield Modifier(IMMUNITY.rule, IMMUNITY.name, total // 2 - total)

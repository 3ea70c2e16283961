"""BLAST Attack: charging it, firing it, and firing it to break a lock."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import Component, Entity, World
from game.field.battlefield import Lot
from game.rules import odds
from game.rules.cards import Tag
from game.rules.cast import on_table, seat_of
from game.rules.events import Charged, Style
from game.rules.hooks import Owned, Power, Powers
from game.rules.invasion.attacks import Attack, attack_check, buildings_within, burial_refusal, make_attack
from game.rules.invasion.budget import BLAST, action_refusal, spend_action
from game.rules.invasion.components import Prone, Scores
from game.rules.invasion.damage import deal
from game.rules.invasion.forecasts import harm_of
from game.rules.invasion.hooks import (
    ELEMENTS,
    POWERS,
    Charging,
    EscapeOffers,
    Faults,
    Packet,
    Primed,
    Shoots,
    Statuses,
    Sum,
    TurnOffers,
    bonuses,
    needs,
)
from game.rules.invasion.locks import forecast_escape, loosen, roll_escape
from game.rules.invasion.options import Options
from game.rules.invasion.ranges import POINT_BLANK, blocker, cover, range_modifiers, sight_refusal
from game.rules.looks import Part
from game.rules.odds import Forecast, Modifier
from game.rules.targets import Foregone, Targets

_BREAK_FREE = "INV-lock-break-blast"

BLAST_ATTACK = POWERS.add(
    Power("INV-power-blast-attack", "BLAST Attack", levels=5, types=ELEMENTS, copies=None, part=Part.EMITTER)
)
needs(BLAST_ATTACK, "blast")


class Charges(Component, frozen=True):
    by_slot: dict[int, int]


def charges(world: World, gun: Owned) -> int:
    held = world.find(gun.owner, Charges)
    return held.by_slot.get(gun.slot, 0) if held else 0


def set_charges(world: World, gun: Owned, count: int) -> None:
    held = world.find(gun.owner, Charges)
    world.put(gun.owner, Charges({**(held.by_slot if held else {}), gun.slot: count}))


def guns_of(world: World, figure: Entity) -> list[Owned]:
    slots = enumerate(world.get(figure, Powers).bought)
    return [Owned(figure, slot, gun.level, gun.type) for slot, gun in slots if gun.id == BLAST_ATTACK.id]


@BLAST_ATTACK.answers(Faults)
def require_blast(world: World, gun: Owned, _: Faults) -> Iterator[str]:
    if world.get(gun.owner, Scores).blast is None:
        yield "A monster whose BLAST is N/A cannot have a BLAST Attack."


@BLAST_ATTACK.answers(Shoots)
def name_element(world: World, gun: Owned, _: Shoots) -> Iterator[str]:
    yield gun.type


@BLAST_ATTACK.on(Primed)
def prime(world: World, gun: Owned, moment: Primed) -> Rule[None]:
    wanted = gun.level if moment.charges is None else moment.charges
    set_charges(world, gun, wanted if 0 <= wanted <= gun.level else 0)
    return nothing()


@BLAST_ATTACK.answers(Statuses)
def show_charges(world: World, gun: Owned, _: Statuses) -> Iterator[Tag]:
    if held := charges(world, gun):
        yield Tag(f"{gun.type.title()} {held}/{gun.level}", "INV-blast-charge")


@BLAST_ATTACK.on(Charging)
def charge_one(world: World, gun: Owned, _: Charging) -> Rule[None]:
    """A monster gets one charge however many blasts it has, so the first speaks for them all."""

    def charge(chosen: Owned, _: object) -> Rule[None]:
        set_charges(world, chosen, charges(world, chosen) + 1)
        source = (Modifier(BLAST_ATTACK.rule, BLAST_ATTACK.name, 0),)
        yield Charged(
            chosen.owner, chosen.type, charges(world, chosen), rule="INV-blast-charge", modifiers=source
        )

    guns = guns_of(world, gun.owner)
    offers = [
        Offer(
            Option(
                f"charge-{each.slot}", each.type.title(), "INV-blast-charge", note=f"{held} of {each.level}"
            ),
            partial(charge, each),
        )
        for each in guns
        if (held := charges(world, each)) < each.level
    ]
    if offers and gun == guns[0]:
        yield from choose(seat_of(world, gun.owner), gun.owner, "Charge which blast?", offers)


def blast_at(world: World, gun: Owned, target: Entity, *, point_blank: bool = False) -> Attack:
    gunner, damage = gun.owner, world.the(Options).blast_damage
    score = world.get(gunner, Scores).blast or 0
    modifiers = [POINT_BLANK] if point_blank else list(range_modifiers(world, gunner, target))
    if modifiers[0] is not POINT_BLANK:  # the bands are one die apart, so a nearer band is one more die
        modifiers += bonuses(world, gunner, Sum.RANGE_BANDS_NEARER)
    modifiers += () if point_blank else cover(world, gunner, target)
    if not world.has(target, Lot):
        slow = score >= world.get(target, Scores).stomp
        modifiers.append(
            Modifier("INV-blast-versus-stomp", *(("Slow target", 1) if slow else ("Quick target", -1)))
        )
    if world.has(gunner, Prone):
        modifiers.append(Modifier("INV-prone", "Firing prone", -1))
    return Attack(
        attack_check(
            world, gunner, target, f"{gun.type.title()} Blast", "INV-blast-fire", *modifiers, ability="blast"
        ),
        target,
        Style.BEAM,
        "INV-blast-damage",
        flat=gun.level if damage == "level_plus_successes" else charges(world, gun),
        counts_successes=damage != "charges",
        element=gun.type,
    )


class BlastTargets(Targets, frozen=True):
    gun: Owned

    def objection(self, world: World, target: Entity) -> str:
        hidden = burial_refusal(world, target) or sight_refusal(world, self.actor, target)
        return hidden or blast_at(world, self.gun, target).check.refusal("BLAST")

    def buildings(self, world: World) -> Iterable[Entity]:
        """Those close by come first, as the likeliest to be in sight."""
        return dict.fromkeys((*buildings_within(world, self.actor, 2), *super().buildings(world)))

    def blocker(self, world: World, target: Entity) -> Entity | None:
        return blocker(world, self.actor, target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        attack = blast_at(world, self.gun, value)
        return attack.forecast(world, f"A hit is {attack.flat}{' + successes' * attack.counts_successes}")


def _option(world: World, gun: Owned, rule: str, refusal: str, aim: Targets) -> Option:
    held = charges(world, gun)
    refusal = refusal or ("" if held else "It has no charge. One builds up each turn")
    return Option(f"blast-{gun.slot}", gun.type.title(), rule, BLAST, f"{held} of {gun.level}", refusal, aim)


@BLAST_ATTACK.answers(TurnOffers)
def offer_to_fire(world: World, gun: Owned, _: TurnOffers) -> Iterator[Offer]:
    def fire(target: Entity) -> Rule[None]:
        attack = blast_at(world, gun, target)
        spend_action(world, attack=True)
        set_charges(world, gun, 0)
        yield from make_attack(world, attack)

    aim = BlastTargets(gun.owner, gun)
    refusal = action_refusal(world) or (aim.shortage(world) if charges(world, gun) else "")
    yield Offer(_option(world, gun, "INV-blast-fire", refusal, aim), fire)


def scorching(total: int, held: int) -> int:
    """What a monster does to itself by blasting at a lock, with so many charges."""
    return math.ceil((total or held) / 2)


@BLAST_ATTACK.answers(EscapeOffers)
def offer_to_blast_free(world: World, gun: Owned, question: EscapeOffers) -> Iterator[Offer]:
    victim, holder, held = gun.owner, question.holder, charges(world, gun)
    attack = blast_at(world, gun, holder, point_blank=True)

    def scorch(total: int) -> Packet:
        return Packet(victim, scorching(total, held), _BREAK_FREE, element=gun.type)

    def fire(_: object) -> Rule[None]:
        set_charges(world, gun, 0)
        total = yield from roll_escape(world, attack)
        yield from deal(world, scorch(total))
        if on_table(world, victim):
            yield from loosen(world, holder, total, _BREAK_FREE)

    burns = (
        (harm_of(world, victim, (scorch(total),)).lost, chance) for total, chance in attack.totals.items()
    )
    aim = Foregone(victim, holder, forecast_escape(world, attack, odds.merged(burns)))
    yield Offer(_option(world, gun, _BREAK_FREE, attack.check.refusal("BLAST"), aim), fire)

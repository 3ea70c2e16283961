"""Close assaults, and the return strikes that go with them."""

from collections.abc import Iterable
from functools import partial, reduce

from msgspec.structs import replace

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import face, gap_inches, position
from game.field.geometry import SLACK, Box
from game.rules.cast import name_of, on_table, seat_of
from game.rules.counting import counted
from game.rules.destroy import components as c
from game.rules.destroy import hooks
from game.rules.destroy.blows import Blow, close_blow, forecast_of, losses_from
from game.rules.destroy.components import Engagements, Monster, health_of, own_go, points_of
from game.rules.destroy.harm import clear_up, land
from game.rules.destroy.options import Options
from game.rules.destroy.table import RADIUS, TOUCH, Arc, arc_towards, feet, hider, in_contact
from game.rules.destroy.targeting import Foes, arc_objection, attack_refusal, begin_attack
from game.rules.destroy.vitals import brace, pay
from game.rules.events import Attacked, Style
from game.rules.odds import CERTAINLY_NONE, Chances, Forecast, added, at_least, mean, merged

_RETURNS = {Arc.FRONT: "DAM-assault-front", Arc.SIDE: "DAM-assault-side"}


class Assault(Foes, frozen=True):
    stretch: bool = False

    def objection(self, world: World, target: Entity) -> str:
        actor, touching = self.actor, in_contact(world, self.actor, target)
        if not self.stretch and not touching:
            return "It is not in contact: charge it"
        if not self.stretch and target in world.get(actor, c.Allowance).walked_up_to:
            return "After walking up, it must wait for the next turn"
        if self.stretch and (refusal := self._stretch_objection(world, target, touching)):
            return refusal
        return arc_objection(world, actor, self.spot_of(world, target))

    def _stretch_objection(self, world: World, target: Entity, touching: bool) -> str:
        if (price := self.price(world, target)) > points_of(world, self.actor):
            return f"That takes {price} PP"
        if not touching and (world.has(self.actor, c.Submerged) or world.has(target, c.Submerged)):
            return "Under water, only blows in contact count"
        return "" if hider(world, self.actor, target) is None else "A building is in the way"

    def price(self, world: World, target: Entity) -> int:
        return max(1, -int((SLACK - gap_inches(world, self.actor, target)) // 1)) if self.stretch else 0

    def buildings(self, world: World) -> Iterable[Entity]:
        at, reach = position(world, self.actor), points_of(world, self.actor) if self.stretch else 0
        return world.the(Battlefield).near(Box.around(at, at, RADIUS + TOUCH + reach))

    def forecast(self, world: World, value: Entity) -> Forecast:
        forecast = exchange_forecast(world, close_blow(world, self.actor), value)
        cost = (f"Stretching costs {self.price(world, value)} PP",) * self.stretch
        return replace(forecast, facts=(*cost, *forecast.facts))


def assault_offer(
    world: World, aim: Assault, label: str = "Assault", rule: str = "DAM-assault-start"
) -> Offer:
    refusal = attack_refusal(world, aim.actor) or aim.shortage(world)
    note = counted(c.build_of(world, aim.actor).strength, "die")
    option = Option(label.lower(), label, rule, "Assault", note, refusal, aim)
    return Offer(option, partial(_assault, world, aim, rule))


def _assault(world: World, aim: Assault, rule: str, target: Entity) -> Rule[None]:
    figure = aim.actor
    yield from pay(world, figure, aim.price(world, target), rule)
    begin_attack(world, figure, aim.spot_of(world, target))
    yield from exchange(world, figure, target, close_blow(world, figure))


def return_arc(world: World, attacker: Entity, defender: Entity, charging: bool) -> Arc | None:
    """The arc in which the attacker stands, if a strike can come back from there."""
    if not world.has(defender, Monster) or not in_contact(world, attacker, defender):
        return None
    if not charging and world.the(Options).return_strike == "charge-only":
        return None
    arc = arc_towards(world, defender, position(world, attacker))
    return None if arc is Arc.BACK and not hooks.lifted(world, defender, hooks.Limit.BACK) else arc


def exchange(
    world: World,
    attacker: Entity,
    defender: Entity,
    blow: Blow | None,
    *,
    charging: bool = False,
    free: bool = False,
) -> Rule[None]:
    """A charge may bring no blow. From the air, nothing comes back: it is `free` of return strikes."""
    arc, wounds = None if free else return_arc(world, attacker, defender, charging), 0
    if world.has(defender, Monster) and in_contact(world, attacker, defender):
        behind = arc_towards(world, defender, position(world, attacker)) is Arc.BACK
        others = (it for it in world.the(Engagements).pairs if it[:2] != (attacker, defender))
        world.put(TABLE, Engagements((*others, (attacker, defender, behind and blow is not None))))
    if blow is not None:
        wounds += yield from _strike(world, blow, defender)
        for rule in hooks.ask(world, attacker, hooks.FurtherStrikes()):
            if _stands(world, defender) and health_of(world, attacker):
                wounds += yield from _strike(world, blow._replace(rule=rule), defender)
    returned = 0
    if arc is not None and (health_of(world, defender) or arc is not Arc.SIDE):
        if arc is Arc.SIDE:
            face(world, defender, attacker)
        rule = _RETURNS.get(arc) or hooks.lifted(world, defender, hooks.Limit.BACK)
        returned = yield from _strike(world, close_blow(world, defender, rule), attacker, optional=True)
    yield from _tell_wounds(world, defender, attacker, wounds)
    yield from _tell_wounds(world, attacker, defender, returned)
    yield from clear_up(world)


def leave_engagements(world: World, figure: Entity) -> Rule[None]:
    """Each engaged opponent's parting blow."""
    for other in parting_strikers(world, figure):
        if on_table(world, figure) and on_table(world, other):
            blow = close_blow(world, other, "DAM-assault-disengage")
            wounds = yield from _strike(world, blow, figure, optional=True)
            yield from _tell_wounds(world, figure, other, wounds)
            yield from clear_up(world)
    world.put(TABLE, Engagements(tuple(it for it in world.the(Engagements).pairs if figure not in it[:2])))


def parting_strikers(world: World, figure: Entity) -> list[Entity]:
    pairs, at = world.the(Engagements).pairs, position(world, figure)
    engaged = {
        second if first == figure else first for first, second, _ in pairs if figure in (first, second)
    }
    return [
        other
        for other in c.in_order(world)
        if other in engaged
        and not ((figure, other, True) in pairs and arc_towards(world, other, at) is Arc.BACK)
    ]


def _stands(world: World, target: Entity) -> bool:
    return (
        health_of(world, target) > 0 if on_table(world, target) else target in world.the(Battlefield).standing
    )


def _strike(world: World, blow: Blow, target: Entity, *, optional: bool = False) -> Rule[int]:
    """Returns 1 if it did damage."""
    striker = blow.attacker
    assert striker is not None
    options = [Option("strike", "Strike", blow.rule, note=counted(blow.dice, "die"))]
    flourishes = {it.option.id: it for it in hooks.ask(world, striker, hooks.Flourishes(blow, target))}
    options += (each.option for each in flourishes.values())
    if optional and health_of(world, striker):
        options += (option for option, _ in hooks.ask(world, target, hooks.Deterrents()))
    choice = Choice("strike")
    if len(options) > 1:
        verb = "strike back at" if optional else "strike"
        prompt, reacting = f"How will it {verb} {name_of(world, target)}?", own_go(world, striker) is None
        choice = yield Decision(
            seat_of(world, striker), striker, prompt, tuple(options), "strike", "strike", reacting
        )
    if flourish := flourishes.get(choice.option):
        yield from pay(world, striker, flourish.points, flourish.option.rule)
        blow = flourish.blow
    elif choice.option != "strike":
        return 0
    yield from brace(world, target, blow)
    backward = blow.rule == hooks.lifted(world, striker, hooks.Limit.BACK)
    style = Style.TAIL_WHIP if backward else Style.BITE if blow.lingers else Style.CLAWS
    yield Attacked(striker, target, "a free strike" if optional else "an assault", style, rule=blow.rule)
    return min(1, (yield from land(world, blow, [target]))[0])


def _tell_wounds(world: World, victim: Entity, striker: Entity, wounds: int) -> Rule[None]:
    for _ in range(wounds):
        yield from hooks.announce(world, victim, hooks.Struck(striker))


def with_further_strikes(world: World, attacker: Entity, first: Chances) -> Chances:
    return reduce(added, (first for _ in hooks.ask(world, attacker, hooks.FurtherStrikes())), first)


def exchange_forecast(
    world: World,
    blow: Blow,
    defender: Entity,
    *,
    charging: bool = False,
    free: bool = False,
    strikes: bool = True,
) -> Forecast:
    """The risk is that of the return strike."""
    attacker = blow.attacker
    assert attacker is not None
    losses = losses_from(world, blow, defender) if strikes else CERTAINLY_NONE
    losses = with_further_strikes(world, attacker, losses)
    forecast = forecast_of(world, blow, defender, losses)
    if not world.has(defender, Monster):
        return forecast
    facts = [f"Strikes its {arc_towards(world, defender, position(world, attacker))}"]
    risk = CERTAINLY_NONE
    if not free and (arc := return_arc(world, attacker, defender, charging)):
        spared = at_least(losses, health_of(world, defender)) if arc is Arc.SIDE else 0.0
        back = losses_from(world, close_blow(world, defender), attacker)
        risk = merged([(0, spared), *((loss, chance * (1 - spared)) for loss, chance in back.items())])
        facts.append(f"It hits back for {mean(risk):.1f} on average")
    else:
        facts.append("No return blow")
    facts += (warning for _, warning in hooks.ask(world, defender, hooks.Deterrents()))
    return replace(forecast, facts=tuple(facts), risk=risk)


def may_walk_up(world: World, figure: Entity, other: Entity, wet: bool) -> bool:
    """Whether contact that was made without a charge allows an assault in the same turn."""
    if world.has(figure, c.Submerged) or world.has(other, c.Submerged):
        return True
    perched = world.has(figure, c.Perch) or world.has(other, c.Perch)
    return world.the(Options).walk_up and (wet or perched or feet(world, figure) != feet(world, other))

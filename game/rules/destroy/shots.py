"""Aimed attack powers, and areas."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Body, Place, gap_inches, position
from game.field.geometry import SLACK, Box, Point
from game.rules.aims import Spot
from game.rules.cast import are_enemies, on_table
from game.rules.counting import counted
from game.rules.destroy import components as c
from game.rules.destroy import hooks
from game.rules.destroy.blows import Blow, forecast_of
from game.rules.destroy.components import Monster, Submerged, build_of, own_go, points_of
from game.rules.destroy.harm import clear_up, land
from game.rules.destroy.purchases import Purchase, Ray, rule_of
from game.rules.destroy.table import RADIUS, eye_at, eye_of, hider, roof_at, screen
from game.rules.destroy.targeting import Foes, arc_objection, attack_refusal, begin_attack
from game.rules.destroy.vitals import brace, pay
from game.rules.events import Attacked, Launched, Noted
from game.rules.marks import Circle, Hue, Mark, Ring
from game.rules.odds import Forecast


def range_of(world: World, figure: Entity) -> int:
    return 3 * build_of(world, figure).power


def _ray_of(purchase: Purchase) -> Ray:
    assert purchase.ray is not None
    return purchase.ray


def shot_blow(figure: Entity, purchase: Purchase, points: int, pierce: int = 0) -> Blow:
    rule, lingers = rule_of(purchase.id), purchase.modifier == "continuous"
    return Blow(
        figure, 2 * points, purchase.name, rule, purchase.type, _ray_of(purchase).against, (), pierce, lingers
    )


def caught(world: World, blow: Blow, centre: Point, radius: float) -> list[Entity]:
    """Monsters in the turn's order, then units, then buildings."""
    solid = blow.against == "armor"
    figures = [*c.in_order(world), *(world.all(c.Soldier) if solid else ())]
    standing = world.the(Battlefield).near(Box.around(centre, centre, radius)) if solid else {}
    return [
        each
        for each in figures
        if on_table(world, each)
        and not world.has(each, Submerged)
        and centre.distance(position(world, each)) <= radius + world.get(each, Body).radius + SLACK
    ] + [each for each in sorted(standing) if standing[each].footprint.distance(centre) <= radius + SLACK]


def area_marks(world: World, actor: Entity, victims: Iterable[Entity], area: Circle) -> Iterator[Mark]:
    yield area
    for victim in victims:
        friendly = not world.has(victim, Lot) and not are_enemies(world, actor, victim)
        yield Ring(victim, Hue.DANGER if friendly else Hue.WARNING)


class Shot(Foes, frozen=True):
    purchase: Purchase
    blow: Blow

    def spare_inches(self, world: World, target: Entity) -> float:
        hidden = sum(hooks.ask(world, target, hooks.Concealment()))
        return range_of(world, self.actor) - gap_inches(world, self.actor, target) - hidden + SLACK

    def objection(self, world: World, target: Entity) -> str:
        if self.blow.against != "armor" and not world.has(target, Monster):
            return f"{self.purchase.name} works only on monsters"
        if world.has(target, Submerged):
            return "It is under water"
        if (spare := self.spare_inches(world, target)) < 0:
            return f"Out of range by {-spare:.1f} in"
        if refusal := arc_objection(world, self.actor, self.spot_of(world, target)):
            return refusal
        return "" if hider(world, self.actor, target) is None else "A building is in the way"

    def buildings(self, world: World) -> Iterable[Entity]:
        at, reach = position(world, self.actor), range_of(world, self.actor) + RADIUS
        return world.the(Battlefield).near(Box.around(at, at, reach)) if self.blow.against == "armor" else ()

    def forecast(self, world: World, value: Entity) -> Forecast:
        return forecast_of(world, self.blow, value)

    def marks(self, world: World, value: Entity | None) -> Iterator[Mark]:
        yield Circle(position(world, self.actor), range_of(world, self.actor) + RADIUS, filled=False)
        if value is not None and self.purchase.area:
            area = Circle(self.spot_of(world, value), self.purchase.area, Hue.WARNING)
            yield from area_marks(world, self.actor, caught(world, self.blow, area.centre, area.radius), area)


class Lob(Spot, frozen=True):
    """An area that is aimed at a point."""

    purchase: Purchase
    blow: Blow

    def objection(self, world: World, spot: Point) -> str:
        if position(world, self.actor).distance(spot) > range_of(world, self.actor) + RADIUS + SLACK:
            return "Out of range"
        mark = eye_at(world, spot, roof_at(world, spot)[0])
        hidden = screen(world, eye_of(world, self.actor), mark) is not None
        return "A building is in the way" if hidden else arc_objection(world, self.actor, spot)

    def candidates(self, world: World) -> Sequence[Point]:
        place, reach = world.get(self.actor, Place), self.purchase.area + RADIUS - 0.1
        centres = [
            position(world, each) for each in Foes(self.actor).figures(world) if world.has(each, Monster)
        ]
        spots = [
            spot for at in centres for spot in (at, *(at.step(n * math.tau / 6, reach) for n in range(6)))
        ]
        spots.append(place.at.step(place.facing, RADIUS))
        return [spot for spot in spots if not self.objection(world, spot)]

    def victims(self, world: World, spot: Point) -> list[Entity]:
        return caught(world, self.blow, spot, self.purchase.area)

    def forecast(self, world: World, value: Point) -> Forecast:
        return _area_forecast(world, self.blow, self.victims(world, value))

    def marks(self, world: World, value: Point | None) -> Iterator[Mark]:
        yield Circle(position(world, self.actor), range_of(world, self.actor) + RADIUS, filled=False)
        if value is not None:
            area = Circle(value, self.purchase.area, Hue.WARNING)
            yield from area_marks(world, self.actor, self.victims(world, value), area)


def _area_forecast(world: World, blow: Blow, victims: list[Entity]) -> Forecast:
    if not (others := [each for each in victims if each != blow.attacker]):
        return Forecast("", ())
    forecast = forecast_of(world, blow, others[0])
    return replace(
        forecast, facts=(*forecast.facts, *["It catches itself too"] * (len(others) < len(victims)))
    )


def power_refusal(world: World, figure: Entity, points: int) -> str:
    go = own_go(world, figure)
    refusals = {
        "No attack powers after a charge": go is not None and go.charged,
        "It is under water": world.has(figure, Submerged),
        f"That takes {points} PP": points_of(world, figure) < points,
    }
    return attack_refusal(world, figure) or next((why for why, holds in refusals.items() if holds), "")


def shot_offers(world: World, figure: Entity) -> Iterator[Offer]:
    """The dearest first, which is where a screen starts."""
    have = points_of(world, figure)
    for slot, purchase in enumerate(build_of(world, figure).powers):
        if purchase.ray is None:
            continue
        rule, least = rule_of(purchase.id), Shot(figure, purchase, shot_blow(figure, purchase, 1))
        barred = power_refusal(world, figure, 1)
        refusal, piercing = barred or least.shortage(world), purchase.modifier == "armor-piercing"
        for spent in (1,) if barred else range(have, 0, -1):
            for pierce in range(spent if piercing else 1):
                blow, name = (
                    shot_blow(figure, purchase, spent - pierce, pierce),
                    f"{purchase.id}-{slot}-{spent}-{pierce}",
                )
                amounts = (("PP", spent), *[("Pierce", pierce)] * piercing)
                aim, note = Shot(figure, purchase, blow), counted(blow.dice, "die")
                option = Option(name, purchase.name, rule, "Powers", note, refusal, aim, amounts=amounts)
                yield Offer(option, partial(_shoot, world, aim, spent))
                if purchase.area:
                    lob = Lob(figure, purchase, blow)
                    option = replace(
                        option, id=f"{name}-area", label=f"{purchase.name} at a spot", refusal=barred, aim=lob
                    )
                    yield Offer(option, partial(_lob, world, lob, spent))


def _shoot(world: World, aim: Shot, points: int, target: Entity) -> Rule[None]:
    figure, blow, spot = aim.actor, aim.blow, aim.spot_of(world, target)
    yield from brace(world, target, blow, aim.spare_inches(world, target))
    if aim.spare_inches(world, target) < 0:
        yield Noted(figure, "loses sight of its target", rule="DAM-power-camouflage")
    elif aim.purchase.area:
        yield from _lob(world, Lob(figure, aim.purchase, blow), points, spot, braced=target)
    else:
        begin_attack(world, figure, spot)
        yield from pay(world, figure, points, "DAM-attack-powers")
        style, rule = _ray_of(aim.purchase).style, rule_of(aim.purchase.modifier or aim.purchase.id)
        yield Attacked(figure, target, blow.label, style, element=blow.type, power=-(-points // 2), rule=rule)
        yield from land(world, blow, [target])
        yield from clear_up(world)


def _lob(world: World, aim: Lob, points: int, spot: Point, braced: Entity | None = None) -> Rule[None]:
    figure, blow, victims = aim.actor, aim.blow, aim.victims(world, spot)
    begin_attack(world, figure, spot)
    yield from pay(world, figure, points, "DAM-attack-powers")
    for victim in (each for each in victims if each != braced):
        yield from brace(world, victim, blow)
    style = _ray_of(aim.purchase).style
    yield Launched(
        figure, spot, blow.label, style, aim.purchase.area, blow.type, rule="DAM-power-area-effect"
    )
    yield from land(world, blow, victims)
    yield from clear_up(world)

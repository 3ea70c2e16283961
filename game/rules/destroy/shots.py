"""Attack powers: Blast, Drain Life, Goo, Scare and Explosion."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Body, Place, gap_inches, position
from game.field.geometry import SLACK, Box, Point
from game.rules.aims import Spot
from game.rules.cast import are_enemies, on_table
from game.rules.destroy import components as c
from game.rules.destroy.blows import Blow, forecast_of
from game.rules.destroy.components import Monster, Submerged, build_of, has, health_of, own_go, points_of
from game.rules.destroy.harm import clear_up, land
from game.rules.destroy.powers import AIMED, Purchase, rule_of
from game.rules.destroy.table import RADIUS, eye_at, eye_of, hider, roof_at, screen
from game.rules.destroy.targeting import Foes, arc_objection, attack_refusal, begin_attack
from game.rules.destroy.wards import CAMOUFLAGE_INCHES, brace, pay
from game.rules.events import Attacked, Burst, Departed, Launched, Noted, Style
from game.rules.marks import Circle, Hue, Mark, Ring
from game.rules.odds import Forecast
from game.systems.movement import Course

EXPLOSION, EXPLOSION_POINTS = "DAM-power-explosion", 3
_AGAINST = {"blast": "armor", "drain-life": "health", "goo": "movement", "scare": "power"}
_STYLES = {"blast": Style.BEAM, "drain-life": Style.DRAIN, "goo": Style.GOO, "scare": Style.PSYCHIC}


def range_of(world: World, figure: Entity) -> int:
    return 3 * build_of(world, figure).power


def shot_blow(figure: Entity, purchase: Purchase, points: int, pierce: int = 0) -> Blow:
    rule, lingers = rule_of(purchase.id), purchase.modifier == "continuous"
    return Blow(
        figure, 2 * points, purchase.name, rule, purchase.type, _AGAINST[purchase.id], (), pierce, lingers
    )


def explosion_blow(world: World, figure: Entity) -> Blow:
    return Blow(figure, 2 * health_of(world, figure), "Explosion", EXPLOSION, "physical")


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


def _area_marks(world: World, actor: Entity, victims: Iterable[Entity], area: Circle) -> Iterator[Mark]:
    yield area
    for victim in victims:
        friendly = not world.has(victim, Lot) and not are_enemies(world, actor, victim)
        yield Ring(victim, Hue.DANGER if friendly else Hue.WARNING)


class Shot(Foes, frozen=True):
    purchase: Purchase
    blow: Blow

    def spare_inches(self, world: World, target: Entity) -> float:
        wards = world.find(target, c.Wards)
        hidden = CAMOUFLAGE_INCHES * wards.camouflage if wards else 0
        return range_of(world, self.actor) - gap_inches(world, self.actor, target) - hidden + SLACK

    def objection(self, world: World, target: Entity) -> str:
        if self.purchase.id != "blast" and not world.has(target, Monster):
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
        return world.the(Battlefield).near(Box.around(at, at, reach)) if self.purchase.id == "blast" else ()

    def forecast(self, world: World, value: Entity) -> Forecast:
        return forecast_of(world, self.blow, value)

    def marks(self, world: World, value: Entity | None) -> Iterator[Mark]:
        yield Circle(position(world, self.actor), range_of(world, self.actor) + RADIUS, filled=False)
        if value is not None and self.purchase.area:
            area = Circle(self.spot_of(world, value), self.purchase.area, Hue.WARNING)
            yield from _area_marks(
                world, self.actor, caught(world, self.blow, area.centre, area.radius), area
            )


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
            yield from _area_marks(world, self.actor, self.victims(world, value), area)


class Detonation(Foes, frozen=True):
    """Picking a victim only shows its odds: all in the circle are caught."""

    def victims(self, world: World) -> list[Entity]:
        radius, blow = build_of(world, self.actor).health, explosion_blow(world, self.actor)
        return [
            each for each in caught(world, blow, position(world, self.actor), radius) if each != self.actor
        ]

    def buildings(self, world: World) -> Iterable[Entity]:
        return [each for each in self.victims(world) if world.has(each, Lot)]

    def objection(self, world: World, target: Entity) -> str:
        return "" if target in self.victims(world) else "It would not be caught"

    def forecast(self, world: World, value: Entity) -> Forecast:
        forecast = forecast_of(world, explosion_blow(world, self.actor), value)
        return replace(forecast, facts=("It reforms next round, and loses 1 HP",), risk={1: 1.0})

    def marks(self, world: World, value: Entity | None) -> Iterator[Mark]:
        area = Circle(position(world, self.actor), build_of(world, self.actor).health, Hue.WARNING)
        return _area_marks(world, self.actor, self.victims(world), area)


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
        if purchase.id not in AIMED:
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
                aim, note = Shot(figure, purchase, blow), f"{blow.dice} dice"
                option = Option(name, purchase.name, rule, "Powers", note, refusal, aim, amounts=amounts)
                yield Offer(option, partial(_shoot, world, aim, spent))
                if purchase.area:
                    lob = Lob(figure, purchase, blow)
                    option = replace(
                        option, id=f"{name}-area", label=f"{purchase.name} at a spot", refusal=barred, aim=lob
                    )
                    yield Offer(option, partial(_lob, world, lob, spent))
    if has(world, figure, "explosion"):
        burst = Detonation(figure)
        refusal = power_refusal(world, figure, EXPLOSION_POINTS) or burst.shortage(world)
        yield Offer(
            Option("explode", "Explode", EXPLOSION, "Powers", "3 PP", refusal, burst),
            partial(_explode, world, burst),
        )


def _shoot(world: World, aim: Shot, points: int, target: Entity) -> Rule[None]:
    figure, blow, spot = aim.actor, aim.blow, aim.spot_of(world, target)
    yield from brace(world, target, blow, int(aim.spare_inches(world, target) // CAMOUFLAGE_INCHES) + 1)
    if aim.spare_inches(world, target) < 0:
        yield Noted(figure, "loses sight of its target", rule="DAM-power-camouflage")
    elif aim.purchase.area:
        yield from _lob(world, Lob(figure, aim.purchase, blow), points, spot, braced=target)
    else:
        begin_attack(world, figure, spot)
        yield from pay(world, figure, points, "DAM-attack-powers")
        style, rule = _STYLES[aim.purchase.id], rule_of(aim.purchase.modifier or aim.purchase.id)
        yield Attacked(figure, target, blow.label, style, element=blow.type, power=-(-points // 2), rule=rule)
        yield from land(world, blow, [target])
        yield from clear_up(world)


def _lob(world: World, aim: Lob, points: int, spot: Point, braced: Entity | None = None) -> Rule[None]:
    figure, blow, victims = aim.actor, aim.blow, aim.victims(world, spot)
    begin_attack(world, figure, spot)
    yield from pay(world, figure, points, "DAM-attack-powers")
    for victim in (each for each in victims if each != braced):
        yield from brace(world, victim, blow)
    style = _STYLES[aim.purchase.id]
    yield Launched(
        figure, spot, blow.label, style, aim.purchase.area, blow.type, rule="DAM-power-area-effect"
    )
    yield from land(world, blow, victims)
    yield from clear_up(world)


def _explode(world: World, aim: Detonation, _: Entity) -> Rule[None]:
    figure, victims, blow = aim.actor, aim.victims(world), explosion_blow(world, aim.actor)
    at = position(world, figure)
    world.change(figure, c.Allowance, attack=False)
    yield from pay(world, figure, EXPLOSION_POINTS, EXPLOSION)
    for victim in victims:
        yield from brace(world, victim, blow)
    yield Departed(figure, "explodes", rule=EXPLOSION)
    world.remove(figure, Place, Course, c.Perch)
    world.put(figure, c.Scattered(at))
    if own_go(world, figure):
        world.change(TABLE, c.Go, left=0.0)
    yield Burst(at, build_of(world, figure).health, "Boom!", rule=EXPLOSION)
    yield from land(world, blow, victims)
    yield from clear_up(world)

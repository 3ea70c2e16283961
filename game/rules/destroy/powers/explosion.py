"""Explosion: it blows itself up, and reforms."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Lot
from game.field.figures import Place, position
from game.rules.destroy import components as c
from game.rules.destroy import hooks
from game.rules.destroy.blows import Blow, forecast_of
from game.rules.destroy.components import build_of, health_of, own_go, points_of
from game.rules.destroy.harm import clear_up, land, lose_health
from game.rules.destroy.purchases import POWERS, Listing
from game.rules.destroy.shots import area_marks, caught, power_refusal
from game.rules.destroy.table import RADIUS, clearance_at
from game.rules.destroy.targeting import Foes
from game.rules.destroy.vitals import brace, pay
from game.rules.events import Burst, Departed, Drained, Entered
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.marks import Circle, Hue, Mark
from game.rules.odds import Forecast
from game.systems.movement import Course

EXPLOSION = POWERS.add(Listing("explosion", "Explosion", 3, Part.CORE, points=3))


def explosion_blow(world: World, figure: Entity) -> Blow:
    return Blow(figure, 2 * health_of(world, figure), "Explosion", EXPLOSION.rule, "physical")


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
        return area_marks(world, self.actor, self.victims(world), area)


@EXPLOSION.answers(hooks.AttackOffers)
def offer_to_explode(world: World, owned: Owned, _: hooks.AttackOffers) -> Iterator[Offer]:
    burst = Detonation(owned.owner)
    refusal = power_refusal(world, owned.owner, EXPLOSION.points) or burst.shortage(world)
    option = Option("explode", "Explode", EXPLOSION.rule, "Powers", f"{EXPLOSION.points} PP", refusal, burst)
    yield Offer(option, partial(_explode, world, burst))


@EXPLOSION.answers(hooks.Reaches)
def as_far_as_its_health(world: World, owned: Owned, _: hooks.Reaches) -> Iterator[hooks.Reach]:
    if points_of(world, owned.owner) >= EXPLOSION.points:
        yield hooks.Reach(build_of(world, owned.owner).health - RADIUS, all_round=True)


@EXPLOSION.on(hooks.RoundOpening)
def reform(world: World, owned: Owned, _: hooks.RoundOpening) -> Rule[None]:
    figure = owned.owner
    if scattered := world.find(figure, c.Scattered):
        world.remove(figure, c.Scattered)
        spot = clearance_at(world, figure, 0).nearest_free_spot(scattered.at)
        world.put(figure, Place(spot or scattered.at))
        yield Entered(figure, rule=EXPLOSION.rule)
        before = health_of(world, figure)
        after = before - lose_health(world, figure, 1, None)
        yield Drained(figure, "reforming", before, after, rule=EXPLOSION.rule)


def _explode(world: World, aim: Detonation, _: Entity) -> Rule[None]:
    figure, victims, blow = aim.actor, aim.victims(world), explosion_blow(world, aim.actor)
    at = position(world, figure)
    world.change(figure, c.Allowance, attack=False)
    yield from pay(world, figure, EXPLOSION.points, EXPLOSION.rule)
    for victim in victims:
        yield from brace(world, victim, blow)
    yield Departed(figure, "explodes", rule=EXPLOSION.rule)
    world.remove(figure, Place, Course, c.Perch)
    world.put(figure, c.Scattered(at))
    if own_go(world, figure):
        world.change(TABLE, c.Go, left=0.0)
    yield Burst(at, build_of(world, figure).health, "Boom!", rule=EXPLOSION.rule)
    yield from land(world, blow, victims)
    yield from clear_up(world)

"""Flying, and the two attacks that need wings."""

from collections.abc import Iterator, Sequence

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.clearance import Clearance
from game.field.figures import Body, Place, position
from game.field.geometry import Box, Point, sweep_box
from game.field.paths import Path
from game.field.regions import Hop
from game.rules import odds
from game.rules.cast import on_table
from game.rules.events import Attacked, Collided, Gait, Knocked, Moved, Style
from game.rules.hooks import Owned, Power
from game.rules.invasion.attacks import REACH_INCHES, Attack, InReach, attack_modifiers, make_attack
from game.rules.invasion.budget import BRAWL, action_refusal, spend_action
from game.rules.invasion.checks import Check, roll_amount
from game.rules.invasion.components import Scores
from game.rules.invasion.damage import deal
from game.rules.invasion.forecasts import Blows, forecast_blows
from game.rules.invasion.holds import grab_score
from game.rules.invasion.hooks import POWERS, GrabOffers, Grip, Packet, TurnOffers
from game.rules.invasion.impacts import collide, collision_blows, fall_prone, knock_back, obstacle_behind
from game.rules.invasion.moves import Mode, move_offer
from game.rules.looks import Part
from game.rules.odds import Forecast, Modifier
from game.systems.gravity import Fall, floor_under
from game.systems.intents import carry_out, carry_out_together, here
from game.systems.movement import Course, Waypoint

_WIND, _PLUNGE = "INV-attack-wind-blast", "INV-grab-low-orbit-plunge"
_AIR_SPEED = 17.0  # inches a second
_ORBIT_INCHES = 9.0  # above whatever it is dropped on

FLYING = POWERS.add(Power("INV-power-flying", "Flying", part=Part.WINGS))


def _flight(world: World, figure: Entity, way: Path) -> Course:
    start, end, radius = position(world, figure), way[-1], world.get(figure, Body).radius
    nearby = world.the(Battlefield).near(Box.around(start, end, radius)).values()
    under = [building.height for building in nearby if sweep_box(start, end, radius / 2, building.footprint)]
    cruise = max([2.0, *under]) + 0.5
    arc = (Waypoint(start.blend(end, 0.15), cruise), Waypoint(start.blend(end, 0.85), cruise), Waypoint(end))
    return Course((here(world, figure), *arc), _AIR_SPEED)


FLIGHT = Mode(
    "fly",
    "Fly",
    "INV-move-fly",
    Gait.FLY,
    inches_per_stomp=3,
    stomp_cost=1,
    region=lambda world, figure, inches: Hop(figure, inches),
    course=_flight,
)


@FLYING.answers(TurnOffers)
def offer_flight_and_wind(world: World, wings: Owned, _: TurnOffers) -> Iterator[Offer]:
    yield move_offer(world, wings.owner, FLIGHT)
    yield wind_blast_offer(world, wings.owner)


class WindTargets(InReach, frozen=True):
    def check(self, world: World, target: Entity) -> Check:
        brawl = world.get(self.actor, Scores).brawl
        return Check(self.actor, "Wind Blast", _WIND, brawl, attack_modifiers(world, self.actor, target))

    def attack(self, world: World, target: Entity) -> Attack:
        check = self.check(world, target)
        return Attack(check, target, Style.GUST, _WIND, check.score, counts_successes=False, element="wind")

    def forecast(self, world: World, value: Entity) -> Forecast:
        attack = self.attack(world, value)
        if world.has(value, Lot):
            return attack.forecast(world)
        gust, brawl = attack.packet(attack.flat), attack.flat
        blows = odds.merged(
            (run, chance * share)
            for successes, chance in attack.check.chances.items()
            for run, share in (
                self._blows(world, gust, brawl + successes) if successes else {(): 1.0}
            ).items()
        )
        fact = f"Deals {brawl}, and blows it {brawl} in + successes"
        return forecast_blows(world, self.actor, value, blows, (attack.check.pool,), fact)

    def _blows(self, world: World, gust: Packet, inches: int) -> Blows:
        if (obstacle := obstacle_behind(world, gust.target, self.actor, inches)) is None:
            return {(gust,): 1.0}
        crashes = collision_blows(world, gust.target, obstacle, self.actor)
        return {(gust, *run): chance for run, chance in crashes.items()}


def wind_blast_offer(world: World, figure: Entity) -> Offer:
    aim = WindTargets(figure)

    def blow(target: Entity) -> Rule[None]:
        attack = aim.attack(world, target)
        spend_action(world)
        if (successes := (yield from make_attack(world, attack))) and on_table(world, target):
            yield from knock_back(world, target, figure, attack.flat + successes)

    refusal = action_refusal(world, on_foot=True) or aim.shortage(world)
    return Offer(Option("wind-blast", "Wind Blast", _WIND, BRAWL, "Wind", refusal, aim), blow)


class DropZone(Hop, frozen=True):
    """Where the victim, which is `figure`, may be dropped: near its carrier, on anything but a monster."""

    carrier: Entity
    height: int  # half the GRAB Score

    def origin(self, world: World) -> Point:
        return position(world, self.carrier)

    def lands(self, clearance: Clearance, spot: Point) -> bool:
        return clearance.on_table(spot) and not clearance.figures_under(spot)

    def candidates(self, world: World) -> Sequence[Path]:
        return [(position(world, self.figure),), *super().candidates(world)]

    def forecast(self, world: World, value: Path) -> Forecast:
        _, roof = floor_under(world, self.figure, value[0])
        crashes: Blows = (
            {(): 1.0} if roof is None else collision_blows(world, self.figure, roof, self.carrier)
        )
        blows = {
            (Packet(self.figure, face * self.height, _PLUNGE, self.carrier), *run): chance * share
            for face, chance in odds.die(3, plus=1).items()
            for run, share in crashes.items()
        }
        facts = (
            f"(d3+1) x {self.height}, and it falls prone",
            *["Crashes through a building"] * (roof is not None),
        )
        return forecast_blows(world, self.carrier, self.figure, blows, (), *facts)


@FLYING.answers(GrabOffers)
def offer_plunge(world: World, wings: Owned, question: GrabOffers) -> Iterator[Offer]:
    grip = question.grip
    inches = REACH_INCHES + world.get(grip.attacker, Body).radius + world.get(grip.victim, Body).radius
    zone = DropZone(grip.victim, inches + 1e-4, grip.attacker, grab_score(world, grip) // 2)
    option = Option(
        "plunge", "Low Orbit Plunge", _PLUNGE, "Plunge", f"{2 * zone.height}-{4 * zone.height}", "", zone
    )
    yield Offer(option, lambda way: _plunge(world, grip, zone.height, way[0]))


def _plunge(world: World, grip: Grip, height: int, spot: Point) -> Rule[None]:
    attacker, victim = grip.attacker, grip.victim
    factor = yield from roll_amount(
        attacker, f"Plunge, times {height}", _PLUNGE, 3, Modifier(_PLUNGE, "Base", 1)
    )
    yield Attacked(attacker, victim, "Low Orbit Plunge", Style.THROW, rule=_PLUNGE)
    floor, _ = floor_under(world, victim, spot)
    orbit, perch = floor + _ORBIT_INCHES, here(world, attacker)
    yield Moved(attacker, Gait.FLY, 0, rule=_PLUNGE)
    yield Knocked(victim, 0, rule=_PLUNGE)
    lift = Course((here(world, victim), Waypoint(spot, orbit)), _AIR_SPEED, faces_ahead=False)
    swoop = Course((perch, Waypoint(perch.at, orbit / 2), perch), _AIR_SPEED, faces_ahead=False)
    yield from carry_out_together(world, {victim: lift, attacker: swoop})
    roof = (yield from carry_out(world, victim, Fall(orbit))).obstacle
    yield Collided(victim, None, rule=_PLUNGE)
    yield from deal(world, Packet(victim, factor * height, _PLUNGE, attacker))
    if roof is not None and on_table(world, victim):
        yield from collide(world, victim, roof, attacker)
    if on_table(world, victim) and world.get(victim, Place).altitude:
        clear = Clearance.of(world, victim).nearest_free_spot(spot) or spot
        tumble = (here(world, victim), Waypoint(clear, floor))
        yield from carry_out(world, victim, Course(tumble, _AIR_SPEED, faces_ahead=False))
        yield from carry_out(world, victim, Fall(floor))
    yield from fall_prone(world, victim, _PLUNGE)

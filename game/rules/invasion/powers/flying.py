"""Flying, and the attacks that need wings."""

from collections.abc import Iterator, Sequence

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import raze
from game.field.clearance import Clearance
from game.field.figures import Body, Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.field.regions import Hop
from game.rules import odds
from game.rules.cast import on_table
from game.rules.events import Attacked, Collided, Gait, Knocked, Moved, Posed, Stance, Style
from game.rules.hooks import Owned, Power
from game.rules.invasion.checks import roll_amount
from game.rules.invasion.components import Airborne
from game.rules.invasion.damage import deal, sturdy
from game.rules.invasion.depths import come_to_rest
from game.rules.invasion.forecasts import Blows, either, forecast_blows, harm_of, in_turn
from game.rules.invasion.hazards import hazard_blows, is_perilous
from game.rules.invasion.holds import grab_score
from game.rules.invasion.hooks import POWERS, GetawayOffers, GrabOffers, Grip, Packet, TurnOffers, needs
from game.rules.invasion.impacts import collide, collision_blows, fall_prone, heft_after_wear
from game.rules.invasion.locks import show_grip
from game.rules.invasion.moves import Mode, Move, allowance, hop, move_offer
from game.rules.invasion.options import Options
from game.rules.invasion.scale import scale
from game.rules.invasion.wind import wind_blast_offer
from game.rules.looks import Part
from game.rules.odds import Forecast, Modifier
from game.systems.gravity import Fall, floor_under
from game.systems.intents import arc, carry_out, carry_out_together, here
from game.systems.movement import Course, Waypoint

_FLY, _PLUNGE = "INV-move-fly", "INV-grab-low-orbit-plunge"
_AIR_SPEED = 17.0  # inches a second
_ORBIT_INCHES = 9.0  # above whatever it is dropped on
_DROP_GAP_INCHES = 2  # at either scale

FLYING = POWERS.add(Power("INV-power-flying", "Flying", part=Part.WINGS))
needs(FLYING, "stomp", 2)


def _fly(world: World, move: Move) -> Rule[None]:
    figure, wings = move.figure, Modifier(FLYING.rule, FLYING.name, 0)
    course = arc(world, figure, move.way[-1], _AIR_SPEED)
    yield from hop(world, move._replace(reasons=(*move.reasons, wings)), Gait.FLY, _FLY, course)
    if world.the(Options).flight == "lingers" and on_table(world, figure):
        world.put(figure, Airborne())
        yield Posed(figure, Stance.AIRBORNE, rule=_FLY)


def _range(world: World, figure: Entity) -> Hop:
    return Hop(figure, allowance(world, figure, scale(world).flight_inches_per_stomp, stomp_cost=1))


FLIGHT = Mode("fly", "Fly", _FLY, _range, _fly)


@FLYING.answers(TurnOffers)
def offer_flight_and_wind(world: World, wings: Owned, _: TurnOffers) -> Iterator[Offer]:
    yield move_offer(world, wings.owner, FLIGHT)
    if world.the(Options).wind_blast == "fliers":
        yield wind_blast_offer(world, wings.owner)


@FLYING.answers(GetawayOffers)
def offer_to_fly_away(world: World, wings: Owned, _: GetawayOffers) -> Iterator[Offer]:
    if _range(world, wings.owner).allowance:
        yield move_offer(world, wings.owner, FLIGHT)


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
        drops = [(Packet(self.figure, factor * self.height, _PLUNGE, self.carrier),) for factor in (2, 3, 4)]
        blows = either(
            (in_turn({drop: 1.0}, self._landing(world, value[0], roof, drop)), 1 / 3) for drop in drops
        )
        facts = (
            f"(d3+1) x {self.height}, and it falls prone",
            *["Crashes through a building"] * (roof is not None),
        )
        return forecast_blows(world, self.carrier, self.figure, blows, (), *facts)

    def _landing(self, world: World, spot: Point, roof: Entity | None, drop: tuple[Packet, ...]) -> Blows:
        victim = self.figure
        if roof is None:
            return hazard_blows(world, victim, spot)
        crash = collision_blows(world, victim, roof, self.carrier)
        if not is_perilous(world, victim):
            return crash
        # Where it ends up depends on whether the building comes down with it.
        heft, wrecked = heft_after_wear(world, victim, harm_of(world, victim, drop).worn), world.copy()
        falls = odds.at_least(odds.die(6, heft), sturdy(world, roof) + 1)
        raze(wrecked, roof)
        cases = ((wrecked, falls), (world, max(0.0, 1 - falls)))
        return in_turn(
            crash, either((hazard_blows(it, victim, _clear_of(it, victim, spot)), p) for it, p in cases)
        )


def _clear_of(world: World, victim: Entity, spot: Point) -> Point:
    clearance = Clearance.of(world, victim)  # the rings can miss a street that only just fits
    return clearance.nearest_free_spot(spot) or clearance.closest_fit(spot) or spot


@FLYING.answers(GrabOffers)
def offer_plunge(world: World, wings: Owned, question: GrabOffers) -> Iterator[Offer]:
    grip = question.grip
    inches = _DROP_GAP_INCHES + world.get(grip.attacker, Body).radius + world.get(grip.victim, Body).radius
    zone = DropZone(grip.victim, inches + 1e-4, grip.attacker, grab_score(world, grip) // 2)
    option = Option(
        "plunge", "Low Orbit Plunge", _PLUNGE, "Plunge", f"{2 * zone.height}-{4 * zone.height}", "", zone
    )
    yield Offer(option, lambda way: _plunge(world, grip, zone.height, way[0]))


def _plunge(world: World, grip: Grip, height: int, spot: Point) -> Rule[None]:
    attacker, victim = grip.attacker, grip.victim
    yield from show_grip(world, attacker)
    factor = yield from roll_amount(
        world, attacker, f"Plunge, times {height}", _PLUNGE, 3, Modifier(_PLUNGE, "Base", 1)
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
    yield from deal(world, Packet(victim, factor * height, _PLUNGE, attacker, gripping=True))
    if roof is not None and on_table(world, victim):
        yield from collide(world, victim, roof, attacker)
    if on_table(world, victim) and world.get(victim, Place).altitude:
        tumble = (here(world, victim), Waypoint(_clear_of(world, victim, spot), floor))
        yield from carry_out(world, victim, Course(tumble, _AIR_SPEED, faces_ahead=False))
        yield from carry_out(world, victim, Fall(floor))
    yield from come_to_rest(world, victim)
    yield from fall_prone(world, victim, _PLUNGE)

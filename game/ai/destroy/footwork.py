"""Where to go: each spot is worth the attack that it allows, less what enemies could do to it there."""

import math
from collections.abc import Iterator

from game.ai.destroy.purse import Purse
from game.ai.rated import Rated, ring
from game.ai.tempers import goes_last
from game.engine.decisions import Choice, Option
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place, position
from game.field.geometry import Box, Point
from game.field.regions import Region
from game.field.wavefront import Wavefront
from game.rules.cast import on_table, rivals_of
from game.rules.destroy import components as c
from game.rules.destroy.assaults import Assault, parting_strikers
from game.rules.destroy.charges import Dash, Onset, pace_of
from game.rules.destroy.climbs import Walls
from game.rules.destroy.components import Go
from game.rules.destroy.powers.leaps import Flight, Teleport
from game.rules.destroy.shots import range_of
from game.rules.destroy.strides import Stroll, stroll
from game.rules.destroy.table import (
    RADIUS,
    TOUCH,
    WATER,
    Arc,
    arc_towards,
    eye_at,
    eye_of,
    hider,
    roof_at,
    screen,
)

_BEARINGS = [n * math.tau / 8 for n in range(8)]
_HOPS = (6, 12)  # inches


class Footwork:
    def __init__(self, purse: Purse, *, widely: bool = False) -> None:
        self.prices, self.purse, self._widely = purse.prices, purse, widely
        self.world, self.figure, self._temper = world, figure, temper = (
            purse.world,
            purse.figure,
            purse.temper,
        )
        self.place, self.rivals = world.get(figure, Place), rivals_of(world, figure)
        self.armed = world.get(figure, c.Allowance).attack and not world.the(Go).charged
        self._caution = self.prices.caution(figure)
        self._shots = {it: purse.best_shot(it) for it in self.rivals}
        self._dangers = {it: purse.dangers(it) for it in self.rivals}
        self.quarry = min(
            self.rivals, key=lambda it: self.place.at.distance(position(world, it)) + c.health_of(world, it)
        )
        self.goal = position(world, self.quarry)
        self._wave = Wavefront.towards(world.the(Battlefield), RADIUS, Box.around(self.goal, self.goal, 2))
        self._cut_off = self._wave.inches(self.place.at) > 1.6 * self.place.at.distance(self.goal) + 6
        self._wariness = self._caution * (temper.last_danger if goes_last(world, figure) else 1)
        self._pull = temper.pull / self._caution
        self._charge_inches = world.get(figure, c.Vitals).movement * pace_of(world, figure)
        self.staying = self._worth(self.place.at, self.place.altitude)

    def rate(self, options: list[Option]) -> Iterator[Rated]:
        """Against staying here, and after any attack from here that is as good."""
        toll = sum(self.prices.punch(each, self.figure) for each in parting_strikers(self.world, self.figure))
        for option in options:
            for worth, value in self._moves(option):
                yield Rated(
                    worth
                    - self.staying
                    - self._temper.stirring
                    - self._temper.parting * toll * (option.id != "teleport"),
                    Choice(option.id, value),
                )

    def shot_here(self) -> float:
        return self._prospect(self.place.at, self.place.altitude)[0]

    def _moves(self, option: Option) -> Iterator[tuple[float, object]]:
        world, aim = self.world, option.aim
        if isinstance(aim, Stroll):
            yield from self._walks(aim)
        elif isinstance(aim, Dash):
            yield from self._dashes(aim)
        elif isinstance(aim, Flight):
            for way in self._hops(aim):
                height, price = roof_at(world, way[-1])[0], self.purse.price(aim.price(world, way[-1]))
                yield self._worth(way[-1], height, shoots=False) - price - 0.5 * bool(height), way
        elif isinstance(aim, Region):
            yield from ((self._worth(way[-1], self.place.altitude), way) for way in self._straight(aim))
        elif isinstance(aim, Teleport):
            for spot in aim.candidates(world):
                yield self._worth(spot, roof_at(world, spot)[0], shoots=False) - self.purse.price(3), spot
        elif isinstance(aim, Walls | Assault) and option.id in ("climb", "assault") and self._cut_off:
            wall = self._wall_in_the_way()
            if wall is not None and not aim.refusal(world, wall):
                yield self.staying + (0.25 if option.id == "assault" else 0.2), wall
        elif option.id == "descend" and not self.shot_here():
            touching = any(self.place.at.distance(position(world, each)) < 2.1 for each in self.rivals)
            onward = self._cut_off and self._wall_in_the_way() == world.get(self.figure, c.Perch).building
            yield self.staying + (-1 if touching or onward else 0.08), None
        elif option.id == "dive" and world.has(self.figure, c.Submerged):
            yield self.staying + 1, None

    def _straight(self, aim: Region) -> list[tuple[Point, ...]]:
        goals = self.goal, *ring(self.place.at, self.goal, aim.allowance)
        return [route.way for goal in goals if (route := aim.route(self.world, goal))]

    def _hops(self, aim: Flight) -> list[tuple[Point, ...]]:
        """At the quarry, and as far as a few points go each way."""
        start = self.place.at
        spots = [spot for inches in _HOPS for spot in ring(start, self.goal, inches - 0.01)]
        spots += ring(self.goal, start, 2 * RADIUS + 0.5) if self._widely else ()
        ways: list[tuple[Point, ...]] = [(spot,) for spot in spots if not aim.refusal(self.world, (spot,))]
        return [route.way, *ways] if (route := aim.route(self.world, self.goal)) else ways

    def _walks(self, aim: Stroll) -> Iterator[tuple[float, object]]:
        world, start, finder = self.world, self.place.at, aim.pathfinder(self.world)
        trail = [] if self._cut_off else self._wave.trail(start, 2 * aim.allowance)
        ahead = (
            [trail[min(n, len(trail) - 1)] for n in (int(aim.allowance), int(2 * aim.allowance) + 2)]
            if trail
            else []
        )
        ways = [finder.towards(goal, aim.allowance)[1:] for goal in ahead[-1:] or [self.goal]]
        near = start.distance(self.goal) < 26
        aside = [start.step(start.bearing(self.goal) + turn, aim.allowance) for turn in _BEARINGS if near]
        for goal in (*ahead[:-1], *aside, *[self.goal] * (near or self._cut_off)):
            contact = finder.clearance.contact(start, goal)
            ways.append((start.blend(goal, contact.share) if contact else goal,))
        ways += (finder.towards(goal, aim.allowance)[1:] for goal in self._manoeuvres(aim.allowance))
        for route in filter(None, (aim.trimmed(world, way) for way in ways if way)):
            yield (
                self._worth(route.way[-1]) + self._follow_up(route.way[-1], aim.allowance - route.cost),
                route.way,
            )

    def _manoeuvres(self, inches: float) -> Iterator[Point]:
        """Spots that it may have to go round something to get to."""
        start, goal = self.place.at, self.goal
        gap = start.distance(goal) - 2 * RADIUS
        cornered = gap < inches and stroll(self.world, self.figure, 0).clearance(self.world).contact(
            start, goal
        )
        if gap < inches and (self._widely or (cornered and cornered.obstacle != self.quarry)):
            around = ring(goal, start, 2 * RADIUS + TOUCH / 2)
            yield from (spot for spot in around if start.distance(spot) < inches)
        if self._widely and gap < 24:
            yield from ring(start, goal, inches)[1:]
            yield from ring(start, goal, inches / 2)

    def _follow_up(self, spot: Point, left: float) -> float:
        """A charge round a corner, or a blow in the water, that this walk would set up."""
        world, figure, quarry = self.world, self.figure, self.quarry
        gap = spot.distance(self.goal) - 2 * RADIUS
        if not self.armed or gap > max(0.05, left * pace_of(world, figure)):
            return 0.0
        after, field = world.copy(), world.the(Battlefield)
        after.put(figure, Place(spot, 0, spot.bearing(self.goal)))
        after.change(TABLE, Go, left=left)
        wet = field.terrain_at(spot) in WATER or field.terrain_at(self.goal) in WATER
        aim = Assault(figure) if gap <= 0.05 else Onset(figure, left * pace_of(world, figure))
        allowed = wet if gap <= 0.05 else not wet and hider(world, figure, quarry) is not None
        if not allowed or aim.objection(after, quarry):
            return 0.0
        exchange = self.purse.assault(quarry, aim.forecast(after, quarry))
        return max(0.0, self._temper.follow_up * exchange)

    def _dashes(self, aim: Dash) -> Iterator[tuple[float, object]]:
        """Running to get there sooner, and charges that are aimed off, to meet a flank."""
        world, start = self.world, self.place.at
        if (inches := start.distance(self.goal)) <= aim.allowance + 2 * RADIUS and self.armed:
            off = math.asin(min(1, 1.35 * RADIUS / inches))
            for side in (off, -off):
                route = aim.route(world, start.step(start.bearing(self.goal) + side, aim.allowance))
                if route and (forecast := aim.forecast(world, route.way)).results:
                    yield self.staying + self.purse.assault(self.quarry, forecast), route.way
        elif not self._cut_off:
            for goal in self._wave.trail(start, aim.allowance)[::-6][:3]:
                if (route := aim.route(world, goal)) and not aim.forecast(world, route.way).results:
                    yield self._worth(route.way[-1], self.place.altitude, shoots=False), route.way

    def _wall_in_the_way(self) -> Entity | None:
        if (perch := self.world.find(self.figure, c.Perch)) and perch.clinging:
            return perch.building
        aim = stroll(self.world, self.figure, 0)
        contact = aim.clearance(self.world).contact(self.place.at, self.goal)
        return contact.obstacle if contact else None

    def _prospect(self, spot: Point, altitude: float) -> tuple[float, float]:
        """Its best shot from there, and the danger."""
        world, temper, shot, danger = self.world, self._temper, 0.0, 0.0
        for rival in self.rivals:
            gap, (charge, fire) = spot.distance(position(world, rival)) - 2 * RADIUS, self._dangers[rival]
            movement = world.get(rival, c.Vitals).movement * (not world.has(rival, c.Afraid))
            in_range, charged = gap <= range_of(world, self.figure), gap <= movement * pace_of(world, rival)
            fired_on = fire > 0 and gap <= range_of(world, rival) + movement
            if (charged or fired_on or (in_range and self._shots[rival] > 0)) and not world.has(
                rival, c.Submerged
            ):
                seen = screen(world, eye_at(world, spot, altitude), eye_of(world, rival)) is None
                shot = max(shot, self._shots[rival] * (seen and in_range and self.armed))
                threat = max(temper.charged * charge * charged, temper.fired_on * fire * fired_on)
                threat += temper.welcome * min(0.0, charge) * charged
                danger += (1 if seen else temper.unseen) * threat
            if charge < 0 and gap <= self._charge_inches:
                lined_up = screen(world, eye_at(world, spot, 0), eye_of(world, rival)) is None
                danger += temper.poise * charge * lined_up
        return shot, danger

    def _worth(self, spot: Point, altitude: float = 0.0, *, shoots: bool = True) -> float:
        shot, danger = self._prospect(spot, altitude)
        inches = self._wave.inches(spot) + 2
        if self._cut_off or altitude or inches < 5 or inches == math.inf:
            inches = spot.distance(self.goal)
        # A monster that would lose a brawl is content to be in range.
        outfought = self._dangers[self.quarry][0] > 0 < self._shots[self.quarry]
        content = self._temper.stand_off * range_of(self.world, self.figure) * outfought
        pull = self._pull * max(inches, content * bool(shot or not self.armed))
        return self._temper.shot * shot * shoots - self._wariness * danger - pull


def rate_facing(world: World, figure: Entity) -> Iterator[Rated]:
    """It ends its round facing the nearest enemy."""
    at = position(world, figure)
    spots = [position(world, each) for each in rivals_of(world, figure) if on_table(world, each)]
    if spots and arc_towards(world, figure, nearest := min(spots, key=at.distance)) is not Arc.FRONT:
        yield Rated(0.001, Choice("turn", nearest))

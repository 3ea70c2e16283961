"""The next step of a turn in a fight: act and then move, move and then act, or stand fast."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property

from game.ai.invasion import actions
from game.ai.invasion.footing import Footing, Standoff
from game.ai.invasion.race import Pick, Race
from game.ai.invasion.rampage import handy_wrecking, wrecking_from
from game.ai.invasion.ways import Step, Ways
from game.engine.decisions import Choice, Option
from game.field.city import Terrain
from game.field.figures import Buried, Place, gap_inches
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.invasion.components import Below, Turn
from game.rules.invasion.scale import scale

_STIRRING = 0.06  # a move must be better than standing still by this much
_SECOND_MOVE = 0.2  # what an action is worth at the least to one that has further to go
_GUARD = 0.17  # the share of a threat that guarding turns aside
_IDLE_HEADS = 1.2  # the turn that an Extra Head loses if it makes no attack
_WAY_OUT = 0.4  # for each inch nearer to safe ground
_DIVE = 0.25  # the share of a blast that deep water turns aside
_NO_WAY_INCHES = 3  # what an inch is counted as where there is no way through
_MOST_SEARCHES = 2
_AROUND = [turn * math.tau / 12 for turn in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6)]


class TurnPlanner:
    def __init__(self, race: Race, options: Mapping[str, Option]) -> None:
        self._race, self._options, self._world, self._figure = race, options, race.world, race.figure
        self._turn, self._buried = race.world.the(Turn), race.world.has(race.figure, Buried)
        self._footing, self._ways = Footing(race), Ways(race, options)
        self._matchups = [standoff.mine for standoff in self._footing.standoffs]
        self._nearest, self._reach = self._footing.standoffs[0], scale(race.world).reach_inches
        self._actions = 0 if self._turn.only_moving else self._turn.actions
        self._restless = race.physiques[race.figure].actions > 1 and self._actions > 0
        self._healing = actions.of_healing(race) if "heal" in options else 0.0
        self._safety = None if self._buried else self._ways.safety()

    def choose(self) -> Choice:
        race, turn, options = self._race, self._turn, self._options
        action = max(self._actions_here(), key=lambda pick: pick.worth, default=None)
        staying = self._standing(self._ways.start, self._detour, buried=self._buried) + _STIRRING
        cloud = self._cloud()
        plans = [Pick(staying, Choice("end"))]
        if "guard" in options and not self._restless:
            plans.append(
                Pick(staying + _GUARD * self._footing.caution * self._footing.threat(), Choice("guard"))
            )
        moves, getaway = self._moves(staying, action.worth if action else 0.0)
        plans += moves
        if action:
            plans.insert(0, Pick(action.worth + (getaway if turn.has_move else staying), action.choice))
        if "ram" in options:
            plans += self._rams()
        if cloud > 0:
            plans.append(Pick(staying + cloud + (action.worth if action else 0.0), Choice("cloud")))
        if self._buried and self._actions and "surface" in options:
            plans.append(Pick(self._of_surfacing(), Choice("surface")))
        best = max(plans, key=lambda pick: pick.worth)
        if actions.is_worth_a_die(race, best, options):
            return Choice("buy-die")
        return self._spare_action(moves) or best.choice if best.choice.option == "end" else best.choice

    def _actions_here(self) -> Iterator[Pick]:
        race, options = self._race, self._options
        for pick in actions.attacks_here(race, self._matchups, options):
            if pick.worth > 0 and pick.choice.option != "ram":
                worth = pick.worth + self._later_actions(pick)
                attacks = pick.choice.option != "intimidate"
                yield Pick(worth + _IDLE_HEADS * (attacks and self._needs_attack), pick.choice)
        if self._needs_attack and (choice := handy_wrecking(race, options)):
            yield Pick(_IDLE_HEADS + _SECOND_MOVE, choice)
        if self._healing > 0:
            yield Pick(self._healing * self._actions, Choice("heal"))
        if "blend-mp" in options or "blend-hits" in options:
            blend = actions.blending(race, options, race.physiques[self._figure].levels["chameleon-skin"])
            if blend.worth > 0:
                yield blend

    def _later_actions(self, first: Pick) -> float:
        matchup = next(it for it in self._matchups if it.target == first.choice.value)
        in_reach = gap_inches(self._world, self._figure, matchup.target) <= self._reach
        return (self._actions - 1) * (matchup.strike if in_reach else _SECOND_MOVE)

    @property
    def _needs_attack(self) -> bool:
        return self._restless and not self._turn.attacked

    def _rams(self) -> Iterator[Pick]:
        for pick in actions.attacks_here(self._race, self._matchups, {"ram": self._options["ram"]}):
            standoff = next(it for it in self._footing.standoffs if it.mine.target == pick.choice.value)
            worth = pick.worth + self._standing(self._beside(standoff, 0), 0, buried=False)
            yield Pick(worth + _IDLE_HEADS * self._needs_attack, pick.choice)

    def _cloud(self) -> float:
        """What releasing it gains, beyond next turn's Move if that is the price."""
        race, standoffs = self._race, self._footing.standoffs
        friends = [each for each in race.physiques if each != self._figure and each not in race.enemies]
        if "cloud" not in self._options or any(
            gap_inches(self._world, self._figure, it) < 6 for it in friends
        ):
            return 0.0
        worth = sum(actions.of_cloud(race, it.mine, it.danger_gap) for it in standoffs)
        return worth - (0.3 if self._nearest.mine.guns else 0.6) * self._turn.moved

    def _of_surfacing(self) -> float:
        spot = self._ways.clearance.nearest_free_spot(self._ways.start)
        if spot is None:
            return -math.inf
        return self._standing(spot, 0, buried=False) + self._attacking(spot) - _STIRRING

    def _spare_action(self, moves: list[Pick]) -> Choice | None:
        """Knock something down, or at least keep every head busy."""
        if not self._actions:
            return None
        wrecking = handy_wrecking(self._race, self._options)
        if wrecking or not (self._restless and self._turn.attacked):
            return wrecking
        busywork = [Pick(math.inf, Choice("heal"))] * ("heal" in self._options) + moves
        return max(busywork, key=lambda pick: pick.worth).choice if busywork else None

    def _standing(self, spot: Point, detour: float, *, buried: bool) -> float:
        home = self._world.get(self._figure, Place)
        self._world.put(self._figure, Place(spot))
        worth = self._footing.worth(detour, buried=buried)
        self._world.put(self._figure, home)
        if self._safety and not buried and self._ways.clearance.field.terrain_at(spot) is Terrain.TAR:
            worth -= _WAY_OUT * spot.distance(self._safety)
        return worth

    def _attacking(self, spot: Point) -> float:
        home = self._world.get(self._figure, Place)
        self._world.put(self._figure, Place(spot))
        worth = max(actions.of_attacking(matchup, self._actions) for matchup in self._matchups)
        if self._needs_attack and (worth > 0 or wrecking_from(self._race, spot)):
            worth += _IDLE_HEADS
        self._world.put(self._figure, home)
        return worth

    def _acting(self, spot: Point, *, buried: bool) -> float:
        """What is left to do after a move to the spot."""
        if not (self._turn.has_move and self._actions):
            return 0.0
        if not buried:
            return max(self._attacking(spot), self._healing * self._actions, _SECOND_MOVE)
        above = (it for it in self._footing.standoffs if spot.distance(it.there) < 0.1)
        erupt = max((self._of_erupting(it) for it in above), default=0.0)
        return max(erupt, self._healing * self._actions, _SECOND_MOVE)

    def _of_erupting(self, standoff: Standoff) -> float:
        """Less the safety that it gives up by surfacing."""
        if self._world.has(standoff.mine.target, Buried):
            return 0.0
        exposure = self._footing.caution * standoff.mine.back.usual_turn
        later = (self._actions - 1) * standoff.mine.strike + _IDLE_HEADS * self._needs_attack
        return standoff.mine.eruption + later - exposure

    def _moves(self, staying: float, acting_here: float) -> tuple[list[Pick], float]:
        """The best moves with what would follow each, and the best footing that a move could find."""
        if not self._ways.regions:
            return [], staying
        plans, getaway = [], staying

        def weigh(step: Step | None, worths: tuple[float, float] | None = None) -> None:
            nonlocal getaway
            if step:
                standing, acting = worths or self._worths(step)
                getaway = max(getaway, standing - step.toll)
                plans.append(Pick(standing + acting - step.toll, step.choice))

        for step in self._set_steps():
            weigh(step)
        # Each spot is weighed as if it could be reached, and only the best are checked.
        spots = [spot for spot in self._spots() if self._ways.may_reach(spot)]
        hopes = [(self._worths(Step(Choice(""), spot)), spot) for spot in spots]
        hopes.sort(key=lambda hope: -max(sum(hope[0]), hope[0][0] + acting_here * self._turn.has_move))
        searches = 0
        for worths, spot in hopes:
            to_beat = max(
                staying + acting_here, getaway + acting_here * self._turn.has_move, *(p.worth for p in plans)
            )
            hope = max(sum(worths), worths[0] + acting_here * self._turn.has_move)
            if hope <= to_beat and (plans or not self._restless):
                break
            if step := self._ways.direct(spot):
                weigh(step, worths)
            elif (searches := searches + 1) <= _MOST_SEARCHES:
                weigh(self._ways.roundabout(spot))
        return plans, getaway

    def _worths(self, step: Step) -> tuple[float, float]:
        """Of ending the turn where the step does, and of the actions taken there."""
        mode, end = step.choice.option, step.end
        buried = mode == "tunnel"
        standing = self._standing(end, 0.0 if buried else self._detour_from(step), buried=buried)
        if mode == "swim" and self._nearest.mine.back.guns:
            standing += _DIVE * self._footing.caution * self._footing.threat()
        return standing, self._acting(end, buried=buried)

    def _beside(self, standoff: Standoff, gap: float, turned: float = 0.0) -> Point:
        there = standoff.there
        return there.step(there.bearing(self._ways.start) + turned, standoff.mine.touching + gap)

    @cached_property
    def _approach(self) -> Path | None:
        """The walk to the nearest enemy, unless it is close enough to need no thought."""
        gap = self._ways.start.distance(self._nearest.there) - self._nearest.mine.touching
        if gap <= self._reach + 1 or self._buried or not self._ways.regions:
            return None
        return self._ways.walk_to(self._beside(self._nearest, self._reach / 2))

    @cached_property
    def _walk_inches(self) -> float:
        """To touch the nearest enemy."""
        path, touching = self._approach, self._nearest.mine.touching
        if path is None:
            return self._ways.start.distance(self._nearest.there) - touching
        return self._ways.cost_of(path) + self._shortfall

    @cached_property
    def _shortfall(self) -> float:
        """From the end of the approach."""
        assert self._approach
        gap = self._approach[-1].distance(self._nearest.there) - self._nearest.mine.touching
        return gap + _NO_WAY_INCHES * max(0.0, gap - self._reach)

    @property
    def _detour(self) -> float:
        gap = self._ways.start.distance(self._nearest.there) - self._nearest.mine.touching
        return max(0.0, self._walk_inches - gap)

    def _detour_from(self, step: Step) -> float:
        """Exact along the approach. Elsewhere it is never taken to be a shorter way than that."""
        gap = step.end.distance(self._nearest.there) - self._nearest.mine.touching
        if step.to_go is not None:
            return max(0.0, step.to_go + self._shortfall - gap)
        if self._detour < 0.5 or gap <= self._reach:
            return 0.0
        if step.choice.option not in ("", "walk") or self._footing.stride.hop_inches >= self._ways.inches:
            goal = step.end.step(step.end.bearing(self._nearest.there), gap - self._reach)
            return 0.0 if self._ways.clearance.is_clear(step.end, goal) else self._detour / 2
        return max(self._detour, self._walk_inches - self._ways.inches + 0.5 - gap)

    def _set_steps(self) -> Iterator[Step | None]:
        """Those that are known to be legal: on to the enemy, under it, under water, out of harm's way."""
        ways, world, nearest = self._ways, self._world, self._nearest
        if path := self._approach:
            yield ways.along(path)
            short = self._walk_inches - nearest.danger_gap - 0.2
            yield ways.along(path, short) if 0.5 < short < ways.inches else None
            if self._walk_inches > self._reach + ways.inches or self._detour > 0.5:
                yield from ways.shortcuts(self._beside(nearest, self._reach / 2), leaping=self._detour > 0.5)
        if self._safety:
            yield (step := ways.along(ways.walk_to(self._safety))) and step._replace(to_go=None)
            yield from ways.shortcuts(self._safety, leaping=True)
        if tunnel := ways.regions.get("tunnel"):
            for standoff in self._footing.standoffs:
                digs_well = self._buried or standoff.mine.eruption > 0.7
                if digs_well and (route := tunnel.route(world, standoff.there)):
                    yield Step(Choice("tunnel", route.way), route.way[-1])
        if (swim := ways.regions.get("swim")) and (nearest.mine.back.guns or world.has(self._figure, Below)):
            field = ways.clearance.field
            wet = [way for way in swim.candidates(world) if field.terrain_at(way[-1]) is Terrain.DEEP]
            yield from (Step(Choice("swim", way), way[-1]) for way in wet)

    def _spots(self) -> Iterator[Point]:
        if not self._ways.inches:
            return
        attacks_next = self._turn.has_move and self._actions
        for standoff in self._footing.standoffs:
            mine = standoff.mine
            throws = attacks_next and (mine.contest.won > 0.25 or "flying" in mine.physique.levels)
            for turned in _AROUND[: None if throws else 5] if attacks_next else (0.0,):
                yield self._beside(standoff, self._reach - 0.1, turned)
            if mine.guns and attacks_next:
                for inches in scale(self._world).bands[:3]:
                    for turned in _AROUND[:3]:
                        yield self._beside(standoff, inches + 0.4 - mine.touching, turned)
            for turned in _AROUND[:3]:
                yield self._beside(standoff, standoff.danger_gap + 0.1, turned)
        yield from self._ways.spread()

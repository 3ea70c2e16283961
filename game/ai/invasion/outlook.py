"""What the rest of a turn would be worth, were the figure on some other spot."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from game.ai.invasion import actions
from game.ai.invasion.chase import footing_for
from game.ai.invasion.footing import Standoff
from game.ai.invasion.race import Race
from game.ai.invasion.rampage import can_wreck_from
from game.ai.invasion.ways import Ways
from game.engine.decisions import Option
from game.field.city import Terrain
from game.field.figures import Buried, Place
from game.field.geometry import Point
from game.rules.invasion.components import Turn

SECOND_MOVE = 0.2  # what an action is worth at the least to one that has further to go
IDLE_HEADS = 1.2  # the turn that an Extra Head loses if it makes no attack
_WAY_OUT = 0.4  # for each inch nearer to safe ground


class Outlook:
    def __init__(self, race: Race, options: Mapping[str, Option]) -> None:
        self.race, self._world, self._figure = race, race.world, race.figure
        self.turn, self.buried = race.world.the(Turn), race.world.has(race.figure, Buried)
        self.footing, self.ways = footing_for(race), Ways(race, options)
        self.start, self.matchups = self.ways.start, [standoff.mine for standoff in self.footing.standoffs]
        self.actions = 0 if self.turn.only_moving else self.turn.actions
        self.restless = race.physiques[race.figure].actions > 1 and self.actions > 0
        self.needs_attack = self.restless and not self.turn.attacked
        self.gassing = race.physiques[race.figure].gasser and "cloud" in options
        self.healing = actions.of_healing(race) * self.actions if "heal" in options else 0.0
        self.safety = None if self.buried else self.ways.safety()

    def beside(self, standoff: Standoff, gap: float, turned: float = 0.0) -> Point:
        """On the figure's side of an enemy, or so many radians further round."""
        there = standoff.there
        return there.step(there.bearing(self.start) + turned, standoff.mine.touching + gap)

    @contextmanager
    def _standing_on(self, spot: Point) -> Iterator[None]:
        home = self._world.get(self._figure, Place)
        self._world.put(self._figure, Place(spot))
        yield
        self._world.put(self._figure, home)

    def standing(self, spot: Point, detour: float, *, buried: bool) -> float:
        """Ending the turn there."""
        with self._standing_on(spot):
            worth = self.footing.worth(detour, buried=buried)
        if self.safety and not buried and self.ways.clearance.field.terrain_at(spot) is Terrain.TAR:
            worth -= _WAY_OUT * spot.distance(self.safety)
        return worth

    def attacking(self, spot: Point) -> float:
        with self._standing_on(spot):
            worth = max(actions.of_attacking(matchup, self.actions) for matchup in self.matchups)
            if self.gassing:
                worth += sum(actions.of_cloud(self.race, matchup, 0) for matchup in self.matchups)
        busy = self.needs_attack and (worth > 0 or can_wreck_from(self.race, spot))
        return self.race.eagerness * worth + IDLE_HEADS * busy

    def acting(self, spot: Point, *, buried: bool) -> float:
        """What is left to do after a move to the spot."""
        if not (self.turn.has_move and self.actions):
            return 0.0
        if not buried:
            return max(self.attacking(spot), self.healing, SECOND_MOVE)
        above = (it for it in self.footing.standoffs if spot.distance(it.there) < it.mine.touching / 2)
        return max(self.healing, SECOND_MOVE, *map(self._of_erupting, above))

    def _of_erupting(self, standoff: Standoff) -> float:
        """Less the safety that it gives up by surfacing."""
        matchup = standoff.mine
        if self._world.has(matchup.target, Buried):
            return 0.0
        blows = self.race.eagerness * (matchup.eruption + (self.actions - 1) * matchup.strike)
        return blows + IDLE_HEADS * self.needs_attack - self.footing.caution * matchup.back.usual_turn

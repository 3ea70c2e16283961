"""What it is worth to end a turn on a spot: next turn's attack, less what enemies can do there first."""

from collections.abc import Iterable
from functools import cached_property

from game.ai.invasion import ground
from game.ai.invasion.matchups import Matchup
from game.ai.invasion.race import Race
from game.ai.tempers import goes_last
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.figures import Buried, Place, position
from game.field.geometry import Point
from game.rules.cast import Round
from game.rules.invasion.components import Cowed, Held, Prone, Retreating, Scores, Surfaced
from game.rules.invasion.hazards import is_perilous
from game.rules.invasion.options import Options
from game.rules.invasion.powers.extra_head import Quarrel
from game.rules.invasion.powers.toxic_cloud import Cloud
from game.rules.invasion.ranges import blocker
from game.rules.invasion.scale import scale

_BUSY = 0.3  # with several enemies about, all but the worst will mostly be fighting each other
_HEAVY_GOING = {Terrain.RUBBLE: 0.65, Terrain.DEEP: 0.6, Terrain.LAVA: 0.6, Terrain.TAR: 0.2}
_MOST_ENEMIES = 3


class Stride:
    """How far a monster's next Move can take it."""

    def __init__(self, race: Race, figure: Entity) -> None:
        world, levels, cowed = race.world, race.physiques[figure].levels, race.world.find(figure, Cowed)
        stomp = max(
            1, world.get(figure, Scores).stomp - (cowed.dice if cowed and figure != race.figure else 0)
        )
        cloud = world.find(figure, Cloud)
        rooted = figure != race.figure and (world.has(figure, Prone) or (cloud and cloud.borrowed_move))
        self.digs = "tunneling" in levels and stomp > 1 and not rooted and _may_dig_next(world, figure)
        self._stomp = stomp
        hops = [
            scale(world).flight_inches_per_stomp * (stomp - 1) if "flying" in levels else 0,
            stomp + levels["teleport"] if "teleport" in levels else 0,
        ]
        self.rooted = bool(rooted)
        self.usual_hop_inches = max(hops)
        self.hop_inches, self._walk = (0, 0) if rooted else (max(hops), 2 * stomp)
        self._field, self._swims = world.the(Battlefield), "swimming" in levels

    def dig_inches(self, *, buried: bool) -> float:
        """The gap from which it could get under a base."""
        return 2 * (self._stomp - (not buried)) - 1

    def on_foot(self, spot: Point) -> float:
        terrain = self._field.terrain_at(spot)
        return self._walk * (1 if self._swims and terrain is Terrain.DEEP else _HEAVY_GOING.get(terrain, 1))


def _may_dig_next(world: World, figure: Entity) -> bool:
    surfaced = world.find(figure, Surfaced)
    return not (surfaced and world.the(Options).dive_wait and surfaced.round == world.the(Round).number)


class Standoff:
    """The figure and one enemy, each with a turn to come."""

    def __init__(self, race: Race, enemy: Entity, stride: Stride) -> None:
        world = self._world = race.world
        self.mine, self.there = Matchup(race, race.figure, enemy), position(world, enemy)
        self._figure, self._reach, self._temper = race.figure, scale(world).reach_inches, race.temper
        self._stride, self._their_stride = stride, Stride(race, enemy)
        theirs = self._their_stride
        self._their_move = max(theirs.on_foot(self.there), theirs.hop_inches)
        self._their_dig = theirs.dig_inches(buried=world.has(enemy, Buried))
        self.danger_gap = self._reach + self._their_move
        self._shots: dict[tuple[Entity, int], float] = {}
        idle = any(world.has(enemy, kind) for kind in (Retreating, Held, Quarrel))
        cowed = world.find(enemy, Cowed)
        self._menace = 0.0 if idle else max(0.0, 1 - cowed.dice / 6) if cowed else 1.0

    @cached_property
    def _my_close(self) -> float:
        return of_close_quarters(self.mine)

    @cached_property
    def _their_close(self) -> float:
        return of_close_quarters(self.mine.back)

    def exchange(self, spot: Point, detour: float, *, hidden: bool, buried: bool) -> tuple[float, float]:
        """The best of the figure's next turn, and of the enemy's."""
        mine, theirs, stride = self.mine, self.mine.back, self._stride
        inches, walk = spot.distance(self.there), stride.on_foot(spot)
        gap, sight = inches - mine.touching, self._temper.out_of_sight if hidden else 1.0
        arrives = gap + detour <= self._reach + walk or gap <= self._reach + stride.hop_inches
        will_come = gap <= self.danger_gap and self._menace and not theirs.guns
        promise = self._my_close * (1.0 if arrives else self._temper.will_come if will_come else 0.0)
        if theirs.guns and gap + self._their_move > self._reach + max(walk - detour, stride.hop_inches):
            promise *= self._temper.slips_away
        if stride.digs and gap < stride.dig_inches(buried=buried):
            promise = max(promise, mine.eruption)
        if mine.guns:
            promise = max(promise, sight * self.shot(mine, inches - walk / 2))
        if buried or not self._menace:
            return promise, 0.0
        threat = self._their_close if gap <= self.danger_gap else 0.0
        if self._their_stride.digs and gap < self._their_dig:
            threat = max(threat, theirs.eruption)
        if theirs.guns:
            sight = 1.0 if "monster-vision" in theirs.physique.levels else sight
            threat = max(threat, sight * self.shot(theirs, inches - self._their_move))
        return promise, threat * self._menace

    def shot(self, matchup: Matchup, inches: float) -> float:
        """Next turn's best blast, were the two this far apart."""
        key = matchup.attacker, max(2, round(inches))
        if key not in self._shots:
            world, figure = self._world, self._figure
            place = world.get(figure, Place)
            world.put(figure, Place(self.there.step(self.there.bearing(place.at), key[1])))
            self._shots[key] = max(matchup.shot(gun, later=True) for gun in matchup.guns)
            world.put(figure, place)
        return self._shots[key]


def of_close_quarters(matchup: Matchup) -> float:
    best = max(matchup.strike, matchup.grab_anywhere, matchup.wind_anywhere) * matchup.physique.actions
    return max(best, matchup.ram) if matchup.world.the(Options).ram else best


class Footing:
    """Weighs the spot on which the figure stands in the race's world."""

    most_searches = 2  # for a way round to a spot

    def __init__(self, race: Race) -> None:
        self._race, self._world, self._figure = race, race.world, race.figure
        self.stride = Stride(race, race.figure)
        self.standoffs = [Standoff(race, enemy, self.stride) for enemy in race.enemies[:_MOST_ENEMIES]]
        temper, last = race.temper, goes_last(race.world, race.figure)
        self.caution = temper.caution * race.patience * (temper.last_caution if last else 1)
        self._hope = temper.promise * (temper.last_promise if last else 1)
        self.perilous = is_perilous(race.world, race.figure)
        self._physique, self._reach = race.physiques[race.figure], scale(race.world).reach_inches

    def hidden_from(self, standoff: Standoff) -> bool:
        mine = standoff.mine
        viewer = mine if mine.guns else mine.back
        return bool(viewer.guns) and blocker(self._world, viewer.attacker, viewer.target) is not None

    def threat(self) -> float:
        spot, buried = position(self._world, self._figure), self._world.has(self._figure, Buried)
        return _combined(
            [it.exchange(spot, 0, hidden=self.hidden_from(it), buried=buried)[1] for it in self.standoffs]
        )

    def worth(self, detour: float, *, buried: bool) -> float:
        """`detour` is how much longer than a straight line the walk on to the nearest enemy is."""
        race, spot = self._race, position(self._world, self._figure)
        promise, threats, lurk = 0.0, [], []
        for standoff in self.standoffs:
            hidden = self.hidden_from(standoff)
            mine, theirs = standoff.exchange(spot, detour, hidden=hidden, buried=buried)
            promise = max(promise, mine)
            threats.append(theirs)
            gap = spot.distance(standoff.there) - standoff.mine.touching
            if self._physique.gunner and not hidden:
                lurk.append(gap - race.temper.gun_inches)
            else:  # there is no waiting for a gunner to come to it
                lurk.append(gap + detour - (0 if standoff.mine.back.guns else self.stride.on_foot(spot)))
        worth = self._of_exchanges(spot, promise, _combined(threats))
        if not self._physique.harmless:
            worth -= race.temper.lurk * max(0.0, min(lurk) - self._reach * (promise > 0))
        if not buried:
            worth -= ground.of_staying(race, self._figure, spot)
            worth -= ground.of_arriving(race, self._figure, spot) if self.perilous else 0.0
        return worth

    def _of_exchanges(self, spot: Point, promise: float, threat: float) -> float:
        return self._hope * promise + self._race.temper.readiness * min(1.0, promise) - self.caution * threat

    def best_spots(self, inches: float, *, acting: bool) -> Iterable[Point]:
        """That are worth a thought, besides the usual ones."""
        return ()


def _combined(threats: list[float]) -> float:
    return max(threats) + _BUSY * (sum(threats) - max(threats))

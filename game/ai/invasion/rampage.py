"""Knocking buildings down: for the score when there is nobody to fight, or with an action to spare."""

from collections.abc import Iterator, Mapping

from game.ai.invasion import ground
from game.ai.invasion.matchups import attack_totals
from game.ai.invasion.race import Race
from game.ai.invasion.ways import Step, Ways
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Body, Buried, gap_inches, position
from game.field.geometry import Box, Point
from game.rules import odds
from game.rules.invasion.attacks import Attack
from game.rules.invasion.components import Hits, Scores, Turn
from game.rules.invasion.damage import sturdy
from game.rules.invasion.powers.tunneling import Overhead
from game.rules.invasion.scale import scale
from game.rules.invasion.strikes import strike_at
from game.rules.targets import Targets

_WOUNDED_HITS = 7  # the army's worst shot is 6
_NEXT_TURN = 0.6  # of a building that it can only get to later
_HAZARD = 2.0  # points of score for a blow's worth of harm
_MOST_LOTS = 5


def can_wreck_from(race: Race, spot: Point) -> bool:
    """Whether it could strike at any building from the spot."""
    world = race.world
    inches = scale(world).reach_inches + world.get(race.figure, Body).radius
    nearby = world.the(Battlefield).near(Box.around(spot, spot, inches)).values()
    return bool(world.get(race.figure, Scores).brawl) and any(
        it.footprint.distance(spot) <= inches for it in nearby
    )


def handy_wrecking(race: Race, options: Mapping[str, Option]) -> Choice | None:
    """At whichever building is likeliest to fall and most in the way. A blast is used only if it must be."""
    world, physique = race.world, race.physiques[race.figure]
    names = [next(kind for kind in physique.strikes if kind != "stomp")]
    if physique.actions > 1 or not world.get(race.figure, Scores).brawl:
        names += [name for name in options if name.startswith("blast-")]
    for name in names:
        if name in options and isinstance(aim := options[name].aim, Targets):
            lots = [lot for lot in aim.candidates(world) if world.has(lot, Lot)][:_MOST_LOTS]
            picks = [
                Rated(
                    aim.forecast(world, lot).chance - 0.2 * gap_inches(world, race.enemies[0], lot),
                    Choice(name, lot),
                )
                for lot in lots
            ]
            if picks:
                return max(picks, key=lambda pick: pick.worth).choice
    return None


class Rampage:
    """Worth is in points of score: a building's STURDY, times the chance that it falls."""

    def __init__(self, race: Race, options: Mapping[str, Option]) -> None:
        self._race, self._options, self._world, self._figure = race, options, race.world, race.figure
        self._ways, self._turn = Ways(race, options), race.world.the(Turn)
        self._kind = next(kind for kind in race.physiques[race.figure].strikes if kind != "stomp")

    def choose(self) -> Choice:
        world, options, turn = self._world, self._options, self._turn
        if "heal" in options and world.get(self._figure, Hits).current < _WOUNDED_HITS:
            return Choice("heal")
        attack = max(self._attacks(), key=lambda pick: pick.worth, default=None)
        here = attack.worth if attack else 0.0
        move = max(self._moves(), key=lambda pick: pick.worth, default=None)
        acts_after = turn.has_move and turn.actions and not turn.only_moving
        if attack and (here > 0 or not move) and not (acts_after and move and move.worth > here + 0.1):
            return Choice("buy-die") if self._wants_a_die(attack) else attack.choice
        if world.has(self._figure, Buried) and acts_after and not move and "surface" in options:
            return Choice("surface")
        settled = turn.attacked and self._race.physiques[self._figure].gunner and not self._ways.safety()
        if move and move.worth > self._of_staying() and not settled:
            return move.choice
        return Choice("heal" if "heal" in options else "end")

    def _wants_a_die(self, attack: Rated) -> bool:
        return (
            "buy-die" in self._options and 0.1 < attack.worth / sturdy(self._world, attack.choice.value) < 0.7
        )

    def _attacks(self) -> Iterator[Rated]:
        world, hits = self._world, self._world.get(self._figure, Hits).current
        for name, option in self._options.items():
            useful = name in (self._kind, "erupt", "ram", "wind-blast") or name.startswith("blast-")
            if useful and isinstance(option.aim, Targets):
                for lot in option.aim.candidates(world):
                    forecast = option.aim.forecast(world, lot)
                    if not odds.at_least(forecast.risk, max(1, hits - _WOUNDED_HITS)):
                        yield Rated(forecast.chance * sturdy(world, lot), Choice(name, lot))

    def _of(self, attack: Attack) -> float:
        strength = sturdy(self._world, attack.target)
        return strength * sum(chance for total, chance in attack_totals(attack) if total > strength)

    def _of_strike(self, lot: Entity) -> float:
        return self._of(strike_at(self._world, self._figure, lot, self._kind))

    def _of_staying(self) -> float:
        """Ending the turn here, with the pick of what is in reach still to come."""
        world, figure, start = self._world, self._figure, self._ways.start
        reach = scale(world).reach_inches
        lots = [lot for lot in world.the(Battlefield).standing if gap_inches(world, figure, lot) <= reach]
        peril = 0.0 if world.has(figure, Buried) else ground.of_staying(self._race, figure, start)
        later = not (self._turn.has_move and self._turn.actions)
        return later * max(map(self._of_strike, lots), default=0.0) - _HAZARD * peril

    def _moves(self) -> Iterator[Rated]:
        """Towards the buildings that promise most for the least walking."""
        world, figure, ways = self._world, self._figure, self._ways
        if not ways.regions:
            return
        field, start = world.the(Battlefield), position(world, figure)
        reach = scale(world).reach_inches + world.get(figure, Body).radius
        stride = 2 * world.get(figure, Scores).stomp

        def discount(lot: Entity, spot: Point, within: float) -> float:
            inches = field.standing[lot].footprint.distance(spot) - within
            return 1.0 if inches <= 0 else float(_NEXT_TURN ** (1 + inches / stride))

        worths = {lot: self._of_strike(lot) for lot in field.standing}
        lots = sorted(worths, key=lambda lot: -worths[lot] * discount(lot, start, reach + ways.inches))
        for lot in lots[:_MOST_LOTS] if ways.inches else ():
            wall = field.standing[lot].footprint.nearest(start)
            goal = wall.step(wall.bearing(start), reach - 0.2)
            if start.distance(wall) > reach:
                steps = (ways.along(ways.walk_to(goal)), *ways.shortcuts(goal, leaping=False))
                yield from (self._pick(it, worths[lot] * discount(lot, it.end, reach)) for it in steps if it)
        if (safety := ways.safety()) and (step := ways.along(ways.walk_to(safety))):
            yield self._pick(step, 0.1)
        if tunnel := ways.regions.get("tunnel"):
            worths = {lot: self._of(Overhead(figure).attack(world, lot)) for lot in field.standing}
            lot = max(worths, key=lambda lot: worths[lot] * discount(lot, start, tunnel.allowance - 0.1))
            if route := tunnel.route(world, field.standing[lot].footprint.grown(-0.05, -0.05).nearest(start)):
                yield Rated(worths[lot] * discount(lot, route.way[-1], 0), Choice("tunnel", route.way))

    def _pick(self, step: Step, worth: float) -> Rated:
        race, figure = self._race, self._figure
        harm = (
            step.toll + ground.of_arriving(race, figure, step.end) + ground.of_staying(race, figure, step.end)
        )
        return Rated(worth - _HAZARD * harm, step.choice)

"""The three scenarios: when each one's fight is over, and what follows."""

from game.engine.match import Outcome
from game.engine.requests import Rule, nothing
from game.engine.world import TABLE, Component, Entity, World
from game.field.battlefield import Battlefield
from game.field.city import City
from game.field.figures import Place
from game.rules.cast import Round, Side, Tally, on_table, seat_of
from game.rules.events import Departed, Entered
from game.rules.invasion.components import Bill, Hits, Retreating, Tough, Turn
from game.rules.invasion.damage import end_lock, sturdy, take_off_table
from game.rules.invasion.deployment import place_near, refresh, set_table
from game.rules.invasion.options import Options
from game.rules.invasion.order import roll_for_order
from game.rules.rulebook import Scenario, Terms

_ROUND_LIMIT = "INV-scenario-round-limit"
_NIGHTMARE_ROUNDS = 7


class Versus:
    scenario = Scenario(
        "monster-vs-monster", "Monster vs Monster", "INV-scenario-monster-vs-monster", range(2, 7)
    )

    def prepare(self, world: World) -> None:
        """Whatever it adds to a table that has been set."""

    def is_decided(self, world: World) -> bool:
        """Whether the fight that is on the table is over, before its time."""
        return len({world.get(figure, Side).team for figure in world.all(Place)}) <= 1 or not _fighting(world)

    def conclude(self, world: World, *, out_of_time: bool) -> Rule[None]:
        damage = {figure: tally.damage for figure, tally in world.all(Tally).items()}
        team = _leading_team(world, damage)
        winners = tuple(side.seat for side in world.all(Side).values() if side.team == team)
        world.put(TABLE, Outcome(winners, _ROUND_LIMIT if out_of_time else self.scenario.rule, out_of_time))
        return nothing()

    def goal(self, world: World) -> str:
        return "Last side standing wins"


class Nightmare(Versus):
    scenario = Scenario(
        "nightmare-awakening",
        "Nightmare Awakening",
        "INV-scenario-nightmare-awakening",
        range(1, 2),
        usual_seats=1,
    )

    def prepare(self, world: World) -> None:
        world.put(TABLE, Round(limit=_NIGHTMARE_ROUNDS))

    def is_decided(self, world: World) -> bool:
        return not world.all(Place) or not world.the(Battlefield).standing

    def conclude(self, world: World, *, out_of_time: bool) -> Rule[None]:
        enough = self.score(world) >= world.the(Options).par or not world.the(Battlefield).standing
        winners = tuple(seat_of(world, figure) for figure in _fighting(world) if enough)
        world.put(TABLE, Outcome(winners, self.scenario.rule))
        return nothing()

    def score(self, world: World) -> int:
        return sum(sturdy(world, lot) for tally in world.all(Tally).values() for lot in tally.buildings)

    def goal(self, world: World) -> str:
        return f"Wreckage {self.score(world)} of {world.the(Options).par} needed"


class Bout(Component, frozen=True):
    waiting: tuple[Entity, ...]
    number: int
    damage_before: dict[Entity, int]  # of each of the two who are fighting


class Gauntlet(Versus):
    scenario = Scenario(
        "monster-gauntlet", "Monster Gauntlet", "INV-scenario-monster-gauntlet", range(3, 7), usual_seats=4
    )

    def prepare(self, world: World) -> None:
        for figure, side in list(world.all(Side).items()):
            world.put(figure, Side(side.seat, side.seat))
        world.put(TABLE, Bout(tuple(world.all(Side)), 0, {}))

    def is_decided(self, world: World) -> bool:
        return not world.the(Bout).number or super().is_decided(world)

    def conclude(self, world: World, *, out_of_time: bool) -> Rule[None]:
        bout = world.the(Bout)
        world.remove(TABLE, Turn)
        staying = [(yield from self._winner(world))] if bout.number else []
        if not bout.waiting:
            world.put(TABLE, Outcome((seat_of(world, staying[0]),), self.scenario.rule, out_of_time))
            return
        queue = yield from roll_for_order(world, list(bout.waiting))
        pair, waiting = (staying + queue)[:2], (staying + queue)[2:]
        for figure in [figure for figure in world.all(Place) if figure not in pair]:
            yield from end_lock(world, figure)
            yield Departed(
                figure,
                "waits for its bout" if figure in waiting else "is knocked out of the gauntlet",
                rule=self.scenario.rule,
            )
            take_off_table(world, figure)
        damage = {figure: world.get(figure, Tally).damage for figure in pair}
        world.put(TABLE, Bout(tuple(sorted(waiting)), bout.number + 1, damage))
        world.put(TABLE, Round(limit=world.the(Round).limit))
        for figure in pair:
            self._rest(world, figure)
        for figure, start in zip(pair, world.the(Bill).corners, strict=True):
            place_near(world, figure, start)
        for figure in pair:
            yield Entered(figure, rule=self.scenario.rule)

    def _winner(self, world: World) -> Rule[Entity]:
        before = world.the(Bout).damage_before
        team = _leading_team(
            world, {figure: world.get(figure, Tally).damage - was for figure, was in before.items()}
        )
        best = [figure for figure in before if team in (None, world.get(figure, Side).team)]
        return (yield from roll_for_order(world, sorted(best)))[0]

    def _rest(self, world: World, figure: Entity) -> None:
        refresh(world, figure)
        hits = world.get(figure, Hits)
        if world.the(Options).gauntlet_rest == "full":
            world.change(figure, Hits, current=hits.full)
            world.change(figure, Tough, current=world.get(figure, Tough).full)
        else:
            world.change(figure, Hits, current=max(1, hits.current))

    def goal(self, world: World) -> str:
        return f"Bout {max(1, world.the(Bout).number)} of {len(world.all(Side)) - 1}"


SCENARIOS = {script.scenario.id: script for script in (Versus(), Nightmare(), Gauntlet())}


def script_of(world: World) -> Versus:
    return SCENARIOS[world.the(Bill).scenario]


def deploy(terms: Terms[City]) -> World:
    world = set_table(terms)
    script_of(world).prepare(world)
    return world


def goal(world: World) -> str:
    return script_of(world).goal(world)


def _fighting(world: World) -> list[Entity]:
    return [
        figure for figure in world.all(Side) if on_table(world, figure) and not world.has(figure, Retreating)
    ]


def _leading_team(world: World, damage: dict[Entity, int]) -> int | None:
    """Of the teams still fighting, the one that dealt most, unless that is a tie."""
    dealt = {world.get(figure, Side).team: 0 for figure in _fighting(world)}
    for figure, hits in damage.items():
        if (team := world.get(figure, Side).team) in dealt:
            dealt[team] += hits
    best = [team for team, hits in dealt.items() if hits == max(dealt.values())]
    return best[0] if len(best) == 1 else None

"""The three scenarios, which are all ours: when each is over, and who has won."""

from collections.abc import Iterator

from game.engine.match import Outcome
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.edges import edge_gaps, opposite
from game.field.geometry import Point
from game.rules.cards import Gauge, Verdict
from game.rules.cast import leaders, name_of, seats_in, team_of
from game.rules.marks import Hue, Mark, Pin, Strip
from game.rules.red_alert.deployment import strip_of
from game.rules.red_alert.profiles import (
    Escaped,
    Home,
    Mission,
    Profile,
    is_model,
    is_present,
    is_truck,
    players_of,
    wounds_of,
)
from game.rules.red_alert.upgrades import MONSTER
from game.rules.rulebook import Role, Scenario

_SIDES = (Role.MONSTER, Role.FORCE)
_MONSTER_SEAT, _FORCE_SEAT = 0, 1


def share_lost(world: World, team: int) -> float:
    mine = {
        it: profile
        for it, profile in world.all(Profile).items()
        if is_model(world, it) and team_of(world, it) == team
    }
    lost = sum(
        it.price
        * (1 - wounds_of(world, each) / it.wounds if it.type == MONSTER else not wounds_of(world, each))
        for each, it in mine.items()
    )
    return lost / max(1, sum(it.price for it in mine.values()))


class Battle:
    scenario = Scenario(
        "open-battle",
        "Open Battle",
        "RED-scenario-battle",
        range(2, 5),
        roles=(Role.EITHER,),
        map="river",
        briefing="The last side on the table wins. After 10 rounds, the side that has lost the smallest "
        "share of its points does.",
    )
    rounds = 0  # if not the option's
    trucks = 0

    def edges_chosen(self, world: World) -> None:
        pass

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        teams = {team_of(world, each) for each in leaders(world) if is_present(world, each)}
        if len(teams) <= 1:
            return Outcome(seats_in(world, teams), "RED-core-victory")
        if not out_of_time:
            return None
        shares = {team: round(share_lost(world, team), 9) for team in teams}
        best = [team for team in teams if shares[team] == min(shares.values())]
        return Outcome(seats_in(world, best) if len(best) == 1 else (), "RED-core-time-limit", timed_out=True)

    def goal(self, world: World) -> str:
        return "Wipe them out, or lose least"

    def standings(self, world: World) -> Iterator[Gauge]:
        for team, leader in {team_of(world, each): each for each in reversed(leaders(world))}.items():
            yield Gauge(
                f"{name_of(world, leader)}: % lost",
                "RED-core-time-limit",
                round(100 * share_lost(world, team)),
                0,
            )

    def marks(self, world: World) -> Iterator[Mark]:
        yield from ()

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        judged = outcome.timed_out and outcome.winners
        return Verdict(subhead="Time runs out, and the lighter losses decide it" if judged else "")

    def _decide(self, world: World, monster_wins: bool, force_wins: bool) -> Outcome | None:
        monster_wins = monster_wins or not _seat_is_present(world, _FORCE_SEAT)
        force_wins = force_wins or not _seat_is_present(world, _MONSTER_SEAT)
        winners = () if monster_wins and force_wins else (_MONSTER_SEAT if monster_wins else _FORCE_SEAT,)
        return Outcome(winners, self.scenario.rule) if monster_wins or force_wins else None


def _seat_is_present(world: World, seat: int) -> bool:
    return any(is_present(world, each) for each in players_of(world, seat))


def _defender(world: World) -> Entity:
    return players_of(world, _FORCE_SEAT)[0]


class Hold(Battle):
    scenario = Scenario(
        "hold-the-city",
        "Hold the City",
        "RED-scenario-hold",
        range(2, 3),
        roles=_SIDES,
        map="suburb",
        briefing="The monster has 6 rounds to bring down the three tallest buildings in the force's half.",
    )
    rounds = 6

    def edges_chosen(self, world: World) -> None:
        edge, standing = world.get(_defender(world), Home).edge, world.the(Battlefield).standing
        gaps = {each: edge_gaps(world, it.footprint.centre, 0) for each, it in standing.items()}
        ours = (each for each in standing if gaps[each][edge] < gaps[each][opposite(edge)])
        world.change(
            TABLE, Mission, objectives=tuple(sorted(ours, key=lambda each: -standing[each].height)[:3])
        )

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        fallen = not objectives_left(world)
        return self._decide(world, fallen, out_of_time and not fallen)

    def goal(self, world: World) -> str:
        return "Three buildings, six rounds"

    def standings(self, world: World) -> Iterator[Gauge]:
        yield Gauge("Objectives standing", self.scenario.rule, len(objectives_left(world)), 3)

    def marks(self, world: World) -> Iterator[Mark]:
        for it in map(world.the(Battlefield).standing.__getitem__, objectives_left(world)):
            yield Pin(
                it.footprint.centre, f"Objective {it.height:g}", self.scenario.rule, Hue.WARNING, it.height
            )

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        if _FORCE_SEAT in outcome.winners:
            return Verdict("CITY HOLDS!", "Skyline described as recognisable")
        return Verdict("SKYLINE REDRAWN!", "Postcard makers in despair")


def objectives_left(world: World) -> list[Entity]:
    return [each for each in world.the(Mission).objectives if each in world.the(Battlefield).standing]


def trucks_lost(world: World) -> int:
    return sum(is_truck(world, each) and not wounds_of(world, each) for each in world.all(Profile))


class Convoy(Battle):
    scenario = Scenario(
        "convoy",
        "Convoy",
        "RED-scenario-convoy",
        range(2, 3),
        roles=_SIDES,
        map="desert",
        briefing="The force has 8 rounds to get three of its six trucks to the monster's edge. The "
        "monster wins by wrecking four.",
    )
    rounds = 8
    trucks = 6

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        through = len(world.all(Escaped)) >= 3
        return (
            Outcome((_FORCE_SEAT,), self.scenario.rule)
            if through
            else self._decide(world, trucks_lost(world) >= 4 or out_of_time, False)
        )

    def goal(self, world: World) -> str:
        return "Three trucks must get through"

    def standings(self, world: World) -> Iterator[Gauge]:
        yield Gauge("Trucks through", self.scenario.rule, len(world.all(Escaped)), 3)
        yield Gauge("Trucks wrecked", self.scenario.rule, trucks_lost(world), 4)

    def marks(self, world: World) -> Iterator[Mark]:
        if home := world.find(_defender(world), Home):
            box = strip_of(world.the(Battlefield), opposite(home.edge), 1).grown(-0.5, -0.5)
            yield Strip(Point(box.west, box.north), Point(box.east, box.south), 1, Hue.GOOD)

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        if _FORCE_SEAT in outcome.winners:
            return Verdict("CONVOY GETS THROUGH!", "Drivers ask about overtime")
        return Verdict("ROAD CLOSED!", "Motorists told to expect delays")


SCENARIOS = {script.scenario.id: script for script in (Battle(), Hold(), Convoy())}


def script_of(world: World) -> Battle:
    return SCENARIOS[world.the(Mission).scenario]

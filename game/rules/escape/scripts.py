"""What a scenario may change. This base is the free-for-all; `scenarios/` has the others."""

from collections.abc import Iterable, Iterator

from game.engine.dice import Dice
from game.engine.match import Outcome
from game.engine.requests import Rule, nothing
from game.engine.world import Entity, World
from game.errors import InputError
from game.field.battlefield import Battlefield
from game.field.edges import EDGES, along_edge, edges_touched
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cards import Gauge, Verdict
from game.rules.cast import Force, leaders, name_of, seat_of
from game.rules.escape.armies import FOR_SALE, MODERN, Army
from game.rules.escape.builds import Build
from game.rules.escape.components import Bill, Design, Reactor
from game.rules.escape.figures import MONSTER_RADIUS, are_friends, is_monster, monsters, sides_in_play
from game.rules.escape.options import Options
from game.rules.marks import Mark
from game.rules.rulebook import Role, Scenario

TURN_LIMIT, MELTDOWN = "ESC-core-turn-limit", "ESC-meltdown-loss"
_APART = 12  # inches between monsters, when there are more of them than edges


class Script:
    scenario = Scenario(
        "free-for-all",
        "Free-for-all",
        "ESC-scenario-brawl",
        range(2, 7),
        roles=(Role.EITHER,),
        briefing="Monsters come ashore, and the army is waiting. The last side on the map wins.",
    )
    setup_rule = "ESC-scenario-brawl"
    map_rule = ""  # by which a map is judged, if not that one
    reinforced = False
    civilians: tuple[tuple[str, int], ...] = (("crowd", 6), ("police", 3), ("firefighters", 2))
    most_armies = 1
    hardened = False
    ends_by_agreement = False
    idol_allowed = True  # if an army asks for one

    def pool(self, options: Options, role: Role, seat: int | None) -> int:
        return options.points

    def for_sale(self, options: Options, seat: int | None) -> tuple[str, ...]:
        return tuple(kind for kind in FOR_SALE if not (options.fifties and kind in MODERN))

    def army_demands(self, army: Army, seat: int | None) -> Iterator[str]:
        """What the army lacks, beyond keeping to its pool and to what is for sale."""
        yield from ()

    def army_core(self, dice: Dice, seat: int | None) -> tuple[str, ...]:
        """Units that would meet those demands."""
        return ()

    def has_friends(self, options: Options) -> bool:
        """Whether there are crowds or an idol."""
        return options.civilians

    def monster_demands(self, build: Build) -> Iterator[str]:
        yield from ()

    def prepare(self, world: World) -> list[tuple[str, Entity]]:
        """Whatever it adds to the table. Returns any steps that come before deployment."""
        if len(world.all(Force)) > self.most_armies:
            raise InputError(f"{self.scenario.title} takes only one army ({self.scenario.rule}).")
        return []

    def allies_faced(self, options: Options, seats: int) -> int:
        """How many monsters' points an army gets."""
        return 1

    def entrances(self, world: World) -> list[tuple[str, Entity]]:
        return [("enter", monster) for monster in world.all(Design)]

    def civilians_for(self, world: World, force: Entity) -> tuple[tuple[str, int], ...]:
        """The first army has them all."""
        return (
            self.civilians if world.the(Options).civilians and force == next(iter(world.all(Force))) else ()
        )

    def anchor(self, world: World, unit: Entity) -> tuple[Point, float]:
        """The spot round which the game sets a unit out, and how widely."""
        field = world.the(Battlefield)
        return Point(field.width / 2, field.depth / 2), min(field.width, field.depth) / 3

    def misplacement(self, world: World, unit: Entity, spot: Point) -> str:
        return ""

    def edges(self, world: World, monster: Entity) -> tuple[str, ...]:
        return EDGES

    def start_spots(self, world: World, monster: Entity) -> list[Point]:
        """Those worth trying."""
        return [
            spot for edge in self.edges(world, monster) for spot in along_edge(world, edge, MONSTER_RADIUS)
        ]

    def bad_start(self, world: World, monster: Entity, spot: Point) -> str:
        if not (edges := set(edges_touched(world, spot, MONSTER_RADIUS)) & set(self.edges(world, monster))):
            return f"It must touch an edge: {', '.join(self.edges(world, monster))}"
        others = [position(world, each) for each in monsters(world) if each != monster]
        if sum(is_monster(world, each) for each in leaders(world)) > len(EDGES):
            return "Too near another monster" * any(spot.distance(at) < _APART + 2 for at in others)
        taken = {edge for at in others for edge in edges_touched(world, at, MONSTER_RADIUS)}
        return "Another monster has that edge" * bool(edges & taken)

    def start_levels(self, world: World, monster: Entity) -> bool:
        """Whether it may start in the air or under the ground."""
        return False

    def play_step(self, world: World, step: str, subject: Entity) -> Rule[None]:
        """One of the steps that it has put on the agenda."""
        raise NotImplementedError

    def begin_turn(self, world: World) -> Rule[None]:
        return nothing()

    def restraint(self, world: World, attacker: Entity, target: Entity, bombardment: str) -> str:
        """Why the scenario forbids an attack. `bombardment` is the kind of unit, if it is one."""
        return ""

    def may_leave(self, world: World, monster: Entity) -> bool:
        return False

    def armies_may_ally(self, world: World) -> bool:
        return True

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        """Asked after every activation."""
        melted = has_melted(world)
        left = [side for side in sides_in_play(world) if not (melted and world.has(side, Force))]
        if all_allied(world, left):
            return Outcome(seats_of(world, left), MELTDOWN if melted else self.scenario.rule)
        return Outcome((), TURN_LIMIT, timed_out=True) if out_of_time else None

    def goal(self, world: World) -> str:
        return "Last side standing wins"

    def standings(self, world: World) -> Iterable[Gauge]:
        return ()

    def marks(self, world: World) -> Iterable[Mark]:
        return ()

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        if outcome.rule == MELTDOWN:
            return Verdict("MELTDOWN!", "City to be reopened in ten thousand years")
        army = next((each for each in world.all(Force) if seat_of(world, each) in outcome.winners), None)
        return (
            Verdict()
            if army is None
            else Verdict("THE LINE HOLDS!", f"{name_of(world, army)} has the last word")
        )


SCRIPTS: dict[str, Script] = {}


def script_of(world: World) -> Script:
    return SCRIPTS[world.the(Bill).scenario]


def has_melted(world: World) -> bool:
    return world.the(Bill).urban and any(reactor.melted for reactor in world.all(Reactor).values())


def all_allied(world: World, sides: list[Entity]) -> bool:
    return all(are_friends(world, one, other) for one in sides for other in sides)


def seats_of(world: World, sides: Iterable[Entity]) -> tuple[int, ...]:
    return tuple(sorted({seat_of(world, side) for side in sides}))
